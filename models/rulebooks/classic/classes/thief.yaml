source: Dungeon World, The Thief

playbooks:
  Thief:
    text: A sneak who finds traps, opens locks, brews poison and strikes unseen.
    hp: 6
    load: 9
    damage: d8
    stats: {str: 8, dex: 16, con: 9, int: 12, wis: 13, cha: 15}
    starting: [trap_expert, tricks_of_the_trade, backstab, flexible_morals, poisoner]
    backgrounds: [thief_halfling, thief_human]
    advanced:
      - cheap_shot
      - cautious
      - wealth_and_taste
      - shoot_first
      - poison_master
      - envenom
      - brewer
      - underdog
      - connections
      - dirty_fighter
      - extremely_cautious
      - alchemist
      - serious_underdog
      - evasion
      - strong_arm_true_aim
      - escape_route
      - disguise
      - heist
    drives:
      - {label: Chaotic, text: rush into peril with no thought of what comes next}
      - {label: Neutral, text: "go unnoticed, or sneak in somewhere"}
      - {label: Evil, text: let another take your risk or your blame}
    bonds:
      - {label: Theft, text: "Something of {name}'s is in my pocket now."}
      - {label: Backup, text: "When a job sours, I can count on {name}."}
      - {label: Secret, text: "{name} knows enough to get me hanged."}
      - {label: Con, text: "{name} is my partner in a swindle."}
    gear: [rations, leather_armor, {item: coins, count: "10"}]
    kits:
      - name: arms
        options:
          - {label: Dagger and short sword, items: [dagger, short_sword]}
          - {label: Rapier, items: [rapier]}
      - name: ranged weapon
        options:
          - {label: Throwing daggers, items: [{item: throwing_dagger, count: "3"}]}
          - {label: Bow, items: [ragged_bow, arrows]}
      - name: gear
        options:
          - {label: Adventuring gear, items: [adventuring_gear]}
          - {label: Healing potion, items: [healing_potion]}

items:
  brewed poison:
    text: It does what its brewer described, within the GM's caveats.
    tags: [poison]

moves:
  Halfling:
    id: thief_halfling
    text: Your shots and throws do 2 more damage.
    bonuses: [{to: damage, amount: "2", needs: [attacks ranged]}]

  Human:
    id: thief_human
    text: +1 to Spout Lore and to Discern Realities where crime is concerned.
    bonuses: [{moves: [spout_lore, discern_realities], amount: "1", when: if it is about crime}]

  Trap Expert:
    text: Look a risky place over. As you cross it, each hold buys an answer.
    fiction:
      - "(check~|look~|search~|scan~|feel~|test~) *_ for [any] (traps|tripwires|pressure plates|an ambush)"
    examples: [Omar checks for traps, Omar uses Trap Expert]
    roll: dex
    success: {do: [gain: {pool: trap_expert, amount: "3", reset: true}]}
    partial: {do: [gain: {pool: trap_expert, amount: "1", reset: true}]}
    pool:
      id: trap_expert
      spend:
        - {label: Trigger, text: "any trap here, and what sets it off?"}
        - {label: Effect, text: "what happens once it is sprung?"}
        - {label: Hidden, text: "is anything more concealed nearby?"}

  Tricks of the Trade:
    text: Open a lock, lift a purse or disarm a trap.
    fiction:
      - "pickpocket~"
      - "(pick~|jimmy~|disarm~|disable~) <some> [_] (lock|locks|pocket|pockets|trap|traps)"
      - "use~ <their> (lockpicks|lock picks)"
      - "(lift~|swipe~|steal~|cut~) <some> (purse|wallet|keys|key)"
    examples: [Omar picks the lock, Omar disarms the trap, Omar picks his pocket]
    roll: dex
    success: {text: "It is done, with no trouble."}
    partial: {text: "It is done. Offer a choice of two among suspicion, danger and cost."}

  Backstab:
    text: Strike a helpless or unwary foe in melee. Simply deal damage, or roll for more.
    phrases: [(backstabs|backstabbing|backstabbed), back (stab|stabs), sneak (attack|attacks)]
    fiction:
      - "(stab~|knife~|shank~) (<them>|!{_:monsters} the _) (in the back|from behind)"
      - "(stab~|knife~|shank~|attack~|strike~|hit~|stick~) &({_:names} (in the back !(of|row|rank|room)|from behind|between the shoulder))"
      - "(sink~|plunge~|drive~|bury~|slip~|put~|stick~) <some> <arms> &((in|into) ({_:names} s|<their>) back !of)"
      - "(sneak~|creep~) up [(on|behind) *_] and (stab~|backstab|backstabs|knife~|slit~|kill~)"
    examples: [Omar backstabs the Ogre, Omar sneak attacks the Ogre]
    roll: dex
    attack: melee
    success: {pick: 2}
    partial: {pick: 1}
    unrolled: {text: "No roll, so damage and nothing more.", do: [damage: {}]}
    effects:
      - hook: [call]
        moves: [backstab]
        needs: [not said unrolled]
        do: [run: offer_no_roll]
    options:
      - {label: Slip away, text: you stay out of their reach}
      - label: Deep cut
        text: your damage and 1d6 more
        do: [damage: {bonuses: [{to: damage, label: Backstab, amount: 1d6}]}]
      - label: Upper hand
        text: +1 forward to the first who makes use of it
        do:
          - grant:
              to: party
              bonus:
                label: Upper hand
                amount: "1"
                when: when making use of it
                duration: {ends: scene, words: this scene}
                lasts: once
                shared: true
      - {label: Cut armor, text: they lose 1 armor until it is mended, do: [sunder: 1]}

  Flexible Morals:
    text: Whoever reads your alignment finds the one that you want them to.
    examples: [Omar uses Flexible Morals]

  Poisoner:
    text: >-
      One poison is safe in your hands, and you begin with three doses. Given time, makings and
      somewhere safe, you brew three more at no cost.
    phrases: ["(brew|brews|brewing) [a|some|more|my|his|her|their] poison"]
    plain: [poisoner]
    fiction: ["(mix~|cook~) [up] [a|some|more] (poison|batch of poison)"]
    examples: [Omar brews some poison]
    success: {do: &brew [choose: {of: poison}]}
    effects: [{hook: [learned], do: *brew}]
    picks:
      - id: poison
        name: poison
        options: &poisons
          - &tagit
            label: Oil of Tagit
            text: applied; they doze off
            do: [supply: {item: oil_of_tagit, amount: "3"}]
          - &bloodweed
            label: Bloodweed
            text: touch; their blows do 1d4 less until they are cured
            do: [supply: {item: bloodweed, amount: "3"}]
          - &goldenroot
            label: Goldenroot
            text: applied; they trust whoever they see first
            do: [supply: {item: goldenroot, amount: "3"}]
          - &tears
            label: Serpent's Tears
            text: touch; damage to them is the better of two rolls
            do: [supply: {item: serpents_tears, amount: "3"}]

  Cheap Shot:
    text: A Backstab does 1d6 more if the weapon is precise or of hand range.
    examples: [Omar uses Cheap Shot on the Ogre]
    counterexamples: [that was a cheap shot]
    via: backstab
    bonuses: [{to: damage, moves: [backstab], amount: 1d6, needs: [wields precise hand]}]

  Cautious:
    text: Trap Expert gives you 1 more hold, and 1 on a miss.
    examples: [Omar uses Cautious]
    counterexamples: [the guards are cautious]
    effects:
      - &one_more {hook: [hit], moves: [trap_expert], last: true, do: [gain: {pool: trap_expert}]}
      - &one_anyway
        hook: [miss]
        moves: [trap_expert]
        do: [gain: {pool: trap_expert, reset: true}]

  Wealth and Taste:
    text: Show off the best thing you own, and one onlooker of your choice must have it or its like.
    plain: [wealth and taste]
    fiction: ["flaunt~ <their> (wealth|riches|treasure)"]
    examples: [Omar flaunts his wealth]
    counterexamples: [he is a man of wealth and taste]

  Shoot First:
    text: Nothing surprises you. A foe who should have caught you napping finds you acting first.
    examples: [Omar uses Shoot First]

  Poison Master:
    text: One use of any poison makes it safe in your hands for good.
    examples: [Omar uses Poison Master]

  Envenom:
    text: On your weapon, an applied poison that is safe for you works by touch.
    phrases: ["(envenoms|envenom) (my|his|her|their) (weapon|blade|dagger|sword)"]
    fiction: ["(coat~|smear~|dip~) <their> <arms> (with|in) [the|some] poison"]
    examples: [Omar envenoms his blade]

  Brewer:
    text: Given time, makings and somewhere safe, brew three doses of a poison that you have used.
    plain: [brewer]
    fiction: ["brew~ (another|a different) poison"]
    examples: [Omar brews a different poison, Omar uses Brewer]
    counterexamples: [the brewer rolls out a barrel]
    success: {pick: 1}
    options: *poisons

  Underdog:
    text: +1 armor while the foes are more than you.
    examples: [Omar uses Underdog]
    bonuses: [{to: armor, amount: "1", when: if outnumbered}]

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
      - {label: Strings, text: "you get it, and there is a catch"}

  Dirty Fighter:
    text: If the weapon is precise or of hand range, a Backstab does 1d8 more and other blows 1d4.
    examples: [Omar uses Dirty Fighter]
    from_level: 6
    replaces: cheap_shot
    bonuses:
      - {to: damage, moves: [backstab], amount: 1d8, needs: [wields precise hand]}
      - {to: damage, amount: 1d4, needs: [wields precise hand, not making backstab]}

  Extremely Cautious:
    text: Trap Expert gives you 1 more hold, and 1 on a miss. A 12+ lays the next trap bare.
    examples: [Omar uses Extremely Cautious]
    from_level: 6
    replaces: cautious
    effects:
      - *one_more
      - *one_anyway
      - hook: [great]
        moves: [trap_expert]
        last: true
        do: [remind: "At the next trap, tell its effect, trigger and maker, and how to exploit it."]

  Alchemist:
    text: >-
      Given time, makings and somewhere safe, brew three doses of a poison that you have used, or
      of a new one that you describe.
    plain: [alchemist]
    fiction: ["(invent~|concoct~) a [new] poison => options=new_poison"]
    examples: [Omar invents a new poison, Omar uses Alchemist]
    counterexamples: [the alchemist keeps a shop here]
    from_level: 6
    replaces: brewer
    success: {pick: 1}
    options:
      - *tagit
      - *bloodweed
      - *goldenroot
      - *tears
      - label: New poison
        text: the GM adds at least one caveat
        do:
          - supply: {item: brewed_poison, amount: "3"}
          - choose:
              pick: 4
              fewer: true
              gm: true
              options:
                - {label: Fussy, text: it needs the right conditions}
                - {label: Diluted, text: it comes out feebler than hoped}
                - {label: Delayed, text: it is slow to act}
                - {label: Telltale, text: it shows plainly in other ways}

  Serious Underdog:
    text: "+1 armor, or +2 while the foes are more than you."
    examples: [Omar uses Serious Underdog]
    from_level: 6
    replaces: underdog
    bonuses:
      - {to: armor, amount: "1"}
      - {to: armor, label: Underdog, amount: "1", when: if outnumbered}

  Evasion:
    text: A 12+ to Defy Danger lifts you above it, and the GM adds something fine.
    examples: [Omar uses Evasion]
    from_level: 6
    effects:
      - hook: [great]
        moves: [defy_danger]
        do: [remind: "They rise above it. Give them more than they sought, or a graceful moment."]

  Strong Arm, True Aim:
    text: Volley by hurling a melee weapon. You lose it, and a 7-9 cannot be paid in ammo.
    examples: [Omar uses Strong Arm True Aim on the Ogre]
    from_level: 6
    via: volley

  Escape Route:
    text: When you are in over your head, say how you will get out.
    phrases: ["(name|names|take|takes) (an|my|his|her|their) escape route"]
    plain: [escape route]
    fiction: ["look~ for <a> (way out|exit)"]
    examples: [Omar names his escape route]
    from_level: 6
    roll: dex
    success: {text: They are gone.}
    partial: {text: "They may stay. If they go, say what they lose or what comes along."}

  Disguise:
    text: >-
      Given time and makings, you look just like some other being of your build. Only what you do
      can betray you.
    phrases: ["(disguise|disguises) (myself|himself|herself|themselves)"]
    plain: [disguise]
    fiction: ["(dress~ [<self>] up|pass~ <self> off) as"]
    examples: [Omar disguises himself]
    counterexamples: [the beggar is a prince in disguise]
    from_level: 6

  Heist:
    text: Name a prize and plan its theft. The GM answers, and all have +1 forward to act on it.
    phrases: ["(plan|plans|planning) (a|the) (heist|theft|robbery)"]
    plain: [heist]
    fiction: ["case~ the (joint|place|vault|house|building)"]
    examples: [Omar plans a heist]
    from_level: 6
    success:
      pick: 4
      do: [grant: {to: party, bonus: {amount: "1", lasts: once, when: when acting on the plan, duration: {ends: told, words: until it is used}}}]
    options:
      - {label: Missed, text: "who will see that it is gone?"}
      - {label: Guarded, text: "what best protects it?"}
      - {label: Pursued, text: "who will give chase?"}
      - {label: Coveted, text: "who has an eye on it too?"}
