source: Unlimited Dungeons, The Fighter

playbooks:
  Fighter:
    text: A master of arms who spends Focus on maneuvers.
    hp: 20
    load: 12
    damage: d6+2
    stats: {str: 2, dex: 1, con: 1, int: 0, wis: 0, cha: -1}
    starting: [armored, fighting_style]
    backgrounds: [military_veteran, hardened_survivor, dedicated_protector]
    advanced:
      - bend_bars_lift_gates
      - come_and_get_it
      - battlefield_tactics
      - setup_strike
      - armor_mastery
      - through_deaths_eyes
      - war_cry
      - borrowed_move
      - fighter_capstone
    drives:
      - {label: Guardian, text: take a risk to shield someone weaker}
      - {label: Warlord, text: test yourself against a foe worth fighting}
      - {label: Champion, text: put honor ahead of profit}
    bonds:
      - {label: Shelter, text: "{name} fed and housed me when I was penniless."}
      - {label: Doubts, text: "{name} drew me into a shady venture that I now regret."}
      - {label: Admiration, text: "I could learn a great deal from {name}'s courage."}
      - {label: Minder, text: "{name} courts trouble, and needs saving from it."}
      - {label: Life debt, text: "Admit it or not, {name} is alive because of me."}
      - {label: Old foe, text: "{name} and I were enemies once, and have made peace."}
      - {label: Oath, text: "I am sworn to keep {name} safe."}
      - {label: Worry, text: "I doubt that {name} will last down there."}
    gear: [rations, {item: melee weapon, change: {weight: 1, tags: [close]}}]
    kits:
      - name: defenses
        options:
          - {label: Chainmail, items: [chainmail, adventuring_gear]}
          - {label: Scale armor, items: [scale_mail]}
      - name: gear
        pick: 2
        options:
          - {label: Shield, items: [shield]}
          - {label: Bow, items: [ragged_bow, arrows]}
          - label: Mighty weapon
            items: [{item: mighty weapon, change: {weight: 2, damage: 1, tags: [reach, two-handed]}}]
          - {label: Dagger, items: [dagger, poultices_and_herbs]}
          - {label: Adventuring gear, items: [adventuring_gear]}

moves:
  Military Veteran:
    text: >-
      Spout Lore on troops or a battle with STR, by recalling one like it; the first to act on it
      has advantage. In a hard spot, the GM says what a watching enemy expects of you.
    via: spout_lore
    bonuses:
      - moves: [spout_lore]
        stat: str
        when: if it is about war
        then:
          - needs: [tier partial success]
            grant:
              to: party
              bonus: {edge: advantage, lasts: once, shared: true, when: when acting on the lore}

  Hardened Survivor:
    text: Spend 1 Focus to stand up with 1 HP instead of taking your Last Breath.
    needs_pool: focus
    effects:
      - hook: [dying]
        needs: [holds focus]
        do: [gain: {pool: focus, amount: "-1"}, heal: {amount: "1"}]

  Dedicated Protector:
    text: When you Defend, intercepting an attack costs no hold.
    adds: [{move: defend, free: [Intercept]}]

  Armored:
    text: Clumsy armor does not hinder you.
    plain: [armored]
    examples: [Lux uses Armored]
    bonuses: [ignores: clumsy]

  Fighting Style:
    text: Ready yourself for battle to hold 3 Focus. On a melee hit, spend 1 for a maneuver.
    fiction: ["(prepare~|ready~) [<self>] for battle"]
    examples: [Lux prepares for battle]
    success: {do: [gain: {pool: focus, amount: "3", reset: true}]}
    pool: {id: focus, name: Focus, most: "3", starts_full: true, of: maneuvers}
    effects:
      - hook: [hit]
        moves: [hack_and_slash]
        needs: [holds focus]
        do:
          - offer:
              label: Maneuver
              text: spend 1 Focus
              do: [choose: {of: maneuvers}, gain: {pool: focus, amount: "-1"}]
    picks:
      - {id: style, name: style's name, examples: [Iron Heron, Gutter Rules, The Long Guard]}
      - id: maneuvers
        name: maneuvers
        count: 3
        more_at: [3, 6, 9]
        options:
          - {label: Swordbreaker, text: disarm the foe}
          - {label: Run Through, text: +3 piercing, do: [boost: {to: damage, piercing: 3}]}
          - label: Parry
            text: the next damage against you has disadvantage
            do: [grant: {bonus: {to: harm, label: Parry, edge: disadvantage, lasts: once}}]
          - label: Rallying Cry
            text: you or an ally heals 1d6 and loses any fear
            do: [heal: {amount: 1d6, to: anyone}]
          - {label: Crushing Blow, text: the foe loses 1 armor, do: [sunder: 1]}
          - label: Feint
            text: advantage for the first ally to use the opening
            do:
              - grant:
                  to: allies
                  bonus:
                    {label: Feint, edge: advantage, lasts: once, shared: true, when: when using the opening, duration: {ends: scene, words: this scene}}
          - {label: Disengage, text: "step safely away, before or after the blows"}
          - {label: Evil Eye, text: the foe heeds only you while you hold its gaze}
          - {label: Sixth Sense, text: ask two Discern Realities questions now}

  Bend Bars, Lift Gates:
    text: Wreck a lifeless obstacle by main strength.
    phrases: ["(bend|bends|bending) [the] bars [[and] (lift|lifts) gates]"]
    fiction:
      - "(smash~|break~|kick~) (down|in|open) the (door|gate)"
      - "(smash~|break~|kick~|bash~|bust~|force~|rip~|tear~|pry~|wrench~|pull~|knock~) [down|in|open|through|apart] <some> [_] (door|gate|bars|wall|chains|portcullis|grate) !(shut|closed)"
    examples: [Lux bends bars, give me a bend bars lift gates]
    roll: str
    success: {pick: 3}
    partial: {pick: 2}
    options:
      - {label: Quick, text: it takes little time}
      - {label: Careful, text: nothing precious breaks}
      - {label: Quiet, text: it makes no great din}
      - {label: Mendable, text: it is easy to put right again}

  Come and Get It:
    text: Call out one foe in a fight.
    fiction: ["single~ out"]
    examples: [Lux singles out the Ogre]
    roll: cha
    success: {pick: 2}
    partial: {pick: 1}
    miss:
      text: The foe turns the challenge against them.
      do:
        - choose:
            gm: true
            options:
              - {label: Duel, text: nobody but the challenger attacks that foe}
              - label: Edge
                text: the foe has advantage on damage to them until it attacks another
                do:
                  - ward: rival
                  - unmark: {name: hard pressed}
                  - mark: {name: hard pressed}
                  - grant:
                      against_target: true
                      bonus: {to: harm, edge: advantage, lasts: ongoing, tied: hard pressed}
              - label: Punish
                text: the foe deals its damage if they attack anyone else
                do: [ward: watcher]
              - {label: Insight, text: the foe learns something of their true nature}
    options:
      - {label: Duel, text: nobody but that foe attacks you}
      - label: Edge
        text: advantage on damage to them until you attack another
        do:
          - ward: duel
          - unmark: {name: dueling}
          - mark: {name: dueling}
          - grant:
              against_target: true
              bonus: {to: damage, edge: advantage, lasts: ongoing, tied: dueling}
      - label: Punish
        text: deal your damage if they attack anyone else
        do: [ward: watched]
      - {label: Insight, text: the GM reveals something of their true nature}
    effects:
      - hook: [rolled]
        needs: [attacks melee ranged, marked dueling, straying duel]
        do: [unmark: {name: dueling}]
      - {hook: [dealt], needs: [marked dueling, straying duel], do: [unmark: {name: dueling}]}
      - hook: [witness]
        needs: [warding watched]
        do: [offer: {label: Punish, text: deal damage to the foe that turned away, do: [damage: {}]}]
      - {hook: [witness], needs: [warding rival], do: [unmark: {name: hard pressed}]}
      - hook: [rolled]
        needs: [attacks melee ranged, straying watcher]
        do: &punished
          - offer:
              label: Punished
              text: the foe that they turned from deals its damage
              do: [run: face_ward watcher, damage: {by: target, to: self}]
      - {hook: [dealt], needs: [not making hack_and_slash volley backstab, straying watcher], do: *punished}
      - {hook: [scene_end], do: [unmark: {name: dueling}, unmark: {name: hard pressed}]}

  Battlefield Tactics:
    text: Look over a battlefield or a dangerous place, and get two true answers.
    fiction: ["survey~ the battlefield"]
    examples: [Lux surveys the battlefield]
    success: {pick: 2}
    options:
      - {label: Route, text: "which way in, out or through is best?"}
      - {label: Stand, text: "where could we best hold out?"}
      - {label: Attack, text: "where could we best strike from?"}
      - {label: Threat, text: "what here endangers me most?"}

  Setup Strike:
    text: When you Hack and Slash, trade a 10+ for a 7-9 and 1 Focus.
    needs_pool: focus
    bonuses:
      - moves: [hack_and_slash]
        at: [success]
        tier: partial
        when: for 1 Focus
        then: [gain: {pool: focus}]

  Armor Mastery:
    text: Let your armor or shield take a whole blow. It loses 1 armor, and is ruined at 0.
    bonuses:
      - to: harm
        negate: true
        when: and the armor loses 1
        needs: [armored]
        then: &wear
          - choose:
              options:
                - {label: Armor, needs: [armored], do: [run: wear_down armor]}
                - {label: Shield, needs: [carries shield], do: [run: wear_down armor_bonus]}
      - {to: harm, negate: true, when: and the shield loses 1, needs: [not armored, carries shield], then: *wear}

  Through Death's Eyes:
    text: Go into battle and glimpse which NPCs will live or die.
    fiction: ["go~ into battle"]
    examples: [Lux goes into battle, "roll through death's eyes"]
    roll: wis
    success: {text: "They name one NPC who will live and one who will die. Make it so, if you can."}
    partial: {text: "They name one NPC who will live, or one who will die. Make it so, if you can."}
    miss:
      text: They see their own end.
      do:
        - mark: {name: death-haunted}
        - grant: {bonus: {edge: disadvantage, lasts: ongoing, tied: death-haunted}}
        - grant: {bonus: {to: damage, edge: disadvantage, lasts: ongoing, tied: death-haunted}}
    effects: [{hook: [scene_end], do: [unmark: {name: death-haunted}]}]

  War Cry:
    text: Enter a battle with a roar.
    phrases: ["(give|gives|let out|lets out) a (war|battle) cry"]
    fiction: ["(roar~|bellow~|howl~) (a challenge|as (i|he|she|they) (charge|charges))"]
    examples: [Lux lets out a war cry]
    needs_pool: focus
    roll: str
    success: {pick: 2}
    partial: {pick: 1}
    options:
      - label: Rally
        text: allies have advantage on their next move
        do: [grant: {to: allies, bonus: {edge: advantage, lasts: once}}]
      - {label: Focus, text: gain 1 Focus, do: [gain: {pool: focus}]}
      - {label: Fear, text: "the enemy is afraid, and acts it"}

  Fighter Capstone:
    text: On a 12+ to Hack and Slash you take no blow, and leave the foe awed or afraid.
    from_level: 6
    effects:
      - hook: [great]
        moves: [hack_and_slash]
        instead: true
        last: true
        do:
          - remind: The enemy cannot strike back, and is awed, dismayed or afraid.
          - damage: {}

  Borrowed Move:
    text: Learn one of a different playbook's advanced moves.
    from_level: 6
    borrows: {}
