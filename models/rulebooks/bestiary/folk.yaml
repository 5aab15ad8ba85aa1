# Names and numbers are Dungeon World's (CC BY 3.0); the other words are Squire's own.
name: Folk of the Realm
words: [people, npcs, town]

monsters:
  Acolyte:
    instinct: to be a faithful servant
    moves: [Keep to doctrine, Promise heaven for a favour]
  Adventurer:
    hp: 3
    armor: 1
    attack: sword
    damage: d6
    tags: [horde, intelligent, close]
    qualities: [never discouraged]
    instinct: to seek glory at any cost
    moves: [Chase a hopeless quest, Leap before looking, Boast of old deeds]
  Bandit:
    hp: 3
    armor: 1
    attack: dirk
    damage: d6
    tags: [horde, intelligent, organized, close]
    instinct: to take what is not theirs
    moves: [Make off with goods, Exact a toll]
  Bandit King:
    hp: 12
    armor: 1
    attack: trusty knife
    damage: b[2d10]
    tags: [solitary, intelligent, organized, close]
    instinct: to be in charge
    moves: [Name terms, Squeeze with threats, Bring down a ruler]
  Fool:
    instinct: to ridicule
    moves: [Show up a wrong, Pull a prank]
  Guardsman:
    words: [guard]
    hp: 6
    armor: 1
    attack: spear
    damage: d8
    tags: [group, intelligent, organized, close, reach]
    instinct: to obey the captain
    moves: [Enforce the rules, Pocket something on the side]
  Halfling Thief:
    words: [halfling thieves]
    hp: 12
    armor: 1
    attack: dagger
    damage: w[2d8]
    tags: [solitary, small, intelligent, stealthy, devious, close]
    instinct: to get rich on others' goods
    moves: [Pick a pocket, Feign good will]
  Hedge Wizard:
    tags: [magical]
    instinct: to know more
    moves: [Sell a spell that nearly fits, Bargain out of their depth]
  High Priest:
    instinct: to guide the faithful
    moves: [Proclaim a commandment, Disclose a holy mystery, Send them on a sacred task]
  Hunter:
    hp: 6
    armor: 1
    attack: ragged bow
    damage: d6
    tags: [group, intelligent, near, far]
    instinct: to stay alive
    moves: [Report what stirs out there, Bring down game]
  Knight:
    hp: 12
    armor: 4
    attack: sword
    damage: b[2d10]
    tags: [solitary, intelligent, organized, cautious, close]
    instinct: to keep an oath
    moves: [Refuse to bend on principle, Head the charge]
  Merchant:
    instinct: to turn a coin
    moves: [Pitch a scheme, Tout a doubtful bargain]
  Noble:
    instinct: to govern
    moves: [Command, Promise payment]
  Peasant:
    instinct: to scrape a living
    moves: [Beg for aid, Give thanks and what little they have]
  Rebel:
    hp: 3
    armor: 1
    attack: axe
    damage: d6
    tags: [horde, intelligent, organized, close]
    instinct: to overturn the rulers
    moves: [Become a martyr, Fire up a crowd]
  Soldier:
    hp: 3
    armor: 1
    attack: spear
    damage: d6
    tags: [horde, intelligent, organized, close, reach]
    instinct: to do battle
    moves: [Advance in ranks, Close formation]
  Spy:
    instinct: to get inside
    moves: [Tell a master what is so, Betray]
  Tinkerer:
    instinct: to invent
    moves: [Sell a curious gadget, Tell of distant perils and riches]
