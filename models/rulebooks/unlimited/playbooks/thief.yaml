source: Unlimited Dungeons, The Thief

playbooks:
  Thief:
    text: A sneak who finds traps, opens locks and strikes unseen.
    hp: 16
    load: 9
    damage: d6+1
    stats: {str: -1, dex: 2, con: 0, int: 0, wis: 1, cha: 1}
    starting: [danger_sense, backstab, tricks_of_the_trade, pants_on_fire]
    backgrounds: [burglar, assassin, street_rat]
    advanced:
      - connections
      - shoot_first
      - silvertongue
      - escape_route
      - poisoner
      - heist
      - like_a_ghost
      - borrowed_move
      - thief_capstone
    drives:
      - {label: Treasure Hunter, text: run a great risk for a rich prize}
      - {label: Infiltrator, text: get inside somewhere guarded or deadly}
      - {label: Daredevil, text: rush into peril with no plan at all}
    bonds:
      - {label: Con, text: "{name} is my partner in a swindle."}
      - {label: Backup, text: "When a job sours, I can count on {name}."}
      - {label: Debt, text: "I owe {name} for some useful introductions."}
      - {label: Lover, text: "{name} and I are lovers, or were, or nearly. Don't ask."}
      - {label: Secret, text: "{name} knows enough to get me hanged."}
      - {label: Let down, text: "I was relying on {name}, who never came."}
      - {label: Fence, text: "{name} took my goods to sell, and has yet to pay."}
      - {label: Survivors, text: "Only {name} and I came back from one shady job."}
    gear: [rations, leather_armor, {item: "thieves' tools", change: {weight: 1}}]
    kits:
      - name: armaments
        options:
          - {label: Dagger and short sword, items: [dagger, short_sword]}
          - {label: Rapier, items: [rapier]}
      - name: gear
        pick: 2
        options:
          - {label: Throwing daggers, items: [{item: throwing_dagger, count: "3"}, antitoxin]}
          - {label: Bow, items: [ragged_bow, arrows]}
          - {label: Adventuring gear, items: [adventuring_gear]}
          - {label: Healing potion, items: [healing_potion]}

items:
  brewed poison:
    text: It does what its brewer described, within the GM's caveats.
    tags: [poison]

moves:
  Burglar:
    text: On any Discern Realities or Danger Sense, even a miss, also ask what is worth taking.
    plain: [burglar]
    examples: [Omar uses Burglar]
    effects:
      - hook: [rolled]
        moves: [discern_realities, danger_sense]
        last: true
        do: [remind: "One free question: what here could I use or sell?"]

  Assassin:
    text: Your Backstab can disable a limb or a sense, and a 10+ gives three picks.
    plain: [assassin]
    examples: [Omar uses Assassin]
    counterexamples: [an assassin drops from the rafters]
    adds:
      - move: backstab
        more: {success: 1}
        options: [{label: Disable, text: one limb or sense is useless for a while}]

  Street Rat:
    text: Given some cover and a moment's distraction, you are hidden, with no roll.
    plain: [street rat]
    fiction: ["(disappear~|vanish~) from (view|sight)"]
    examples: [Omar disappears from view]

  Danger Sense:
    text: Look a place over and ask if it holds a trap or an ambush. Roll only if it does.
    phrases: ["(sense|senses) danger"]
    fiction:
      - "(check~|look~|search~) for (traps|an ambush)"
      - "(check~|look~|search~|scan~|feel~|test~) *_ for [any] (traps|tripwires|pressure plates|an ambush)"
    examples: [Omar checks for traps, Omar uses danger sense]
    roll: wis
    success: {pick: 3}
    partial: {pick: 1}
    options:
      - {label: Trigger, text: "what sets it off?"}
      - {label: Effect, text: "what does it do then?"}
      - {label: Remedy, text: "how can it be foiled?"}
      - {label: More, text: "what else should I watch for?"}

  Backstab:
    text: Strike an unwary foe in melee. Simply deal your damage, or roll for more.
    phrases: [(backstabs|backstabbing|backstabbed), back (stab|stabs), sneak (attack|attacks)]
    fiction:
      - "(stab~|knife~|shank~) (<them>|!{_:monsters} the _) (in the back|from behind)"
      - "(stab~|knife~|shank~|attack~|strike~|hit~|stick~) &({_:names} (in the back !(of|row|rank|room)|from behind|between the shoulder))"
      - "(sink~|plunge~|drive~|bury~|slip~|put~|stick~) <some> <arms> &((in|into) ({_:names} s|<their>) back !of)"
      - "(sneak~|creep~) up [(on|behind) *_] and (stab~|knife~|slit~|kill~)"
    examples: [Omar backstabs the Ogre, Omar sneak attacks the Ogre]
    roll: dex
    attack: melee
    success: {pick: 2, do: [damage: {}]}
    partial: {pick: 1, do: [damage: {}]}
    unrolled: {text: "No roll, so damage and nothing more.", do: [damage: {}]}
    effects:
      - hook: [call]
        moves: [backstab]
        needs: [not said unrolled]
        do: [run: offer_no_roll]
    options:
      - {label: Deep cut, text: damage with advantage, do: [boost: {to: damage, edge: advantage}]}
      - {label: Slip away, text: you are gone before they can react}
      - label: Hamper
        text: they reel; advantage to whoever makes use of it
        do:
          - grant:
              to: party
              bonus:
                label: Opening
                edge: advantage
                when: while the foe reels
                lasts: next
      - {label: Steal, text: "lift something in plain view, unnoticed until you show it"}
      - {label: Cut armor, text: they lose 1 armor until it is mended, do: [sunder: 1]}

  Tricks of the Trade:
    text: Open a lock, lift a purse or disarm a trap.
    fiction:
      - "pick~ (a|the|this|that|his|her|their) (lock|locks|pocket|pockets)"
      - "pickpocket~"
      - "(disable~|disarm~) (a|the|this|that) trap"
      - "(pick~|jimmy~|disarm~|disable~) <some> [_] (lock|locks|pocket|pockets|trap|traps)"
      - "use~ <their> (lockpicks|lock picks)"
      - "(lift~|swipe~|steal~|cut~) <some> (purse|wallet|keys|key)"
    examples: [Omar picks the lock, Omar disarms the trap, Omar picks his pocket]
    roll: dex
    success: {text: "They do it, with no trouble."}
    partial: {text: "They do it. Offer a choice between two of suspicion, danger and cost."}

  Pants on Fire:
    text: When a move lets anyone ask about your character, you are free to lie.
    examples: [Omar uses Pants on Fire]

  Connections:
    text: Let the underworld know what you are after.
    plain: [connections]
    fiction: ["put~ (out [the] word|the word out)"]
    examples: [Omar puts the word out, Omar uses Connections]
    counterexamples: [the baron has connections]
    roll: cha
    success: {text: Somebody has the very thing.}
    partial: {pick: 1}
    options:
      - {label: Near enough, text: you get something like it}
      - {label: Strings, text: "you get it, with strings attached"}

  Shoot First:
    text: Nothing surprises you. When a foe would have the drop on you, you act first.
    examples: [Omar uses Shoot First]

  Silvertongue:
    text: Lie or bluster your way out of trouble. The hold goes when you are found out.
    phrases: ["silver tongue"]
    fiction: ["(talk~|lie~|bluff~) <their> way (out|past|through)"]
    examples: [Omar bluffs his way out, Omar uses silver tongue]
    roll: cha
    success: {do: [gain: {pool: silvertongue, amount: "3", reset: true}]}
    partial: {do: [gain: {pool: silvertongue, amount: "1", reset: true}]}
    pool:
      id: silvertongue
      spend:
        - {label: Roam, text: move about and nobody stops you}
        - {label: Pass muster, text: bear up under a close look or questions}
        - {label: Misdirect, text: turn suspicion somewhere else, words: [misdirects]}
        - {label: Vouch, text: cover for an ally, words: [vouches]}

  Escape Route:
    text: When you are in over your head, name your way out.
    phrases: ["(name|names|take|takes) (an|my|his|her|their) escape route"]
    fiction: ["look~ for <a> (way out|exit)"]
    examples: [Omar names his escape route]
    roll: dex
    success: {text: They are gone.}
    partial: {text: "They are gone, but leave something or bring something along. Say what."}

  Poisoner:
    text: With time, materials and a safe place, brew up to three doses of a poison you describe.
    phrases: ["(brew|brews|brewing) [a|some|more] poison"]
    plain: [poisoner]
    fiction: ["(mix~|cook~) [up] [a|some|more] (poison|batch of poison)"]
    examples: [Omar brews some poison]
    success:
      do:
        - choose:
            options:
              - {label: One dose, do: [supply: {item: brewed_poison, amount: "1"}]}
              - {label: Two doses, do: [supply: {item: brewed_poison, amount: "2"}]}
              - {label: Three doses, do: [supply: {item: brewed_poison, amount: "3"}]}
        - choose:
            pick: 6
            fewer: true
            gm: true
            options:
              - {label: Fussy, text: it works only in certain conditions}
              - {label: Ingredient, text: it takes something special to make}
              - {label: Diluted, text: it comes out weaker than hoped}
              - {label: Delayed, text: it is slow to act}
              - {label: Hazardous, text: "nobody can handle it safely, not even you"}
              - {label: Side effects, text: it has plain or unwanted ones}

  Heist:
    text: Plan a theft and ask two questions. The first to act on each answer has advantage.
    phrases: ["(plan|plans|planning) (a|the) (heist|theft|robbery)"]
    plain: [heist]
    fiction: ["case~ the (joint|place|vault|house|building)"]
    examples: [Omar plans a heist]
    success: {pick: 2}
    options:
      - label: Missed
        text: "who will see that it is gone?"
        do:
          - grant:
              to: party
              bonus: &plan
                label: Missed
                when: when acting on who will notice
                edge: advantage
                lasts: once
                shared: true
      - label: Guarded
        text: "what best protects it?"
        do:
          - grant:
              to: party
              bonus: {<<: *plan, label: Guarded, when: when acting on what protects it}
      - label: Pursued
        text: "who will give chase?"
        do:
          - grant:
              to: party
              bonus: {<<: *plan, label: Pursued, when: when acting on who will give chase}
      - label: Coveted
        text: "who else is after it?"
        do:
          - grant:
              to: party
              bonus: {<<: *plan, label: Coveted, when: when acting on who else is after it}

  Like a Ghost:
    text: Make another move by stealth, with up to DEX claims. Its roll says how many are true.
    plain: [like a ghost]
    examples: [Omar uses Like a Ghost]
    counterexamples: [she looks like a ghost]
    bonuses:
      - when: if done by stealth
        then:
          - choose:
              pick: dex
              fewer: true
              options:
                - {label: Diversion, text: you draw eyes somewhere else}
                - {label: Unseen, text: you keep out of sight}
                - {label: Unheard, text: you make no sound}
                - {label: Untraced, text: you leave no sign}
          - {needs: [tier success], remind: Every claim is true.}
          - {needs: [tier partial], remind: One claim is false. You choose which.}
          - {needs: [tier miss], remind: No claim need be true.}

  Thief Capstone:
    text: On a 12+ to Defy Danger you rise above it, and the GM offers something better.
    from_level: 6
    effects:
      - hook: [great]
        moves: [defy_danger]
        do: [remind: "They rise above the danger. Give them a lucky break or a better outcome."]
