# Hired help. In a skill the hireling is the actor, and the skill's id stands for their rank.
source: Dungeon World, Playing the Game

rules:
  hireling_costs: [victory, money, knowledge, fame, debauchery, good deeds]

moves:
  Order Hirelings:
    kind: special
    text: >-
      Send a hireling into danger, shame or madness. Roll their Loyalty. A kindness gives them +1
      forward to it and a slight -1, and it is -1 while they go unpaid.
    phrases: ["(order|orders|ordering) [a|my|his|her|their|the] (hireling|hirelings)"]
    plain: [(order|orders)]
    examples: [Lux orders a hireling, roll order hirelings]
    counterexamples: [the captain barks his orders]
    roll: loyalty
    target: ally
    bonuses: [{label: unpaid, moves: [order_hirelings], amount: "-1", needs: [target_marked unpaid]}]
    success: {text: They keep their nerve and obey.}
    partial: {text: "They obey, and later make steep demands. Refused, they leave in anger."}

  Adept:
    kind: skill
    text: Strengthens a spell, and bears its backlash.
    success: {pick: 1}
    options:
      - label: Arcane Assistance
        text: improve a spell of a level below the skill
        do: [remind: Say how the spell is improved. Any backlash hits the adept first.]

  Burglar:
    kind: skill
    text: Walks in front, and meets the traps first.
    success: {pick: 1}
    options:
      - label: Trap Disarming
        text: take a trap in full; the party has +skill and skill armor against it
        words: [experimental trap disarming]
        do:
          - grant:
              to: party
              bonus: {label: Warning, amount: burglar, lasts: once, when: against the trap, duration: {ends: scene, words: this scene}}
          - grant:
              to: party
              bonus: {label: Brace, to: armor, amount: burglar, lasts: once, when: against the trap, duration: {ends: scene, words: this scene}}
          - remind: The burglar takes the trap in full, and can disarm it while the party camps.

  Minstrel:
    kind: skill
    text: Wins friends in town, and lower prices.
    success: {pick: 1}
    options:
      - label: Hero's Welcome
        text: friends in every tavern, and the skill off each price in town
        do: [remind: "Taverns greet them as friends, and listed prices drop by the skill."]

  Priest:
    kind: skill
    text: Tends wounds, on the spot or in camp.
    success: {pick: 1}
    options:
      - label: First Aid
        text: heal twice the skill, at -1 forward for the pain
        do:
          - heal: {amount: priest+priest, to: ally}
          - grant: {to: ally, bonus: {label: first aid, amount: "-1", lasts: once}}
      - label: Ministry
        text: all who heal in camp get the skill in HP on top
        do: [remind: Make Camp adds the skill to what everyone heals.]

  Protector:
    kind: skill
    text: Steps between the employer and harm.
    success: {pick: 1}
    options:
      - label: Sentry
        text: +skill armor against one attack, then -1 skill until healed or rested
        do:
          - grant: {to: ally, bonus: {label: Sentry, to: armor, amount: protector, lasts: once}}
          - run: wear_skill protector
      - label: Intervene
        text: +1 to Defy Danger, but a 10+ is only a 7-9
        do:
          - grant:
              to: ally
              bonus:
                label: Intervene
                moves: [defy_danger]
                amount: "1"
                at: [success]
                tier: partial
                lasts: next

  Tracker:
    kind: skill
    text: Follows trails, and guides short journeys.
    success: {pick: 1}
    options:
      - label: Track
        text: study a trail during camp
        do: [remind: "They can follow it until the land, the weather or the way of travel changes."]
      - label: Guide
        text: a journey of fewer rations than the skill needs no rolls
        do: [run: guide]

  Warrior:
    kind: skill
    text: Adds to a blow, and takes what comes back.
    success: {pick: 1}
    options:
      - label: Man-at-arms
        text: +skill damage, and any counterattack falls on the warrior
        do:
          - grant:
              to: ally
              bonus: {label: man-at-arms, to: damage, amount: warrior, lasts: once, brunt: true}
          - remind: Any counterattack falls on the warrior.
