stat:
  ask: "{owner}: {move} with which stat?"
  why: How they go about it decides what they add.
  players: "How do you go about it?"
  example: dex
move_roll:
  ask: "{owner}: {move}, roll {roll}"
  why: 10 or more is a success, 7 to 9 comes at a cost, and 6 or less is a miss.
  players: "Roll two dice, {owner}. What do you get?"
  example: roll
move_roll_at:
  ask: "{owner}: {move} ({targets}), roll {roll}"
  why: 10 or more is a success, 7 to 9 comes at a cost, and 6 or less is a miss.
  players: "Roll two dice, {owner}. What do you get?"
  example: roll
whom:
  ask: "{owner}: {move}, for whom?"
  why: The effect goes to one character.
  players: "Who is it for?"
  example: "1"
pick:
  ask: "{owner}: {move}, pick {pick}"
  why: The player chooses, and Squire applies the choice.
  players: "Which will it be, {owner}?"
  example: "1"
pick_up_to:
  ask: "{owner}: {move}, pick up to {pick}"
  why: Name all that apply in one line.
  example: "1"
gm_picks:
  ask: "{owner}: {move}, the GM picks {pick}"
  why: This choice is yours, not the player's.
  example: "1"
whom_else:
  ask: "{owner}: {move}, who else does it reach?"
  why: They paid for another target. "None" is for one who has no sheet here.
  players: "Who else?"
  example: "1"
which_targets:
  ask: "{owner}: {move}, which {pick} does it reach?"
  why: They paid for more than one target. "None" is for those who have no sheet here.
  players: "Who are the targets?"
  example: "1"
