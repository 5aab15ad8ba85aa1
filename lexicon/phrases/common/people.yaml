People:
  away:
    usage: [Avon is away tonight, Avon is away for a few weeks]
    summary: A character, or all of one player's, sits out until the next evening or until they are back.
    typed_phrases:
      - "^ [<tonight>] {actors:attendees} [s player] <absent> [<tonight>] $"
      - "^ {actors:attendees} [s player] <is_now> (out|off|missing|sick|ill|skipping|on (holiday|vacation)) <tonight> $"
      - "^ (no|[we are] (playing without|without|missing)) {actors:attendees} <tonight> $"
      - "^ (mark|set) {actors:attendees} [as|to] (away|absent) [<tonight>] $"
      - "^ ((away|absent) [<tonight>]|bench) {actors:attendees} [<tonight>] $"
      - "^ {actors:attendees} (away|absent) [<tonight>] $"
      - "^ {actors:attendees} [s player] <absent> <open_ended> $ => tags=open_ended"
      - "^ {actors:attendees} (<is_now> on|(takes|<is_now> taking) <a>) (leave|hiatus|break from the game) [<open_ended>] $ => tags=open_ended"
      - "^ {actors:attendees} (<absent>|will be (away|absent|out)) next (week|time|session|evening) $ => tags=not_yet"
      - "^ &(_ <absent>) {title} <absent> <tonight> $"
    examples:
      Avon is away tonight: actor=Avon
      Lux and Avon can't make it: actor=Lux
      Avon is away until March: actor=Avon tags=[open_ended]

  attend:
    usage: [Avon is back, everyone is here]
    summary: Bring back whoever is away or has retired.
    typed_phrases:
      - "^ {actors:attendees} [s player] (<is_now> (back|here|playing|no longer (away|absent|retired)|not (away|absent|retired))|(comes|come|came) back) [in play|at the table|with us] [<tonight>] [after all] $"
      - "^ {actors:attendees} [has|have] (returns|return|returned|arrives|arrived|made it|(turned|showed|shown|turns|shows) up) [after all] $"
      - "^ {actors:attendees} ((comes|come|came|<is_now>) (out of|back from)|returns from) (retirement|leave) $"
      - "^ (unretire|un retire|welcome back|bring back) {actors:attendees} $"
      - "^ bring {actors:attendees} (back [into play]|out of retirement) $"
      - "^ ((everyone|everybody) <is_now> (back|here)|we are all (back|here)|(nobody|no one) <is_now> (away|absent)) [<tonight>] $"
    examples: {Avon is back: actor=Avon, Lux comes out of retirement: actor=Lux}

  retire:
    usage: [Lux retires]
    summary: A character leaves play, and their sheet is kept.
    typed_phrases:
      - "^ {actors:attendees} (retires|retire|[has|have|<is_now>] [now] retired|<is_now> retiring) [for good|from (adventuring|play)|to safety] $"
      - "^ [{_:attendees}] (retire|retires|<is_now> retiring) {actors:attendees} $"
      - "^ {actors:attendees} [has|have] (leaves|left|quits|quit) the ((campaign|game) [for good]|(party|group) for good) $"
    examples: {Lux retires: actor=Lux, retire Avon: actor=Avon}

  roster:
    usage: [roster]
    summary: Every character that there has been, with the absent, the retired and the dead.
    looks: true
    players: true
    typed_phrases: ["^ [show|list] [the] (roster|all [the] characters) $", "^ who plays (who|whom|what) $"]
    examples: {roster: ""}
