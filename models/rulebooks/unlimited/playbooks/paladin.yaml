source: Unlimited Dungeons, The Paladin

playbooks:
  Paladin:
    text: A holy warrior whose oath gives Zeal to spend.
    hp: 20
    load: 12
    damage: d6+2
    stats: {str: 2, dex: -1, con: 1, int: 0, wis: 0, cha: 1}
    starting: [armored, paladins_oath, break_a_tenet, atone, conviction]
    backgrounds: [banneret, sacred_order_of_knights, fanatical_hunter]
    advanced:
      - lay_on_hands
      - i_am_the_law
      - inquisition
      - beacon_of_hope
      - quest
      - smite
      - vow_of_protection
      - borrowed_move
      - paladin_capstone
    drives:
      - {label: Chivalry, text: take a risk to shield someone weaker}
      - {label: Judgement, text: show a lawbreaker or an infidel no mercy, words: [judgment]}
      - {label: Crusade, text: take others into battle for a just cause}
    bonds:
      - {label: Shelter, text: "{name} fed and housed me when I was penniless."}
      - {label: Doubts, text: "{name} drew me into a shady venture that I now regret."}
      - {label: Admiration, text: "I could learn a great deal from {name}'s courage."}
      - {label: Minder, text: "{name} courts trouble, and needs saving from it."}
      - {label: Life debt, text: "Admit it or not, {name} is alive because of me."}
      - {label: Old foe, text: "{name} and I were enemies once, and have made peace."}
      - {label: Oath, text: "I am sworn to keep {name} safe."}
      - {label: Worry, text: "I doubt that {name} will last down there."}
    gear: [rations, scale_mail, mark of faith]
    kits:
      - name: weapon
        options:
          - {label: Halberd, items: [halberd]}
          - {label: Sword and shield, items: [{item: long_sword, change: {weight: 1}}, shield]}
      - name: gear
        options:
          - {label: Adventuring gear, items: [adventuring_gear]}
          - {label: Healing potion, items: [healing_potion]}

moves:
  Banneret:
    text: Your voice carries over any battle. You Recruit and Order Followers with advantage.
    examples: [Omar uses Banneret]
    bonuses: [{moves: [recruit, order_followers], edge: advantage}]

  Sacred Order of Knights:
    text: Your shield stops what has no substance. With it, Defend's hold works on magic too.
    examples: [Omar uses Sacred Order of Knights]
    adds:
      - move: defend
        needs: [carries shield]
        options:
          - {label: Catch spell, text: take the magic in the ward's place, do: [run: intercept]}
          - label: Blunt spell
            text: halve the magic's damage or effect
            do: [boost: {to: harm, halve: true}]

  Fanatical Hunter:
    text: After a moment's prayer, the GM tells you truly what is evil here.
    fiction: ["ask~ what here is evil", "(detect~|sense~) evil"]
    examples: [Omar asks what here is evil, Omar senses evil]

  Paladin's Oath:
    grants: [break_a_tenet, atone]
    text: >-
      Spend time at your devotions to hold 1 Zeal for each unbroken tenet. Spend it only in the
      service of your oath.
    fiction:
      - "renew~ <their> (oath|zeal)"
      - "spend~ [some] time in (religious observance|prayer)"
      - "perform~ <their> (devotions|observances)"
    examples: [Omar renews his oath, Omar spends some time in religious observance]
    success: {do: [gain: {pool: zeal, amount: "4", reset: true}]}
    pool:
      id: zeal
      name: Zeal
      most: tenets-broken
      starts_full: true
      for_self: true
      spend:
        - label: Persevere
          text: a miss on Defy Danger becomes a 7-9
          words: [perseveres]
          do: [boost: {label: Persevere, moves: [defy_danger], at: [miss], tier: partial}]
        - label: Endure
          text: halve the damage that you take
          words: [endures, halve, half]
          do: [boost: {to: harm, label: Endure, halve: true}]
        - label: Fervor
          text: your damage has advantage and is forceful
          words: [fervour]
          do: [boost: {to: damage, label: Fervor, edge: advantage, tags: [forceful]}]
        - label: Stand fast
          text: nothing shifts you from your place or course
          words: [stands fast]
        - {label: Purge poison, text: shake off one poison, do: [run: cure_poison]}
        - {label: Purge disease, text: shake off one disease, do: [unmark: {name: diseased}]}
    bonuses:
      - label: Persevere
        moves: [defy_danger]
        at: [miss]
        tier: partial
        when: for 1 Zeal
        needs: [holds zeal]
        then: [&spend_zeal {gain: {pool: zeal, amount: "-1"}}]
      - to: harm
        label: Endure
        halve: true
        when: for 1 Zeal
        needs: [holds zeal]
        then: [*spend_zeal]
      - to: damage
        label: Fervor
        edge: advantage
        tags: [forceful]
        when: for 1 Zeal
        needs: [holds zeal]
        then: [*spend_zeal]
    picks:
      - id: tenets
        name: tenets
        count: 4
        fewer: true
        swap_once: true
        options:
          - {label: Honesty, text: no lies and no cheating}
          - {label: Protection, text: stand up for the weak}
          - {label: Justice, text: see every crime punished}
          - {label: Mercy, text: offer quarter to every foe}
          - {label: Charity, text: turn away nobody in need}
          - {label: Temperance, text: forgo the pleasures of the flesh}
          - {label: Valor, text: never play the coward, words: [valour]}
          - {label: Enmity, text: "let none of one kind of foe live, mercy or no"}

  Break a Tenet:
    text: Your Zeal is lost, and the tenet gives no more until you atone as the GM says.
    phrases:
      - (break|breaks|broke|violate|violates) (a|another) tenet
      - (break|breaks|broke|violate|violates) (my|his|her|their) (oath|tenet)
    examples: [Omar breaks a tenet, Omar broke his oath]
    needs_pool: zeal
    pool: {id: broken, name: broken tenets, most: tenets}
    success: {do: [gain: {pool: zeal, amount: "0", reset: true}, gain: {pool: broken}]}

  Atone:
    text: Make amends for one broken tenet. It gives Zeal again from your next devotions.
    plain: [(atone|atones|atoned)]
    fiction: ["make~ amends"]
    examples: [Omar atones]
    needs_pool: zeal
    success: {do: [gain: {pool: broken, amount: "-1"}]}

  Conviction:
    text: Against pain, fear or doubt you Defy Danger as on a 10+, without a roll.
    plain: [conviction]
    fiction: ["resist~ [the|my|his|her|their] (pain|fear|doubt)"]
    examples: [Omar uses Conviction, Omar resists the fear]
    via: defy_danger
    bonuses: [{moves: [defy_danger], tier: success, when: "against pain, fear or doubt"}]

  Lay on Hands:
    text: Touch another's skin and pray, to heal 1d6+1 or to cure one poison or disease.
    phrases:
      - (lays|laying) on hands
      - "(lay|lays|laying) [my|his|her|their] hands (on|upon)"
    fiction:
      - "(lay~|put~|place~|press~) <their> (hand|hands|palm|palms) (on|upon|over) *_ (heal|pray|mend)"
    examples: [Omar lays hands on Lux, Omar uses lay on hands]
    needs_pool: zeal
    roll: cha
    target: ally
    success: {pick: 1}
    partial: {text: "It works, and takes its toll.", pick: 1}
    options:
      - label: Heal
        text: they heal 1d6+1
        do:
          - heal: {amount: 1d6+1, to: ally}
          - needs: [tier partial]
            choose:
              options:
                - &pay {label: Zeal, text: spend 1 Zeal, needs: [holds zeal], do: [*spend_zeal]}
                - {label: Bear it, text: take the damage that you healed, do: [run: take_healed]}
      - label: Poison
        text: cure one mortal poison
        do:
          - ward: patient  # asks who, if the line did not say
          - run: cure_poison
          - needs: [tier partial]
            choose:
              options:
                - *pay
                - {label: Bear it, text: the poison passes to you, do: [mark: {name: poisoned}]}
      - label: Disease
        text: cure one mortal disease
        do:
          - unmark: {name: diseased, to: ally}
          - needs: [tier partial]
            choose:
              options:
                - *pay
                - {label: Bear it, text: the disease passes to you, do: [mark: {name: diseased}]}

  I Am the Law:
    text: Command an NPC by your righteous authority.
    phrases: ["(lay|lays) down the law"]
    fiction:
      - "invoke~ <their> authority"
      - "(order~|command~) (<them>|the _) to (stop|halt|surrender|stand down|drop|kneel)"
    examples: [Omar lays down the law, Omar uses I am the law]
    roll: cha
    success: {pick: 1, gm: true}
    partial: {pick: 1, gm: true}
    options:
      - {label: Obey, text: they do as they are told}
      - {label: Retreat, text: "they edge away, and then run"}
      - {label: Fight, text: they set upon you}
      - {label: Stall, text: "they dodge, argue or pass it to another", needs: [tier partial]}

  Inquisition:
    text: Meet someone's eyes and search their soul. While with them, hold buys true answers.
    plain: [inquisition]
    fiction: ["gaze~ (upon|into) (his|her|their|its) soul", "gaze~ (upon|into) the soul of"]
    examples: [Omar gazes upon his soul, Omar uses Inquisition on the Ogre]
    roll: cha
    success:
      do:
        - gain: {pool: inquisition, amount: "2", reset: true}
        - &whom {needs: [helping], ward: inquisition}
    partial: {do: [&one_question {gain: {pool: inquisition, reset: true}}, *whom]}
    miss:
      text: They hold 1 even so, and the other holds 1 on them.
      do: [*one_question, *whom, gain: {pool: inquisition, reset: true, theirs: true}]
    pool:
      id: inquisition
      ends_with_scene: true
      spend:
        - label: Lying
          text: ask whether they are lying
          do: &caught
            - offer:
                label: Caught
                text: on a yes, advantage on your next move against them
                do:
                  - grant:
                      against_target: true
                      bonus: {label: Inquisition, edge: advantage, lasts: once}
        - {label: Hiding, text: ask whether they are keeping something from you, do: *caught}

  Beacon of Hope:
    text: >-
      Make a hero's stand against the dark: gain 1 Zeal, and all in the front line share your
      Conviction until you win, withdraw or fall.
    fiction: ["make~ a heroic stand"]
    examples: [Omar makes a heroic stand]
    needs_pool: zeal
    success:
      do:
        - gain: {pool: zeal}
        - mark: {name: a beacon of hope}
        - grant:
            to: allies
            bonus:
              label: Conviction
              moves: [defy_danger]
              tier: success
              when: "in the front line, against pain, fear or doubt"
              lasts: ongoing
              tied: a beacon of hope
    effects: [{hook: [scene_end, dying], do: [unmark: {name: a beacon of hope}]}]

  Quest:
    text: >-
      Vow yourself to a mission. The GM's blessing stays while you keep to it, and finishing it
      is worth 1 XP.
    phrases:
      - "(begin|begins|swear|swears|vow|vows) a quest => options=begin"
      - "(complete|completes|finish|finishes) (my|his|her|their) quest => options=complete"
      - "(abandon|abandons|forsake|forsakes) (my|his|her|their) quest => options=abandon"
    plain: [quest]
    fiction: ["dedicate~ <self> to a mission => options=begin"]
    examples: [Omar swears a quest, Omar completes his quest, Omar abandons his quest]
    counterexamples: [the mayor has a quest for you]
    success:
      do:
        - {needs: [not marked questing, said complete abandon], remind: No quest is under way.}
        - {needs: [marked questing, said begin], remind: A quest is under way already.}
        - {needs: [marked questing, said goal], run: keep_words goal}
        - {needs: &sworn [not marked questing, said begin goal], run: keep_words goal}
        - needs: *sworn
          offer: &bless {label: Blessing, text: write down what the GM grants, do: [pick: blessing]}
        - {needs: *sworn, mark: {name: questing}}
        - needs: [not marked questing, not said begin goal complete abandon]
          offer:
            label: Begin
            text: take up a quest
            do: [mark: {name: questing}, run: keep_words goal, offer: *bless]
        - needs: [marked questing, not said begin goal]
          choose:
            options:
              - label: Complete
                text: mark 1 XP
                do: [xp: 1, unmark: {name: questing}, run: clear_picks goal blessing]
              - label: Abandon
                text: the blessing is lost
                do: [unmark: {name: questing}, run: clear_picks goal blessing]
    picks:
      - {id: goal, name: goal, count: 0, examples: [to find the lost heir, to lift the marsh's curse]}
      - {id: blessing, name: blessing, count: 0, examples: [no need of sleep, proof against fire]}

  Smite:
    text: On a hit against a thing of darkness or chaos, 1 Zeal buys damage with advantage and more.
    plain: [(smite|smites)]
    fiction: ["strike~ <them> down in the name of"]
    examples: [Omar smites the Ogre]
    needs_pool: zeal
    via: hack_and_slash
    bonuses:
      - to: damage
        moves: [hack_and_slash]
        edge: advantage
        when: "against darkness or chaos, for 1 Zeal"
        needs: [holds zeal]
        then:
          - *spend_zeal
          - choose:
              options:
                - {label: Banish, text: "they are cast out, unless anchored to this world"}
                - {label: Brand, text: you mark them for what they are}
                - {label: Break, text: their nerve goes; the GM says how}

  Vow of Protection:
    text: Swear to guard one person. Defending them, you have advantage and can buy their escape.
    phrases:
      - "(swear|swears|vow|vows) [a vow] to protect"
      - (swear|swears) a vow of protection
    fiction: ["promise~ to keep <them> safe"]
    examples: [Omar vows to protect Avon]
    target: ally
    success: {do: [ward: vow]}
    bonuses: [{moves: [defend], edge: advantage, needs: [warding vow]}]
    adds:
      - move: defend
        needs: [warding vow]
        options: [{label: Escape, text: your sworn ward gets a chance to flee}]

  Paladin Capstone:
    text: On a 12+ to Defend you gain no hold, but stop the nearest attacker cold.
    from_level: 6
    effects:
      - hook: [great]
        moves: [defend]
        instead: true
        do: [remind: "No hold: the nearest attacker is stymied. Describe the clear advantage."]
