monster_name:
  ask: "What is the monster called?"
  why: Copies of it are numbered under this name.
  example: random
monster_move:
  ask: "{name}: what does it do? Write a move."
  why: A few words, such as Drag someone away.
  example: random
monster_instinct:
  ask: "{name}: what troublesome thing is it after?"
  why: This is its instinct, such as to feed.
  example: random
monster_group:
  ask: "{name}: how many hunt or fight together?"
  why: This sets its damage die and its HP.
  example: random
monster_size:
  ask: "{name}: what size is it?"
  why: Size changes its HP, damage and range.
  example: random
monster_defense:
  ask: "{name}: what protects it best?"
  why: This sets its armor.
  example: random
monster_renown:
  ask: "{name}: what is it famed for? Name them all."
  why: Each one changes its numbers or gives it a move.
  example: random
monster_attack:
  ask: "{name}: what does it attack with?"
  why: A weapon, a spell or a part of its body.
  example: random
monster_weapons:
  ask: "{name}: what is true of that attack? Name them all."
  why: These change its damage and range.
  example: random
monster_traits:
  ask: "{name}: what else is true of it? Name them all."
  why: These are the last of its tags and numbers.
  example: random
monster_more_moves:
  ask: "{name}: write a move about {about}."
  why: One of your answers calls for it.
  example: random
monster_quality:
  ask: "{name}: describe {about}."
  why: It is noted as a special quality.
  example: random
treasure_die:
  ask: "Treasure: what is the monster's damage die?"
  why: Deadlier monsters are richer.
  example: random
treasure_owner:
  ask: "Treasure: what else is true of its owner? Name them all."
  why: The monster's own tags are counted already.
  example: random
treasure_roll:
  ask: "Treasure: roll {roll}."
  why: The total picks the find, and Squire rolls what it is worth.
  example: roll
