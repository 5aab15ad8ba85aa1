source: Unlimited Dungeons, The Barbarian

playbooks:
  Barbarian:
    text: An outlander of huge strength and larger appetites.
    hp: 24
    load: 10
    damage: d6+2
    stats: {str: 2, dex: 1, con: 1, int: -1, wis: 0, cha: 0}
    starting: [ironhide, herculean_appetites, musclebound, the_upper_hand]
    backgrounds: [far_traveler, berserker, vandal]
    advanced:
      - herald_of_war
      - mark_of_might
      - for_the_blood_god
      - unbreaking
      - rally_to_me
      - no_chains_shall_hold_me
      - is_that_all_youve_got
      - borrowed_move
      - barbarian_capstone
    drives:
      - {label: Exile, text: trade your people's customs for someone else's}
      - {label: Honor, text: keep to your own code when it costs you}
      - {label: Conquest, text: show that you outmatch someone who rules}
    bonds:
      - {label: Shelter, text: "{name} fed and housed me when I was penniless."}
      - {label: Doubts, text: "{name} drew me into a shady venture that I now regret."}
      - {label: Admiration, text: "I could learn a great deal from {name}'s courage."}
      - {label: Minder, text: "{name} courts trouble, and needs saving from it."}
      - {label: Life debt, text: "Admit it or not, {name} is alive because of me."}
      - {label: Old foe, text: "{name} and I were enemies once, and have made peace."}
      - {label: Oath, text: "I am sworn to keep {name} safe."}
      - {label: Worry, text: "I doubt that {name} will last down there."}
    gear: [rations, dagger, token of home or travels]
    kits:
      - name: weapon
        options:
          - {label: Axe, items: [axe]}
          - label: Two-handed sword
            items: [{item: two-handed sword, change: {weight: 2, damage: 1, tags: [close]}}]
      - name: gear
        options:
          - {label: Adventuring gear, items: [adventuring_gear]}
          - {label: Shield, items: [shield]}
          - {label: Bow, items: [ragged_bow, arrows]}

moves:
  Far Traveler:
    text: >-
      Tell of a like trouble on your travels for advantage on a journey, or to Defy a natural
      Danger. A miss to Spout Lore on your homeland counts as a 7-9.
    bonuses:
      - moves: [trailblazer, scout, quartermaster]
        edge: advantage
        when: if they tell of a like journey
      - moves: [defy_danger]
        edge: advantage
        when: if it is a natural danger they have met before
      - {moves: [spout_lore], at: [miss], tier: partial, when: if it is about their homeland}

  Berserker:
    text: >-
      In a frenzy, nothing sways your mind and Ironhide gives 2 armor. Anything subtle, thought or
      talk ends it.
    phrases: ["(go|goes) berserk"]
    plain: [berserker]
    fiction: ["fly~ into a (frenzy|rage)", "work~ <self> [up] into a [violent|howling] frenzy"]
    examples: [Omar goes berserk, Omar works himself into a frenzy]
    counterexamples: [the crowd is in a frenzy]
    success: {do: [mark: {name: frenzied}]}
    bonuses:
      - to: armor
        amount: "2"
        base: true
        needs: [marked frenzied, knows ironhide, not armored, not encumbered]
    effects:
      # Whether a deed took finesse, thought or talk is the GM's to judge.
      - hook: [call, rolled]
        needs: [marked frenzied, rolling dex int wis cha]
        do:
          - offer:
              label: End the frenzy
              text: "if this takes finesse, thought or talk"
              do: &calm [unmark: {name: frenzied}]
      - {hook: [scene_end, camp], needs: [marked frenzied], do: *calm}

  Vandal:
    text: >-
      A hit to Discern Realities also shows what is weak. Best someone in power for advantage on
      your next move against their underlings.
    plain: [vandal]
    fiction: ["prove~ <self> superior"]
    examples: [Omar proves himself superior]
    counterexamples: [some vandal has defaced the statue]
    success:
      do:
        - grant: {bonus: {edge: advantage, lasts: once, when: against the bested one's underlings}}
    effects:
      - hook: [hit]
        moves: [discern_realities]
        last: true
        do: [remind: "They may also ask, for free: what here is weak or easily hurt?"]

  Ironhide:
    text: 1 armor while you wear none and are within your Load. A shield is allowed.
    bonuses: [{to: armor, amount: "1", base: true, needs: [not armored, not encumbered]}]

  Herculean Appetites:
    text: >-
      While chasing an appetite, you may reroll one die of a move and keep the result. If you do,
      a 1 on any of the dice brings a complication.
    effects:
      - hook: [rolled]
        needs: [not making last_breath]
        do:
          - offer:
              label: Appetite
              text: reroll one die, if chasing one
              do: [run: reroll_die]
    picks:
      - id: appetites
        name: appetites
        count: 2
        swap_once: true
        options:
          - {label: Pure destruction, words: [destruction]}
          - {label: Power over others, words: [power]}
          - {label: Mortal pleasures, words: [pleasure, pleasures]}
          - {label: Conquest}
          - {label: Discovering lost knowledge, words: [knowledge, lost knowledge]}
          - {label: Riches and property, words: [riches, property]}
          - {label: Fame and glory, words: [fame, glory]}

  Musclebound:
    text: In your hands every melee weapon is forceful and messy.
    plain: [musclebound]
    examples: [Omar uses Musclebound]
    bonuses: [{to: damage, tags: [forceful, messy], needs: [attacks melee]}]

  The Upper Hand:
    text: On a 7-9 at your Last Breath you may put your own offer to Death. Refused, you die.
    plain: [the upper hand]
    examples: [Omar uses The Upper Hand]
    counterexamples: [the goblins have the upper hand]
    adds:
      - move: last_breath
        options: [{label: Own offer, text: "they name the terms; if Death refuses, they die"}]

  Herald of War:
    text: >-
      Sound your horn in battle. You have disadvantage unless you have slain a foe in this fight,
      and since you last blew it.
    fiction: ["(blow~|sound~) <their> [brazen|war] horn"]
    examples: [Omar blows his horn, give me a herald of war]
    counterexamples: [a horn sounds in the distance]
    roll: con
    success: {pick: 2}
    partial: {pick: 1}
    options:
      - label: Courage
        text: allies lose their fear; advantage on their next damage
        do: [grant: {to: allies, bonus: {to: damage, edge: advantage, lasts: once}}]
      - {label: Shake, text: one enemy is rattled or distracted}
      - {label: Challenge, text: a worthy foe takes them for the chief threat}
      - {label: Terror, text: "the enemy is afraid, and may break if pressed"}
    bonuses:
      - label: no fresh kill
        moves: [herald_of_war]
        edge: disadvantage
        needs: [not marked blooded]
    effects:
      - {hook: [slew], needs: [not marked blooded], do: [mark: {name: blooded}]}
      - hook: [hit, miss]
        moves: [herald_of_war]
        needs: [marked blooded]
        do: &stale [unmark: {name: blooded}]
      - {hook: [scene_end], needs: [marked blooded], do: *stale}

  Mark of Might:
    text: >-
      Dwell on your triumphs and take a sign of your power, such as a braid or a scar. Any thinking
      mortal who sees it knows to take you seriously.
    fiction: ["reflect~ on <their> past glories"]
    examples: [Omar reflects on his past glories]

  For the Blood God:
    text: Sacrifice what your gods prize, by the old rites.
    phrases: ["(sacrifice|sacrifices) to (my|his|her|their|the) (gods|ancestors|totem|blood god)"]
    fiction: ["(make~|offer~) a (blood|ritual) sacrifice", "(make~|offer~) a sacrifice"]
    examples: [Omar sacrifices to his gods, roll for the blood god]
    counterexamples: [we all have to make sacrifices]
    roll: wis
    success: {text: "Give them an insight into their trouble, or a boon."}
    partial: {text: "The gods take some of their flesh too, then give an insight or a boon."}
    picks: [{id: sacrifice, name: gods' chosen sacrifice, examples: [gold, blood, bones]}]

  Unbreaking:
    text: When you Make Camp, tell of a scar from your last fight to heal 1d6 more or a debility.
    effects:
      - hook: [camp]
        do:
          - offer:
              label: Scar
              text: tell of one to heal 1d6 or a debility
              do:
                - choose:
                    options:
                      - {label: HP, text: heal 1d6 more, do: [heal: {amount: 1d6}]}
                      - {label: Debility, text: end one, needs: [debilitated], do: [cure: self]}

  Rally to me!:
    text: Recruit with advantage by calling warriors to your banner. Those who join are warriors.
    phrases: ["(rally|rallies) [the|some] warriors [to (my|his|her|their) banner]"]
    fiction: ["raise~ <their> banner"]
    examples: [Omar rallies warriors to his banner]
    via: recruit
    bonuses:
      - moves: [recruit]
        edge: advantage
        when: if they call warriors to their banner
        then: [mark: {name: rallying warriors}]

  No Chains shall hold me:
    text: Mark a debility to burst any restraint on your body or mind.
    fiction: ["(break~|burst~) [free of|out of] <their> (chains|restraints)"]
    examples: [Omar breaks free of his chains, Omar uses No Chains shall hold me]
    counterexamples: [there are no chains on the door]
    success: {do: [debility: self]}

  Is That All You've Got?:
    text: Choose to take the whole force of an attack.
    fiction: ["take~ the full brunt [of (the|an|that) (attack|blow)]"]
    examples: [Omar takes the full brunt of the attack, "roll is that all you've got"]
    roll: con
    success:
      text: The damage is halved before armor.
      pick: 1
      do: [boost: {to: harm, tags: [halved_first]}]
    partial: {pick: 1}
    options:
      - {label: Opening, text: the enemy drops its guard}
      - {label: Weakness, text: they spot one and say what it is}
      - {label: Unnerve, text: the enemy is enraged or terrified}
      - {label: Unmoved, text: the attack does nothing but its damage}

  Barbarian Capstone:
    text: On a 12+ to Hack and Slash, the foe also loses something physical that you name.
    from_level: 6
    effects:
      - hook: [great]
        moves: [hack_and_slash]
        do: [remind: "They name something that the foe loses: a weapon, its footing, a limb."]
