# How wizards and clerics ready and cast their spells.
source: Dungeon World, The Wizard and The Cleric

moves:
  Cast a Spell:
    text: >-
      Loose a spell that you have prepared. Wizards add INT, and clerics WIS. A 10+ casts it and
      keeps it prepared, and a 7-9 costs one of three prices.
    phrases: ["(cast|casts|casting) (a|the|that|my|his|her) spell"]
    fiction:
      - "cast~ !(<some> [_] (glance|look|shadow|net|line|vote|eye)|doubt|<their> (mind|eye|eyes|gaze)|about|around|aside|off|out|it (aside|away)) &_"
    examples: [Avon casts a spell, Avon casts magic missile at the Ogre]
    counterexamples: [the torch casts a long shadow]
    roll: int
    casts: true
    bonuses: [{moves: [cast_a_spell], stat: wis, needs: [casts_as cleric]}]
    success: {do: [run: name_spell, run: cast_spell]}
    partial:
      text: The spell is cast, at a price.
      do:
        - run: name_spell
        - run: pay_for_spell
        - run: cast_spell
    options:
      - {label: Attention, text: "they draw unwelcome eyes, or end up in a spot", words: [danger]}
      - label: Strain
        text: -1 ongoing to cast, until spells are next prepared
        words: [minus one, ongoing]
        do: [grant: {bonus: {label: strain, amount: "-1", moves: [cast_a_spell], lasts: ongoing}}]
      - label: Forget
        text: the spell is lost until spells are next prepared
        words: [lose the spell, revoked]
        do: [run: forget_spell]

  Spellbook:
    text: Your book holds the cantrips and three level 1 spells, and gains one with each level.
    examples: [Avon uses his spellbook]
    grants: [prepare_spells, cast_a_spell]
    picks:
      - {id: spellbook, name: spellbook, spells: wizard, count: 3, more_at: [2, 3, 4, 5, 6, 7, 8, 9, 10]}

  Prepare Spells:
    text: An hour with your book readies the cantrips, and spells of up to your level + 1 in all.
    phrases: ["(prepare|prepares|preparing) [my|his|her|their] spells"]
    plain: [(prepare|prepares)]
    fiction: ["study~ <their> spellbook"]
    examples: [Avon prepares spells, Avon studies his spellbook]
    procedure: preparing
    grants: [spellbook, cast_a_spell]
    casting: {spells: wizard, book: spellbook}

  Commune:
    text: An hour's prayer grants the rotes, and spells of up to your level + 1 in all.
    phrases: ["(communes|communing) [with (my|his|her|their) (god|deity)]"]
    plain: [commune]
    fiction: ["pray~ for (<their>|new) spells"]
    examples: [Omar communes with his god]
    procedure: preparing
    grants: [cast_a_spell]
    casting: {spells: cleric}
