# Names and numbers are Dungeon World's (CC BY 3.0); the other words are Squire's own.
name: Undead Legions
words: []

monsters:
  Abomination:
    hp: 20
    armor: 1
    attack: slam
    damage: d10+3
    tags: [solitary, large, construct, terrifying, close, reach, forceful]
    qualities: [too many limbs and heads]
    instinct: to snuff out the living
    moves: [Rip bodies open, Gush rotten innards]
  Banshee:
    hp: 16
    armor: 0
    attack: scream
    damage: d10
    tags: [solitary, magical, intelligent, near]
    qualities: [bodiless]
    instinct: to be avenged
    moves: [Wail over every other noise, Shriek to crack heads, Fade into fog]
  Devourer:
    hp: 16
    armor: 1
    attack: smash
    damage: d10+3
    tags: [solitary, large, intelligent, hoarder, close, reach, forceful]
    instinct: to eat spirits
    moves: [Swallow or cage a departing soul, Ransom one back]
  Dragonbone:
    hp: 20
    armor: 2
    attack: bite
    damage: d10+3
    piercing: 3
    tags: [solitary, huge, reach, messy]
    instinct: to obey
    moves: [Never let up]
  Draugr:
    hp: 7
    armor: 2
    attack: rusty sword
    damage: d6+1
    tags: [horde, organized, close, reach]
    qualities: [freezing grip]
    instinct: to rob those who breathe
    moves: [Chill to the bone, Raise the dishonoured]
  Ghost:
    hp: 16
    armor: 0
    attack: phantom touch
    damage: d6
    tags: [solitary, devious, terrifying, close, reach]
    qualities: [bodiless]
    instinct: to linger
    moves: [Show what dying is like, Cling to a place that mattered, Sell what the dead know]
  Ghoul:
    hp: 10
    armor: 1
    attack: talons
    damage: d8
    piercing: 1
    tags: [group, close, messy]
    instinct: to feed
    moves: [Chew off a piece, Remember what its victim knew]
  Lich:
    hp: 16
    armor: 5
    attack: magical force
    damage: d10+3
    tags: [solitary, magical, intelligent, cautious, hoarder, construct, near, far, ignores_armor]
    instinct: to outlast death
    moves: [Work flawless killing magic, Begin a vast rite, Show that it planned for this]
  Mohrg:
    hp: 10
    armor: 0
    attack: bite
    damage: d8
    tags: [group, close]
    instinct: to cause carnage
    moves: [Run amok, Harvest entrails]
  Mummy:
    hp: 16
    armor: 1
    attack: smash
    damage: d10+2
    tags: [solitary, divine, hoarder, close]
    instinct: to lie undisturbed
    moves: [Lay a curse, Bind in linen, Get back up]
  Nightwing:
    hp: 7
    armor: 1
    attack: rend
    damage: d6
    tags: [horde, stealthy, close]
    qualities: [flies]
    instinct: to stalk prey
    moves: [Dive out of the dark, Carry a victim off]
  Shadow:
    hp: 11
    armor: 4
    attack: shadow touch
    damage: d6+1
    tags: [horde, large, magical, construct, close, reach]
    qualities: [made of darkness]
    instinct: to bring gloom
    moves: [Douse a flame, Raise a corpse's shade]
  Sigben:
    hp: 11
    armor: 2
    attack: tail whip
    damage: d6+1
    tags: [horde, large, construct, close, reach]
    qualities: [bred by a vampire]
    instinct: to unsettle
    moves: [Envenom, Run its master's errands]
  Skeleton:
    hp: 7
    armor: 1
    attack: slam
    damage: d6
    tags: [horde, close]
    instinct: to mimic the living
    moves: [Repeat its old habits, Chill the living, Rebuild itself with spare bones]
  Spectre:
    words: [specter]
    hp: 12
    armor: 0
    attack: withering touch
    damage: d10
    tags: [solitary, hoarder, close]
    qualities: [bodiless]
    instinct: to empty its haunt
    moves: [Use the place as a weapon, Animate the surroundings]
  Vampire:
    hp: 10
    armor: 2
    attack: supernatural force
    damage: d8+5
    piercing: 1
    tags: [group, stealthy, organized, intelligent, close, forceful]
    qualities: [changes shape, centuries of cunning]
    instinct: to pull strings
    moves: [Beguile, Drink from a victim, Withdraw and scheme anew]
  Wight-Wolf:
    hp: 7
    armor: 1
    attack: pounce
    damage: d6+1
    piercing: 1
    tags: [horde, organized, intelligent, close]
    qualities: [made of darkness]
    instinct: to run down prey
    moves: [Surround them, Howl for the rest]
  Zombie:
    hp: 11
    armor: 1
    attack: bite
    damage: d6
    tags: [horde, close]
    instinct: to eat brains
    moves: [Swamp them in bodies, Cut off escape, Swell its ranks with the slain]
