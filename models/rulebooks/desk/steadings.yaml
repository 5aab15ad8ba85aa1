# The procedure and its terms are Dungeon World's (CC BY 3.0); the other words are Squire's own.
# A tag that ends in ? is filled in by the GM.
scales:
  prosperity: [dirt, poor, moderate, wealthy, rich]
  population: [exodus, shrinking, steady, growing, booming]
  defenses: [none, militia, watch, guard, garrison, battalion, legion]

sizes:
  Village:
    text: a few farms, well off the main roads
    starts: {prosperity: poor, population: steady, defenses: militia}
    tags: ["Resource?", "Oath?"]
    connected: it belongs to a realm
    features:
      Sheltered: {text: the land itself guards it, tags: [Safe], shifts: {defenses: -1}}
      Plentiful: {text: it has more than it needs, tags: ["Resource?", "Enmity?"], shifts: {prosperity: 1}}
      Protected: {text: a stronger place looks after it, tags: ["Oath?"], shifts: {defenses: 1}}
      Roadside: {text: a highway runs through it, tags: ["Trade?"], shifts: {prosperity: 1}}
      Tower: {text: it grew up round a wizard, tags: [Personage (the wizard), Blight (arcane creatures)]}
      Hallowed: {text: it stands on holy ground, tags: [Divine, "History?"]}
    problems:
      Barren: {text: little will grow there, tags: [Need (food)]}
      Devout: {text: it serves one god and hates another's folk, tags: ["Religious?", "Enmity?"]}
      Bled: {text: it fought a battle to the bitter end, shifts: {population: -1, prosperity: -1}}
      Beaten: {text: it has just lost a battle, shifts: {population: -1, defenses: -1}}
      Scarred: {text: it won a battle and buried many, shifts: {population: -1}}
      Hunted: {text: a monster preys on it, tags: ["Blight?", Need (adventurers)]}
      Swollen: {text: it took in another village, tags: [Lawless], shifts: {population: 1}}
      Remote: {text: strangers are rare and unwanted, tags: [Dwarven or Elven], shifts: {prosperity: -1}}
  Town:
    text: some hundreds of folk, with a mill and an inn
    starts: {prosperity: moderate, population: steady, defenses: watch}
    tags: ["Trade?", "Trade?"]
    connected: another steading trades with it
    features:
      Booming: {text: folk are pouring in, tags: [Lawless], shifts: {population: 2}}
      Crossroads: {text: two highways meet there, tags: [Market], shifts: {prosperity: 1}}
      Protected: {text: a stronger place looks after it, tags: ["Oath?"], shifts: {defenses: 1}}
      Temple: {text: a church is at its heart, tags: [Power (divine)]}
      Workshops: {text: it lives by one craft, tags: ["Craft?", "Resource?"]}
      Barracks: {text: soldiers are posted there, shifts: {defenses: 1}}
    problems:
      Outgrown: {text: it must buy in a staple, tags: ["Need?", "Trade?"]}
      Stretched: {text: its guards are off guarding others, tags: ["Oath?"], shifts: {defenses: -1}}
      Outlaw: {text: it is said to hide a wanted criminal, tags: [Personage (the outlaw), "Enmity?"]}
      Monopoly: {text: it alone sells something, tags: ["Exotic?", "Enmity?"]}
      Sickness: {text: a disease is going round, shifts: {population: -1}}
      Thronged: {text: all sorts come there to meet, tags: [Lawless], shifts: {population: 1}}
  Keep:
    text: a stronghold on the edge of things
    starts: {prosperity: poor, population: shrinking, defenses: guard}
    tags: [Need (supplies), "Trade?", "Oath?"]
    connected: a settlement is sworn to it
    features:
      Noble: {text: a great family holds it, tags: [Power (political)], shifts: {prosperity: 1}}
      Commander: {text: it is ably led, tags: [Personage (the commander)], shifts: {defenses: 1}}
      Tollgate: {text: it watches a merchants' road, tags: [Guild (trade)], shifts: {prosperity: 1}}
      Academy: {text: rare troops are trained there, tags: [Arcane], shifts: {population: -1}}
      Fertile: {text: its own fields feed it, removes: Need (supplies)}
      Border: {text: it faces another realm, tags: ["Enmity?"], shifts: {defenses: 1}}
    problems:
      Perched: {text: it is hard to storm and hard to live in, tags: [Safe], shifts: {population: -1}}
      Captured: {text: its old masters want it back, tags: ["Enmity?"]}
      Brigands: {text: robbers find shelter there, tags: [Lawless]}
      Bulwark: {text: it was raised against one threat, tags: ["Blight?"]}
      Haunted: {text: it has seen great slaughter, tags: [History (battle), Blight (restless spirits)]}
      Dregs: {text: it is sent those nobody else will have, tags: [Need (skilled recruits)]}
  City:
    text: thousands of folk, where many roads end
    starts: {prosperity: moderate, population: steady, defenses: guard}
    tags: [Market, "Guild?", "Oath?", "Oath?"]
    connected: it has both trade and fealty
    features:
      Walled: {text: it is ringed with stone, tags: ["Oath?"], shifts: {defenses: 1}}
      Sovereign: {text: one person rules it, tags: [Personage (the ruler), Power (political)]}
      Mingled: {text: many peoples live there, tags: [Dwarven, Elven]}
      Hub: {text: all trade passes through it, tags: [Trade (all its neighbors)], shifts: {prosperity: 1}}
      Ancient: {text: it stands on its own ruins, tags: ["History?", Divine]}
      Learned: {text: scholars flock to it, tags: [Arcane, "Craft?", Power (arcane)]}
    problems:
      Hungry: {text: it has too many mouths, tags: [Need (food)], shifts: {population: 1}}
      Grasping: {text: it covets the land around, tags: [Enmity (its neighbors)], shifts: {defenses: 1}}
      Theocracy: {text: priests govern it, tags: [Power (divine)], shifts: {defenses: -1}}
      Republic: {text: its people govern it, shifts: {defenses: -1, population: 1}}
      Warded: {text: uncanny things defend it, tags: [Blight (uncanny creatures)], shifts: {defenses: 1}}
      Nexus:
        text: magic wells up beneath it
        tags: [Arcane, Personage (its warden), Blight (arcane creatures)]

tags: [
  Safe, Religious, Exotic, Resource, Need, Oath, Trade, Market, Enmity, History, Arcane, Divine,
  Guild, Personage, Dwarven, Elven, Craft, Lawless, Blight, Power,
]

blanks:
  Resource: what does it have plenty of?
  Oath: which steading is it sworn to, or sworn to by?
  Trade: which steading does it trade with?
  Enmity: who bears it a grudge?
  History: what once happened there?
  Religious: which god does it serve?
  Blight: what preys on it?
  Craft: what does it make best?
  Need: what does it lack?
  Exotic: what can be had only there?
  Guild: which guild is strong there?

reminders:
  Market: +1 to Supply
  Arcane: +1 to Recruit an adept
  Divine: +1 to Recruit a priest
  Guild: +1 to Recruit a hireling of its trade

bonuses:
  Market: {moves: [supply], amount: "1"}
  Arcane: {moves: [recruit], amount: "1", when: if they want an adept}
  Divine: {moves: [recruit], amount: "1", when: if they want a priest}
  Guild: {moves: [recruit], amount: "1", when: if they want one of its trade}

# The book gives the steps and no lists, so the lists are Squire's. They serve every game's prices.
# What is in none needs a moderate steading, or a rich one if it has no price. #x is a tag.
trade:
  wares:
    dirt: [week of unskilled labor]
    poor:
      [rations, adventuring gear, bandages, poultices and herbs, club, shillelagh, staff, knife,
       shiv, poor meal, hearty meal, week at a peasant inn, cart and donkey, repairs,
       month of prayers, passage on a safe route, waterskin, torch, tinderbox, rope, cooking pot,
       frying pan, oil flask, backpack, small tent, donkey, sling]
    wealthy:
      [plate, mail, dueling rapier, hunter's bow, warhorse, merchant ship, war ship, healing potion,
       elven arrows, elven bread, week at the fanciest inn, assassination, "#poison"]
  weapons: [hand, close, reach, near, far, ammo, shield, melee, ranged]
  armed: [keep, garrison, battalion, legion]
  sources: [Resource, Exotic, Craft, Dwarven, Elven]
  prices: {Resource: cheaper, Dwarven: cheaper, Elven: cheaper, Need: dearer}

examples:
  name: [Greywater, Thornwick, Harrow Ford, Stonemere, Eastmarch, Candlewell]
  Resource: [timber, wool, iron, fish]
  Oath: [Highgate, Fort Ember, Kingsmoot]
  Trade: [Saltby, Millbrook, Copper Hill]
  Enmity: [Blackfen, the hill clans, Redwall Keep]
  History: [a miracle, a siege, a king's murder]
  Religious: [the Harvest Mother, the Lamp, the Drowned God]
  Blight: [wolves, ghouls, a wyvern]
  Craft: [glass, steel, rope]
  Need: [grain, timber, stone]
  Exotic: [blue dye, griffin eggs, spice]
  Guild: [thieves, masons, minstrels]
