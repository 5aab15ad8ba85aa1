# Where the hack differs from dungeon_world/special_moves.yaml and equipment.yaml.
source: Unlimited Dungeons, Special Moves

moves:
  Take Watch:
    success:
      text: The camp is up and ready.
      do: [grant: {to: party, bonus: {label: Take Watch, edge: advantage, lasts: once}}]

  End of Session:
    text: >-
      Mark 1 XP for a resolved bond and 1 for following your drive. Everyone marks 1 each for a
      great discovery, a notable foe beaten and a memorable treasure. Villagers count only the bond.

  Level Up:
    text: In downtime, pay your level + 10 in XP for a new move or +1 to a stat.

  Recruit:
    bonuses:
      - {label: Repute, moves: [recruit], edge: advantage, when: if they are well thought of here}
      - {label: Good pay, moves: [recruit], edge: advantage, when: if they spend freely}
    success: {text: They find the follower that they wanted.}
    partial: {text: "Somebody is willing, with a catch.", pick: 1}
    options:
      - {label: Dearer, text: the follower asks for more}
      - {label: Precondition, text: something must be done for them first}
      - {label: Poor fit, text: they are not quite what was wanted}

  Order Followers:
    kind: special
    text: Tell a follower to do something dangerous, degrading or mad. Roll their Loyalty.
    phrases: ["(order|orders|ordering) [a|my|his|her|their|the] (follower|followers)"]
    plain: [(order|orders)]
    examples: [Lux orders a follower, roll order followers]
    counterexamples: [the captain barks his orders]
    roll: loyalty
    target: ally
    success: {text: They do as they are told.}
    partial: {text: "They do it, with a catch.", pick: 1}
    options:
      - {label: Resentful, text: -1 Loyalty, words: [loyalty], do: [run: loyalty -1]}
      - {label: Demand, text: they want something for it}
      - {label: Slow, text: they take their time}
      - {label: Shoddy, text: they do it badly}

  Do Their Thing:
    kind: special
    text: A follower takes on a risky task unaided, and rolls their Quality.
    phrases: ["(do|does) (his|her|their) [own] thing", "(try|tries) it alone"]
    examples: [they try it alone, they do their thing]
    roll: quality
    success: {text: They get it done.}
    partial: {text: "They get it done, at a cost."}

items:
  halfling pipeleaf:
    bonuses:
      - label: Pipeleaf
        moves: [parley]
        edge: advantage
        when: if they share two uses
        needs: [carries halfling_pipeleaf 2]
        then: [supply: {item: halfling_pipeleaf, amount: "-2"}]
  bloodweed:
    use:
      - mark: {name: bloodweed, to: target}
      - grant:
          to: target
          bonus: {label: bloodweed, to: damage, edge: disadvantage, lasts: ongoing}
