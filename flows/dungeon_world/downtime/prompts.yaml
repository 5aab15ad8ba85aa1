session_bonds:
  ask: Who has resolved a bond? Name them all.
  why: One each is worth 1 XP, if the other player agrees.
  example: none
session_which_bond:
  ask: "{name}: which bond?"
  why: It is crossed off, and a new one is written in its place.
  example: "1"
session_drives:
  ask: Who acted on their {what}? Name them all.
  why: Once is enough for 1 XP.
  example: all
session_deeds:
  ask: Which of these did the party do? Name them all.
  why: Each is 1 XP for everyone.
  example: none
