entered: "Now at {place}."
entered_again: "Back at {place}."

bad_encounters: >-
  "{said}" gives no odds of an encounter. Try "2 in 6", "none", "dangerous" or "every 3 turns".
  Monsters go under "foes:".
