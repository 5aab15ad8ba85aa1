# What to say here in place of the d20 game's commands.
equivalents:
  save: Lux defies danger with dex
  initiative: Lux, what do you do?
  next_side: Lux, what do you do?
  travel: we undertake a perilous journey of 3 days
  rest: we recover for 3 days
  search: Lux discerns realities
  stress: Lux is weak
  exhaustion: Lux is weak
  time: we make camp
  forage: we undertake a perilous journey of 3 days
  reroll: forget that roll
  light: Lux uses adventuring gear
  hide: Lux defies danger with dex
