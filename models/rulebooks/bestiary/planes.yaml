# Names and numbers are Dungeon World's (CC BY 3.0); the other words are Squire's own.
name: Planar Powers
words: [plane]

monsters:
  Angel:
    hp: 18
    armor: 4
    attack: sword of flames
    damage: b[2d10]+4
    tags: [solitary, terrifying, divine, intelligent, organized, close, forceful, ignores_armor]
    qualities: [flies]
    instinct: to make heaven's wishes known
    moves: [Send a vision, Spur people to act, Lay wrongdoing bare]
  Barbed Devil:
    hp: 16
    armor: 3
    attack: spines
    damage: d10+3
    piercing: 3
    tags: [solitary, large, planar, terrifying, close, reach, messy]
    qualities: [covered in spikes]
    instinct: to cut and bleed
    moves: [Skewer a victim, Slay whoever is near]
  Chain Devil:
    hp: 12
    armor: 3
    attack: crush
    damage: d10
    tags: [solitary, planar, close, reach, ignores_armor]
    instinct: to take prisoners
    moves: [Shackle someone, Go home to hell, Torment happily]
  Concept Elemental:
    tags: [solitary, devious, planar, amorphous]
    qualities: [a perfect archetype]
    instinct: to embody one idea
    moves: [Show that idea undiluted]
  Corrupter:
    hp: 12
    armor: 0
    attack: secret dagger
    damage: w[2d8]
    tags: [solitary, devious, planar, hoarder, close]
    instinct: to strike deals
    moves: [Tempt with a ruinous pact, Fetch a lure from hell's stores, Display its might]
  Djinn:
    hp: 14
    armor: 4
    attack: flame
    damage: d8+1
    tags: [group, large, magical, close, reach, ignores_armor]
    qualities: [body of fire]
    instinct: to blaze forever
    moves: [Sell might at a cost, Call its brazen city's armies]
  Hell Hound:
    words: [hellhound]
    hp: 10
    armor: 1
    attack: fiery bite
    damage: d8
    tags: [group, planar, organized, close]
    qualities: [coat of darkness]
    instinct: to run down its quarry
    moves: [Keep coming through anything, Breathe flame, Bring hell down on the hunted]
  Imp:
    hp: 7
    armor: 1
    attack: flame gout
    damage: d6
    tags: [horde, planar, intelligent, organized, close, near, far, ignores_armor]
    instinct: to pester
    moves: [Report to its masters below, Stir up trouble]
  Inevitable:
    hp: 21
    armor: 5
    attack: hammer
    damage: d10+1
    tags: [group, large, magical, cautious, amorphous, planar, close, reach]
    qualities: [built of pure law]
    instinct: to keep the rules unbroken
    moves: [Cancel magic, Impose a law, Show a flash of fate]
  Larvae:
    words: [larva]
    hp: 10
    armor: 0
    attack: slime
    damage: w[2d4]
    tags: [horde, devious, planar, intelligent, close]
    instinct: to be wretched
    moves: [Spread hopelessness, Whimper for pity, Attract something wicked]
  Nightmare:
    hp: 7
    armor: 4
    attack: trample
    damage: d6+1
    tags: [horde, large, magical, terrifying, planar, close, reach]
    qualities: [fire and darkness]
    instinct: to gallop unchecked
    moves: [Wreathe its rider in fire, Scatter them]
  Quasit:
    hp: 7
    armor: 2
    attack: hellish weaponry
    damage: d6
    tags: [horde, planar, close]
    qualities: [changes to suit]
    instinct: to do a master's bidding
    moves: [Strike recklessly, Make it hurt]
  The Tarrasque:
    words: [tarrasque]
    tags: [solitary, huge, planar]
    qualities: [cannot be hurt]
    instinct: to eat the world
    moves: [Gulp down anything up to a town, Cough up a relic of some lost land]
  Word Demon:
    tags: [solitary, planar, magical]
    instinct: to spread its one word
    moves: [Work magic on that theme, Make that thing overflow]
