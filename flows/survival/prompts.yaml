score:
  ask: "{name}: {stat} is the lowest of three d6, roll {roll}"
  why: The score itself is added to saves.
  example: roll
swap:
  ask: "{name} has {scores}. Swap two?"
  why: One swap is allowed.
  example: random
ability:
  ask: "{name}: pick an ability"
  why: It is all that sets them apart, until they find an artifact.
  players: "What sets you apart?"
  example: random
trade:
  ask: "{name}: pick a background"
  why: It should explain how they came by that ability.
  players: "What did you do before all this?"
  example: random
shopping:
  ask: '{owner} has {purse} sp. Buy what? (or "buy 4 torches and a rope")'
  why: They carry 5 stones, or 10 with a backpack, and eat a ration a day.
  players: "What will you need out there?"
  example: done
enemy_name:
  ask: "What is the monster called?"
  why: Copies of it are numbered under this name.
  example: random
enemy_figure:
  ask: "{name}: what is its {figure}?"
  why: An ordinary person has 6 HP, AC 10 and scores of 2.
  example: random
enemy_damage:
  ask: "{name}: what damage does it deal?"
  why: With none, it deals that of the weapon that you give it.
  example: d6
