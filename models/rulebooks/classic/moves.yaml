# Where the original game's basic moves differ from dungeon_world/moves.yaml.
source: Dungeon World, Basic Moves

moves:
  Volley:
    options:
      - {label: Danger, text: they expose themselves to get the shot}
      - label: Weak shot
        text: -1d6 damage
        words: [less damage, take what i can get]
        do: [boost: {to: damage, amount: -1d6}]
      - {label: Ammo, text: spend 1 ammo, words: [several shots, lose an arrow], needs: [ammo], do: [ammo: 1]}

  Defend:
    pool:
      id: defend
      lost_on_attack: true
      spend:
        - label: Intercept
          text: take the attack in the ward's place
          words: [redirect, redirects, intercepts, take the hit, takes the hit, take the blow]
          do: [run: intercept]
        - label: Halve
          text: halve the attack's damage or effect
          words: [half, halves]
          do: [boost: {to: harm, halve: true}]
        - label: Opening
          text: an ally takes +1 forward against the attacker
          words: [open up, opens up, open]
          do: [grant: {to: ally, against_target: true, bonus: {amount: "1", lasts: once}}]
        - label: Strike back
          text: damage equal to their level
          words: [strikes back, hit back, deal damage, deal my damage, counterattack]
          do: [damage: {amount: level}]

  Discern Realities:
    success:
      pick: 3
      do: &answers
        - grant:
            bonus: {label: answers, amount: "1", lasts: once, when: when acting on the answers, duration: {ends: scene, words: this scene}}
    partial: {pick: 1, do: *answers}

  Parley:
    text: Use leverage, something that an NPC needs or wants, to get your way.
    success: {text: They name their price and act on a promise of it.}
    partial: {text: "They name their price, and want solid proof of it first."}

  Aid or Interfere:
    options:
      - label: Aid
        text: +1 to the roll
        do:
          # A bard's Arcane Art may have made the next aid worth more.
          - needs: [not target_marked harmonized, not target_marked doubly harmonized]
            grant: {to: ally, late: true, bonus: {label: aid, amount: "1", lasts: once}}
          - needs: [target_marked harmonized, not target_marked doubly harmonized]
            grant: {to: ally, late: true, bonus: {label: aid, amount: "2", lasts: once}}
          - needs: [target_marked doubly harmonized]
            grant: {to: ally, late: true, bonus: {label: aid, amount: "4", lasts: once}}
          - unmark: {name: harmonized, to: ally}
          - unmark: {name: doubly harmonized, to: ally}
          - needs: [knows a_little_help_from_my_friends]
            grant: {bonus: {label: A Little Help, amount: "1", lasts: once}}
      - label: Interfere
        text: -2 to the roll
        do: [grant: {to: ally, late: true, bonus: {label: interference, amount: "-2", lasts: once}}]

  Trailblazer:
    success: {text: They find a quicker way. Say how much time it saves.}

  Scout:
    success: {text: They see trouble first and get the drop on it.}

  Quartermaster:
    success: {text: The journey takes one ration fewer each., do: [run: save_a_ration]}

items:
  halfling pipeleaf: {text: "Shared (two uses), +1 forward to Parley with the smoker."}
  bloodweed: {text: The victim deals -1d4 damage until cured.}
  serpent's tears: {text: "Damage against the victim is rolled twice, and the better counts."}
