# Names and numbers are Dungeon World's (CC BY 3.0); the other words are Squire's own.
name: Twisted Experiments
words: [experiment]

monsters:
  Bulette:
    hp: 20
    armor: 3
    attack: bite
    damage: d10+5
    piercing: 3
    tags: [solitary, huge, construct, close, forceful]
    qualities: [digs]
    instinct: to gobble
    moves: [Haul a victim underground, Erupt from below, Gulp someone down]
  Chimera:
    hp: 16
    armor: 1
    attack: bite
    damage: d10+1
    tags: [solitary, large, construct, reach]
    instinct: to obey its maker
    moves: [Breathe fire, Trample, Envenom]
  Derro:
    hp: 3
    armor: 2
    attack: pickaxe
    damage: d6
    tags: [horde, devious, intelligent, organized, close]
    qualities: [speaks mind to mind]
    instinct: to supplant the dwarves
    moves: [Plant alien ideas, Puppet an animal]
  Digester:
    hp: 16
    armor: 1
    attack: acid
    damage: d10+1
    tags: [solitary, large, construct, close, reach, ignores_armor]
    qualities: [oozes acid]
    instinct: to melt its food
    moves: [Corrode, Drink up the slurry]
  Ethereal Filcher:
    hp: 12
    armor: 1
    attack: stolen dagger
    damage: w[2d8]
    tags: [solitary, devious, planar, close, reach]
    qualities: [digs]
    instinct: to pilfer
    moves: [Carry a treasure off between worlds, Fade out of this plane, Produce something it stole]
  Ettin:
    hp: 16
    armor: 1
    attack: club
    damage: d10+3
    tags: [solitary, large, construct, close, reach, forceful]
    qualities: [two-headed]
    instinct: to flatten
    moves: [Swing at a pair of foes, Shield its maker]
  Girallon:
    hp: 20
    armor: 1
    attack: rending hands
    damage: d10+5
    tags: [solitary, huge, reach, forceful]
    qualities: [extra arms]
    instinct: to be king
    moves: [Come when an offering is made, Chase off trespassers, Hurl a person]
  Iron Golem:
    hp: 10
    armor: 3
    attack: metal fists
    damage: d8+5
    tags: [group, large, construct, close, reach, forceful]
    qualities: [iron body]
    instinct: to obey
    moves: [Carry out commands without pause, Deploy a hidden fitting]
  Flesh Golem:
    hp: 3
    armor: 0
    attack: miscellaneous claws and teeth
    damage: d6+2
    tags: [horde, close, forceful]
    qualities: [stitched from many]
    instinct: to be alive
    moves: [Do as it is told, Shed a limb]
  Kraken:
    hp: 20
    armor: 2
    attack: giant tentacles
    damage: d10+5
    tags: [solitary, huge, reach, forceful]
    qualities: [lives in water]
    instinct: to own the sea
    moves: [Pull sailors or hulls under, Coil around them]
  Manticore:
    hp: 16
    armor: 3
    attack: stinger
    damage: d10+1
    piercing: 1
    tags: [solitary, large, construct, close, reach, messy]
    qualities: [flies]
    instinct: to slaughter
    moves: [Sting with venom, Maul to pieces]
  Owlbear:
    hp: 12
    armor: 2
    attack: claws
    damage: d10
    tags: [solitary, construct, close]
    instinct: to stalk prey
    moves: [Lunge out of the gloom]
  Pegasus:
    hp: 10
    armor: 1
    attack: sharp hooves
    damage: d8
    tags: [group, construct, close]
    qualities: [flies]
    instinct: to bear a rider skyward
    moves: [Take off with someone, Lend its rider an edge]
  Rust Monster:
    hp: 6
    armor: 3
    attack: corrosive touch
    damage: d8
    tags: [group, construct, close, ignores_armor]
    qualities: [ruins metal it touches]
    instinct: to corrode
    moves: [Crumble their steel, Grow on a meal of iron]
  Xorn:
    hp: 12
    armor: 2
    attack: maw
    damage: d10
    tags: [solitary, large, construct, close, reach]
    qualities: [digs]
    instinct: to feed
    moves: [Chew through rock, Flare hot and bright]
