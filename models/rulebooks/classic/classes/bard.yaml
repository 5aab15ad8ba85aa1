source: Dungeon World, The Bard

playbooks:
  Bard:
    text: A teller of tales whose music heals friends and rattles foes.
    hp: 6
    load: 9
    damage: d6
    stats: {str: 8, dex: 15, con: 12, int: 13, wis: 9, cha: 16}
    starting: [arcane_art, bardic_lore, charming_and_open, a_port_in_the_storm]
    backgrounds: [bard_elf, bard_human]
    advanced:
      - healing_song
      - vicious_cacophony
      - it_goes_to_eleven
      - metal_hurlant
      - a_little_help_from_my_friends
      - eldritch_tones
      - duelists_parry
      - bamboozle
      - multiclass_dabbler
      - bard_multiclass_initiate
      - healing_chorus
      - vicious_blast
      - unforgettable_face
      - reputation
      - eldritch_chord
      - an_ear_for_magic
      - devious
      - duelists_block
      - con
      - multiclass_master
    drives:
      - {label: Good, text: help another with a performance}
      - {label: Neutral, text: head off a fight or calm a tense moment}
      - {label: Chaotic, text: goad others into something big and unplanned}
    bonds:
      - {label: Old comrade, text: "{name} and I have adventured together before."}
      - {label: Legend, text: "{name} was in my songs years before we met."}
      - {label: Jokes, text: "I make a lot of fun of {name}."}
      - {label: Ballad, text: "My next ballad tells of {name}'s exploits."}
      - {label: Secret, text: "I keep a secret that {name} confided."}
      - {label: Distrust, text: "I have earned {name}'s distrust."}
    gear: [rations]
    kits:
      - name: instrument
        options:
          - {label: Mandolin, items: [father's mended mandolin]}
          - {label: Lute, items: [noble's fine lute]}
          - {label: Pipes, items: [courting pipes]}
          - {label: Horn, items: [stolen horn]}
          - {label: Fiddle, items: [unplayed fiddle]}
          - {label: Songbook, items: [songbook in a lost tongue]}
      - name: clothing
        options:
          - {label: Leather armor, items: [leather_armor]}
          - {label: Ostentatious clothes, items: [ostentatious clothes]}
      - name: armament
        options:
          - {label: Dueling rapier, items: [{item: dueling_rapier, change: {piercing: 0}}]}
          - label: Bow and sword
            items: [{item: ragged_bow, change: {name: worn bow}}, arrows, short_sword]
      - name: gear
        options:
          - {label: Adventuring gear, items: [adventuring_gear]}
          - {label: Bandages, items: [bandages]}
          - {label: Halfling pipeleaf, items: [halfling_pipeleaf]}
          - {label: Coins, items: [{item: coins, count: "3"}]}

moves:
  Elf:
    id: bard_elf
    text: In a place that you think important, the GM tells you one fact of its past.
    plain: [elf]
    fiction: ["recall~ the history of (this|the) place"]
    examples: [Omar recalls the history of this place]

  Human:
    id: bard_human
    text: In a settlement that is new to you, someone who honors minstrels puts you up.
    plain: [human]
    fiction: ["claim~ [a] [minstrel s] hospitality"]
    examples: [Omar claims hospitality]

  Arcane Art:
    text: Work a small spell into a performance, for the good of one ally.
    phrases: ["(perform|performs) (my|his|her|their) [arcane] art"]
    fiction:
      - "weave~ (a|my|his|her|their) (performance|song) into a spell"
      - "weave~ magic into (my|his|her|their|a|the) (performance|song|music)"
      - "(sing~|play~|perform~) a (song|tune)"
      - "(sing~|play~|strum~) *_ to (heal|inspire|bolster)"
    examples: [Omar uses arcane art on Lux, Omar weaves a performance into a spell]
    counterexamples: [the birds are singing]
    roll: cha
    target: ally
    success: {pick: 1}
    partial: {text: "The spell works, with a drawback.", pick: 1}
    options:
      - &heal
        label: Heal
        text: the ally heals 1d8
        words: [healing]
        do: [&mend {heal: {amount: 1d8, to: ally}}]
      - &embolden
        label: Embolden
        text: +1d4 forward to the ally's damage
        words: [bonus damage]
        do:
          - grant: {to: ally, bonus: {to: damage, label: Arcane Art, amount: 1d4, lasts: once}}
          - needs: [knows vicious_cacophony]
            grant: {to: ally, bonus: {to: damage, label: Cacophony, amount: 1d4, lasts: once}}
          - needs: [knows vicious_blast]
            grant: {to: ally, bonus: {to: damage, label: Vicious Blast, amount: 2d4, lasts: once}}
      - &clear
        label: Clear mind
        text: the ally shakes off one enchantment
        do:
          - &charm {needs: [target_marked charmed], unmark: {name: charmed, to: ally}}
          - &spell {unmark: {name: enchanted, to: ally}}
      - &harmony
        label: Harmony
        text: the next aid that the ally gets is +2
        do: [mark: {name: harmonized, to: ally}] # Aid or Interfere reads the mark
    effects:
      - hook: [partial]
        moves: [arcane_art]
        last: true
        do:
          - choose:
              gm: true
              options:
                - {label: Attention, text: the wrong ears hear it}
                - {label: Echo, text: the magic reaches others too}

  Bardic Lore:
    text: >-
      On first meeting something of note within your field, get a true answer to one question. The
      GM may ask which tale taught you.
    fiction: ["recall~ (a|an old) (tale|legend|ballad)"]
    examples: [Omar uses bardic lore, Omar recalls a legend]
    picks:
      - id: expertise
        name: area of expertise
        options:
          - {label: Spells and Magicks, words: [magicks]}
          - {label: The Dead and Undead, words: [dead and undead]}
          - {label: Grand Histories, words: [histories]}
          - {label: Creatures Unusual, words: [unusual creatures]}
          - {label: The Planar Spheres, words: [planar spheres]}
          - {label: Legends of Heroes Past, words: [heroes past]}
          - {label: Gods and Their Servants}

  Charming and Open:
    text: Talk frankly with someone. Each of you gets a true answer to one question, you first.
    fiction: ["(speak~|talk~) frankly (with|to)"]
    examples: [Omar speaks frankly with Lux]
    counterexamples: ["frankly, I would run"]
    success: {pick: 1}
    options:
      - {label: Allegiance, text: "who commands your loyalty?"}
      - {label: Wish, text: "what would you have me do?"}
      - {label: Lever, text: "what would make you do this?"}
      - {label: Feeling, text: "how do you truly feel?"}
      - {label: Desire, text: "what do you want above all?"}

  A Port in the Storm:
    text: Back in a settlement, say when you last saw it, and the GM says what is different.
    phrases: ["port in the storm"]
    fiction: ["ask~ how (the|this) (town|village|city) has changed"]
    examples: [Omar uses a port in the storm, Omar asks how the town has changed]

  Healing Song:
    text: Your Arcane Art heals 1d8 more.
    bonuses: [{to: healing, amount: 1d8, moves: [arcane_art]}]

  Vicious Cacophony:
    text: The damage that your Arcane Art lends is 1d4 more.
    # The effect is under Arcane Art, which alone knows what was picked.

  It Goes To Eleven:
    text: Play like a maniac at someone in earshot, and turn them on their own side.
    phrases: ["it goes to 11"]
    fiction: ["unleash~ a (crazed|wild) (performance|solo)"]
    examples: [Omar unleashes a crazed performance, Omar uses it goes to eleven on the Ogre]
    roll: cha
    success: {text: The target attacks whichever of its allies is closest.}
    partial: {text: "The target attacks its closest ally, and then its anger turns on the bard."}

  Metal Hurlant:
    text: Blast a target with a shout or a note.
    fiction: ["play~ a shattering note", "shout~ with great force"]
    examples: [Omar plays a shattering note at the Ogre, roll metal hurlant]
    roll: con
    success:
      text: The target is deaf for some minutes.
      do: [mark: {name: deafened, to: target}, damage: {amount: 1d10}]
    partial:
      text: The sound runs wild. Pick someone else nearby, who also takes 1d10 damage.
      do: [damage: {amount: 1d10}]

  A Little Help From My Friends:
    text: Aiding someone gives you +1 forward too.
    # The effect is under Aid or Interfere, which alone knows which of the two it was.

  Eldritch Tones:
    text: Your Arcane Art has two effects.
    adds: [{move: arcane_art, more: {success: 1, partial: 1}}]

  Duelist's Parry:
    text: Each Hack and Slash gives you +1 armor forward.
    effects:
      - hook: [rolled]
        moves: [hack_and_slash]
        do: [grant: {bonus: {to: armor, amount: "1", lasts: once}}]

  Bamboozle:
    text: A hit on Parley gives you +1 forward with that person.
    examples: [Omar uses Bamboozle]
    effects:
      - hook: [hit]
        moves: [parley]
        do: [&sway {grant: {against_target: true, bonus: {amount: "1", lasts: once}}}]

  # The bard may take it from level 2, and the fighter only from level 6.
  Multiclass Initiate:
    id: bard_multiclass_initiate
    text: Learn a second move of another class, as if you were a level lower.
    requires: multiclass_dabbler
    borrows: {starting: true, levels_lower: 1}

  Healing Chorus:
    text: Your Arcane Art heals 2d8 more.
    from_level: 6
    replaces: healing_song
    bonuses: [{to: healing, amount: 2d8, moves: [arcane_art]}]

  Vicious Blast:
    text: The damage that your Arcane Art lends is 2d4 more.
    from_level: 6
    replaces: vicious_cacophony

  Unforgettable Face:
    text: Run into an old acquaintance, and you have +1 forward against them.
    fiction: ["(meet~|greet~) an old acquaintance"]
    examples: [Omar uses unforgettable face on the Ogre, Omar greets an old acquaintance]
    from_level: 6
    success: {do: [*sway]}

  Reputation:
    text: Meet a stranger who knows you from the songs.
    phrases: ["(trade|trades) on (my|his|her|their) (reputation|fame)"]
    plain: [reputation]
    fiction: ["ask~ (if|whether) (he|she|they) (has|have) heard of (me|him|her|them)"]
    examples: [Omar trades on his reputation, roll reputation]
    counterexamples: [the inn has a bad reputation]
    from_level: 6
    roll: cha
    success: {text: The bard names two things that the stranger has heard.}
    partial: {text: "The bard names one thing that the stranger has heard, and you name another."}

  Eldritch Chord:
    text: Your Arcane Art has two effects, and one of them is doubled.
    from_level: 6
    replaces: eldritch_tones
    effects:
      - hook: [hit]
        moves: [arcane_art]
        instead: true
        do:
          - choose:
              options:
                - label: Double heal
                  text: the ally heals 1d8 twice
                  do: [*mend, *mend, choose: {options: [*embolden, *clear, *harmony]}]
                - label: Double embolden
                  text: +2d4 forward to the ally's damage
                  do:
                    - grant: {to: ally, bonus: {to: damage, amount: 2d4, lasts: once}}
                    - needs: [knows vicious_cacophony]
                      grant:
                        to: ally
                        bonus: {to: damage, label: Cacophony, amount: 2d4, lasts: once}
                    - needs: [knows vicious_blast]
                      grant:
                        to: ally
                        bonus: {to: damage, label: Vicious Blast, amount: 4d4, lasts: once}
                    - choose: {options: [*heal, *clear, *harmony]}
                - label: Double clear mind
                  text: the ally shakes off two enchantments
                  do: [*charm, *spell, choose: {options: [*heal, *embolden, *harmony]}]
                - label: Double harmony
                  text: the next aid that the ally gets is +4
                  do:
                    - mark: {name: doubly harmonized, to: ally}
                    - choose: {options: [*heal, *embolden, *clear]}

  An Ear For Magic:
    text: Hear a foe's spell to learn what it is and does. You have +1 forward to act on that.
    phrases: ["ear for magic"]
    fiction: ["listen~ to the (spell|incantation)"]
    examples: [Omar uses an ear for magic, Omar listens to the incantation]
    from_level: 6
    success:
      do: [grant: {bonus: {label: Ear, amount: "1", lasts: once, when: when acting on the spell, duration: {ends: scene, words: this scene}}}]

  Devious:
    text: Charming and Open also lets you ask for their weak spot, and they cannot ask for yours.
    examples: [Omar uses Devious]
    counterexamples: [what a devious trap]
    from_level: 6
    adds:
      - move: charming_and_open
        options: [{label: Weak spot, text: "how could I hurt you? (only the bard may ask)"}]

  Duelist's Block:
    text: Each Hack and Slash gives you +2 armor forward.
    from_level: 6
    replaces: duelists_parry
    effects:
      - hook: [rolled]
        moves: [hack_and_slash]
        do: [grant: {bonus: {to: armor, amount: "2", lasts: once}}]

  Con:
    text: A hit on Parley gives you +1 forward with that person, and one true answer from them.
    examples: [Omar uses Con]
    counterexamples: [the whole thing is a con]
    from_level: 6
    replaces: bamboozle
    effects:
      - hook: [hit]
        moves: [parley]
        do: [*sway, remind: "They may ask one question, and must get the truth."]

  Multiclass Master:
    text: Learn a third move of another class, as if you were a level lower.
    from_level: 6
    requires: bard_multiclass_initiate
    borrows: {starting: true, levels_lower: 1}
