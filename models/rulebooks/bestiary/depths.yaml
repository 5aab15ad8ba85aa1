# Names and numbers are Dungeon World's (CC BY 3.0); the other words are Squire's own.
name: Lower Depths
words: [deep, underdark]

monsters:
  Aboleth:
    hp: 18
    armor: 0
    attack: tentacle
    damage: d10+3
    tags: [group, huge, intelligent, reach]
    qualities: [speaks mind to mind]
    instinct: to be obeyed
    moves: [Force its way into thoughts, Send in its thralls, Advance a scheme]
  Apocalypse Dragon:
    hp: 26
    armor: 5
    attack: bite
    damage: b[2d12]+9
    piercing: 4
    tags: [solitary, huge, magical, divine, reach, forceful, messy]
    qualities: [hide of thick metal, knows the unknowable, flies]
    instinct: to bring the last day
    moves: [Begin a catastrophe, Exhale raw elements, Know what they will do]
  Chaos Spawn:
    hp: 19
    armor: 1
    attack: chaotic touch
    damage: d10
    tags: [solitary, amorphous, close, reach]
    qualities: [no fixed shape]
    instinct: to unpick all order
    moves: [Change what is real, Let bound chaos loose]
  Chuul:
    hp: 10
    armor: 4
    attack: claws
    damage: d8+1
    piercing: 3
    tags: [group, large, cautious, close, reach, messy]
    qualities: [at home in water]
    instinct: to cut in half
    moves: [Shear through with a pincer, Slip under the surface]
  Deep Elf Assassin:
    hp: 6
    armor: 1
    attack: poisoned blade
    damage: d8
    piercing: 1
    tags: [group, intelligent, organized, close]
    instinct: to hurt those who live above
    moves: [Envenom, Work a very old spell, Signal for allies]
  Deep Elf Swordmaster:
    hp: 6
    armor: 2
    attack: barbed blade
    damage: b[2d8]+2
    piercing: 1
    tags: [group, intelligent, organized, close]
    instinct: to chastise the faithless
    moves: [Cause agony, Fight from the blackness]
  Deep Elf Priest:
    hp: 14
    armor: 0
    attack: smite
    damage: d10+2
    tags: [solitary, divine, intelligent, organized, close, reach]
    qualities: [hears its god]
    instinct: to deliver a god's revenge
    moves: [Cast spiteful magic, Rouse its people, Share what its god knows]
  Dragon:
    hp: 16
    armor: 5
    attack: bite
    damage: b[2d12]+5
    piercing: 4
    tags: [solitary, huge, terrifying, cautious, hoarder, reach, messy]
    qualities: [an element in its veins, flies]
    instinct: to reign
    moves: [Command its element, Exact an offering, Treat them as vermin]
  Gray Render:
    words: [grey render]
    hp: 16
    armor: 1
    attack: rending claws
    damage: d10+3
    piercing: 3
    tags: [solitary, large, close, reach, forceful]
    instinct: to follow a master
    moves: [Pull something to pieces]
  Magmin:
    hp: 7
    armor: 4
    attack: flaming hammer
    damage: d6+2
    tags: [horde, intelligent, organized, hoarder, close, reach]
    qualities: [molten blood]
    instinct: to make things
    moves: [Propose a swap, Lash out with heat or spells, Sell exactly what is needed]
  Minotaur:
    hp: 16
    armor: 1
    attack: axe
    damage: d10+1
    tags: [solitary, large, close, reach]
    qualities: [never lost]
    instinct: to keep them in
    moves: [Muddle their bearings, Lead them in circles]
  Naga:
    hp: 12
    armor: 2
    attack: bite
    damage: d10
    tags: [solitary, intelligent, organized, hoarder, magical, close, reach]
    instinct: to gather a following
    moves: [Spend a cultist's life, Work forgotten spells, Propose terms]
  Salamander:
    hp: 7
    armor: 3
    attack: flaming spear
    damage: b[2d6]+3
    tags: [horde, large, intelligent, organized, planar, close, reach, near]
    qualities: [digs]
    instinct: to burn it all
    moves: [Call up pure flame, Burn through lies]
