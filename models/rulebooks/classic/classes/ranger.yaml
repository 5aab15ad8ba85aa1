source: Dungeon World, The Ranger

playbooks:
  Ranger:
    text: A tracker and archer with a faithful animal.
    hp: 8
    load: 11
    damage: d8
    stats: {str: 12, dex: 16, con: 13, int: 9, wis: 15, cha: 8}
    starting: [hunt_and_track, called_shot, animal_companion, command]
    backgrounds: [ranger_elf, ranger_human]
    advanced:
      - half_elven
      - wild_empathy
      - familiar_prey
      - vipers_strike
      - camouflage
      - mans_best_friend
      - blot_out_the_sun
      - well_trained
      - god_amidst_the_wastes
      - follow_me
      - a_safe_place
      - wild_speech
      - hunters_prey
      - vipers_fangs
      - smaugs_belly
      - strider
      - a_safer_place
      - observant
      - special_trick
      - unnatural_ally
    drives:
      - {label: Chaotic, text: "loose somebody's chains, of iron or any other kind"}
      - {label: Good, text: take a risk to fight something unnatural}
      - {label: Neutral, text: come to the aid of a wild beast or spirit}
    bonds:
      - {label: Guide, text: "{name} is in my debt for a journey that I led."}
      - {label: Kindred, text: "{name} loves the wild, which makes us friends."}
      - {label: Scorn, text: "{name} scorns the wild, and has my scorn in turn."}
      - {label: Pupil, text: "{name} is lost outdoors, and needs my lessons."}
    gear: [rations, leather_armor, arrows]
    kits:
      - name: armament
        options:
          - {label: Bow and short sword, items: [hunters_bow, short_sword]}
          - {label: Bow and spear, items: [hunters_bow, {item: spear, change: {tags: [reach]}}]}
      - name: gear
        options:
          - {label: Rations, items: [adventuring_gear, rations]}
          - {label: Arrows, items: [adventuring_gear, arrows]}

moves:
  Elf:
    id: ranger_elf
    text: On a perilous journey in the wilds, your job is always a 10+.
    bonuses: [{moves: [trailblazer, scout, quartermaster], tier: success, when: in the wilds}]

  Human:
    id: ranger_human
    text: Camping in a town or a dungeon costs you no ration.
    bonuses: [{ignores: hunger, moves: [make_camp], needs: [said dungeon town]}]

  Hunt and Track:
    text: Follow the signs that a creature has left.
    phrases: [(hunts|hunting) and (tracks|tracking)]
    fiction:
      - "follow~ (the|its|their) (tracks|spoor|footprints)"
      - "(follow~|pick~ up) (<some>) [_] (trail|tracks|prints|hoofprints|footprints)"
      - "track~ &(him|her|them|it|the|down|where)"
    examples: [Brianne hunts and tracks, give me a hunt and track]
    roll: wis
    success: {text: &trail "They keep the trail until it turns sharply or changes kind.", pick: 1}
    partial: {text: *trail}
    options:
      - {label: Quarry, text: the GM tells something useful of what they follow}
      - {label: Ending, text: they work out why the trail stops}

  Called Shot:
    text: Shoot a helpless or unwary foe. Simply deal your damage, or aim at a part and roll.
    phrases:
      - "called shot (to|at|on) the head => options=head"
      - "called shot (to|at|on) the (arm|arms) => options=arms"
      - "called shot (to|at|on) the (leg|legs) => options=legs"
    fiction:
      - "call~ (a|my|his|her|their) shot"
      - "aim~ for (the|his|her|its|their) (head|arm|arms|leg|legs)"
    examples: [Brianne calls her shot at the Ogre, Brianne makes a called shot to the head]
    roll: dex
    attack: ranged
    success: {pick: 1, do: [damage: {}]}
    partial: {pick: 1}
    options:
      - {label: Head, text: they are dazed for a little, do: [mark: {name: dazed, to: target}]}
      - label: Arms
        text: what is in their hands falls
        do: [mark: {name: disarmed, to: target}]
      - {label: Legs, text: they can only limp, do: [mark: {name: hobbled, to: target}]}

  Animal Companion:
    text: A faithful animal does as you wish, with no words. It knows how to fight humanoids.
    examples: [Brianne uses Animal Companion]
    picks:
      - {id: companion_name, name: companion's name, examples: [Ash, Bramble, Thistle]}
      - id: species
        name: companion's species
        options:
          - {label: Wolf}
          - {label: Cougar}
          - {label: Bear}
          - {label: Eagle}
          - {label: Dog}
          - {label: Hawk}
          - {label: Cat}
          - {label: Owl}
          - {label: Pigeon}
          - {label: Rat}
          - {label: Mule}
      - id: companion_base
        name: companion's nature
        numbers: {ferocity: ferocity, cunning: cunning, guard: companion armor, wildness: instinct}
        options:
          - label: Sturdy
            text: "ferocity 2, cunning 1, armor 1, instinct 1"
            sets: {ferocity: 2, cunning: 1, guard: 1, wildness: 1}
          - label: Keen
            text: "ferocity 2, cunning 2, armor 0, instinct 1"
            sets: {ferocity: 2, cunning: 2, guard: 0, wildness: 1}
          - label: Clever
            text: "ferocity 1, cunning 2, armor 1, instinct 1"
            sets: {ferocity: 1, cunning: 2, guard: 1, wildness: 1}
          - label: Fierce
            text: "ferocity 3, cunning 1, armor 1, instinct 2"
            sets: {ferocity: 3, cunning: 1, guard: 1, wildness: 2}
      - id: strengths
        name: strengths
        count: ferocity
        options:
          - {label: Fast}
          - {label: Burly}
          - {label: Huge}
          - {label: Calm}
          - {label: Adaptable}
          - {label: Quick reflexes}
          - {label: Tireless}
          - {label: Camouflage}
          - {label: Ferocious}
          - {label: Intimidating}
          - {label: Keen senses}
          - {label: Stealthy}
      - id: trainings
        name: trainings
        count: cunning
        options:
          - {label: Hunt}
          - {label: Search}
          - {label: Scout}
          - {label: Guard}
          - {label: Fight monsters}
          - {label: Perform}
          - {label: Labor}
          - {label: Travel}
      - id: weaknesses
        name: weaknesses
        count: wildness
        options:
          - {label: Flighty}
          - {label: Savage}
          - {label: Slow}
          - {label: Broken}
          - {label: Frightening}
          - {label: Forgetful}
          - {label: Stubborn}
          - {label: Lame}

  # Calling it is for the one case that bends another's roll: their interference.
  Command:
    text: >-
      Within its training, your companion adds ferocity to damage, armor to yours, and cunning to
      track, Discern Realities or Parley. Whoever interferes with you adds its instinct.
    plain: [command]
    phrases: ["(companion|animal) (get|gets) in the way [of] => options=instinct"]
    examples: [Brianne uses Command, "Brianne's companion gets in the way of Lux"]
    counterexamples: [the captain barks a command]
    target: ally
    bonuses:
      - label: Companion
        to: damage
        amount: ferocity
        when: if it attacks the same foe
        needs: [holds ferocity, not marked companion hurt]
      - label: Companion
        moves: [hunt_and_track, discern_realities, parley]
        amount: cunning
        when: if it helps as trained
        needs: [holds cunning]
      - {label: Companion, to: armor, amount: guard, when: if it is at hand, needs: [holds guard]}
    success:
      do:
        - needs: [helping, holds wildness, not picked Fierce, not knows unnatural_ally]
          grant:
            to: ally
            late: true
            bonus: &instinct {label: instinct, moves: [aid_or_interfere], amount: "1", lasts: once}
        - needs: [helping, picked Fierce, not knows unnatural_ally]
          grant: &two {to: ally, late: true, bonus: {<<: *instinct, amount: "2"}}
        - {needs: [helping, not picked Fierce, knows unnatural_ally], grant: *two}
        - needs: [helping, picked Fierce, knows unnatural_ally]
          grant: {to: ally, late: true, bonus: {<<: *instinct, amount: "3"}}

  Half-Elven:
    text: Your mixed blood shows, and you have the race moves of both elf and human.
    examples: [Brianne uses Half-Elven]
    until_level: 2
    grants: [ranger_elf, ranger_human]

  Wild Empathy:
    text: You and animals can talk to each other.
    fiction: ["(speak~|talk~) (with|to) [the|an] (animal|animals)"]
    examples: [Brianne speaks with the animals]

  Familiar Prey:
    text: Your lore of monsters is rolled with WIS.
    examples: [Brianne uses Familiar Prey]
    via: spout_lore
    bonuses: [&monster_lore {moves: [spout_lore], stat: wis, when: if it is about a monster}]

  Viper's Strike:
    text: A blow with a weapon in each hand does 1d4 more.
    examples: ["Brianne uses Viper's Strike"]
    bonuses: [{to: damage, amount: 1d4, when: with two weapons, needs: [not attacks ranged]}]

  Camouflage:
    text: In the wild, no foe sees you for as long as you do not stir.
    phrases: [(camouflage|camouflages) (myself|himself|herself|themselves)]
    plain: [camouflage]
    fiction: ["(blend~ (in with|into)|(keep~|lie) still in) the (trees|brush|undergrowth|grass|leaves)"]
    examples: [Brianne camouflages herself]

  Man's Best Friend:
    text: Your companion takes a whole blow for you, and has no ferocity until you both rest.
    plain: ["man's best friend"]
    fiction: ["rest~ with <their> [animal] companion => options=rested"]
    examples: [Brianne rests with her companion]
    success: {do: [{needs: [said rested], unmark: {name: companion hurt}}]}
    bonuses:
      - label: Best friend
        to: harm
        negate: true
        when: and its ferocity is 0 until it rests
        needs: [holds ferocity, not marked companion hurt]
        then: [mark: {name: companion hurt}]
    effects:
      - {hook: [camp], needs: [not said sleepless], do: [unmark: {name: companion hurt}]}

  Blot Out the Sun:
    text: Volley at several foes with one roll, for 1 ammo for each beyond the first.
    phrases: [(blots|blotting) out the sun]
    fiction: ["(fill~ the (sky|air) with|rain~ [down]) arrows"]
    examples: [Brianne blots out the sun]
    via: volley
    bonuses:
      - moves: [volley]
        when: for 1 ammo for each extra target
        needs: [ammo]
        then: [run: ammo_per_extra_target]

  Well-Trained:
    text: Your companion learns one more training.
    examples: [Brianne uses Well-Trained]
    counterexamples: [the guards are well trained]
    effects: [{hook: [learned], do: [&train {needs: [holds cunning], pick: trainings}]}]

  God Amidst the Wastes:
    text: Serve a god. You Commune and cast as a level 1 cleric, and one higher with each level.
    examples: [Brianne uses God Amidst the Wastes]
    grants: [commune, cast_a_spell]
    picks: [{id: ranger_deity, name: wild god, examples: [The Antlered One, Old Mother Rain]}]

  Follow Me:
    text: You may do two jobs on a perilous journey, and roll for each.
    examples: [Brianne uses Follow Me]
    counterexamples: [the guard says follow me]
    bonuses: [ignores: one_job]

  A Safe Place:
    text: If you arrange the night's watches, all Take Watch at +1.
    plain: [a safe place]
    fiction: ["set~ the (watch|watches)"]
    examples: [Brianne sets the watch]
    counterexamples: [you find a safe place to rest]
    success:
      do: &set_watch
        - &watchful {mark: {name: minding the watch}}
        - &alert
          grant:
            to: party
            bonus: {moves: [take_watch], amount: "1", lasts: ongoing, tied: minding the watch}
    effects:
      - &stand_down {hook: [camp, scene_end], do: [unmark: {name: minding the watch}]}
      - {hook: [camp], do: [offer: {label: Safe place, text: +1 to Take Watch, do: *set_watch}]}

  Wild Speech:
    text: You can talk with every creature that is neither magical nor planar.
    examples: [Brianne uses Wild Speech]
    from_level: 6
    replaces: wild_empathy

  Hunter's Prey:
    text: Your lore of monsters is rolled with WIS, and a 12+ earns a question of your own.
    examples: ["Brianne uses Hunter's Prey"]
    from_level: 6
    replaces: familiar_prey
    via: spout_lore
    bonuses: [*monster_lore]
    effects:
      - hook: [great]
        moves: [spout_lore]
        do: [remind: "If it is a monster, they may also ask you anything about it, once."]

  Viper's Fangs:
    text: A blow with a weapon in each hand does 1d8 more.
    examples: ["Brianne uses Viper's Fangs"]
    from_level: 6
    replaces: vipers_strike
    bonuses: [{to: damage, amount: 1d8, when: with two weapons, needs: [not attacks ranged]}]

  Smaug's Belly:
    text: Arrows at a weak spot that you know of pierce 2 armor.
    examples: ["Brianne uses Smaug's Belly"]
    from_level: 6
    bonuses: [{to: damage, piercing: 2, when: if they know its weak spot, needs: [wields near far]}]

  Strider:
    text: You may do two jobs on a perilous journey. The better of your two rolls counts for both.
    examples: [Brianne uses Strider]
    from_level: 6
    replaces: follow_me
    bonuses: [ignores: one_job]
    effects:
      - hook: [rolled]
        moves: [trailblazer, scout, quartermaster]
        do: [run: better_job_roll]

  A Safer Place:
    text: If you arrange the night's watches, all Take Watch at +1, and wake with +1 forward.
    plain: [a safer place]
    examples: [Brianne uses A Safer Place]
    counterexamples: [we should find a safer place]
    from_level: 6
    replaces: a_safe_place
    success:
      do: &set_safer_watch
        - *watchful
        - *alert
        - grant:
            to: party
            bonus: {label: well rested, amount: "1", lasts: once, needs: [not making take_watch]}
    effects:
      - *stand_down
      - hook: [camp]
        do:
          - offer:
              label: Safer place
              text: "+1 to Take Watch, and +1 forward"
              do: *set_safer_watch

  Observant:
    text: A hit to Hunt and Track also earns one Discern Realities question about the quarry.
    examples: [Brianne uses Observant]
    counterexamples: [the guard is not very observant]
    from_level: 6
    effects:
      - hook: [hit]
        moves: [hunt_and_track]
        last: true
        do: [remind: One free Discern Realities question about the quarry.]

  Special Trick:
    text: Learn a move of some other class, for use while your companion works with you.
    from_level: 6
    borrows: {starting: true}

  Unnatural Ally:
    text: "Your companion is a monster: 2 more ferocity, 1 more instinct and one more training."
    examples: [Brianne uses Unnatural Ally]
    from_level: 6
    picks: [{id: monstrous_form, name: companion's true form, examples: [Owlbear, Griffin, Worg]}]
    effects:
      - hook: [learned]
        do: [gain: {pool: ferocity, amount: "2"}, gain: {pool: wildness}, *train]
