People:
  end_session:
    usage: [end of session]
    summary: Close the evening. Whoever was away is back for the next.
    typed_phrases:
      - "^ (end|close) [of] [the] session $"
      - "^ ([the] session (ends|<is_now> over)|that <is_now> ((it|all) for tonight|the session)) $"
    examples: {end of session: ""}

  trait:
    usage: [Lux's background is rat catcher]
    typed_phrases:
      - "^ <change_of> background <is_to_be> [<a>] {text} => options=background"
      - "^ <change_of> race <is_to_be> [<a>] {text} => options=race"
      - "^ <change_of> alignment <is_to_be> {text} => options=alignment"
      - "^ <change_of> drive <is_to_be> {text} => options=drive"
      - "^ {actors:characters} <turns> &(<alignment> $) {text} => options=alignment"
      - "^ {actors:characters} <turns> <a> &(<race> $) {text} => options=race"
