source: Dungeon World, The Wizard

playbooks:
  Wizard:
    text: A frail scholar with a book of spells that bend the world.
    hp: 4
    load: 7
    damage: d4
    stats: {str: 8, dex: 13, con: 12, int: 16, wis: 15, cha: 9}
    starting: [spellbook, prepare_spells, cast_a_spell, spell_defense, ritual]
    backgrounds: [wizard_elf, wizard_human]
    advanced:
      - prodigy
      - empowered_magic
      - fount_of_knowledge
      - know_it_all
      - expanded_spellbook
      - enchanter
      - logical
      - arcane_ward
      - counterspell
      - quick_study
      - master
      - greater_empowered_magic
      - enchanters_soul
      - highly_logical
      - arcane_armor
      - protective_counter
      - ethereal_tether
      - mystical_puppet_strings
      - spell_augmentation
      - self_powered
    drives:
      - {label: Good, text: help someone with your magic}
      - {label: Neutral, text: learn part of a magical secret}
      - {label: Evil, text: spread dread with your magic}
    bonds:
      - {label: Destiny, text: "I have seen that much will turn on {name}."}
      - {label: Secret, text: "{name} hides something that I need to know."}
      - {label: Pupil, text: "{name} has the world all wrong, and needs my teaching."}
    gear: [{item: spellbook, change: {weight: 1}}, rations]
    kits:
      - name: defenses
        options:
          - {label: Leather armor, items: [leather_armor]}
          - label: Books and potions
            items: [bag_of_books, {item: healing_potion, count: "3"}]
      - name: weapon
        options:
          - {label: Dagger, items: [dagger]}
          - {label: Staff, items: [staff]}
      - name: gear
        options:
          - {label: Healing potion, items: [healing_potion]}
          - {label: Antitoxin, items: [{item: antitoxin, count: "3"}]}

moves:
  Elf:
    id: wizard_elf
    text: You have Detect Magic as a cantrip.
    examples: [Avon uses Elf]
    rotes: [detect_magic]

  Human:
    id: wizard_human
    text: One cleric spell of your choice counts as a wizard spell for you.
    examples: [Avon uses Human]
    picks: [{id: cleric_spell, name: cleric spell, spells: cleric}]

  Spell Defense:
    text: End an ongoing spell to take its level off a blow against you.
    success: {do: [run: end_spell_for harm]}
    effects:
      - hook: [harmed]
        needs: [spell_ongoing]
        do:
          - offer:
              label: Deflect
              text: end a spell to take its level off the damage
              do: [run: end_spell_for harm]

  Ritual:
    text: At a place of power any magic is possible, on one to four of the GM's conditions.
    phrases: ["(perform|performs|begin|begins) a ritual"]
    plain: [ritual]
    fiction: ["draw~ on (a|the|this) place of power", "(set~ up|start~|do~) <a> ritual"]
    examples: [Avon performs a ritual]
    counterexamples: [the cultists finish their ritual]
    success:
      do:
        - choose:
            pick: 4
            fewer: true
            gm: true
            options:
              - {label: Time, text: "it needs days, or weeks, or months"}
              - {label: Task, text: something must be done first}
              - {label: Helper, text: somebody's aid is needed}
              - {label: Money, text: it costs a fortune}
              - {label: Limits, text: it will be partial or unreliable}
              - {label: Peril, text: it puts the party in danger}
              - {label: Disenchant, text: something must lose its magic}

  Prodigy:
    text: One spell of your choice is a level lower for you.
    examples: [Avon uses Prodigy]
    counterexamples: [the child is a prodigy]
    picks: [{id: prodigy_spell, name: prodigy's spell, spells: wizard, lowers: true}]

  Empowered Magic:
    text: On a 10+ to cast, you may pay a 7-9's price to maximize the spell or double its targets.
    bonuses:
      - label: Empowered Magic
        moves: [cast_a_spell]
        at: [success]
        when: "for a 7-9's price, maximize it or double its targets"
        then:
          - run: name_spell
          - run: pay_for_spell
          - choose:
              options:
                - label: Maximize
                  text: its dice all show their best
                  words: [maximized]
                  do: [run: empower maximized]
                - &targets {label: Double targets, text: it reaches twice as many}

  Fount of Knowledge:
    text: You have +1 to Spout Lore on what baffles everyone else.
    via: spout_lore
    bonuses: [{label: Fount, moves: [spout_lore], amount: "1", when: if nobody else has a clue}]

  Know-It-All:
    text: Advise a character who asks. Following it gives them +1 forward, and you 1 XP.
    plain: [know it all, advises]
    fiction: ["give~ [my|his|her|their|some] advice to"]
    examples: [Avon gives advice to Lux, Avon advises Lux]
    counterexamples: [the clerk is a know it all]
    target: ally
    success:
      do:
        - grant:
            to: ally
            bonus:
              label: advice
              amount: "1"
              lasts: once
              when: when following the advice
              then: [run: xp_for know_it_all]

  Expanded Spellbook:
    text: Your book gains one spell of any class.
    picks: [{id: expanded_spell, name: spell of any class, spells: any}]

  Enchanter:
    text: Study a magic item at leisure, and the GM tells you truly what it does.
    plain: [enchanter]
    fiction: ["(identify~|study~) (a|the|this) magic item"]
    examples: [Avon identifies the magic item]
    counterexamples: [an enchanter lives in the tower]

  Logical:
    text: By pure reasoning, you may Discern Realities with INT.
    plain: [logical]
    fiction: ["use~ [strict] deduction"]
    examples: [Avon uses Logical, Avon uses strict deduction]
    counterexamples: [that seems logical]
    via: discern_realities
    bonuses: [&deduce {label: Logical, moves: [discern_realities], stat: int, when: by deduction}]

  Arcane Ward:
    text: While a spell above a cantrip is prepared, you have +2 armor.
    bonuses: [{to: armor, amount: "2", needs: [prepared]}]

  Counterspell:
    text: Stake a prepared spell to block arcane magic aimed at you. It shields nobody else.
    phrases: [counterspells, "(counter|counters) [the|a|that|his|her|their|its] spell"]
    fiction: ["(block~|stop~|interrupt~|disrupt~) (the|that|his|her|its|their) (spell|casting)"]
    examples: [Avon counters the spell, Avon uses counterspell]
    roll: int
    success: {text: The spell is countered.}
    partial: {text: "The spell is countered, and the stake is lost.", do: [run: lose_a_spell]}

  Quick Study:
    text: See arcane magic at work to learn what it is and does. You have +1 to act on that.
    plain: [quick study]
    fiction: ["identify~ (the|that) spell"]
    examples: [Avon identifies the spell, Avon uses quick study]
    counterexamples: [the boy is a quick study]
    success: {do: [grant: {bonus: {amount: "1", lasts: once, when: when acting on the spell, duration: {ends: scene, words: this scene}}}]}

  Master:
    text: A second spell of your choice is a level lower for you.
    examples: [Avon uses Master]
    counterexamples: [the master of the house is away]
    from_level: 6
    requires: prodigy
    picks: [{id: master_spell, name: master's spell, spells: wizard, lowers: true}]

  Greater Empowered Magic:
    text: >-
      On a 10 or 11 to cast, you may pay a 7-9's price to double the spell's effect or its targets.
      On a 12+ that is free.
    from_level: 6
    replaces: empowered_magic
    bonuses:
      - label: Empowered Magic
        moves: [cast_a_spell]
        at: [success]
        needs: [not total 12]
        when: "for a 7-9's price, double its effect or targets"
        then:
          - run: name_spell
          - run: pay_for_spell
          - &doubling
            choose:
              options:
                - {label: Double effect, text: it does twice as much, do: [run: empower doubled]}
                - *targets
    effects: [{hook: [great], moves: [cast_a_spell], do: [run: name_spell, *doubling]}]

  Enchanter's Soul:
    text: At leisure in a place of power, charge a magic item. The GM says how its next use grows.
    fiction: ["(empower~|charge~) (a|the|this) magic item"]
    examples: [Avon empowers the magic item]
    from_level: 6
    requires: enchanter

  Highly Logical:
    text: By pure reasoning, you may Discern Realities with INT. On a 12+, any three questions go.
    plain: [highly logical]
    fiction: ["use~ [strict] deduction"]
    examples: [Avon uses Highly Logical]
    from_level: 6
    replaces: logical
    via: discern_realities
    bonuses:
      - <<: *deduce
        then: [{needs: [total 12], remind: Their three questions need not come from the list.}]

  Arcane Armor:
    text: While a spell above a cantrip is prepared, you have +4 armor.
    from_level: 6
    replaces: arcane_ward
    bonuses: [{to: armor, amount: "4", needs: [prepared]}]

  Protective Counter:
    text: You may Counterspell for an ally whom you can see, with one roll for each.
    from_level: 6
    requires: counterspell
    via: counterspell

  Ethereal Tether:
    text: >-
      Given time, bind yourself to someone willing or helpless. At any distance you share their
      senses and may Discern Realities there, and the willing can talk with you.
    phrases: ["(craft|crafts) (a|an) [ethereal] tether"]
    fiction: ["tether~ <self> to"]
    examples: [Avon crafts an ethereal tether with Lux]
    from_level: 6
    success: {do: [mark: {name: holding a tether}]}

  Mystical Puppet Strings:
    text: Those whom your magic controls forget what they did, and hold no grudge.
    from_level: 6

  Spell Augmentation:
    text: End an ongoing spell to add its level to damage that you deal.
    from_level: 6
    success: {do: [run: end_spell_for damage]}
    effects:
      - hook: [dealt]
        needs: [spell_ongoing]
        do:
          - offer:
              label: Augment
              text: end a spell to add its level to the damage
              do: [run: end_spell_for damage]

  Self-Powered:
    text: >-
      With time, arcane materials and safety, make a place of power and describe it. The GM names a
      kind of creature that takes notice.
    fiction: ["(create~|make~) a place of power"]
    examples: [Avon creates a place of power]
    from_level: 6
