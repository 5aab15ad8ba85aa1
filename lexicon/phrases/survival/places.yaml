Exploring:
  travel:
    usage: [we travel 12 miles to Saltby]
    typed_phrases:
      - "^ [<they>] (ride|rides) (to|for|toward|towards) {destination} => options=mounted"
      - "^ [<they>] (set|sets) (out|off) for {destination}"
      - "^ ({destination:a_dungeon}|{destination:a_site}|{destination:a_steading}) <is> {amount} (mile|miles) (away|off) (and|so) <they> (set|sets) (out|off) $"
    extras: ["(to|for|toward|towards) {destination}"]

  camp:
    extras: &there ["(in|at|inside) {destination} => tags=there"]

  rest:
    extras: *there

  time:
    extras: *there

  part:
    typed_phrases:
      - "^ {actors:characters} (<enters>|<goes> (to|into)) {destination} (alone|on <their> own) $"
      - "^ {actors:characters} (<enters>|<goes> (to|into)) {destination} (while|and|but) ({_:characters}|the others) <stays> $"
      - "^ [the party|we] (split|splits) [up|the party] [,] [and] {actors:characters} (<enters>|<goes> (to|into)) {destination} $"
