Characters:
  hireling:
    usage: ["add hireling Wat with loyalty 2, cost money"]
    summary: Add a hireling with skills, such as "warrior 3". "Wat helps Lux" puts them to use.
    typed_phrases: ["^ ((add|hire) [<a>] hireling [named|called]|[<they>] (hire|hires) <a> _ (named|called)) {title} &<details>"]
    extras:
      - "[with] {field} [of] {value}"
      - "[with] {value} {field}"
      - "cost {text:title} &<details>"
    examples: {add hireling Wat with loyalty 2: title=Wat}

  hiring:
    usage: [create a hireling]
    summary: Make a hireling on the spot.
    typed_phrases:
      - "^ (create|make|new|roll [up]) [<a>] hireling [[named|called] {title}] $"
      - "^ (create|make|new|roll [up]) [<a>] random hireling [[named|called] {title}] $ => tags=random"
    examples: {create a hireling named Wat: title=Wat}

  drive:
    typed_phrases: ["^ {actors:names} changes [<their>] alignment $"]

Spotlight:
  unmark:
    typed_phrases:
      - "^ {actors} (end~|dismiss~|drop~|release~|stop~ [concentrating on|sustaining]) [<their>|the] {title:spell} [spell] $ => tags=spell"
      - "^ [{actors:names} s|the] {title:spell} [spell] (ends|<is_now> over|wears off|fades) $ => tags=spell"

Moves:
  move:
    typed_phrases:
      - "{actors:names} casts [[<a>|the] {title}] &($|at|on|,) => move=cast_a_spell"
