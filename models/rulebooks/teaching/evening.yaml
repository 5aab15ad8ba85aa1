bonds:
  - "{name} pulled me out of a river, and has never let me forget it."
  - "I trust {name} with anything but money."
  - "{name} and I grew up three doors apart."
  - "I promised somebody that I would bring {name} home."

world:
  - topic: Home
    question: What place do you all set out from?
    examples: [a salt town on stilts, the last inn before the pass, a mine that has run dry]
  - topic: Fear
    question: What do people there fear?
    examples: [the lights on the marsh, a tax that doubles each year, the bell that rings itself]
  - topic: Need
    question: Why can you not simply stay at home?
    examples: [a debt falls due at midwinter, a child has gone missing, the wells have turned]

openings:
  dungeon_world:
    - label: The toll bridge
      text: goblins, a rope bridge and a long drop
      read: >-
        You are halfway over a rope bridge when three goblins stand up at the far end. One holds
        out a hat for the toll. Another is already sawing at the ropes.
      lines: [add 3 goblins]
      first_try: they defy danger with dex
    - label: The flooded crypt
      text: rising water, and something in it
      read: >-
        The door has just slammed behind you, and black water is at your knees and rising. Two
        of the coffins are open. Something brushes past your leg.
      lines: [add 2 skeletons]
      first_try: they discern realities
    - label: The bad bargain
      text: bandits who would rather talk first
      read: >-
        The buyer has come to the ruined mill, as agreed. She has not brought the money. She has
        brought two friends with crossbows, and she is smiling.
      lines: [add 3 bandits]
      first_try: they parley
  survival:
    - label: Wolves at dusk
      text: a fight that may be better avoided
      read: >-
        The light is going, and the village is still hours off. Two grey shapes have kept pace
        with you since the ford. Now one steps onto the path ahead.
      lines: ["add 2 wolves with 6 hp, ac 12, dex 3"]
      first_try: roll initiative
    - label: The open barrow
      text: darkness, and only so many torches
      read: >-
        Last night's storm has split the old barrow. Steps go down into the dark, and the air
        that comes up them is warm.
      lines: [we enter the dungeon]
      first_try: we search the room
  any:
    - label: Tallow Ford
      text: a whole small adventure, with a village, five rooms and a front
      prep: the-lamp-at-tallow-ford.md
      read: >-
        You wade into Tallow Ford at dusk. On the hill above it a great lamp is burning green. A
        woman with scalded hands runs to meet you. "My boy went up to tend it," she says. "That
        was three nights ago."
      lines: [they enter Tallow Ford]
      first_try: show the Lamp House
