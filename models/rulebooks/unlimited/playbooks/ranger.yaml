source: Unlimited Dungeons, The Ranger

playbooks:
  Ranger:
    text: A scout and archer who enters battle with Readiness.
    hp: 18
    load: 10
    damage: d6+1
    stats: {str: 0, dex: 2, con: 1, int: 0, wis: 1, cha: -1}
    starting: [scout_ahead, skirmisher]
    backgrounds: [hunter, wilderness_guide, warden_of_nature]
    advanced:
      - blot_out_the_sun
      - camouflage
      - wild_empathy
      - gambit
      - pathfinder
      - trick_shot
      - trapper
      - borrowed_move
      - ranger_capstone
    drives:
      - {label: Wildling, text: flout a custom of civilized folk}
      - {label: Naturalist, text: come to the aid of a wild beast or spirit}
      - {label: Sentinel, text: take a risk to fight something unnatural}
    bonds:
      - {label: Shelter, text: "{name} fed and housed me when I was penniless."}
      - {label: Doubts, text: "{name} drew me into a shady venture that I now regret."}
      - {label: Admiration, text: "I could learn a great deal from {name}'s courage."}
      - {label: Minder, text: "{name} courts trouble, and needs saving from it."}
      - {label: Life debt, text: "Admit it or not, {name} is alive because of me."}
      - {label: Old foe, text: "{name} and I were enemies once, and have made peace."}
      - {label: Oath, text: "I am sworn to keep {name} safe."}
      - {label: Worry, text: "I doubt that {name} will last down there."}
    gear: [rations, leather_armor, fine_bow, arrows]
    kits:
      - name: gear
        pick: 2
        options:
          - {label: Short sword, items: [short_sword, bandages]}
          - {label: Spear, items: [spear, poultices_and_herbs]}
          - {label: Adventuring gear, items: [adventuring_gear]}
          - {label: Arrows, items: [arrows, antitoxin]}

moves:
  Hunter:
    text: >-
      A short look around tells you what tracks are here. Discern Realities from them with
      advantage, and you may ask where they lead.
    plain: [hunter]
    fiction: ["(study~|read~|examine~) the (tracks|trail|spoor)"]
    examples: [Brianne studies the tracks]
    counterexamples: [a hunter comes out of the woods]
    via: discern_realities
    bonuses: [{moves: [discern_realities], edge: advantage, when: if studying tracks}]
    adds:
      - move: discern_realities
        options: [{label: Trail, text: "(from tracks) which way did they go?"}]

  Wilderness Guide:
    text: >-
      Neither rough country nor a lost way keeps you from a place you have been. Your job on a
      perilous journey is always a 10+.
    examples: [Brianne uses Wilderness Guide]
    bonuses: [{moves: [trailblazer, scout, quartermaster], tier: success}]

  Warden of Nature:
    text: Spout Lore on monsters with WIS. Facing your favorite enemy is 1 more Readiness.
    examples: [Brianne uses Warden of Nature]
    via: spout_lore
    bonuses: [{moves: [spout_lore], stat: wis, when: if it is about a monster}]
    picks:
      - {id: favorite_enemy, name: favorite enemy, examples: [dragons, giants, goblin-kin, demons]}

  Scout Ahead:
    text: Go alone to explore somewhere dangerous.
    phrases: ["(scouts|scouting) ahead"]
    fiction: ["go~ off (alone|on <their> own) to explore"]
    examples: [Brianne scouts ahead, Brianne goes off on her own to explore]
    roll: dex
    success: {text: &back "They get back safely. Tell them what they found.", pick: 3}
    partial: {text: *back, pick: 1}
    miss:
      do:
        - choose:
            options:
              - {label: Followed, text: "you get back, with trouble close behind"}
              - {label: Missing, text: you do not come back; the story comes out later}
    options:
      - {label: Question, text: ask one from Discern Realities (may be picked again)}
      - {label: Prize, text: you bring something out; the GM says what}
      - {label: Groundwork, text: you set up something to use when you return}
      - {label: Clean, text: you leave no trace and raise no alarm}

  Skirmisher:
    text: As a battle begins, hold 1 Readiness for each yes. It lasts until the battle ends.
    plain: [(skirmish|skirmishes|skirmisher)]
    fiction: ["enter~ [a|the] (battle|fray)"]
    examples: [Brianne enters the battle, Brianne uses Skirmisher]
    counterexamples: [there was a skirmish on the road]
    success:
      do:
        - gain: {pool: readiness, amount: "0", reset: true}
        - needs: &light [not encumbered, not carries clumsy]
          remind: "Not encumbered, and in no clumsy armor: that is one yes."
        - {needs: *light, gain: {pool: readiness}}
        - choose:
            pick: 4
            fewer: true
            options:
              - label: Scouted
                text: you have scouted this threat
                do: &ready [gain: {pool: readiness}]
              - {label: Room, text: there is plenty of space to move, do: *ready}
              - {label: Larger, text: the enemy is far bigger than you, do: *ready}
              - label: Favorite
                text: it is your favorite enemy
                needs: [knows warden_of_nature]
                do: *ready
    pool:
      id: readiness
      name: Readiness
      ends_with_scene: true
      spend:
        - {label: Lure, text: draw an enemy after you into a bad spot, words: [lures]}
        - {label: Close in, text: reach an enemy before it can react, words: [closes in]}
        - {label: Disengage, text: leave a melee untouched, words: [disengages]}
        - {label: Evade, text: avoid a battlefield hazard with no roll, words: [evades]}

  Blot Out the Sun:
    text: Spend 1 ammo before you Volley to hit an area, and roll damage for each target.
    phrases: [(blots|blotting) out the sun]
    fiction: ["(fill~ the (sky|air) with|rain~ [down]) arrows"]
    examples: [Brianne blots out the sun]
    via: volley
    bonuses:
      - moves: [volley]
        when: "to hit an area, for 1 ammo"
        needs: [ammo]
        then:
          - ammo: 1
          - {needs: [tier partial success], boost: {to: damage, tags: [area]}}

  Camouflage:
    text: >-
      Keep still in the wild and no enemy sees you until you give yourself away. Move calmly and
      you leave no sound or trace.
    phrases: [(camouflage|camouflages) (myself|himself|herself|themselves)]
    plain: [camouflage]
    fiction: ["(blend~ (in with|into)|(keep~|lie) still in) the (trees|brush|undergrowth|grass|leaves)"]
    examples: [Brianne camouflages herself]

  Wild Empathy:
    text: You talk with animals, and may study, Parley with and Recruit them like people.
    fiction: ["(speak~|talk~) (with|to) [the|an] (animal|animals)"]
    examples: [Brianne speaks with the animals]

  Gambit:
    text: When an enemy makes you Defy Danger, trade a 10+ for a 7-9 and 1 Readiness.
    plain: [gambit]
    examples: [Brianne uses Gambit]
    needs_pool: readiness
    bonuses:
      - moves: [defy_danger]
        at: [success]
        tier: partial
        when: "against an enemy, for 1 Readiness"
        then: [gain: {pool: readiness}]

  Pathfinder:
    text: >-
      Defy Danger from terrain, and a hit brings one companion through too. On any roll, you may
      give up a piece of gear to escape a consequence.
    plain: [pathfinder]
    examples: [Brianne uses Pathfinder]
    effects:
      - hook: [hit]
        moves: [defy_danger]
        do:
          - offer:
              label: Pathfinder
              text: "over terrain, bring a companion"
              do:
                - remind: One companion comes through safely too.
                - offer: &sacrifice
                    label: Sacrifice
                    text: "over terrain, lose gear to escape a consequence"
                    do:
                      - choose:
                          options:
                            - label: Adventuring gear
                              text: one use; say what it was
                              needs: [carries adventuring_gear]
                              do: [supply: {item: adventuring_gear, amount: "-1"}]
                            - label: Other gear
                              text: whatever is nearest to hand
                              do: [remind: 'Say what is lost, as in "drops the bow".']
      - {hook: [miss], moves: [defy_danger], do: [offer: *sacrifice]}

  Trick Shot:
    text: Try an unlikely bow shot for a special effect. Take disadvantage to deal damage too.
    phrases: ["(try|tries|take|takes|attempt|attempts) (a trick|an improbable) shot"]
    fiction: ["(ricochet~|bounce~|bank~) <some> <missile>"]
    examples: [Brianne tries a trick shot, give me a trick shot]
    roll: dex
    attack: ranged
    success: {text: "It comes off, on one condition.", pick: 1, gm: true}
    partial:
      text: "It comes off, on up to three conditions."
      do:
        - choose:
            pick: 3
            fewer: true
            gm: true
            options: &conditions
              - {label: Time, text: they take a while to aim}
              - {label: Exposure, text: they shoot from a dangerous spot}
              - {label: Ammo, text: spend 1 ammo, needs: [ammo], do: [ammo: 1]}
              - {label: Stakes, text: something that matters is lost or put at risk}
    options: *conditions
    bonuses:
      - label: Wound
        moves: [trick_shot]
        edge: disadvantage
        when: to deal damage too
        then: [{needs: [tier partial success], damage: {}}]

  # A trap's two effects are conditions on the sheet, from its setting until it is sprung.
  Trapper:
    text: Set a trap with two effects; the GM may name a cost. Roll when a monster springs it.
    plain: [trapper]
    fiction: ["(set~|lay~) (a|another) (trap|snare) => options=unrolled", "spring~ <their> trap"]
    examples: [Brianne sets a trap, Brianne springs her trap on the Ogre]
    counterexamples: [an old trapper lives by the lake]
    roll: wis
    success: {pick: 2}
    partial: {pick: 1}
    options:
      - {label: Wound, needs: [marked set to wound], do: [damage: {tags: [weaponless]}]}
      - {label: Snare, needs: [marked set to snare], do: [mark: {name: ensnared, to: target}]}
      - {label: Alarm, needs: [marked set to ring], do: [remind: The alarm goes off.]}
      - {label: Lame, needs: [marked set to lame], do: [mark: {name: lamed, to: target}]}
      - {label: Shove, needs: [marked set to shove], do: [remind: It is moved a short way.]}
    unrolled:
      text: The trap is set. Name a cost, if there is one.
      do:
        - run: shelve_trap
        - &build
          choose:
            pick: 2
            options:
              - {label: Wound, text: it deals your damage, do: [mark: {name: set to wound}]}
              - label: Snare
                text: it holds them until they break it; the strong do so sooner
                do: [mark: {name: set to snare}]
              - label: Alarm
                text: it is loud, and you know of it wherever you are
                do: [mark: {name: set to ring}]
              - label: Lame
                text: they cannot run well until healed
                do: [mark: {name: set to lame}]
              - {label: Shove, text: it moves them a short way, do: [mark: {name: set to shove}]}
    effects:
      - {hook: [rolled], moves: [trapper], do: [run: which_trap]}
      - hook: [hit]
        moves: [trapper]
        do:  # a trap that Squire was not told of
          - <<: *build
            needs:
              - not marked set to wound
              - not marked set to snare
              - not marked set to ring
              - not marked set to lame
              - not marked set to shove
      - hook: [rolled]
        moves: [trapper]
        last: true
        do:
          - unmark: {name: set to wound}
          - unmark: {name: set to snare}
          - unmark: {name: set to ring}
          - unmark: {name: set to lame}
          - unmark: {name: set to shove}

  Ranger Capstone:
    text: On a 12+ to Volley you hit a vital spot, which ignores armor and cripples the target.
    from_level: 6
    effects:
      - hook: [great]
        moves: [volley]
        do:
          - boost: {to: damage, tags: [ignores_armor]}
          - remind: A vital spot. Say how it cripples the target.
