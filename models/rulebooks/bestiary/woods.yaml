# Names and numbers are Dungeon World's (CC BY 3.0); the other words are Squire's own.
name: Dark Woods
words: [wood, forest, forests]

monsters:
  Assassin Vine:
    hp: 15
    armor: 1
    attack: thorns
    damage: d10
    piercing: 1
    tags: [solitary, stealthy, amorphous, close, reach, messy]
    qualities: [vegetable]
    instinct: to spread
    moves: [Sprout fresh tendrils, Seize a careless passer-by]
  Blink Dog:
    hp: 6
    armor: 4
    attack: bite
    damage: d8
    tags: [group, small, magical, organized, close]
    qualities: [not where it seems]
    instinct: to run down prey
    moves: [Seem to stand elsewhere, Howl for the rest, Dart in a flash]
  Centaur:
    hp: 11
    armor: 1
    attack: bow
    damage: d6+2
    piercing: 1
    tags: [horde, large, organized, intelligent, close, reach, near]
    qualities: ["horse below, human above"]
    instinct: to vent its fury
    moves: [Ride them down, Land an unerring arrow, Gallop tirelessly]
  Chaos Ooze:
    hp: 23
    armor: 1
    attack: warping touch
    damage: d10
    tags: [solitary, planar, terrifying, amorphous, close, ignores_armor]
    qualities: [slime, studded with bits of other worlds]
    instinct: to transform
    moves: [Warp a thing's look or matter, Open a fleeting rift]
  Cockatrice:
    hp: 6
    armor: 1
    attack: beak
    damage: d8
    tags: [group, small, hoarder, close]
    qualities: [petrifying peck]
    instinct: to guard its eggs
    moves: [Begin petrifying someone]
  Dryad:
    hp: 12
    armor: 2
    attack: crushing vines
    damage: w[2d8]
    tags: [solitary, magical, intelligent, devious, close]
    qualities: [vegetable]
    instinct: to adore the wild
    moves: [Beguile a traveller, Step inside a trunk, Set the forest on them]
  Eagle Lord:
    hp: 10
    armor: 1
    attack: talons
    damage: b[2d8]+1
    piercing: 1
    tags: [group, large, organized, intelligent, close, reach]
    qualities: [flies strongly]
    instinct: to own the peaks
    moves: [Dive, Snatch someone aloft, Invoke old pacts]
  Elvish Warrior:
    hp: 3
    armor: 2
    attack: sword
    damage: b[2d6]
    tags: [horde, intelligent, organized, close]
    qualities: [keen senses]
    instinct: to be flawless
    moves: [Hit the gap in a guard, Advance an age-old design, Fight from the trees]
  Elvish High Arcanist:
    hp: 12
    armor: 0
    attack: arcane fire
    damage: d10
    tags: [solitary, magical, intelligent, organized, near, far, ignores_armor]
    qualities: [keen senses]
    instinct: to let magic loose
    moves: [Cast what the wild requires, "Hurl fire, storm or stone"]
  Griffin:
    words: [griffon, gryphon]
    hp: 10
    armor: 1
    attack: talons
    damage: d8+3
    tags: [group, large, organized, close, reach, forceful]
    qualities: [flies]
    instinct: to help its friends
    moves: [Weigh a person's merit, Fly a friend, Dive]
  Hill Giant:
    hp: 10
    armor: 1
    attack: thrown rocks
    damage: d8+3
    tags: [group, huge, intelligent, organized, reach, near, far, forceful]
    instinct: to wreck it all
    moves: [Lob whatever is near, Blunder, Make the ground heave]
  Ogre:
    hp: 10
    armor: 1
    attack: club
    damage: d8+5
    tags: [group, large, intelligent, close, reach, forceful]
    instinct: to bring back savage times
    moves: [Wreck something, Lose its temper, Grab what it wants]
  Razor Boar:
    hp: 16
    armor: 1
    attack: tusks
    damage: d10
    piercing: 3
    tags: [solitary, close, messy]
    instinct: to slash
    moves: [Gore, Ruin their arms and mail]
  Satyr:
    hp: 10
    armor: 1
    attack: charge
    damage: w[2d8]
    tags: [group, devious, magical, hoarder, close]
    qualities: [bewitching]
    instinct: to have fun
    moves: [Bewitch them into the party, Press presents on them, Prank with glamours]
  Sprite:
    hp: 3
    armor: 0
    attack: dagger
    damage: w[2d4]
    tags: [horde, tiny, stealthy, magical, devious, intelligent, hand]
    qualities: [flies, fairy magic]
    instinct: to make mischief
    moves: [Unmask someone by a prank, Muddle sight and sound, Conjure a mirage]
  Treant:
    hp: 21
    armor: 4
    attack: walloping branches
    damage: d10+5
    tags: [group, huge, intelligent, amorphous, reach, forceful]
    qualities: [timber body]
    instinct: to stand guard over the old woods
    moves: [Push on unstoppably, Root itself, Let ancient power seep out]
  Werewolf:
    hp: 12
    armor: 1
    attack: bite
    damage: d10+2
    piercing: 1
    tags: [solitary, intelligent, close, messy]
    qualities: [silver hurts it]
    instinct: to drop its human mask
    moves: [Blend in as either shape, Betray from inside the group, Stalk with wits and nose]
  Worg:
    hp: 3
    armor: 1
    attack: bite
    damage: d6
    tags: [horde, organized, close]
    instinct: to obey
    moves: [Bear a rider to war, Lend that rider an edge]
