session_bonds:
  ask: Who has resolved a bond? Name them all.
  why: One each is worth 1 XP, if the other player agrees.
  players: "Is any of your bonds no longer true?"
  example: none
session_which_bond:
  ask: "{name}: which bond?"
  why: It is crossed off, and a new one is written in its place.
  example: "1"
session_drives:
  ask: Who acted on their {what}? Name them all.
  why: Once is enough for 1 XP.
  players: "When did you act on it tonight?"
  example: all
session_deeds:
  ask: Which of these did the party do? Name them all.
  why: Each is 1 XP for everyone.
  players: "What will you remember from tonight?"
  example: none
session_more:
  ask: And the rest? Name any that count, or say "none".
  why: Each is worth XP too.
  example: none
