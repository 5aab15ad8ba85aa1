playbook:
  ask: "{name}: pick a playbook"
  why: It sets their HP, damage and moves.
  players: "What kind of adventurer would you like to be?"
  example: random
assign:
  ask: "{name}: which gets {value}? Pick {pick}"
  why: Put the best where their moves will roll it.
  players: "What are you best at?"
  example: random
identity:
  ask: "{name}: pick a {what}"
  why: It says where they come from, and bends a move or two.
  players: "Where do you come from?"
  example: random
drive:
  ask: "{name}: pick their {what}"
  why: Acting on it earns 1 XP at the end of a session.
  players: "What makes you take such risks?"
  example: random
move:
  ask: "{name}: pick a move"
  why: Say "help" and a move's name to read it first.
  players: "What else can you do?"
  example: random
lender:
  ask: "{name}: borrow a move from which playbook?"
  why: Its moves come next, and "back" returns here.
  example: random
picks:
  ask: "{name}: {what}, pick {pick}"
  why: Answer by name or by number.
  example: random
picks_up_to:
  ask: "{name}: {what}, pick up to {pick}"
  why: Give them all in one line.
  example: random
free_pick:
  ask: "{name}: {what}?"
  why: Answer in your own words.
  example: random
drop_pick:
  ask: "{name}: which of their {what} goes?"
  why: Another takes its place.
  example: "1"
bond:
  ask: "{name}: a bond with {other}"
  why: It is +1 to aid or hinder, and 1 XP once resolved.
  players: "How do you two know each other?"
  example: random
advance:
  ask: "{name}, level {level}: pick a move or a stat"
  why: The XP is paid when the last choice is made.
  players: "What have you learned from all this?"
  example: random
new_move:
  ask: "{name}, level {level}: pick a move"
  why: A stat goes up next. The XP is paid when the last choice is made.
  players: "What have you learned from all this?"
  example: random
raise:
  ask: "{name}: raise one stat"
  why: HP and Load follow by themselves.
  example: random
beyond:
  ask: "{name} can rise no higher. What now?"
  why: Level 10 is the last.
  example: "1"
hireling_place:
  ask: Where was the hireling found?
  why: Bigger places have abler help.
  example: random
hireling_skills:
  ask: "{points} points: pick up to {pick} of these skills, the main one first"
  why: Squire shares the points out, and "set" changes them.
  example: random
hireling_cost:
  ask: What do they work for?
  why: If it goes long unpaid, "mark NAME unpaid" is -1 to order them.
  example: random
