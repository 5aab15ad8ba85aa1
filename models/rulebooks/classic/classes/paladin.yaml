source: Dungeon World, The Paladin

playbooks:
  Paladin:
    text: A holy warrior who heals by touch and is blessed while on a quest.
    hp: 10
    load: 12
    damage: d10
    stats: {str: 16, dex: 8, con: 13, int: 9, wis: 12, cha: 15}
    starting: [lay_on_hands, armored, i_am_the_law, quest]
    backgrounds: [paladin_human]
    advanced:
      - divine_favor
      - bloody_aegis
      - smite
      - exterminatus
      - charge
      - staunch_defender
      - setup_strike
      - holy_protection
      - voice_of_authority
      - hospitaller
      - evidence_of_faith
      - holy_smite
      - ever_onward
      - impervious_defender
      - tandem_strike
      - paladin_divine_protection
      - divine_authority
      - perfect_hospitaller
      - indomitable
      - perfect_knight
    drives:
      - {label: Lawful, text: show a lawbreaker or an infidel no mercy}
      - {label: Good, text: take a risk to shield somebody frailer}
    bonds:
      - {label: Lost soul, text: "The way {name} lives will damn them."}
      - {label: Comrade, text: "I have fought beside {name}, and my trust is whole."}
      - {label: Convert, text: "{name} holds an honest faith. May it one day be the right one."}
      - {label: Admiration, text: "I could learn a great deal from {name}'s courage."}
    gear: [rations, scale_mail, mark of faith]
    kits:
      - name: weapon
        options:
          - {label: Halberd, items: [halberd]}
          - {label: Sword and shield, items: [{item: long_sword, change: {weight: 1}}, shield]}
      - name: gear
        options:
          - {label: Adventuring gear, items: [adventuring_gear]}
          - {label: Rations and potion, items: [rations, healing_potion]}

moves:
  Human:
    id: paladin_human
    text: After a moment's prayer, the GM says truly which things nearby are evil.
    plain: [human]
    fiction: ["ask~ what here is evil", "(detect~|sense~) evil"]
    examples: [Omar asks what here is evil, Omar senses evil]

  Lay on Hands:
    text: Touch another's skin and pray, to heal 1d8 or to cure a disease.
    phrases:
      - (lays|laying) on hands
      - "(lay|lays|laying) [my|his|her|their] hands (on|upon)"
    fiction:
      - "(lay~|put~|place~|press~) <their> (hand|hands|palm|palms) (on|upon|over) *_ (heal|pray|mend)"
    examples: [Omar lays hands on Lux, Omar uses lay on hands]
    roll: cha
    target: ally
    success: {pick: 1}
    partial: {text: "It works, and the paladin bears the ill instead.", pick: 1}
    options:
      - label: Heal
        text: they heal 1d8
        do: [heal: {amount: 1d8, to: ally}, {needs: [tier partial], run: take_healed}]
      - label: Disease
        text: cure one disease
        do:
          - unmark: {name: diseased, to: ally}
          - {needs: [tier partial], mark: {name: diseased}}

  I Am the Law:
    text: Command an NPC in your god's name.
    phrases: ["(lay|lays) down the law"]
    fiction:
      - "invoke~ <their> [divine] authority"
      - "(order~|command~) (<them>|the _) to (stop|halt|surrender|stand down|drop|kneel)"
    examples: [Omar lays down the law, Omar uses I am the law]
    roll: cha
    success:
      pick: 1
      gm: true
      do: [grant: {against_target: true, bonus: {amount: "1", lasts: once}}]
    partial: {pick: 1, gm: true}
    miss:
      text: The NPC pays no heed.
      do: [grant: {against_target: true, bonus: {amount: "-1", lasts: once}}]
    options:
      - {label: Obey, text: they do as they are told}
      - {label: Retreat, text: "they edge away, and then run"}
      - {label: Fight, text: they set upon you}

  # The quest, its boons and its vows are conditions on the sheet until it ends.
  Quest:
    text: >-
      Pray, and bind yourself to slay a scourge, guard the beset or find out a truth. You take up
      to two boons, and keep them while you keep the GM's vows.
    phrases:
      - "(begin|begins|swear|swears|vow|vows) a quest"
      - "(complete|completes|finish|finishes) (my|his|her|their) quest => options=complete"
      - "(abandon|abandons|forsake|forsakes) (my|his|her|their) quest => options=complete"
    plain: [quest]
    fiction:
      - "dedicate~ <self> to a mission"
      - "(break~|broke) <their> (vow|vows) => options=forsworn"
    examples: [Omar swears a quest, Omar completes his quest, Omar breaks his vow]
    counterexamples: [the mayor has a quest for you]
    picks: [{id: goal, name: goal, count: 0, examples: [to find the lost heir]}]
    success:
      do:
        - {needs: [not marked questing, said complete forsworn], remind: No quest is under way.}
        - {needs: [said complete], unmark: {name: questing}}
        - {needs: [said complete], run: clear_picks goal}
        - {needs: [not said goal], unmark: {name: unerring}}
        - {needs: [not said goal], unmark: {name: invulnerable}}
        - {needs: [not said goal], unmark: {name: god-marked}}
        - {needs: [not said goal], unmark: {name: lie-piercing}}
        - {needs: [not said goal], unmark: {name: understood by all}}
        - {needs: [not said goal], unmark: {name: unwearying}}
        - {needs: [not said goal], unmark: {name: vowed to honor}}
        - {needs: [not said goal], unmark: {name: vowed to temperance}}
        - {needs: [not said goal], unmark: {name: vowed to piety}}
        - {needs: [not said goal], unmark: {name: vowed to valor}}
        - {needs: [not said goal], unmark: {name: vowed to truth}}
        - {needs: [not said goal], unmark: {name: vowed to hospitality}}
        - {needs: [not said complete forsworn], mark: {name: questing}}
        - {needs: [said begin goal], run: keep_words goal}
        - needs: [not said complete forsworn goal, not knows perfect_knight]
          choose:
            pick: 2
            fewer: true
            options: &boons
              - label: Direction
                text: you always know the way to one thing
                do: [mark: {name: unerring}]
              - label: Invulnerability
                text: "one thing, such as fire or blades, cannot hurt you"
                do: [mark: {name: invulnerable}]
              - label: Authority
                text: you bear a sign that your god has sent you
                do: [mark: {name: god-marked}]
              - {label: Senses, text: no lie gets past you, do: [mark: {name: lie-piercing}]}
              - label: Voice
                text: speakers of any tongue understand you
                do: [mark: {name: understood by all}]
              - label: Freedom
                text: "you need no food, drink or rest"
                do: [mark: {name: unwearying}]
        - needs: [not said complete forsworn goal, knows perfect_knight]
          choose: {pick: 3, fewer: true, options: *boons}
        - needs: [not said complete forsworn goal]
          choose:
            pick: 6
            fewer: true
            gm: true
            options:
              - {label: Honor, text: no craven ruses, do: [mark: {name: vowed to honor}]}
              - label: Temperance
                text: no excess at table or in bed
                do: [mark: {name: vowed to temperance}]
              - {label: Piety, text: worship every day, do: [mark: {name: vowed to piety}]}
              - {label: Valor, text: let nothing evil live, do: [mark: {name: vowed to valor}]}
              - {label: Truth, text: never lie, do: [mark: {name: vowed to truth}]}
              - label: Hospitality
                text: help anyone at all who is in want
                do: [mark: {name: vowed to hospitality}]
    bonuses:
      - label: Invulnerable
        to: harm
        negate: true
        when: if it is what they are proof against
        needs: [marked questing, marked invulnerable]
      - ignores: hunger
        moves: [make_camp, undertake_a_perilous_journey]
        needs: [marked questing, marked unwearying]

  Divine Favor:
    text: Serve a god. You Commune and cast as a level 1 cleric, and one higher with each level.
    examples: [Omar uses Divine Favor]
    grants: [commune, cast_a_spell]
    picks: [{id: paladin_deity, name: patron god, examples: [Aurel, The Lantern, Saint Orsolya]}]

  Bloody Aegis:
    text: Mark a debility that you lack, in place of all the damage of one blow.
    examples: [Omar uses Bloody Aegis]
    bonuses: [{to: harm, negate: true, when: for a debility, then: [debility: self]}]

  Smite:
    text: Your blows do 1d4 more during a quest.
    plain: [(smite|smites)]
    fiction: ["strike~ <them> down in the name of"]
    examples: [Omar smites the Ogre]
    via: hack_and_slash
    bonuses: [{to: damage, amount: 1d4, needs: [marked questing]}]

  Exterminatus:
    text: >-
      Swear aloud to beat one foe. Until it falls, or you atone for failing, your blows do 2d4
      more to it and 4 less to all others.
    fiction: ["(swear~|vow~) to (defeat|destroy|slay)", "redeem~ <self> => options=redeemed"]
    examples: [Omar swears to defeat the Ogre, Omar redeems himself]
    success:
      do:
        - {needs: [not said redeemed], ward: exterminatus}
        - {needs: [not said redeemed], mark: {name: sworn to slay}}
        - needs: [not said redeemed]
          grant:
            against_target: true
            bonus: {to: damage, amount: 2d4, lasts: ongoing, tied: sworn to slay}
        - {needs: [said redeemed], unmark: {name: sworn to slay}}
    bonuses:
      - {to: damage, amount: "-4", needs: [marked sworn to slay, not warding exterminatus]}

  Charge!:
    text: Go first into a fight, and all who follow have +1 forward.
    phrases: [(lead|leads|leading) the charge]
    plain: [charge]
    fiction: ["go~ in first"]
    examples: [Omar leads the charge]
    counterexamples: [there is no charge for the room, who is in charge here]
    success: {do: [&heartened {grant: {to: allies, bonus: {amount: "1", lasts: once}}}]}

  Staunch Defender:
    text: Defend gives you 1 more hold, and 1 on a miss.
    examples: [Omar uses Staunch Defender]
    effects:
      - &one_more
        hook: [hit]
        moves: [defend]
        last: true
        do: [{needs: [holds defend], gain: {pool: defend}}]
      - &one_anyway {hook: [miss], moves: [defend], do: [gain: {pool: defend, reset: true}]}

  Setup Strike:
    text: After you Hack and Slash a foe, one ally's next blow on it does 1d4 more.
    examples: [Omar uses Setup Strike]
    effects:
      - hook: [rolled]
        moves: [hack_and_slash]
        last: true
        do:
          - needs: [target_up]
            offer:
              label: Setup
              text: an ally's next blow on that foe does +1d4
              do:
                - &set_up
                  grant:
                    to: ally
                    against_target: true
                    bonus: {to: damage, amount: 1d4, lasts: once}

  Holy Protection:
    text: +1 armor during a quest.
    examples: [Omar uses Holy Protection]
    bonuses: [{to: armor, amount: "1", needs: [marked questing]}]

  Voice of Authority:
    text: You Order Hirelings at +1.
    examples: [Omar uses Voice of Authority]
    bonuses: [{moves: [order_hirelings], amount: "1"}]

  Hospitaller:
    text: Your healing of others does 1d8 more.
    examples: [Omar uses Hospitaller]
    bonuses: [{to: healing, amount: 1d8, needs: [helping]}]

  Evidence of Faith:
    text: Watch divine magic at work, and learn its god and its effect. Act on that at +1.
    fiction: ["(recognize~|identify~) [the] divine magic"]
    examples: [Omar uses Evidence of Faith, Omar identifies the divine magic]
    from_level: 6
    requires: divine_favor
    success:
      do: [grant: {bonus: {amount: "1", lasts: once, when: when acting on what they learned}}]

  Holy Smite:
    text: Your blows do 1d8 more during a quest.
    examples: [Omar uses Holy Smite on the Ogre]
    from_level: 6
    replaces: smite
    via: hack_and_slash
    bonuses: [{to: damage, amount: 1d8, needs: [marked questing]}]

  Ever Onward:
    text: Go first into a fight. All who follow have +1 forward, and 2 more armor for one blow.
    examples: [Omar uses Ever Onward]
    from_level: 6
    replaces: charge
    success:
      do: [*heartened, grant: {to: allies, bonus: {to: armor, amount: "2", lasts: once}}]

  Impervious Defender:
    text: >-
      Defend gives you 1 more hold, and 1 on a miss. A 12+ gives none, but stops the closest
      attacker cold.
    examples: [Omar uses Impervious Defender]
    from_level: 6
    replaces: staunch_defender
    effects:
      - *one_more
      - *one_anyway
      - hook: [great]
        moves: [defend]
        instead: true
        do:
          - gain: {pool: defend, amount: "0", reset: true}
          - remind: "No hold: the closest attacker is stopped cold. Say what edge that gives."

  Tandem Strike:
    text: After you Hack and Slash a foe, one ally has +1 forward on it, and 1d4 more on a blow.
    examples: [Omar uses Tandem Strike]
    from_level: 6
    replaces: setup_strike
    effects:
      - hook: [rolled]
        moves: [hack_and_slash]
        last: true
        do:
          - needs: [target_up]
            offer:
              label: Tandem
              text: an ally has +1 forward and +1d4 damage on that foe
              do:
                - *set_up
                - grant: {to: ally, against_target: true, bonus: {amount: "1", lasts: once}}

  Divine Protection:
    id: paladin_divine_protection
    text: +2 armor during a quest.
    from_level: 6
    replaces: holy_protection
    bonuses: [{to: armor, amount: "2", needs: [marked questing]}]

  Divine Authority:
    text: You Order Hirelings at +1. On a 12+ they forget their fear and excel.
    examples: [Omar uses Divine Authority]
    from_level: 6
    replaces: voice_of_authority
    bonuses: [{moves: [order_hirelings], amount: "1"}]
    effects:
      - hook: [great]
        moves: [order_hirelings]
        do: [remind: "The hireling forgets all fear, and does it superbly."]

  Perfect Hospitaller:
    text: Your healing of others does 2d8 more.
    examples: [Omar uses Perfect Hospitaller]
    from_level: 6
    replaces: hospitaller
    bonuses: [{to: healing, amount: 2d8, needs: [helping]}]

  Indomitable:
    text: Any debility, Bloody Aegis's too, gives you +1 forward on its cause.
    examples: [Omar uses Indomitable]
    from_level: 6
    effects:
      - hook: [debilitated]
        do: [grant: {bonus: {amount: "1", lasts: once, when: against the debility's cause}}]

  Perfect Knight:
    text: A quest brings you a third boon.
    examples: [Omar uses Perfect Knight]
    from_level: 6
