damage_roll:
  ask: "{owner}: damage, roll {roll}"
  why: Name the target afterwards with "that was on the ogre".
  example: roll
damage_roll_at:
  ask: "{owner}: damage to {targets}, roll {roll}"
  why: Squire does the rest of the arithmetic.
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
  example: random
