prepare:
  ask: "{owner}: prepare spells of up to {room} levels in all"
  why: Cantrips and rotes are free. The level of each is in brackets.
  players: "Which spells will you have ready?"
  example: "1"
