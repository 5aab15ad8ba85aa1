source: Dungeon World, The Barbarian
supplement: true

playbooks:
  Barbarian:
    text: An outlander of huge strength and larger appetites.
    hp: 8
    load: 8
    damage: d10
    stats: {str: 16, dex: 13, con: 15, int: 8, wis: 9, cha: 12}
    starting: [herculean_appetites, the_upper_hand, musclebound, what_are_you_waiting_for]
    backgrounds: [barbarian_outsider]
    advanced:
      - still_hungry
      - appetite_for_destruction
      - my_love_for_you_is_like_a_truck
      - what_is_best_in_life
      - wide_wanderer
      - usurper
      - khan_of_khans
      - samson
      - smash
      - indestructible_hunger
      - eye_for_weakness
      - on_the_move
      - a_good_day_to_die
      - kill_em_all
      - war_cry
      - mark_of_might
      - more_always_more
      - the_one_who_knocks
      - healthy_distrust
      - for_the_blood_god
    drives:
      - {label: Chaotic, text: flout a custom of civilized folk}
      - {label: Neutral, text: show somebody how your people live}
    bonds:
      - {label: Amusement, text: "{name} is a weakling and a fool, yet makes me laugh."}
      - {label: Puzzle, text: "I can make no sense of how {name} lives."}
      - {label: Minder, text: "{name} courts trouble, and needs saving from it."}
      - {label: Glory, text: "{name} craves renown as I do, and the world will hear of us."}
    gear: [rations, dagger, token of home or travels]
    kits:
      - name: defense
        options:
          - {label: Full Plate and Packing Steel, items: [move: full_plate_and_packing_steel]}
          - {label: "Unencumbered, Unharmed", items: [move: unencumbered_unharmed]}
      - name: weapon
        options:
          - {label: Axe, items: [axe]}
          - label: Two-handed sword
            items: [{item: two-handed sword, change: {weight: 2, damage: 1, tags: [close]}}]
      - name: gear
        options:
          - {label: Supplies, items: [adventuring_gear, rations]}
          - {label: Chainmail, items: [chainmail]}

moves:
  Outsider:
    id: barbarian_outsider
    text: >-
      Whatever your kin, your home is far away. As a session starts the GM asks about it, and an
      answer earns 1 XP.
    phrases: ["(tell|tells|speak|speaks|answer|answers) (of|about) (my|his|her|their) (home|homeland)"]
    plain: [outsider]
    examples: [Omar tells of his homeland]
    counterexamples: [they do not trust an outsider]
    success: {do: [xp: 1]}

  Herculean Appetites:
    text: >-
      While chasing one of your two appetites, roll d6+d8 for a move. If the d6 beats the d8, your
      recklessness brings a complication.
    examples: [Omar uses Herculean Appetites]
    options:
      - label: Appetite
        text: say it in the call, or take the offer
        words: [appetites, herculean appetites]
    bonuses:
      - &appetite
        label: Appetite
        die: d6+d8
        needs:
          - said appetite pure_destruction power_over_others mortal_pleasures conquest
            riches_and_property fame_and_glory
        then: [run: heedless]
      - <<: *appetite
        when: if chasing one
        needs:
          - not said appetite pure_destruction power_over_others mortal_pleasures conquest
            riches_and_property fame_and_glory
    picks:
      - id: barbarian_appetites
        name: appetites
        count: 2
        options:
          - {label: Pure destruction, words: [destruction]}
          - {label: Power over others}
          - {label: Mortal pleasures, words: [pleasure, pleasures]}
          - {label: Conquest}
          - {label: Riches and property, words: [riches]}
          - {label: Fame and glory, words: [fame, glory]}
          - {label: Their own, needs: [knows more_always_more]}

  The Upper Hand:
    text: +1 to Last Breath. On its 7-9 you put your own offer to Death, and die if it is refused.
    examples: [Omar uses The Upper Hand]
    counterexamples: [the goblins have the upper hand]
    bonuses: [{moves: [last_breath], amount: "1"}]
    adds:
      - move: last_breath
        options: [{label: Own offer, text: "they name the terms; if Death refuses, they die"}]

  Musclebound:
    text: In your hands every weapon is forceful and messy.
    examples: [Omar uses Musclebound]
    bonuses: [{to: damage, tags: [forceful, messy]}]

  What Are You Waiting For?:
    text: Shout a challenge at your foes.
    phrases: ["(challenge|challenges) (my|his|her|their) (enemies|foes)"]
    plain: [what are you waiting for]
    fiction: ["(shout~|bellow~|roar~|cry~|call~) [out] a challenge"]
    examples: [Omar challenges his enemies, Omar bellows a challenge, Omar uses What Are You Waiting For]
    counterexamples: [well what are you waiting for]
    roll: con
    success:
      text: The foes ignore everyone else, and take +2 damage from the challenger.
      do:
        - mark: {name: challenger}
        - run: face_every_foe
        - {needs: [target_up], mark: {name: challenged, to: target}}
    partial: {text: Only the weakest or the rashest rise to it.}
    bonuses:
      - label: Challenge
        to: damage
        amount: "2"
        needs: [marked challenger, target_marked challenged]
      - label: Challenge
        to: damage
        amount: "2"
        when: if this foe heard it
        needs: [marked challenger, not target_marked challenged]
    effects: [{hook: [scene_end], needs: [marked challenger], do: [unmark: {name: challenger}]}]

  Full Plate and Packing Steel:
    text: Clumsy armor does not hinder you.
    bonuses: [ignores: clumsy]

  Unencumbered, Unharmed:
    text: +1 armor while you are within your Load, with no armor and no shield.
    bonuses: [{to: armor, amount: "1", needs: [not armored, not carries shield, not encumbered]}]

  Still Hungry:
    text: You gain one more appetite.
    effects: [{hook: [learned], do: [{needs: [knows herculean_appetites], pick: barbarian_appetites}]}]

  Appetite for Destruction:
    text: Learn a fighter's, bard's or thief's move, other than a multiclass one.
    borrows: &warlike {playbooks: [fighter, bard, thief], starting: true}

  My Love for You Is Like a Truck:
    text: Impress an onlooker with a feat of strength, for +1 forward to Parley with them.
    phrases: ["(perform|performs) a feat of strength"]
    examples: [Omar performs a feat of strength]
    success:
      do:
        - grant:
            against_target: true
            bonus: {label: Impressed, moves: [parley], amount: "1", lasts: once}

  What Is Best in Life:
    text: >-
      Mark 1 XP as a session ends if you crushed your foes, put them to flight or heard their kin
      mourn.
    effects:
      - hook: [session_end]
        do:
          - offer:
              label: Best in life
              text: "1 XP, if their foes were crushed, routed or mourned"
              do: [xp: 1]

  Wide-Wanderer:
    text: Wherever you arrive, the GM tells you the local customs and rites that matter.
    plain: [wide wanderer]
    fiction: ["ask~ about [the] [local] (customs|traditions)"]
    examples: [Omar uses Wide-Wanderer, Omar asks about the local customs]

  Usurper:
    text: Show that you outmatch somebody in power, for +1 forward with those who serve them.
    plain: [usurper]
    fiction: ["prove~ <self> superior"]
    examples: [Omar proves himself superior, Omar uses Usurper]
    counterexamples: [the usurper sits on the throne]
    success: {do: [grant: {bonus: {amount: "1", lasts: once, when: with the bested one's underlings}}]}

  Khan of Khans:
    text: Glut one of your appetites, and your hirelings count that as their pay.
    examples: [Omar uses Khan of Khans]
    success: {do: [run: pay_every_hireling]}

  Samson:
    text: Mark a debility to burst any restraint on your body or mind.
    plain: [samson]
    fiction: ["(break~|burst~) [free of|out of] <their> (chains|restraints)"]
    examples: [Omar breaks free of his chains, Omar uses Samson]
    counterexamples: [the innkeeper is called Samson]
    success: {do: [debility: self]}

  Smash!:
    text: On a 12+ to Hack and Slash, the foe also loses something physical that you name.
    effects:
      - hook: [great]
        moves: [hack_and_slash]
        do: [remind: "They name something that the foe loses: a weapon, its footing, a limb."]

  Indestructible Hunger:
    text: >-
      Shrug off a blow, for -1 ongoing until an appetite is sated. You cannot do it again until
      then.
    phrases: ["(sate|sates) (an|my|his|her|their) (appetite|hunger) => options=sated"]
    examples: [Omar sates his appetite]
    success:
      do:
        - {needs: [said sated], unmark: {name: ravenous}}
        - needs: [not said sated, marked ravenous]
          remind: Not again until they sate an appetite.
        - needs: [not said sated, not marked ravenous]
          boost:
            to: harm
            negate: true
            then: &ravenous
              - mark: {name: ravenous}
              - grant: {bonus: {amount: "-1", lasts: ongoing, tied: ravenous}}
    bonuses:
      - to: harm
        negate: true
        when: for -1 ongoing until an appetite is sated
        needs: [not marked ravenous]
        then: *ravenous

  Eye for Weakness:
    text: Discern Realities may also ask where the weak spot is.
    adds:
      - move: discern_realities
        options: [{label: Weakness, text: "where is the weak spot?"}]

  On the Move:
    text: +1 to Defy a Danger that comes of moving, such as a fall or a dash past a guard.
    counterexamples: [the army is on the move]
    bonuses: [{moves: [defy_danger], amount: "1", when: if the danger comes of moving}]

  A Good Day to Die:
    text: +1 ongoing while your HP is below your CON modifier, or is down to 1.
    from_level: 6
    bonuses:
      - {amount: "1", needs: [hp_below con]}
      - {amount: "1", needs: [hp_below 2, not hp_below con]}

  Kill 'Em All:
    id: kill_em_all
    text: Learn a second fighter's, bard's or thief's move, other than a multiclass one.
    from_level: 6
    requires: appetite_for_destruction
    borrows: *warlike

  War Cry:
    text: Charge into a fight with a display of might.
    plain: [war cry]
    fiction: ["(give~|bellow~|roar~|shout~) (a|<their>) (war|battle) cry"]
    examples: [Omar uses War Cry, Omar roars a battle cry]
    counterexamples: [you hear a war cry in the distance]
    from_level: 6
    roll: cha
    success: {pick: 2}
    partial: {pick: 1}
    options:
      - label: Rally
        text: each ally takes +1 forward
        do: [grant: {to: allies, bonus: {amount: "1", lasts: once}}]
      - {label: Fear, text: "the foes are afraid, and hide, shy away or lash out"}

  Mark of Might:
    text: >-
      Dwell on your triumphs and take a sign of your power, such as a braid or a scar. Any thinking
      mortal who sees it knows to take you seriously.
    fiction: ["reflect~ on <their> past glories"]
    examples: [Omar reflects on his past glories]
    from_level: 6

  More! Always More!:
    text: Glut an appetite beyond all measure, and you may trade it for a new one and mark 1 XP.
    phrases: ["(resolve|resolves) (an|my|his|her|their) appetite"]
    examples: [Omar resolves an appetite]
    from_level: 6
    success: {do: [pick: swap barbarian_appetites, xp: 1]}

  The One Who Knocks:
    text: A 12+ to Defy Danger makes the danger recoil on its source.
    from_level: 6
    effects:
      - hook: [great]
        moves: [defy_danger]
        do: [remind: The danger recoils on its source. Say how.]

  Healthy Distrust:
    text: A miss to Defy the Danger of a mortal's magic counts as a 7-9.
    from_level: 6
    bonuses: [{moves: [defy_danger], at: [miss], tier: partial, when: if it is a mortal's magic}]

  For the Blood God:
    text: Sacrifice what your gods prize, by the old rites.
    phrases: ["(sacrifice|sacrifices) to (my|his|her|their|the) (gods|ancestors|totem|blood god)"]
    fiction: ["(make~|offer~) a [blood|ritual] sacrifice"]
    examples: [Omar sacrifices to his gods, roll for the blood god]
    counterexamples: [we all have to make sacrifices]
    from_level: 6
    roll: wis
    success: {text: "Give them an insight into their trouble, or a boon."}
    partial: {text: "The gods take some of their flesh too, then give an insight or a boon."}
    miss: {text: The spirits are angered.}
    picks: [{id: blood_god_offering, name: gods' chosen sacrifice, examples: [gold, blood, bones]}]
