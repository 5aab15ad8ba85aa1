source: Dungeon World, The Cleric

playbooks:
  Cleric:
    text: A god's armed servant, who prays for spells and turns back the dead.
    hp: 8
    load: 10
    damage: d6
    stats: {str: 13, dex: 8, con: 15, int: 9, wis: 16, cha: 12}
    starting: [deity, divine_guidance, turn_undead, commune, cast_a_spell]
    backgrounds: [cleric_dwarf, cleric_human]
    advanced:
      - chosen_one
      - invigorate
      - the_scales_of_life_and_death
      - serenity
      - first_aid
      - divine_intervention
      - penitent
      - empower
      - orison_for_guidance
      - cleric_divine_protection
      - devoted_healer
      - anointed
      - apotheosis
      - reaper
      - providence
      - greater_first_aid
      - divine_invincibility
      - martyr
      - divine_armor
      - greater_empower
      - cleric_multiclass_dabbler
    drives:
      - {label: Good, text: take a risk to heal someone}
      - {label: Lawful, text: take a risk to keep your faith's teachings}
      - {label: Evil, text: hurt someone to show that your faith is the greater}
    bonds:
      - {label: Insult, text: "{name} slighted my god, and lost my trust."}
      - {label: Trust, text: "{name} is good and true, and has all my trust."}
      - {label: Protector, text: "Danger dogs {name}, so I stand guard."}
      - {label: Convert, text: "I mean to bring {name} round to my god."}
    gear: [rations, holy symbol]
    kits:
      - name: defenses
        options:
          - {label: Chainmail, items: [chainmail]}
          - {label: Shield, items: [shield]}
      - name: armament
        options:
          - {label: Warhammer, items: [warhammer]}
          - {label: Mace, items: [mace]}
          - {label: Staff, items: [staff, bandages]}
      - name: gear
        options:
          - {label: Adventuring gear, items: [adventuring_gear, rations]}
          - {label: Healing potion, items: [healing_potion]}

moves:
  Dwarf:
    id: cleric_dwarf
    text: Your rotes include Words of the Unspeaking, though only stone answers.
    examples: [Omar uses Dwarf]
    rotes: [words_of_the_unspeaking]

  Human:
    id: cleric_human
    text: One wizard spell of your choice counts as a cleric spell for you.
    examples: [Omar uses Human]
    picks: [{id: wizard_spell, name: wizard spell, spells: wizard}]

  Deity:
    text: Name the god who gives you spells, their domain, and what your faith asks of you.
    examples: [Omar uses Deity]
    counterexamples: [some forgotten deity]
    picks:
      - {id: deity, name: deity's name, examples: [Helferth, Sucellus, Zorica, Krugon the Bleak]}
      - id: domain
        name: deity's domain
        options:
          - {label: Healing and Restoration, words: [restoration]}
          - {label: Bloody Conquest, words: [conquest]}
          - {label: Civilization}
          - {label: Knowledge and Hidden Things, words: [hidden things]}
          - {label: The Downtrodden and Forgotten, words: [downtrodden]}
          - {label: What Lies Beneath}
      - id: precept
        name: precept
        options:
          - {label: Suffering, text: pain is holy}
          - {label: Gaining Secrets, text: the faith is a closed cult, words: [secrets]}
          - {label: Offering, text: the faith lives by sacrifice}
          - {label: Personal Victory, text: combat decides who is right, words: [victory]}

  Divine Guidance:
    text: Petition as your precept demands, and the GM gives a boon or insight of your god's domain.
    fiction: ["petition~ <their> (god|goddess|deity)"]
    examples: [Omar petitions his god, Omar uses divine guidance]

  Turn Undead:
    text: Raise your holy symbol and pray. The effect lasts until you stop, or anyone attacks them.
    phrases:
      - (turn|turns|turning) [the] undead
    fiction:
      - "(raise~|brandish~|hold~ up) <their> holy symbol"
      - "(raise~|brandish~|hold~ (up|out|aloft)|present~) <some> holy symbol"
    examples: [Omar turns undead, Omar turns the undead, roll turn undead]
    roll: wis
    success: {text: "No undead can come within reach. The mindless flee, and the rest are dazed."}
    partial: {text: No undead can come within reach.}

  Chosen One:
    text: One spell of your choice is a level lower for you.
    examples: [Omar uses Chosen One]
    counterexamples: [they say she is the chosen one]
    picks: [{id: chosen_spell, name: chosen spell, spells: cleric, lowers: true}]

  Invigorate:
    text: Whoever you heal has +2 forward to damage.
    examples: [Omar uses Invigorate]
    effects:
      - hook: [healer]
        do: [grant: {to: ally, bonus: {to: damage, amount: "2", lasts: once}}]

  The Scales of Life and Death:
    text: A Last Breath taken near you has +1.
    phrases: [scales of life and death]
    examples: [Omar uses the scales of life and death]
    bonuses:
      - label: Scales
        moves: [last_breath]
        amount: "1"
        shared: true
        when: if the cleric is there

  Serenity:
    text: One of your ongoing spells costs you no -1 to cast.
    examples: [Omar uses Serenity]
    counterexamples: [a place of great serenity]
    bonuses: [{moves: [cast_a_spell], amount: "1", needs: [taxed 1]}]

  First Aid:
    text: You have Cure Light Wounds as a rote.
    examples: [Omar uses First Aid]
    rotes: [cure_light_wounds]

  Divine Intervention:
    text: After you Commune your hold is 1. Spend it, and your god undoes a blow to you or an ally.
    plain: [divine intervention]
    examples: [Omar uses divine intervention]
    counterexamples: [it would take divine intervention]
    target: ally
    success: &intervene
      do:
        - {needs: [not holds divine_intervention], remind: They have no hold until they Commune.}
        - {needs: [holds divine_intervention], boost: &saved {to: harm, negate: true}}
        - needs: [holds divine_intervention]
          gain: &spent {pool: divine_intervention, amount: "-1"}
    pool:
      id: divine_intervention
      spend:
        - label: Intervene
          text: the god turns the damage aside
          words: [intervention, negate, negates]
          do: [boost: *saved]
    effects:
      - hook: [prepared]
        moves: [commune]
        do: [gain: {pool: divine_intervention, reset: true}]
    bonuses: &plea
      - to: harm
        label: Intervene
        negate: true
        needs: [holds divine_intervention]
        when: for 1 hold
        then: [gain: *spent]

  Penitent:
    text: When hurt, you may suffer 1d4 more, past armor, for +1 on your next casting.
    examples: [Omar uses Penitent]
    counterexamples: [a penitent kneels at the altar]
    effects:
      - hook: [harmed]
        needs: [not marked in penance]
        do:
          - offer:
              label: Penance
              text: 1d4 more damage, for +1 forward to cast
              do:
                - &penance {mark: {name: in penance}}
                - grant:
                    bonus:
                      moves: [cast_a_spell]
                      amount: "1"
                      lasts: once
                      then: [&absolved {unmark: {name: in penance}}]
                - &pain {damage: {amount: 1d4, by: nobody, to: self, tags: [ignores_armor]}}

  Empower:
    text: On a 10+ to cast, you may pay a 7-9's price to double the spell's effect or its targets.
    examples: [Omar uses Empower]
    bonuses:
      - &empower
        label: Empower
        moves: [cast_a_spell]
        at: [success]
        when: "for a 7-9's price, double its effect or targets"
        then:
          - run: name_spell
          - run: pay_for_spell
          - &doubling
            choose:
              options:
                - {label: Double effect, text: it does twice as much, do: [run: empower doubled]}
                - {label: Double targets, text: it reaches twice as many}

  Orison for Guidance:
    text: >-
      Give up something precious and pray, and your god sets you a task. It pays 1 XP when the GM
      says "completes the divine task".
    fiction:
      - "pray~ for guidance"
      - "(complete~|finish~) (my|his|her|their|the) (divine|holy|god s|goddess s|deity s) task => options=task_done"
    examples: [Omar prays for guidance, Omar completes his divine task]
    success:
      do:
        - {needs: [not said task_done], mark: {name: on a divine task}}
        - {needs: [said task_done, not marked on a divine task], remind: No task has been set.}
        - {needs: &done [said task_done, marked on a divine task], xp: 1}
        - {needs: *done, unmark: {name: on a divine task}}

  Divine Protection:
    id: cleric_divine_protection
    text: With neither armor nor shield, you have 2 armor.
    bonuses: [{to: armor, amount: "2", base: true, needs: &bare [not armored, not carries shield]}]

  Devoted Healer:
    text: You heal others for your level more.
    bonuses: [{to: healing, amount: cleric_level, needs: [helping]}]

  Anointed:
    text: A second spell of your choice is a level lower for you.
    examples: [Omar uses Anointed]
    counterexamples: [the king was anointed here]
    from_level: 6
    requires: chosen_one
    picks: [{id: anointed_spell, name: anointed spell, spells: cleric, lowers: true}]

  Apotheosis:
    text: You rise from your next prayer with one of your god's features, yours for good.
    examples: [Omar uses Apotheosis]
    from_level: 6
    picks: [{id: divine_feature, name: divine feature, examples: [claws, blue wings, a third eye]}]

  Reaper:
    text: After a fight, see to the fallen and offer the win to your god, for +1 forward.
    plain: [reaper]
    fiction: ["dedicate~ (my|his|her|their|the|this|our) victory"]
    examples: [Omar dedicates his victory]
    counterexamples: [a reaper works the field]
    from_level: 6
    success: {do: [grant: {bonus: {amount: "1", lasts: once}}]}

  Providence:
    text: Two of your ongoing spells cost you no -1 to cast.
    examples: [Omar uses Providence]
    counterexamples: [it must be providence]
    from_level: 6
    replaces: serenity
    bonuses:
      - {moves: [cast_a_spell], amount: "1", needs: [taxed 1, not taxed 2]}
      - {moves: [cast_a_spell], amount: "2", needs: [taxed 2]}

  Greater First Aid:
    text: You have Cure Moderate Wounds as a rote.
    from_level: 6
    requires: first_aid
    rotes: [cure_moderate_wounds]

  Divine Invincibility:
    text: After you Commune your hold is 2. Spend 1, and your god undoes a blow to you or an ally.
    from_level: 6
    replaces: divine_intervention
    target: ally
    success: *intervene
    effects:
      - hook: [prepared]
        moves: [commune]
        do: [gain: {pool: divine_intervention, amount: "2", reset: true}]
    bonuses: *plea

  Martyr:
    text: >-
      When hurt, you may suffer 1d4 more, past armor, for +1 on your next casting. That spell
      harms or heals for your level more.
    examples: [Omar uses Martyr]
    counterexamples: [the tomb of a martyr]
    from_level: 6
    replaces: penitent
    effects:
      - hook: [harmed]
        needs: [not marked in penance]
        do:
          - offer:
              label: Penance
              text: 1d4 more damage, for +1 forward to cast and a stronger spell
              do:
                - *penance
                - grant:
                    bonus:
                      moves: [cast_a_spell]
                      amount: "1"
                      lasts: once
                      then:
                        - *absolved
                        - mark: {name: exalted}
                        - grant:
                            bonus: &exalted
                              to: damage
                              moves: [cast_a_spell]
                              amount: cleric_level
                              lasts: once
                              tied: exalted
                        - grant: {bonus: {<<: *exalted, to: healing}}
                - *pain
      # Whatever that one spell did not use is gone by the next.
      - {hook: [call, dealt], moves: [cast_a_spell], do: &humbled [unmark: {name: exalted}]}
      - {hook: [healer, scene_end], do: *humbled}

  Divine Armor:
    text: With neither armor nor shield, you have 3 armor.
    from_level: 6
    replaces: cleric_divine_protection
    bonuses: [{to: armor, amount: "3", base: true, needs: *bare}]

  Greater Empower:
    text: >-
      On a 10 or 11 to cast, you may pay a 7-9's price to double the spell's effect or its targets.
      On a 12+ that is free.
    from_level: 6
    replaces: empower
    bonuses: [{<<: *empower, needs: [not total 12]}]
    effects: [{hook: [great], moves: [cast_a_spell], do: [run: name_spell, *doubling]}]

  # Other classes may take theirs from level 2.
  Multiclass Dabbler:
    id: cleric_multiclass_dabbler
    text: Learn a move of another class, as if you were a level lower.
    from_level: 6
    borrows: {starting: true, levels_lower: 1}
