forage_how:
  ask: Forage how?
  why: Each takes a watch and brings in d6 rations, which spoil at different rates.
  example: "1"
forage_yield:
  ask: "{owner}: {way}, roll {roll} for the rations brought in"
  why: Raw food risks disease until it is cooked.
  example: roll
concealment:
  ask: "{who}: how much concealment does the place give, 0 to 4?"
  why: They are found if the light, from 0 in darkness to 3 by day, is at least that.
  example: "2"
