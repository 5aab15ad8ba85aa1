source: Unlimited Dungeons, The Wizard

playbooks:
  Wizard:
    text: A scholar of magic who shapes spells from domains and Power.
    hp: 12
    load: 7
    damage: d6-1
    stats: {str: -1, dex: 1, con: 0, int: 2, wis: 1, cha: 0}
    starting: [cast_a_spell, end_a_spell, ritual]
    backgrounds: [arcane_student, naturally_gifted, sorcerous_pact]
    advanced:
      - antiquarian
      - counterspell
      - spellbreaker
      - empower
      - magic_circle
      - sage_advice
      - mystic_tether
      - borrowed_move
      - wizard_capstone
    drives:
      - {label: Power, text: win respect or standing by your magic}
      - {label: Knowledge, text: learn something about an arcane riddle}
      - {label: Weird, text: "face or welcome something eerie, or from beyond"}
    bonds:
      - {label: Distrust, text: "{name} is wary of me, and right to be."}
      - {label: Tomes, text: "I get my banned books from {name}."}
      - {label: Audience, text: "{name} marvels at my magic, so I show off."}
      - {label: Prophecy, text: "I have seen that {name} has a great part to play."}
      - {label: Favor, text: "I once worked a spell for {name}'s sake."}
      - {label: Old comrade, text: "{name} and I have adventured together before."}
    gear: [rations, staff, arcane treasure]
    kits:
      - name: gear
        pick: 2
        options:
          - label: Enchanted robes
            items: [{item: enchanted robes, change: {armor: 1, weight: 1, tags: [worn]}}]
          - {label: Poultices and herbs, items: [poultices_and_herbs]}
          - {label: Bag of books, items: [bag_of_books]}
          - {label: Adventuring gear, items: [adventuring_gear]}
          - {label: Dagger, items: [dagger, antitoxin]}

moves:
  Arcane Student:
    text: After any Spout Lore, even a miss, also ask where you could learn more.
    examples: [Avon uses Arcane Student]
    effects:
      - hook: [rolled]
        moves: [spout_lore]
        last: true
        do: [remind: "They may also ask how or where to learn more."]

  Naturally Gifted:
    text: One cantrip of your choice works whenever you like, with no roll.
    fiction: ["use~ <their> natural gift"]
    examples: [Avon uses his natural gift]
    success: {do: [choose: {of: gift}]}
    picks:
      - id: gift
        name: gifted cantrip
        options: &cantrips
          - {label: Light, text: a thing you touch shines like a torch while near you}
          - {label: Detect, text: the GM says what is magical here}
          - {label: Touch up, text: "clean, soil, warm, cool, flavor or tint a thing you touch"}
          - {label: Mend, text: fix one break or tear in a thing you hold}
          - {label: Lift, text: "slowly move a loose thing in sight, up to a pound"}

  Sorcerous Pact:
    text: >-
      A patron taught you, and the GM knows its agenda. If a Ritual serves that and the patron
      agrees, ignore one condition.
    examples: [Avon uses Sorcerous Pact]
    picks:
      - {id: patron, name: patron, examples: [The Drowned Queen, Old Candlewick, The Ninth Star]}
    effects:
      - hook: [call]
        moves: [ritual]
        do:
          - offer:
              label: Patron
              text: "if it serves the patron, waive a condition"
              do: [remind: "The patron helps: they ignore one of the Ritual's conditions."]

  Cast a Spell:
    grants: [end_a_spell]
    text: Weave a spell from a domain that you have mastered. Power left over is lost.
    phrases:
      - (cast|casts|casting|weave|weaves) (a|another) spell
      - "(cast|casts) [a] cantrip => options=cantrip"
      - "(cast|casts) [a] divination [spell] => options=divination"
      - "(cast|casts) [an] evocation [spell] => options=evocation"
      - "(cast|casts) [an] illusion [spell] => options=illusion"
      - "(cast|casts) [an] abjuration [spell] => options=abjuration"
      - "(cast|casts) [a] conjuration [spell] => options=conjuration"
      - "(cast|casts) [an] enchantment [spell] => options=enchantment"
      - "(cast|casts) [a] necromancy [spell] => options=necromancy"
      - "(cast|casts) [a] transmutation [spell] => options=transmutation"
    fiction:
      - "cast~ !(<some> [_] (glance|look|shadow|net|line|vote|eye)|doubt|<their> (mind|eye|eyes|gaze)|about|around|aside|off|out|it (aside|away)) &_"
    examples: [Avon casts a spell, Avon casts evocation at the Ogre, I cast a cantrip]
    counterexamples: [the torch casts a long shadow]
    roll: int
    success:
      do:
        - gain: {pool: power, amount: "2"}
        - &weave
          choose:
            of: domains
            options:
              - label: Cantrip
                text: a small trick that needs no Power
                do: [choose: {options: *cantrips}]
        - &drain {needs: [holds power], gain: {pool: power, amount: "0", reset: true}}
    partial: {pick: 1, do: [gain: {pool: power}, *weave, *drain]}
    options: &drawbacks
      - {label: Flaw, text: the spell has a side effect or a limit}
      - {label: Attention, text: "you are noticed, or put in a tight spot"}
      - label: Disturbance
        text: disadvantage to cast until you rest and refocus
        do: [mark: {name: unfocused}]
    pool: {id: power, name: Power}
    bonuses:
      - &hindered
        label: unfocused
        needs: [marked unfocused]
        moves: [cast_a_spell]
        edge: disadvantage
      - {<<: *hindered, label: ongoing illusion, needs: [marked weaving illusion]}
      - {<<: *hindered, label: ongoing conjuration, needs: [marked conjuring]}
      - {<<: *hindered, label: ongoing enchantment, needs: [marked enchanting]}
      - {<<: *hindered, label: ongoing transmutation, needs: [marked transmuting]}
      - {<<: *hindered, label: open vision, needs: [marked foreseeing, said divination]}
      - <<: *hindered
        label: Open vision
        when: if it is a Divination
        needs:
          - marked foreseeing
          - not said cantrip divination evocation illusion abjuration
          - not said conjuration enchantment necromancy transmutation
    effects:
      - {hook: [call], moves: [cast_a_spell], do: [*drain]}
      - {hook: [hit], moves: [cast_a_spell], do: [unmark: {name: repelling undead}]}
      - hook: [rolled]
        moves: [cast_a_spell]
        needs: [picked Corruption, may_show_a_one]
        do: [remind: "Bane: a 1 on either die taints the place, to the caster's cost."]
      - {hook: [camp], do: [unmark: {name: unfocused}]}
    picks:
      - id: domains
        name: domains
        count: 2
        more_at: [3, 6, 9]
        options:
          - label: Divination
            text: a vision of what is likeliest to be
            do:
              - remind: They answer one question. You answer one for each Power.
              - choose:
                  pick: power
                  options:
                    - {label: Who, text: "who is in the vision?"}
                    - {label: Plight, text: "how do things stand with them?"}
                    - {label: Event, text: "what befalls them?"}
                    - {label: Result, text: "what comes of it?"}
              - mark: {name: foreseeing}

          - label: Evocation
            text: a bolt for 1d6+1 damage, at a target in sight
            do:
              - choose:
                  pick: power
                  aim: target
                  options:
                    - label: Forceful
                      text: it knocks them back
                      do: [boost: {to: damage, tags: [forceful]}]
                    - label: Burst
                      text: it fills a small area, at half effect
                      widens: area
                      do: [boost: {to: damage, label: Burst, halve: true}]
                    - label: Pierce
                      text: it ignores armor
                      do: [boost: {to: damage, tags: [ignores_armor]}]
                    - {label: Elemental, text: "it is fire, ice or lightning"}
                    # Emptying Power early is what holds the damage back.
                    - {label: Restrain, text: it hinders or binds instead of harming, do: [*drain]}
              - {needs: [holds power], damage: {amount: 1d6+1}}

          - label: Illusion
            text: disguise or hide what you touch, while you concentrate
            do:
              - choose:
                  pick: power
                  options:
                    - {label: Moving, text: "it can move, as it must on a person"}
                    - {label: Area, text: "it covers a small, fixed place in sight instead"}
                    - {label: Vivid, text: "it has sound, smell or taste"}
                    - {label: Lingering, text: it outlasts your concentration a little}
              - mark: {name: weaving illusion}

          - label: Abjuration
            text: "ward a place, an object or a drawn circle"
            do:
              - mark: {name: warding}
              - choose:
                  pick: power
                  options:
                    - {label: Spellproof, text: no magic but yours gets across}
                    - {label: Barrier, text: one kind of creature cannot cross}
                    - label: Sting
                      text: 1d6+1 damage to the first to disturb it
                      do:
                        - mark: {name: ready to sting}
                        - remind: 'When it is disturbed, say "discharges the ward on" whoever did.'
                    - {label: Alarm, text: "you know when it is disturbed, wherever you are"}
                    - label: Shelter
                      text: +1 armor to all inside
                      do:
                        - grant:
                            to: party
                            bonus:
                              to: armor
                              label: Shelter
                              amount: "1"
                              when: if inside the ward
                              lasts: ongoing
                              tied: warding

          - label: Conjuration
            text: "summon a helper with +1 stats, your level in HP and your damage"
            do:
              - mark: {name: conjuring}
              - run: summon
              - choose:
                  pick: power
                  options:
                    - {label: Talent, text: one stat is +2, do: &talent [run: summon_trait stat]}
                    - {label: Careful, text: it is not reckless}
                    - {label: Fierce, text: it deals d6+1, do: [run: summon_trait damage]}
                    - {label: Adapted, text: it has a handy feature or knack}
                    - label: Second talent
                      text: another is +2
                      needs: [tier success]
                      do: *talent
                    - label: Third talent
                      text: yet another is +2
                      needs: [tier success, knows empower]
                      do: *talent

          - label: Enchantment
            text: charm a target in sight, while they stay near you
            do:
              - choose:
                  pick: power
                  aim: target
                  options:
                    - {label: Peace, text: they harm you only to defend themselves}
                    - {label: Passion, text: a strong feeling that they have takes them over}
                    - {label: Trance, text: they doze or stand rapt until shaken}
                    - {label: Truth, text: they answer one question honestly}
                    - {label: Forget, text: they will remember none of it}
                    - &second
                      label: Second target
                      text: one more
                      words: [another target, extra target, additional target]
                      widens: one
                      needs: [tier success]
                    - &third
                      label: Third target
                      text: yet another
                      widens: one
                      needs: [tier success, knows empower]
              - mark: {name: enchanting}

          - label: Necromancy
            text: bend the forces of life and death
            do:
              - choose:
                  pick: power
                  aim: target
                  options:
                    - {label: Corpse, text: a body you touch answers three questions}
                    - label: Repel
                      text: no undead comes within reach until your next spell
                      do: [mark: {name: repelling undead}]
                    - {label: Terror, text: a target in sight is terrified until your next spell}
                    - label: Curse
                      text: the next blow to harm the target has advantage
                      do:
                        - grant:
                            to: target
                            bonus: {to: harm, label: Curse, edge: advantage, lasts: once}
                    - label: Weaken
                      text: the target's next damage has disadvantage
                      do:
                        - grant:
                            to: target
                            bonus: {to: damage, label: Weaken, edge: disadvantage, lasts: once}
                    - *second
                    - *third

          - label: Transmutation
            text: change yourself or someone you touch
            do:
              - mark: {name: transmuting}
              - choose:
                  pick: power
                  aim: anyone
                  options:
                    - label: Reshape
                      text: "advantage on one stat, disadvantage on the GM's pick"
                      do:
                        - grant:
                            to: anyone
                            ask_stat: advantage on
                            bonus: &altered
                              label: Transmutation
                              edge: advantage
                              lasts: ongoing
                              tied: transmuting
                        - grant:
                            to: anyone
                            ask_stat: disadvantage on
                            bonus: {<<: *altered, edge: disadvantage}
                    - {label: Gills, text: they breathe under water}
                    - {label: Night eyes, text: they see in the dark}
                    - {label: Float, text: they drift up or down at will}
                    - label: Resist
                      text: "one element: advantage to defy it, and half damage"
                      do:
                        - grant:
                            to: anyone
                            bonus:
                              <<: *altered
                              label: Resist
                              moves: [defy_danger]
                              when: against the element
                        - grant:
                            to: anyone
                            bonus:
                              to: harm
                              label: Resist
                              halve: true
                              when: against the element
                              lasts: ongoing
                              tied: transmuting
                    - *second
                    - *third
      - id: bane
        name: Bane
        options:
          - {label: Ceremony, text: "you need a clear voice, free hands and no metal on you"}
          - {label: Cold iron, text: your magic cannot touch what it wards}
          - {label: Master, text: "a greater power lends your magic, and makes demands"}
          - {label: Corruption, text: a 1 on either die of a casting taints the place}
          - {label: Your own, text: agree on one with the GM}

  End a Spell:
    text: Let a spell go, or rest and refocus, to be rid of its hindrance.
    phrases:
      - "(end|ends|dismiss|dismisses) (a|the|my|his|her|their) spell"
      - "[rest and|rests and] (refocus|refocuses) => options=refocus"
    fiction:
      - "(end~|dismiss~) (the|my|his|her|their) illusion => options=illusion"
      - "(end~|dismiss~) (the|my|his|her|their) ward => options=abjuration"
      - "(end~|dismiss~) (the|my|his|her|their) conjuration => options=conjuration"
      - "(end~|dismiss~) (the|my|his|her|their) enchantment => options=enchantment"
      - "(end~|dismiss~) (the|my|his|her|their) transmutation => options=transmutation"
      - "resolve~ (the|my|his|her|their) vision => options=vision"
      - "discharge~ (the|my|his|her|their) ward => options=discharge"
    examples: [Avon ends his spell, Avon dismisses the illusion, Avon discharges his ward]
    success:
      do:
        - needs:
            - not marked foreseeing
            - not marked weaving illusion
            - not marked warding
            - not marked conjuring
            - not marked enchanting
            - not marked transmuting
            - not marked unfocused
          remind: No spell is ongoing.
        # A spell that was named is the only one that may end.
        - {needs: [said vision], unmark: {name: foreseeing}}
        - {needs: [said illusion], unmark: {name: weaving illusion}}
        - {needs: [said enchantment], unmark: {name: enchanting}}
        - {needs: [said transmutation], unmark: {name: transmuting}}
        - {needs: [said refocus], unmark: {name: unfocused}}
        - {needs: [said conjuration], unmark: {name: conjuring}}
        - needs: [said discharge, marked ready to sting]
          damage: {amount: 1d6+1, by: nobody}
        - {needs: [said abjuration discharge], unmark: {name: warding}}
        - {needs: [said abjuration discharge], unmark: {name: ready to sting}}
        - needs:
            - not said vision illusion enchantment transmutation
            - not said refocus conjuration abjuration discharge
          choose:
            options:
              - {label: Vision, needs: [marked foreseeing], do: [unmark: {name: foreseeing}]}
              - label: Illusion
                needs: [marked weaving illusion]
                do: [unmark: {name: weaving illusion}]
              - label: Abjuration
                needs: [marked warding]
                do: [unmark: {name: warding}, unmark: {name: ready to sting}]
              - {label: Conjuration, needs: [marked conjuring], do: [unmark: {name: conjuring}]}
              - {label: Enchantment, needs: [marked enchanting], do: [unmark: {name: enchanting}]}
              - label: Transmutation
                needs: [marked transmuting]
                do: [unmark: {name: transmuting}]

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
              - {label: Time, text: "it takes days, weeks or months"}
              - {label: Task, text: something must be done first}
              - {label: Helper, text: somebody's aid is needed}
              - {label: Money, text: it costs a fortune}
              - {label: Limits, text: it will be partial or unreliable}
              - {label: Peril, text: it puts the party in danger}
              - {label: Disenchant, text: something must lose its magic}

  Antiquarian:
    text: Look closely at a curious object that is new to you.
    plain: [antiquarian]
    fiction: ["(examine~|appraise~) (the|this|an|a) (artifact|artefact|relic)"]
    examples: [Avon examines the relic, Avon uses Antiquarian]
    roll: int
    success: {pick: 3}
    partial: {pick: 2}
    miss: {text: Make one of your two answers false., pick: 2}
    options:
      - {label: Purpose, text: "what is it for, or what does it mean?"}
      - {label: Material, text: "what is its substance?"}
      - {label: Maker, text: "who made it, and when?"}
      - {label: Owner, text: "who was last to use it?"}
      - {label: History, text: "what has it been through lately?"}
      - {label: Fault, text: "what is amiss with it, and how is that mended?"}
      - {label: Magic, text: "what magic has it, if any?"}

  Counterspell:
    text: Stop a spell while it is being cast.
    phrases: [counterspells, "(counter|counters) [the|a|that|his|her|their|its] spell"]
    fiction: ["(block~|stop~|interrupt~|disrupt~) (the|that|his|her|its|their) (spell|casting)"]
    examples: [Avon counters the spell, Avon uses counterspell]
    roll: int
    success: {text: The spell is countered.}
    partial: {text: "The spell is countered, with a catch.", pick: 1}
    options:
      - {label: Backlash, text: the loose magic does harm or has side effects}
      - {label: Remnant, text: a weaker spell gets through}
      - {label: Exposed, text: you are left open to something else}

  Spellbreaker:
    text: Pick apart magic that is already at work.
    phrases: ["spell breaker"]
    fiction: ["(unweave~|dispel~) (the|a|that) (spell|magic|enchantment)"]
    examples: [Avon unweaves the spell, Avon dispels the magic]
    roll: int
    success: {pick: 2}
    partial: {pick: 1}
    options:
      - {label: For good, text: it does not soon come back}
      - {label: Wholly, text: no weaker form of it is left}
      - {label: Safely, text: it harms nothing as it comes apart}

  Empower:
    text: On a 10+ to Cast a Spell, accept a 7-9 drawback to have 3 Power.
    plain: [empower]
    examples: [Avon uses Empower]
    needs_pool: power
    bonuses:
      - moves: [cast_a_spell]
        at: [success]
        when: "for a drawback, 3 Power"
        then: [choose: {options: *drawbacks}, gain: {pool: power}]

  Magic Circle:
    text: >-
      With time, arcane materials and safety, make your own place of power. The GM may name a
      cost, and names one flaw in it.
    phrases: ["(draw|draws) a magic circle"]
    plain: [magic circle]
    fiction: ["(create~|make~) a place of power"]
    examples: [Avon creates a place of power]
    counterexamples: [there is a magic circle on the floor]

  Sage Advice:
    text: Give honest advice to one who asks. A PC who takes it has advantage; for an NPC, roll.
    phrases: ["(give|gives|offer|offers) [some] [sage|honest] advice"]
    plain: [(advise|advises)]
    fiction: ["tell~ <them> what (he|she|they) should do"]
    examples: [Avon gives some advice, Avon advises Lux]
    roll: cha
    target: ally
    success: {text: "They take the advice, in whatever way suits them best."}
    partial: {text: They take the advice only if backed up and helped.}
    bonuses:
      - label: To a PC
        moves: [sage_advice]
        tier: success
        when: "if a PC asked, with no roll"
        then:
          - grant:
              to: ally
              bonus: {label: Advice, edge: advantage, lasts: once, when: when following it}

  Mystic Tether:
    text: Aid, hinder or study anyone under your ongoing spell, from anywhere and with advantage.
    examples: [Avon uses Mystic Tether]
    bonuses:
      - moves: [aid_or_interfere, discern_realities]
        edge: advantage
        when: if your spell is on them

  Wizard Capstone:
    text: On a 12+ to Spout Lore the GM asks you a question too, and your answer is true.
    from_level: 6
    effects:
      - hook: [great]
        moves: [spout_lore]
        do: [remind: "Put a question of your own to them. Whatever they answer is true."]
