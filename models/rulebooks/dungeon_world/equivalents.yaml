# What to say here in place of the d20 game's commands.
equivalents:
  save: Lux defies danger with dex
  initiative: Lux, what do you do?
  next_side: Lux, what do you do?
  travel: we undertake a perilous journey of 3 days
  rest: we recover for 3 days
  search: Lux discerns realities
  strain: Lux is weak
