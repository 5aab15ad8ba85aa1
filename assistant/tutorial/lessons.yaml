# `start` is the line to suggest when nothing is asked, and `answers` those for each kind of question.

setup:
  - guide off
  - add Wren the ranger
  - add Tobb the fighter
  - add monster Troll with 14 hp, 1 armor, d8 damage
  - set Tobb xp to 11

lessons:
  move:
    title: a move
    story: >-
      The miller has paid Wren and Tobb to find out why his wheel has stopped. Wren edges out along
      the wet axle to look. That is risky, so you call for a move, in the words you would use anyway.
    start: Wren defies danger with dex
    answers: {roll: four and three}
  damage:
    title: damage
    story: >-
      A troll is asleep in the wheel, and wakes in a foul temper. Tobb wades in with his sword.
      After a hit, Squire asks for the damage and takes off the troll's armor.
    start: Tobb hacks and slashes the Troll
    answers: {roll: "that's an eight"}
  undo:
    title: undo
    story: >-
      The troll flails at Wren. Give her the damage, and then suppose that you misheard. Any line
      can be taken back, however long ago it was.
    start: Wren takes 5 damage
    then: undo
  last_breath:
    title: Last Breath
    story: >-
      It was far worse than that: the troll has thrown the millstone. At 0 HP, Squire opens the
      procedure by itself. On a 7-9, Death offers a bargain, and you say what it is.
    start: Wren takes 20 damage
    answers: {roll: "8", choice: accept}
  level_up:
    title: a level
    story: >-
      Tobb drives the troll off, and carries Wren home. He has learned enough from his failures
      to grow. Squire checks the XP, and lists what he may take.
    start: Tobb levels up
    answers: {choice: con}
