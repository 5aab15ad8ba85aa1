# Names and numbers are Dungeon World's (CC BY 3.0); the other words are Squire's own.
name: Ravenous Hordes
words: []

monsters:
  Formian Drone:
    hp: 7
    armor: 4
    attack: bite
    damage: d6
    tags: [horde, organized, cautious, close]
    qualities: [shares the hive's mind, insect]
    instinct: to obey
    moves: [Alert the nest, Labour for the colony, Absorb into the colony]
  Formian Taskmaster:
    hp: 6
    armor: 3
    attack: spiked whip
    damage: d8
    tags: [group, organized, intelligent, close, reach]
    qualities: [shares the hive's mind, insect]
    instinct: to direct the workers
    moves: [Send in the drones, Mobilise a multitude]
  Formian Centurion:
    hp: 7
    armor: 3
    attack: barbed spear
    damage: b[2d6]+2
    tags: [horde, intelligent, organized, close, reach]
    qualities: [shares the hive's mind, insect, flies]
    instinct: to wage the hive's wars
    moves: [Press on in step, Call in more troops, Die for the colony]
  Formian Queen:
    hp: 24
    armor: 3
    attack: crushing mandibles
    damage: d10+5
    tags: [solitary, huge, organized, intelligent, hoarder, reach, forceful]
    qualities: [shares the hive's mind, insect]
    instinct: to enlarge the colony
    moves: [Summon all her brood, Birth an unfinished horror, Marshal the nest]
  Gnoll Tracker:
    hp: 6
    armor: 1
    attack: bow
    damage: d8
    tags: [group, organized, intelligent, near, far]
    qualities: [follows a scent]
    instinct: to pick off the feeble
    moves: [Stay on the trail, Pounce when they falter]
  Gnoll Emissary:
    hp: 18
    armor: 1
    attack: ceremonial dagger
    damage: d10+2
    tags: [solitary, divine, intelligent, organized, close, reach]
    qualities: [keen nose]
    instinct: to preach its demon's word
    moves: [Spread a fiend's taint, Whip up the gnolls]
  Gnoll Alpha:
    hp: 12
    armor: 2
    attack: sword
    damage: b[2d10]
    piercing: 1
    tags: [solitary, intelligent, organized, close]
    qualities: [keen nose]
    instinct: to keep the pack moving
    moves: [Cow its underlings, Loose the hunters]
  Orc Bloodwarrior:
    hp: 3
    armor: 0
    attack: jagged blade
    damage: d6+2
    piercing: 1
    tags: [horde, intelligent, organized, close, messy]
    instinct: to brawl
    moves: [Attack heedlessly, Delight in wreckage]
  Orc Berserker:
    hp: 20
    armor: 0
    attack: cleaver
    damage: d10+5
    tags: [solitary, large, divine, intelligent, organized, close, reach]
    qualities: [mutated]
    instinct: to lose itself in fury
    moves: [Go wild, Cause mayhem]
  Orc Breaker:
    hp: 16
    armor: 0
    attack: hammer
    damage: d10+3
    tags: [solitary, large, close, reach, forceful, ignores_armor]
    instinct: to shatter
    moves: [Wreck a shield or armor, Fell the strongest foe]
  Orc One-Eye:
    hp: 6
    armor: 0
    attack: inflict wounds
    damage: d8+2
    tags: [group, divine, magical, intelligent, organized, close, reach, near, far, ignores_armor]
    qualities: [half blind]
    instinct: to loathe
    moves: [Open wounds by prayer, Gouge an eye, Gain might from an offering]
  Orc Shaman:
    hp: 12
    armor: 0
    attack: elemental blast
    damage: d10
    tags: [solitary, intelligent, organized, close, reach, near, far, ignores_armor]
    qualities: [wields the elements]
    instinct: to make orcs mighty
    moves: [Ward an ally with earth, Empower one with fire, Speed one with water, Sharpen one with air]
  Orc Slaver:
    hp: 3
    armor: 0
    attack: whip
    damage: d6
    tags: [horde, stealthy, intelligent, organized, close, reach]
    instinct: to seize people
    moves: [Drag someone off, Throw a net, Dose them senseless]
  Orc Shadowhunter:
    hp: 10
    armor: 0
    attack: poisoned dagger
    damage: d10
    piercing: 1
    tags: [solitary, stealthy, magical, intelligent, close, reach]
    qualities: [wrapped in shadow]
    instinct: to murder by night
    moves: [Envenom, Vanish in the gloom, Blot out their sight]
  Orc Warchief:
    hp: 16
    armor: 0
    attack: iron sword of ages
    damage: b[2d10]+2
    tags: [solitary, intelligent, organized, close, reach]
    qualities: [blessed by One-Eyes and shamans, gods shield it from mortal wounds]
    instinct: to command the horde
    moves: [Declare war, Display its might, Inflame the clans]
  Triton Spy:
    hp: 12
    armor: 2
    attack: trident
    damage: w[2d10]
    tags: [solitary, stealthy, intelligent, organized, close, near]
    qualities: [lives in water]
    instinct: to watch the land folk
    moves: [Expose what they hide, Hit a soft spot]
  Triton Tidecaller:
    hp: 6
    armor: 2
    attack: waves
    damage: d8+2
    tags: [group, divine, magical, intelligent, near, far, ignores_armor]
    qualities: [lives in water, mutated]
    instinct: to drown the world
    moves: [Work ruinous water magic, Direct sea creatures, Announce its god's decree]
  Triton Sub-Mariner:
    hp: 6
    armor: 3
    attack: harpoon
    damage: b[2d8]
    tags: [group, organized, intelligent, close, near, far]
    qualities: [lives in water]
    instinct: to make war
    moves: [Head a triton assault, Drag them under]
  Triton Noble:
    hp: 6
    armor: 2
    attack: trident
    damage: d8
    tags: [group, organized, intelligent, close, near, far]
    qualities: [lives in water]
    instinct: to govern its people
    moves: [Rouse its people to arms, Send for more troops]
