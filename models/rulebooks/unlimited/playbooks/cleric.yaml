source: Unlimited Dungeons, The Cleric

playbooks:
  Cleric:
    text: The servant of a god who answers prayers, at a price.
    hp: 16
    load: 9
    damage: d6
    stats: {str: 1, dex: -1, con: 1, int: 0, wis: 2, cha: 0}
    starting: [deity, invocation, divine_ward]
    backgrounds: [cloistered_monk, militant_order, apostle]
    advanced:
      - chirurgy
      - picker_of_the_slain
      - orison_for_guidance
      - sacred_space
      - warding_prayer
      - bear_witness
      - anathema
      - borrowed_move
      - cleric_capstone
    drives:
      - {label: Pilgrim, text: "carry your faith somewhere new, and do good there"}
      - {label: Evangelist, text: show that your god or church is the greater}
      - {label: Shepherd, text: risk yourself for someone else}
    bonds:
      - {label: Unbeliever, text: "My faith puzzles {name}, so I will keep explaining."}
      - {label: Hardship, text: "{name} bore what I could not, and can face the dark."}
      - {label: Insult, text: "{name} mocked what I hold holy, and lost my trust."}
      - {label: Trust, text: "{name} is good and true, and has all my trust."}
      - {label: Guide, text: "{name} helped me see the road that I must take."}
      - {label: Convert, text: "I mean to bring {name} round to my ideals."}
      - {label: Renown, text: "The tales of {name}'s deeds impress me."}
      - {label: Confidant, text: "{name} knows the mysteries of my faith from me."}
    gear: [rations, holy symbol]
    kits:
      - name: gear
        pick: 3
        options:
          - {label: Staff, items: [staff, poultices_and_herbs]}
          - {label: Mace, items: [mace, bandages]}
          - {label: Adventuring gear, items: [adventuring_gear]}
          - {label: Healing potion, items: [healing_potion]}
          - {label: Leather armor, items: [leather_armor]}
          - {label: Bag of books, items: [bag_of_books]}

moves:
  Cloistered Monk:
    text: You Spout Lore with WIS.
    bonuses: [{moves: [spout_lore], stat: wis}]

  Militant Order:
    text: Clumsy armor does not hinder you.
    bonuses: [ignores: clumsy]

  Apostle:
    text: >-
      Your god has a wide following; say where, with one strength and one trouble. Look where they
      might be, and one of them will usually help you.
    plain: [apostle]
    fiction: ["(seek~|look~ for) (the faithful|fellow (believers|worshippers))"]
    examples: [Omar seeks the faithful]
    counterexamples: [a statue of an apostle]

  Deity:
    text: Name your god and the five facets of their domain. At level 6, add one more.
    plain: [deity]
    examples: [Omar uses Deity]
    counterexamples: [some forgotten deity]
    picks:
      - {id: deity, name: deity's name, examples: [Orrun, Maelith, The Pale Lantern]}
      - {id: controls, name: deity's realm, examples: [the sun, the seas, the skies]}
      - {id: represents, name: deity's ideal, examples: [love, death, war, wind]}
      - {id: worshippers, name: deity's worshippers, examples: [nobles, dwarves, wizards]}
      - {id: enemies, name: deity's enemies, examples: [demons, undead, heretics]}
      - {id: demands, name: deity's demands, examples: [sacrifices, secrets, victory]}
      - id: facet
        name: deity's further facet
        count: 0
        more_at: [6]
        examples: [controls storms, represents mercy, demands vigils]

  Invocation:
    text: Call on your god for a Blessing in your hour of need.
    plain: [invocation]
    fiction:
      - "invoke~ <their> (god|goddess|deity)"
      - "call~ [out] (on|upon|to) <their> (god|goddess|deity) [for (aid|help)]"
      - "call~ out for <their> (god|goddess|deity) s (aid|help)"
      - "pray~ for (aid|help|a miracle)"
    examples: [Omar invokes his god, Omar calls on his deity for aid, give me an invocation]
    counterexamples: [the cultists finish their invocation]
    roll: wis
    success: {text: The god grants the Blessing. Say how., pick: 1}
    partial:
      text: The god grants the Blessing, with a Requirement. Say how.
      pick: 1
      do: &requirement
        - choose:
            options:
              - {label: Obvious, text: "it is sudden and plain, and draws eyes to them"}
              - {label: Subtle, text: "it is faint, or slow to come"}
              - {label: Demand, text: the god wants something back; say what}
              - label: Overwhelmed
                text: disadvantage on WIS until they rest a few minutes
                needs: [not marked overwhelmed]
                do:
                  - mark: {name: overwhelmed}
                  - grant:
                      bonus:
                        label: overwhelmed
                        stats: [wis]
                        edge: disadvantage
                        lasts: ongoing
                        tied: overwhelmed
    options: &blessings
      - {label: Manipulate, text: work on the realm that the god Controls}
      - {label: Command, text: direct something that the god Represents}
      - {label: Bolster, text: strengthen the god's Worshippers}
      - {label: Rebuke, text: drive off the god's Enemies}
    effects: &clear_head
      - {hook: [camp], needs: [marked overwhelmed], do: [unmark: {name: overwhelmed}]}

  Divine Ward:
    text: Ask your god to protect you or an ally.
    plain: [wards]
    fiction:
      - "pray~ for protection"
      - "call~ (on|upon) <their> (god|goddess|deity) (for protection|to protect)"
    examples: [Omar uses divine ward on Lux, Omar wards Lux, Omar prays for protection]
    counterexamples: [the wards on the door flare]
    roll: wis
    target: ally
    success: {pick: 2}
    partial: {text: "One effect, and a Requirement.", pick: 1, do: *requirement}
    options:
      - label: Heal
        text: they regain 1d6+1 HP
        do:
          - {needs: &one [not marked warding everyone], heal: {amount: 1d6+1, to: anyone}}
          - {needs: &all [marked warding everyone], heal: {amount: 1d6+1, to: party}}
      - label: Shield
        text: the next damage against them has disadvantage
        do:
          - needs: *one
            grant:
              to: anyone
              bonus: &shield {to: harm, label: Divine Ward, edge: disadvantage, lasts: once}
          - {needs: *all, grant: {to: party, bonus: *shield}}
      - label: Guide
        text: advantage to Defy Danger, now or in a moment
        do:
          - needs: *one
            grant:
              to: anyone
              late: true
              bonus: &guide {label: Divine Ward, moves: [defy_danger], edge: advantage, lasts: next}
          - {needs: *all, grant: {to: party, late: true, bonus: *guide}}
      - {label: Repel, text: a foe facing them falls back for a moment}
    effects: *clear_head

  Chirurgy:
    text: >-
      You can mend a grave injury, on one to four of the GM's terms. Your bandages and poultices
      heal others for your WIS more.
    phrases: ["(chirugy|chirurgery)"]
    fiction:
      - "treat~ (a|the|his|her|their) (major|grave|serious) (injury|wound)"
      - "set~ (the|a|his|her|their) broken (bone|arm|leg|limb)"
    examples: [Omar treats a major injury]
    success:
      do:
        - choose:
            pick: 4
            fewer: true
            gm: true
            options:
              - {label: Time, text: "it needs days, weeks or months"}
              - {label: Help, text: it needs someone else's aid}
              - {label: Remedy, text: it needs a particular treatment}
              - {label: Scar, text: it leaves a mark that nobody will forget}
              - {label: Replacement, text: only a flawed substitute is possible}
    bonuses:
      - {to: healing, amount: wis, moves: [bandages, poultices_and_herbs], needs: [helping]}

  Picker of the Slain:
    text: Search the fallen after a battle for one who still breathes.
    fiction: ["(go~|pick~) through the (corpses|slain)"]
    examples: [Omar goes through the corpses, roll picker of the slain]
    roll: wis
    success: {text: "They name someone who seemed dead, and is not."}
    partial: {text: "They name someone who seemed dead, and lives on maimed. They say how."}

  Orison for Guidance:
    text: >-
      Meet your god's Demands and pray, for a boon or knowledge and a task. It pays 1 XP when the GM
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

  Sacred Space:
    text: >-
      With time, materials and perhaps a cost, hallow a place. One Blessing holds there until the
      place is defiled.
    plain: [sacred space]
    fiction: ["consecrate~ (the|this|a) (ground|space|place|area|room|shrine|altar)"]
    examples: [Omar consecrates the ground]
    counterexamples: [this was once a sacred space]
    success: {pick: 1}
    options: *blessings

  Warding Prayer:
    text: Trade a 10+ on Divine Ward for a 7-9 whose effect covers every ally near its subject.
    bonuses:
      - moves: [divine_ward]
        at: [success]
        tier: partial
        when: to ward every ally nearby
        then: [mark: {name: warding everyone}]
    effects:
      - hook: [call, hit]
        moves: [divine_ward]
        last: true
        do: [{needs: *all, unmark: {name: warding everyone}}]

  Bear Witness:
    text: >-
      Any foe that can understand you holds off until you have spoken in good faith. Whoever hears
      you tell the truth in earnest knows it for the truth.
    plain: [(bear|bears) witness]
    fiction: ["negotiate~ in good faith"]
    examples: [Omar bears witness, Omar negotiates in good faith]
    counterexamples: [the stones bear witness to an old war]

  Anathema:
    text: Hack and Slash your god's Enemies with WIS if you like, and on a hit pick an extra effect.
    plain: [anathema]
    examples: [Omar uses anathema on the Ogre]
    counterexamples: [such magic is anathema to them]
    via: hack_and_slash
    bonuses:
      - moves: [hack_and_slash]
        stat: wis
        when: against the god's Enemies
    effects:
      - hook: [hit]
        moves: [hack_and_slash]
        do:
          - offer:
              label: Condemn
              text: an extra effect on one of the god's Enemies
              do:
                - choose:
                    options:
                      - label: Pierce
                        text: the blow ignores armor and other defenses
                        do: [boost: {to: damage, tags: [ignores_armor]}]
                      - {label: Suppress, text: one of its unnatural powers fails}
                      - {label: Expel, text: it is driven out of its host}

  Cleric Capstone:
    text: On a 12+ to your Invocation, you say how the Blessing shows itself.
    from_level: 6
    effects:
      - hook: [great]
        moves: [invocation]
        do: [remind: "The god's glory fills them: they, not you, say how the Blessing appears."]
