People:
  end_session:
    usage: [end of session]
    summary: Close the evening. Whoever was away is back for the next.
    typed_phrases:
      - "^ (end|close) [of] [the] session $"
      - "^ ([the] session (ends|<is_now> over)|that <is_now> (it|all) for tonight) $"
    examples: {end of session: ""}
