save_stat:
  ask: "{owner}: a save with which score?"
  why: Use whichever bears most on what they are trying.
  players: "How do you go about it?"
  example: dex
save_roll:
  ask: "{owner}: {save}, needs {needed}, roll {roll}"
  why: Once for each save, they may reroll for 1 stress.
  players: "Roll a d20, {owner}. What do you get?"
  example: roll
