source: Dungeon World, The Immolator
supplement: true

playbooks:
  Immolator:
    text: A firestarter who bought power with sacrifice.
    hp: 4
    load: 9
    damage: d8
    stats: {str: 8, dex: 9, con: 16, int: 15, wis: 13, cha: 12}
    starting:
      [burning_brand, give_me_fuel_give_me_fire, fighting_fire_with_fire, zuko_style, hand_crafted]
    backgrounds: [immolator_human, immolator_salamander]
    advanced:
      - lore_of_flame
      - burns_twice_as_bright
      - burns_half_as_long
      - this_killing_fire
      - firebrand
      - ogdru_jahad
      - moth_to_the_flame
      - burning_bridges
      - the_enkindler
      - sick_burn
      - from_hells_heart
      - burning_ring_of_fire
      - fanning_the_flames
      - watch_the_world_burn
    drives:
      - {label: Evil, text: give the fire a victim who does not consent}
      - {label: Chaotic, text: set a perilous new idea going}
      - {label: Neutral, text: do a service in return for a willing sacrifice}
    bonds:
      - {label: Scorched, text: "{name} has been burned, and knows what I can do."}
      - {label: Lesson, text: "{name} will learn from me what sacrifice is."}
      - {label: Debt, text: "I burned an offering for {name}, and the debt is not yet paid."}
    gear: [symbol of past sacrifices, adventuring_gear, healing_potion]
    kits:
      - name: gear
        pick: 2
        options:
          - {label: Rations, items: [rations]}
          - {label: Healing potion, items: [healing_potion]}
          - {label: Coins, items: [{item: coins, count: "10"}]}

moves:
  Human:
    id: immolator_human
    text: Camping beside a great open fire heals you fully.
    effects:
      - hook: [camp]
        needs: [hp_below max_hp]
        do:
          - offer:
              label: Bonfire
              text: "all HP back, if they camp by a great open fire"
              do: [heal: {amount: max_hp}]

  Salamander:
    id: immolator_salamander
    text: Only magical heat and fire can hurt you.
    bonuses: [{to: harm, negate: true, when: if it is ordinary heat or fire}]

  Burning Brand:
    text: >-
      Call up a weapon of flame: fiery, touch, dangerous, and good for 3 attacks. It attacks with
      INT, if that is your better stat.
    phrases: ["(conjure|conjures|summon|summons) (a|my|his|her|their) [burning] brand"]
    fiction:
      - "(conjure~|summon~) <some> (weapon|sword|blade|whip|spear) of [pure] (flame|fire)"
      - "(conjure~|summon~) <some> (flaming|fiery|burning) (weapon|sword|blade|whip|spear)"
    examples: [Omar uses Burning Brand, Omar conjures his brand, Omar conjures a blade of flame]
    roll: con
    success: {pick: 2}
    partial: {pick: 1}
    options:
      - {label: Hand, text: hand range, do: [run: shape_brand hand]}
      - {label: Thrown, text: thrown and near, do: [run: shape_brand thrown near]}
      - {label: Fierce, text: +1 damage, words: [damage], do: [run: stoke_brand]}
      - {label: Safe, text: it is not dangerous, words: [not dangerous], do: [run: tame_brand]}
    pool: {id: brand_uses, name: brand uses}
    bonuses: [{moves: [hack_and_slash, volley], stat: int, needs: [wields burning_brand, better int]}]
    effects:
      - hook: [hit]
        moves: [burning_brand]
        do: [run: light_brand, gain: {pool: brand_uses, amount: "3", reset: true}]
      - hook: [rolled]
        moves: [hack_and_slash, volley]
        needs: [wields burning_brand]
        last: true
        do: &burn_down
          - gain: {pool: brand_uses, amount: "-1"}
          - {needs: [not holds brand_uses], run: quench_brand}
      - {hook: [dealt], needs: [wields burning_brand, not making hack_and_slash volley], do: *burn_down}

  Give Me Fuel, Give Me Fire:
    text: Stare into somebody's eyes, and their player must tell you what they desire most.
    phrases: [give me fuel]
    fiction: ["(gaze~|stare~) [intensely|deeply|deep] into <some> [_] [s] eyes"]
    examples: [Omar uses Give Me Fuel, Omar gazes into her eyes]

  Fighting Fire with Fire:
    text: >-
      If a blow costs you an odd number of HP, roll 1d4. Add it to your brand's uses, take it
      forward to call up a brand, or take it off the damage.
    effects:
      - hook: [harmed]
        needs: [odd_wound]
        do:
          - offer:
              label: Inner fire
              text: 1d4 to the brand or off the damage
              do: [run: inner_fire]

  Zuko Style:
    text: Make a flame obey you.
    fiction: ["(bend~|shape~|command~|control~) <some> (flame|flames|fire)"]
    examples: [Omar uses Zuko Style, Omar bends the flame]
    roll: wis
    success: {text: It moves and takes shape as they wish until its fuel runs out.}
    partial: {text: It obeys for a moment only.}

  Hand Crafted:
    text: >-
      Your bare hands are forge and tools enough to make or unmake ordinary metalwork. Unmaking it
      in haste or peril may mean Defying Danger.
    plain: [hand crafted]
    fiction: ["(shape~|forge~|melt~|unmake~) <some> [_] with <their> [bare] hands"]
    examples: [Omar uses Hand Crafted]
    counterexamples: [the chairs are hand crafted]

  Lore of Flame:
    text: Search a fire for answers.
    fiction: ["(stare~|gaze~|peer~) into <some> (fire|flame|flames|campfire|embers)"]
    examples: [Omar uses Lore of Flame, Omar stares into the fire]
    roll: wis
    success: {text: "Tell them something new about their plight, in useful detail."}
    partial: {text: "Give them a vague sense of something new, or say that they know it all."}

  Burns Twice as Bright:
    text: >-
      Give up a feeling, a memory or a part of yourself to lift anybody's miss to a 7-9, or 7-9 to
      a 10+. It comes with Burns Half as Long, which you must use before you do this again.
    phrases: ["(channel|channels) the flames of fate"]
    examples: [Omar channels the flames of fate]
    target: ally
    grants: [burns_half_as_long]
    pool: {id: flame_of_fate, name: flame of fate, most: "1", starts_full: true}
    success:
      do:
        - {needs: [not holds flame_of_fate], remind: Not again until they use Burns Half as Long.}
        - needs: [holds flame_of_fate]
          run: lift_fate
    effects:
      - hook: [miss, partial]
        do:
          - needs: [holds flame_of_fate]
            offer:
              label: Twice as bright
              text: "a tier better, for a part of themselves"
              do: [run: lift_fate]

  Burns Half as Long:
    text: Turn a 10+ into a miss, and Burns Twice as Bright is yours to use again.
    phrases: ["(sacrifice|sacrifices) (a|the|my|his|her|their) victory"]
    examples: [Omar sacrifices a victory]
    target: ally
    requires: burns_twice_as_bright
    success: {do: [run: sink_fate]}
    effects:
      - hook: [success]
        needs: [not holds flame_of_fate]
        do:
          - offer:
              label: Half as long
              text: "make it a miss, to regain Burns Twice as Bright"
              do: [run: sink_fate]

  This Killing Fire:
    text: Your Burning Brand may also be messy, forceful, reach, near or far.
    adds:
      - move: burning_brand
        options:
          - {label: Messy, do: [run: shape_brand messy]}
          - {label: Forceful, do: [run: shape_brand forceful]}
          - {label: Reach, do: [run: shape_brand reach]}
          - {label: Near, do: [run: shape_brand near]}
          - {label: Far, do: [run: shape_brand far]}

  Firebrand:
    text: Put a new idea into an NPC's head.
    plain: [firebrand]
    fiction: ["(plant~|introduce~) (an|a new) idea"]
    examples: [Omar uses Firebrand, Omar plants an idea]
    counterexamples: [the preacher is a real firebrand]
    roll: cha
    success: {text: "The NPC takes it for their own, and is on fire with it."}
    partial: {text: The NPC's zeal lasts a couple of days.}
    miss: {text: "The NPC hates it, and says so to others."}

  Ogdru Jahad:
    text: You can work a wizard's Ritual. The GM always names a sacrifice that it needs.
    grants: [ritual]
    effects: [{hook: [call], moves: [ritual], do: [remind: Say what they must sacrifice for it.]}]

  Moth to the Flame:
    text: Lure a feeble mind with the fire inside you.
    plain: [moth to the flame]
    fiction: ["tempt~ <some> [_] [_] with <their> inner fire"]
    examples: [Omar uses Moth to the Flame]
    counterexamples: [he is drawn like a moth to the flame]
    roll: wis
    success: {text: The victim follows and obeys until something startles them.}
    partial: {text: The victim is only dazed or distracted.}
    miss: {text: "Buried longings wake in the victim, who grows wild."}

  Burning Bridges:
    text: >-
      In place of Last Breath, you may give up a bond for good and live, with 1d6 HP. It may never
      be replaced.
    effects: [{hook: [dying], needs: [bonded], do: [run: burn_a_bond, heal: {amount: 1d6}]}]

  The Enkindler:
    text: Put heart into others.
    phrases: [enkindler]
    fiction: ["(bolster~|kindle~) <some> [_] [s] courage"]
    examples: [Omar uses The Enkindler, Omar bolsters their courage]
    target: ally
    roll: cha
    success: {text: "Their fear is gone at once, and they are brave."}
    partial: {text: "They are brave for a moment, and then lose their nerve."}
    miss: {text: They cower from the one who meant to hearten them.}

  Sick Burn:
    text: Insult an NPC.
    plain: [sick burn]
    fiction: ["insult~ &(the|him|her|them|that)"]
    examples: [Omar uses Sick Burn, Omar insults the Ogre]
    counterexamples: [oh that was a sick burn]
    roll: cha
    success: {text: "The NPC has no answer, and every listener scorns them."}
    partial: {text: The NPC will take revenge one day.}
    miss: {text: The NPC explodes on the spot.}

  From Hell's Heart:
    text: >-
      Any fire that you call up may be black hellfire, which has no heat, ignores armor and cannot
      hurt the soulless.
    from_level: 6
    bonuses: [{label: Hellfire, to: damage, tags: [ignores_armor], when: if the foe has a soul}]

  Burning Ring of Fire:
    text: Weld a willing soul to your own, past any mortal undoing.
    fiction: ["fuse~ (souls|<some> [_] [s] soul)"]
    examples: [Omar uses Burning Ring of Fire on Avon]
    from_level: 6
    target: ally
    roll: cha
    success: {text: "Each senses the other and the other's moods, however far apart."}
    partial:
      text: "Each senses the other and the other's moods, and suffers the other's debilities."
      do:
        - {needs: [helping], run: fuse_souls}
        - needs: [not helping]
          offer: {label: Fuse, text: if it is one of the party, do: [run: fuse_souls anyone]}
    miss:
      text: "It does not take, and their bonds with each other are gone."
      do:
        - {needs: [helping], run: sever_bonds}
        - needs: [not helping]
          offer: {label: Sever, text: if it is one of the party, do: [run: sever_bonds anyone]}

  Fanning the Flames:
    text: Firebrand works on a crowd of about a dozen.
    plain: [fanning the flames]
    phrases: ["(fan|fans) the flames of the crowd"]
    examples: [Omar uses Fanning the Flames]
    counterexamples: [the wind is fanning the flames]
    from_level: 6
    requires: firebrand
    via: firebrand

  Watch the World Burn:
    text: >-
      Name a sacrifice and bring down a firestorm as wide as a village. It harms all that is under
      it, as the GM sees fit.
    plain: [watch the world burn]
    fiction: ["(call~|summon~) [down] a firestorm"]
    examples: [Omar uses Watch the World Burn, Omar calls down a firestorm]
    counterexamples: [some men want to watch the world burn]
    from_level: 6
    roll: wis
    success: {text: "Fire rains down, and they can stop it without much trouble."}
    partial: {text: "Fire rains down, and spreads wherever the wind takes it."}
    miss: {text: "Fire rains down, and a clever, ravenous thing rides in on it."}
