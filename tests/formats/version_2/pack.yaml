format: 2
name: Bellringers
text: A move that is called by plain deeds, a spell, a monster and an item.
games: [classic]

moves:
  Ring the Bell:
    kind: special
    text: Haul on the rope of a hallowed bell.
    triggers: [ring the bell]
    roll: cha
    success: {text: The dead draw back., do: [heal: {amount: 2}]}
    partial: {text: They only pause.}

spells:
  Knell:
    levels: {wizard: 1}
    text: One low note, which the dead cannot bear.
    do: [damage: {amount: 1d6}]

monsters:
  Belfry Bat: {hp: 3, damage: d4, tags: [horde, tiny], instinct: to scatter}

items:
  hand bell: {cost: 4, weight: 1}
