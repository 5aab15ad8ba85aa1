source: Dungeon World, The Fighter

playbooks:
  Fighter:
    text: A hardened warrior with a weapon like no other.
    hp: 10
    load: 12
    damage: d10
    stats: {str: 16, dex: 13, con: 15, int: 9, wis: 12, cha: 8}
    starting: [bend_bars_lift_gates, armored, signature_weapon]
    backgrounds: [fighter_dwarf, fighter_elf, fighter_halfling, fighter_human]
    advanced:
      - merciless
      - heirloom
      - armor_mastery
      - improved_weapon
      - seeing_red
      - interrogator
      - scent_of_blood
      - multiclass_dabbler
      - iron_hide
      - blacksmith
      - bloodthirsty
      - armored_perfection
      - evil_eye
      - taste_of_blood
      - multiclass_initiate
      - steel_hide
      - through_deaths_eyes
      - eye_for_weaponry
      - superior_warrior
    drives:
      - {label: Good, text: stand up for somebody who is not as strong}
      - {label: Neutral, text: beat a foe worth fighting}
      - {label: Evil, text: slay a foe who is helpless or has yielded}
    bonds:
      - {label: Life debt, text: "Admit it or not, {name} is alive because of me."}
      - {label: Oath, text: "I gave my word to keep {name} safe."}
      - {label: Worry, text: "I doubt that {name} will last down there."}
      - {label: Toughening, text: "{name} needs toughening, and I will see to it."}
    gear: [rations]
    kits:
      - name: defenses
        options:
          - {label: Chainmail, items: [chainmail, adventuring_gear]}
          - {label: Scale armor, items: [scale_mail]}
      - name: gear
        pick: 2
        options:
          - {label: Healing potions, items: [{item: healing_potion, count: "2"}]}
          - {label: Shield, items: [shield]}
          - {label: Remedies, items: [antitoxin, rations, poultices_and_herbs]}
          - {label: Coins, items: [{item: coins, count: "22"}]}

moves:
  Dwarf:
    id: fighter_dwarf
    text: Over a shared drink, you may Parley with CON.
    bonuses: [{moves: [parley], stat: con, when: over a shared drink}]

  Elf:
    id: fighter_elf
    text: One kind of weapon is always precise in your hands.
    picks: [{id: elven_weapon, name: precise weapon, examples: [swords, spears, axes]}]
    bonuses: [{moves: [hack_and_slash], stat: dex, when: with their chosen kind of weapon}]

  Halfling:
    id: fighter_halfling
    text: +1 to Defy Danger where being small helps.
    bonuses: [{moves: [defy_danger], amount: "1", when: if being small helps}]

  Human:
    id: fighter_human
    text: Each battle gives you a second chance. Spend it to have anybody's damage thrown again.
    pool:
      id: second_chance
      name: second chance
      most: "1"
      starts_full: true
      spend:
        - {label: Reroll damage, text: the last damage is thrown again, do: [run: reroll_damage]}
    effects:
      - hook: [dealt]
        moves: [hack_and_slash, volley]
        needs: [holds second_chance]
        do:
          - offer:
              label: Second chance
              text: "reroll that damage, once a battle"
              do: [gain: {pool: second_chance, amount: "-1"}, run: reroll_damage]
      - {hook: [scene_end], needs: [not holds second_chance], do: [gain: {pool: second_chance}]}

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

  Armored:
    text: Clumsy armor does not hinder you.
    examples: [Lux uses Armored]
    bonuses: [ignores: clumsy]

  Signature Weapon:
    text: "You carry a weapon that is yours alone: its kind, range, two enhancements and look."
    examples: [Lux uses Signature Weapon]
    picks:
      - id: weapon_kind
        name: signature weapon
        options:
          - {label: Sword, forges: {name: sword, weight: 2}}
          - {label: Axe, forges: {name: axe, weight: 2}}
          - {label: Hammer, forges: {name: hammer, weight: 2}}
          - {label: Spear, forges: {name: spear, weight: 2}}
          - {label: Flail, forges: {name: flail, weight: 2}}
          - {label: Fists, forges: {name: fists, weight: 2}}
      - id: weapon_range
        name: weapon's range
        options:
          - {label: Hand, forges: {tags: [hand]}}
          - {label: Close, forges: {tags: [close]}}
          - {label: Reach, forges: {tags: [reach]}}
      - id: enhancements
        name: enhancements
        count: 2
        options:
          - {label: Hooks and spikes, text: "+1 damage, +1 weight", forges: {damage: 1, weight: 1}}
          - {label: Sharp, text: +2 piercing, forges: {piercing: 2}}
          - {label: Perfectly weighted, text: precise, forges: {tags: [precise]}}
          - {label: Serrated edges, text: +1 damage, words: [serrated], forges: {damage: 1}}
          - {label: Glows, text: it shines near a kind of creature that you name}
          - {label: Huge, text: messy and forceful, forges: {tags: [messy, forceful]}}
          - {label: Versatile, text: a second range}
          - {label: Well-crafted, text: -1 weight, forges: {weight: -1}}
      - id: second_range
        name: second range
        options:
          - {label: Also hand, needs: [picked Versatile, not picked Hand], forges: {tags: [hand]}}
          - label: Also close
            needs: [picked Versatile, not picked Close]
            forges: {tags: [close]}
          - label: Also reach
            needs: [picked Versatile, not picked Reach]
            forges: {tags: [reach]}
      - id: weapon_look
        name: weapon's look
        options:
          - {label: Ancient}
          - {label: Unblemished}
          - {label: Ornate}
          - {label: Blood-stained}
          - {label: Sinister}

  Merciless:
    text: Your blows do 1d4 more.
    examples: [Lux uses Merciless]
    counterexamples: [the sun is merciless]
    bonuses: [{to: damage, amount: 1d4}]

  Heirloom:
    text: Ask the spirits in your signature weapon about your plight. They may have questions too.
    phrases: ["(consult|consults) (my|his|her|their) (weapon|heirloom)"]
    plain: [heirloom]
    fiction: ["consult~ the spirits (in|of) <their> [signature] (weapon|sword|axe)"]
    examples: [Lux consults her weapon, Lux uses Heirloom]
    counterexamples: [the ring is a family heirloom]
    roll: cha
    success: {text: The spirits answer in useful detail.}
    partial: {text: The spirits give only a vague sense of it.}

  Armor Mastery:
    text: Let your armor or shield take a whole blow. It loses 1 armor, and is ruined at 0.
    examples: [Lux uses Armor Mastery]
    bonuses:
      - &by_armor
        to: harm
        negate: true
        when: and the armor loses 1
        needs: [armored]
        then:
          - &wear
            choose:
              options:
                - {label: Armor, needs: [armored], do: [run: wear_down armor]}
                - {label: Shield, needs: [carries shield], do: [run: wear_down armor_bonus]}
      - &by_shield
        to: harm
        negate: true
        when: and the shield loses 1
        needs: [not armored, carries shield]
        then: [*wear]

  Improved Weapon:
    text: Your signature weapon gains a third enhancement.
    examples: [Lux uses Improved Weapon]
    effects:
      - hook: [learned]
        do:
          - {needs: [knows signature_weapon], pick: enhancements}
          - needs:
              - picked Versatile
              - not picked Also hand
              - not picked Also close
              - not picked Also reach
            pick: second_range

  Seeing Red:
    text: +1 to Discern Realities in a fight.
    examples: [Lux uses Seeing Red]
    via: discern_realities
    bonuses: [{moves: [discern_realities], amount: "1", when: in a fight}]

  Interrogator:
    text: Parley with STR if your leverage is the harm that you are about to do.
    examples: [Lux uses Interrogator on the Ogre]
    via: parley
    bonuses: [{moves: [parley], stat: str, when: if they threaten violence}]

  Scent of Blood:
    text: After you Hack and Slash a foe, your next blow on it does 1d4 more.
    examples: [Lux uses Scent of Blood]
    counterexamples: [the scent of blood fills the room]
    effects:
      - hook: [rolled]
        moves: [hack_and_slash]
        last: true
        do:
          - needs: [target_up]
            grant: {against_target: true, bonus: {to: damage, amount: 1d4, lasts: once}}

  Multiclass Dabbler:
    text: Learn a move of some other class, as if you were a level lower.
    borrows: {starting: true, levels_lower: 1}

  Iron Hide:
    text: +1 armor.
    examples: [Lux uses Iron Hide]
    bonuses: [{to: armor, amount: "1"}]

  Blacksmith:
    text: At a forge, destroy a magic weapon to give its powers to your signature weapon.
    plain: [blacksmith]
    fiction: ["reforge~ <their> [signature] weapon"]
    examples: [Lux reforges her weapon, Lux uses Blacksmith]
    counterexamples: [the blacksmith waves you in]
    picks: [{id: grafted_powers, name: grafted powers, count: 0, examples: [Flame, Frost]}]
    success:
      do:
        - pick: grafted_powers
        - remind: 'The magic weapon is gone. Say which, as in "drops the sword".'

  Bloodthirsty:
    text: Your blows do 1d8 more.
    examples: [Lux uses Bloodthirsty]
    counterexamples: [a bloodthirsty mob gathers]
    from_level: 6
    replaces: merciless
    bonuses: [{to: damage, amount: 1d8}]

  Armored Perfection:
    text: >-
      Let your armor or shield take a whole blow, for +1 forward on whoever struck. It loses 1
      armor, and is ruined at 0.
    examples: [Lux uses Armored Perfection]
    from_level: 6
    replaces: armor_mastery
    bonuses:
      - <<: *by_armor
        then: &riposte [*wear, grant: {against_target: true, bonus: {amount: "1", lasts: once}}]
      - {<<: *by_shield, then: *riposte}

  Evil Eye:
    text: Glare about you as a fight begins. Each hold pins one NPC with your stare.
    phrases: ["(give|gives) [them|him|her|it] the evil eye"]
    plain: [evil eye]
    fiction: ["(glare~|stare~) (<them> down|down the)"]
    examples: [Lux gives them the evil eye, Lux uses Evil Eye]
    from_level: 6
    requires: seeing_red
    roll: cha
    success: {do: [gain: {pool: evil_eye, amount: "2", reset: true}]}
    partial: {do: [gain: {pool: evil_eye, amount: "1", reset: true}]}
    miss: {text: Every foe marks them as the one to bring down first.}
    pool:
      id: evil_eye
      ends_with_scene: true
      spend:
        - label: Stare
          text: an NPC can do nothing until you look away
          words: [stares, stare down, eye contact]

  Taste of Blood:
    text: After you Hack and Slash a foe, your next blow on it does 1d8 more.
    examples: [Lux uses Taste of Blood]
    counterexamples: [the taste of blood fills your mouth]
    from_level: 6
    replaces: scent_of_blood
    effects:
      - hook: [rolled]
        moves: [hack_and_slash]
        last: true
        do:
          - needs: [target_up]
            grant: {against_target: true, bonus: {to: damage, amount: 1d8, lasts: once}}

  Multiclass Initiate:
    text: Learn a second move of some other class, as if you were a level lower.
    from_level: 6
    requires: multiclass_dabbler
    borrows: {starting: true, levels_lower: 1}

  Steel Hide:
    text: +2 armor.
    examples: [Lux uses Steel Hide]
    from_level: 6
    replaces: iron_hide
    bonuses: [{to: armor, amount: "2"}]

  Through Death's Eyes:
    text: As a battle starts, glimpse the fate of its NPCs.
    fiction: ["go~ into battle"]
    examples: [Lux goes into battle, "roll through death's eyes"]
    from_level: 6
    roll: wis
    success: {text: "They pick an NPC to survive and another to fall. Make it so, if you can."}
    partial: {text: "They pick an NPC to survive, or else one to fall. Make it so, if you can."}
    miss:
      text: The end that they glimpse is theirs.
      do:
        - mark: {name: death-haunted}
        - grant: {bonus: {amount: "-1", lasts: ongoing, tied: death-haunted}}
    effects: [{hook: [scene_end], do: [unmark: {name: death-haunted}]}]

  Eye for Weaponry:
    text: A look at a foe's arms tells you its damage. The GM says what it is.
    fiction: ["look~ over (its|their) (weaponry|weapons)"]
    examples: [Lux uses Eye for Weaponry, Lux looks over its weaponry]
    from_level: 6

  Superior Warrior:
    text: A 12+ to Hack and Slash lands, draws no blow, and leaves the foe awed or afraid.
    examples: [Lux uses Superior Warrior]
    from_level: 6
    effects:
      - hook: [great]
        moves: [hack_and_slash]
        instead: true
        last: true
        do:
          - remind: The enemy cannot strike back, and is awed, dismayed or afraid.
          - damage: {}
