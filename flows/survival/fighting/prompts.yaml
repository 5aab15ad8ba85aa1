save_stat:
  ask: "{owner}: a save with which score?"
  why: Use whichever bears most on what they are trying.
  example: dex
save_roll:
  ask: "{owner}: {save}, needs {needed}, roll {roll}"
  why: Once for each save, they may reroll for 1 stress.
  example: roll
