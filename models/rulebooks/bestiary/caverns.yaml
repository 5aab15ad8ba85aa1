# Names and numbers are Dungeon World's (CC BY 3.0); the other words are Squire's own.
name: Cavern Dwellers
words: [cave, caves, cavern]

monsters:
  Ankheg:
    hp: 10
    armor: 3
    attack: bite
    damage: d8+1
    tags: [group, large, close, reach]
    qualities: [digs]
    instinct: to hollow out the land
    moves: [Collapse the footing, Erupt from below, Spit acid that ruins gear and skin]
  Cave Rat:
    hp: 7
    armor: 1
    attack: gnaw
    damage: d6
    piercing: 1
    tags: [horde, small, close, messy]
    instinct: to eat everything
    moves: [Pour in as a mass, Gnaw to shreds]
  Choker:
    hp: 15
    armor: 2
    attack: choke
    damage: d10
    tags: [solitary, stealthy, intelligent, close, reach]
    qualities: [rubbery limbs]
    instinct: to put out every light
    moves: [Throttle a victim, Toss whoever it holds]
  Cloaker:
    hp: 12
    armor: 1
    attack: constrict
    damage: d10
    tags: [solitary, stealthy, close, ignores_armor]
    qualities: [passes for clothing]
    instinct: to smother
    moves: [Drop over someone off guard]
  Dwarven Warrior:
    hp: 7
    armor: 2
    attack: axe
    damage: d6
    tags: [horde, organized, close]
    instinct: to hold the line
    moves: [Force intruders to give ground, Signal for more dwarves]
  Earth Elemental:
    hp: 27
    armor: 4
    attack: smash
    damage: d10+5
    tags: [solitary, huge, reach, forceful]
    qualities: [stone body]
    instinct: to prove the might of rock
    moves: [Strike with the floor itself, Sink into a wall]
  Fire Beetle:
    hp: 3
    armor: 3
    attack: flames
    damage: d6
    tags: [horde, small, near, ignores_armor]
    qualities: [burns inside]
    instinct: to set things alight
    moves: [Collapse the footing, Erupt from below, Jet fire]
  Gargoyle:
    hp: 3
    armor: 2
    attack: claw
    damage: d6
    tags: [horde, stealthy, hoarder, close]
    qualities: [flies]
    instinct: to keep its post
    moves: [Pounce unannounced, Fly off, Pose as a carving]
  Gelatinous Cube:
    hp: 20
    armor: 1
    attack: engulf
    damage: d10+1
    tags: [solitary, large, stealthy, amorphous, hand, ignores_armor]
    qualities: [see-through]
    instinct: to scour the halls
    moves: [Wait unseen across a passage, Digest what it touches]
  Goblin:
    hp: 3
    armor: 1
    attack: spear
    damage: d6
    tags: [horde, small, intelligent, organized, close, reach]
    instinct: to breed and spread
    moves: [Rush in headlong, Shriek for its kin, Run off and bring a mob]
  Goblin Orkaster:
    hp: 12
    armor: 0
    attack: acid orb
    damage: d10+1
    tags: [solitary, small, magical, intelligent, organized, near, far, ignores_armor]
    instinct: to grab more magic than it can hold
    moves: [Let off a half-learned spell, Spill wild magic, Hide behind its kin]
  Goliath:
    hp: 14
    armor: 1
    attack: mace
    damage: d8+7
    tags: [group, huge, organized, intelligent, reach, forceful]
    instinct: to win back what was lost
    moves: [Make the ground heave, Withdraw and return mightier]
  Otyugh:
    hp: 20
    armor: 1
    attack: tentacles
    damage: d10+3
    tags: [solitary, large, close, reach, forceful]
    qualities: [carries filth fever]
    instinct: to spread muck
    moves: [Pass on its fever, Toss a person or a thing]
  Maggot-Squid:
    hp: 3
    armor: 1
    attack: chew
    damage: d6
    tags: [horde, small, close]
    qualities: [at home in water, numbing tentacles]
    instinct: to feed
    moves: [Numb a victim rigid]
  Purple Worm:
    hp: 20
    armor: 2
    attack: bite
    damage: d10+5
    tags: [solitary, huge, reach, forceful]
    qualities: [digs]
    instinct: to gorge
    moves: [Gulp someone down, Bore through rock]
  Roper:
    hp: 16
    armor: 1
    attack: bite
    damage: d10+1
    tags: [solitary, large, stealthy, intelligent, close, reach]
    qualities: [looks and feels like rock]
    instinct: to lie in wait
    moves: [Lasso a passer-by, Snatch a weapon, Gnaw its catch]
  Rot Grub:
    hp: 3
    armor: 0
    attack: burrow
    damage: d6-2
    tags: [horde, tiny, hand]
    qualities: [bores into bodies]
    instinct: to find a host
    moves: [Dig in beneath the skin, Leave a clutch inside, Hatch out of its host]
  Spiderlord:
    hp: 16
    armor: 3
    attack: mandibles
    damage: d8+4
    tags: [solitary, large, devious, intelligent, close, reach]
    qualities: [digs]
    instinct: to spin silk and schemes
    moves: [Bind in silk, Spring a scheme]
  Troglodyte:
    hp: 10
    armor: 1
    attack: club
    damage: d8
    tags: [group, organized, close]
    instinct: to plunder settled folk
    moves: [Hit and run, Wield looted arms or charms]
