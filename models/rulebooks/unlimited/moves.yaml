# Where the hack's basic moves differ from dungeon_world/moves.yaml.
source: Unlimited Dungeons, Basic Moves

moves:
  Volley:
    options:
      - {label: Danger, text: they expose themselves to get the shot}
      - label: Weak shot
        text: damage with disadvantage
        words: [less damage, disadvantage, take what i can get]
        do: [boost: {to: damage, edge: disadvantage}]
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
        - label: Draw attention
          text: every eye leaves the ward for the defender
          words: [attention]
        - label: Strike back
          text: their own damage, with disadvantage
          words: [strikes back, hit back, deal damage, deal my damage, counterattack]
          do: [damage: {bonuses: [{to: damage, edge: disadvantage}]}]

  Discern Realities:
    success:
      pick: 3
      do: &answers
        - grant:
            bonus: {label: answers, edge: advantage, lasts: once, when: when acting on the answers, duration: {ends: scene, words: this scene}}
    partial: {pick: 1, do: *answers}

  Parley:
    text: Press an NPC to do what they otherwise would not. Leverage lowers the price.
    success: {text: They let slip the easiest way to win them over.}
    partial: {text: "They show a way to win them over, but it is dear, tricky or foul."}

  Aid or Interfere:
    options:
      - label: Aid
        text: advantage on the roll
        do: [grant: {to: ally, late: true, bonus: {label: aid, edge: advantage, lasts: once}}]
      - label: Interfere
        text: disadvantage on the roll
        do:
          - grant:
              to: ally
              late: true
              bonus: {label: interference, edge: disadvantage, lasts: once}

  Trailblazer:
    success: {text: The way is no longer than expected., pick: 1}
    options:
      - {label: Shortcut, text: "time saved (you say how much), though no food"}
      - &landmark {label: Landmark, text: they find a notable place and map it}

  Scout:
    success: {text: Nothing takes the party by surprise., pick: 1}
    options:
      - {label: The drop, text: they surprise a threat on the way or at its end}
      - *landmark
      - {label: Sign, text: they spot the trace of a threat; say what it may mean}

  Quartermaster:
    success: {text: "They stretch the food, or find more.", do: [run: recover_rations]}

items:
  halfling pipeleaf: {text: "Shared (two uses), advantage to Parley with the smoker."}
  bloodweed: {text: The victim's damage has disadvantage until cured.}
  serpent's tears: {text: Damage against the victim has advantage.}
