source: Unlimited Dungeons, The Druid

playbooks:
  Druid:
    text: A shapeshifter who speaks with beasts and wild spirits.
    hp: 16
    load: 7
    damage: d6
    stats: {str: 0, dex: 1, con: 1, int: 0, wis: 2, cha: -1}
    starting: [shapeshifter, spirit_tongue, studied_essence]
    backgrounds: [spiritual_healer, servant_of_the_balance, shaman]
    advanced:
      - communion_of_whispers
      - eyes_of_the_tiger
      - weather_weaver
      - elemental_mastery
      - trackless_stride
      - widdershins
      - red_of_tooth_and_claw
      - borrowed_move
      - druid_capstone
    drives:
      - {label: Renewal, text: win something back for the wild}
      - {label: Cultivation, text: help a thing or a person grow to its next stage}
      - {label: Preservation, text: put an end to an unnatural threat}
    bonds:
      - {label: Unbeliever, text: "My faith puzzles {name}, so I will keep explaining."}
      - {label: Hardship, text: "{name} bore what I could not, and can face the dark."}
      - {label: Insult, text: "{name} mocked what I hold holy, and lost my trust."}
      - {label: Trust, text: "{name} is good and true, and has all my trust."}
      - {label: Guide, text: "{name} helped me see the road that I must take."}
      - {label: Convert, text: "I mean to bring {name} round to my ideals."}
      - {label: Renown, text: "The tales of {name}'s deeds impress me."}
      - {label: Confidant, text: "{name} knows the mysteries of my faith from me."}
    gear: [rations, token of the land]
    kits:
      - name: gear
        pick: 3
        options:
          - label: Hide armor
            items: [{item: hide armor, change: {weight: 1, armor: 1, tags: [worn]}}]
          - {label: Wooden shield, items: [{item: shield, change: {name: wooden shield}}]}
          - {label: Poultices, items: [poultices_and_herbs]}
          - {label: Staff, items: [staff, bandages]}
          - {label: Spear, items: [{item: spear, change: {tags: [close, thrown, near]}}]}
          - {label: Adventuring gear, items: [adventuring_gear]}

moves:
  Spiritual Healer:
    text: >-
      Tend someone's spirit for hours to end a debility, a poison or a disease. In camp, it is all
      that you do.
    fiction: ["(tend~|heal~) the spirit [of]"]
    examples: [Omar tends the spirit of Lux, Omar uses spiritual healer on Lux]
    target: ally
    success:
      do: &tend
        - choose:
            options:
              - {label: Debility, text: one ends, do: [cure: anyone]}
              - {label: Poison, text: one is purged, do: [run: cure_poison anyone]}
              - {label: Disease, text: one is cured, do: [unmark: {name: diseased, to: anyone}]}
    effects:
      - hook: [camp]
        do:
          - offer: {label: Tend, text: "end someone's debility, poison or disease", do: *tend}

  Servant of the Balance:
    text: >-
      Dealing damage gives you 1 Balance, up to your CON (at least 1). By touch, each Balance
      spent heals 1d6.
    fiction: ["channel~ the spirits of life"]
    examples: [Omar channels the spirits of life]
    target: ally
    success:
      do:
        - {needs: [not holds balance], remind: They hold no Balance to spend.}
        - {needs: [holds balance], heal: {amount: 1d6, to: anyone}}
        - {needs: [holds balance], gain: {pool: balance, amount: "-1"}}
    pool:
      id: balance
      name: Balance
      most: con
      most_at_least: 1
      spend:
        - label: Healing touch
          text: someone heals 1d6
          do: [heal: {amount: 1d6, to: anyone}]
    effects: [{hook: [dealt], do: [gain: {pool: balance}]}]

  Shaman:
    text: In each new shape, you pick a stat to have advantage and the GM one to have disadvantage.
    plain: [shaman]
    examples: [Omar uses Shaman]
    counterexamples: [an old shaman cackles]
    effects:
      - hook: [hit, miss]
        moves: [shapeshifter]
        last: true
        do:
          - grant:
              ask_stat: advantage on
              bonus: {edge: advantage, lasts: ongoing, tied: shifted}
          - grant:
              ask_stat: "at the GM's word, disadvantage on"
              bonus: {edge: disadvantage, lasts: ongoing, tied: shifted}

  Shapeshifter:
    text: >-
      Become an animal of your land, gear and all. On a 9 or less in that shape, spend 1 Instinct
      or change back. You may change back at will, and lose what Instinct is left.
    phrases: ["(shapeshift|shapeshifts|shapeshifting|shape shift|shape shifts)"]
    plain: [shapeshifter, (change|changes|shift|shifts) (shape|form)]
    fiction:
      - "change~ <their> shape"
      - "(turn~|transform~|shift~|change~|morph~) [<self>|back] into (<a>|the|some|my|one of) !([_] <no_beast>) _"
      - "become~ <a> [_] [_] (animal|bear|wolf|bird|cat|dog|hawk|eagle|owl|boar|snake|mouse|rat|fish|horse|lion|panther|cougar|fox|bat|spider|goose|crow|deer|elk)"
      - "(take~|assume~) [on] the (form|shape) of"
    examples: [Omar shapeshifts, Omar changes shape, roll shapeshifter]
    counterexamples: [the mayor might be a shapeshifter]
    roll: wis
    # Leaving the old shape first ends whatever was tied to it.
    success:
      do:
        - &revert {needs: [marked shifted], unmark: {name: shifted}}
        - &shift {mark: {name: shifted}}
        - gain: {pool: instinct, amount: "3", reset: true}
    partial: {do: [*revert, *shift, gain: {pool: instinct, amount: "2", reset: true}]}
    miss:
      text: They change shape all the same.
      do: [*revert, *shift, gain: {pool: instinct, amount: "1", reset: true}]
    pool: {id: instinct, name: Instinct, tied: shifted}
    effects:
      - hook: [partial, miss]
        needs: [marked shifted, not holds stable_form, not making shapeshifter last_breath]
        last: true
        do:
          - choose:
              options:
                - label: Keep shape
                  text: spend 1 Instinct
                  words: [instinct, spend, stay]
                  needs: [holds instinct]
                  do: [gain: {pool: instinct, amount: "-1"}]
                - label: Revert
                  text: back to their own body
                  words: [reverts, change back, changes back]
                  do: [*revert]
    picks:
      - id: land
        name: land
        options:
          - {label: The Great Forests, words: [great forests, forests, forest]}
          - {label: The Whispering Plains, words: [whispering plains, plains]}
          - {label: The Vast Desert, words: [vast desert, desert]}
          - {label: The Stinking Mire, words: [stinking mire, mire]}
          - {label: The Depths of the Earth, words: [depths of the earth, depths]}
          - {label: The Sapphire Islands, words: [sapphire islands, islands]}
          - {label: The Open Sea, words: [open sea, sea]}
          - {label: The Towering Mountains, words: [towering mountains, mountains]}
          - {label: The Frozen North, words: [frozen north, north]}
          - {label: The Blasted Wasteland, words: [blasted wasteland, wasteland]}
      - {id: tell, name: tell, examples: [antlers, a spotted hide, leafy hair, crystal eyes]}

  # Part of Shapeshifter. It stands apart because it takes no roll.
  Natural Form:
    kind: special
    text: A shapeshifter changes back at will, and loses any Instinct.
    phrases:
      - (revert|reverts) [back] to (my|his|her|their) (normal|natural|own|true) (form|shape)
    plain: [natural form, reverts, (change|changes) back]
    examples: [Omar reverts, Omar changes back, Omar reverts to his normal form]
    counterexamples: [the land reverts to the crown]
    success: {do: [*revert]}

  Spirit Tongue:
    text: >-
      Talk, study and Parley with beasts and wild spirits as with people. The GM will say which
      spirits are about, and a small offering makes them appear and listen.
    fiction: ["(speak~|talk~) (with|to) the (spirits|beasts)"]
    examples: [Omar speaks with the spirits]

  Studied Essence:
    text: Meditate with an animal's spirit and do the deed it asks, to add its kind to your shapes.
    phrases: ["(study|studies) (the|its) essence"]
    fiction: ["meditate~ with (an|the) animal spirit", "learn~ a new (form|shape)"]
    examples: [Omar studies its essence, Omar meditates with an animal spirit]
    success: {do: [pick: forms]}
    picks: [{id: forms, name: studied forms, count: 0, examples: [owl, otter, boar, viper]}]

  Communion of Whispers:
    text: Linger in a place and ask its spirits for a vision.
    fiction: ["call~ (on|upon) the spirits of the land", "commune~ with the (land|spirits)"]
    examples: [Omar communes with the land, roll communion of whispers]
    roll: wis
    success: {text: Give them a clear and useful vision.}
    partial: {text: Give them a vision that is hard to read.}
    miss: {text: "A vision comes even so, of your choosing."}

  Eyes of the Tiger:
    text: Daub one animal at a time with earth or blood, and see what it sees from any distance.
    fiction: ["(mark~|daub~) (an|the) animal"]
    examples: [Omar marks an animal]
    success: {do: [mark: {name: seeing through an animal}]}

  Weather Weaver:
    text: >-
      Under open sky at dawn, you name the weather. A long ritual makes it cold, warm, dry or wet
      for a week, some miles around.
    fiction: ["weave~ the weather"]
    examples: [Omar weaves the weather]

  Elemental Mastery:
    text: Set a task for earth, air, fire or water. The greater it is, the more it risks.
    fiction:
      - "call~ (on|upon) the [primal] spirits of (fire|water|earth|air)"
      - "call~ (on|upon) the elements"
    examples: [Omar calls on the spirits of fire, roll elemental mastery]
    roll: con
    success: {pick: 2}
    partial: {pick: 1}
    miss: {text: The calling brings a catastrophe.}
    options:
      - {label: Effect, text: what they wanted happens}
      - {label: No price, text: nature takes nothing in return}
      - {label: Control, text: the spirits stay in hand}

  Trackless Stride:
    text: >-
      In the wild you leave no trail, rough ground neither slows nor endangers you, and you need no
      rations to journey or camp.
    bonuses:
      - {ignores: hunger, moves: [undertake_a_perilous_journey]}
      - {ignores: hunger, moves: [make_camp], needs: [not said dungeon town]}

  Widdershins:
    text: Bind a spirit, an outsider or an unnatural thing by rite. You may free it at will.
    plain: [widdershins]
    fiction: ["bind~ (a|the) (spirit|demon|entity)"]
    examples: [Omar binds the spirit, roll widdershins]
    counterexamples: [the dancers circle widdershins]
    roll: wis
    success: {pick: 1}
    partial: {text: It strikes at them before the binding holds., pick: 1}
    options:
      - {label: Banish, text: it must leave this place}
      - {label: Expel, text: it must leave its host}
      - {label: Restrict, text: it must obey one limit}

  Red of Tooth and Claw:
    text: >-
      In animal shape your only armor is your Instinct, and your attacks are forceful, messy or
      2 piercing.
    needs_pool: instinct
    bonuses: [{to: armor, amount: instinct, sole: true, needs: [marked shifted]}]
    effects:
      - hook: [hit, miss]
        moves: [shapeshifter]
        last: true
        do:
          - choose:
              options:
                - label: Forceful
                  text: their attacks knock foes back
                  do:
                    - grant: {bonus: {to: damage, tags: [forceful], lasts: ongoing, tied: shifted}}
                - label: Messy
                  text: their attacks rip foes apart
                  do: [grant: {bonus: {to: damage, tags: [messy], lasts: ongoing, tied: shifted}}]
                - label: Piercing
                  text: their attacks have 2 piercing
                  do: [grant: {bonus: {to: damage, piercing: 2, lasts: ongoing, tied: shifted}}]

  Druid Capstone:
    text: On a 12+ to shapeshift you hold no Instinct, and keep the shape as long as you like.
    from_level: 6
    pool: {id: stable_form, name: stable form, most: "1", tied: shifted}
    effects:
      - hook: [great]
        moves: [shapeshifter]
        instead: true
        do: [*revert, *shift, gain: {pool: stable_form}]
