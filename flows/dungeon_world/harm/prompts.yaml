how_much_damage:
  ask: "{owner} has no damage dice. How much damage?"
  why: Give it dice for next time with "set NAME damage to d6".
  example: "3"
last_breath:
  ask: "{owner}: Last Breath, roll {roll} and add nothing"
  why: At 0 HP they see what lies past Death's gates. Describe it.
  players: "What do you see past the gates, {owner}?"
  example: roll
bargain:
  ask: "{owner}: Death's bargain"
  why: Name a price that will matter. The player decides.
  players: "Do you take the deal, {owner}?"
  example: accept
reprieve:
  ask: "{owner}: use {move} instead of Last Breath? (yes or no)"
  why: It must be decided before the roll.
  players: "Will you pay that to stay on your feet?"
  example: "yes"
haggle:
  ask: "{owner} makes Death an offer. Does Death accept? (yes or no)"
  why: You speak for Death. If the answer is no, they die.
  example: "yes"
