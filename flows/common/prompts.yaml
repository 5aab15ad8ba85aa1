damage_roll:
  ask: "{owner}: damage, roll {roll}"
  why: Name the target afterwards with "that was on the ogre".
  example: roll
damage_roll_at:
  ask: "{owner}: damage to {targets}, roll {roll}"
  why: Squire does the rest of the arithmetic.
  players: "Roll your damage, {owner}."
  example: roll
hazard_roll:
  ask: "{targets}: damage taken, roll {roll}"
  why: Squire does the rest of the arithmetic.
  example: roll
healing_roll:
  ask: "{owner}: healing for {targets}, roll {roll}"
  why: HP never rise past the maximum.
  example: roll
name:
  ask: What is the character's name?
  why: Anything that is easy to say at the table.
  players: "What are you called?"
  example: random
evening_game:
  ask: Which game will you play?
  why: A campaign keeps to one game. The first is the easiest to start with.
  players: Heroes and wonders, or hunger and torchlight?
  example: "1"
evening_party:
  ask: "Characters so far: {count}. What next?"
  why: Each player needs one character, or three or four villagers in a funnel.
  players: Who would like to go next?
  example: "1"
evening_bond:
  ask: "{name}: what ties you to {other}?"
  why: It gives them a reason to stay together. A few words will do.
  players: How did you two meet, and who owes whom?
  example: random
evening_world:
  ask: "{question}"
  why: Nothing is prepared. What the players say becomes true, and is kept as a note.
  players: Who has not spoken yet? This one is yours.
  example: random
evening_opening:
  ask: How does it begin?
  why: Start in the middle of trouble, and find out how they got there later.
  example: "1"
