Moves:
  move:
    usage: [we undertake a perilous journey to Saltby]
    typed_phrases:
      - "^ [{_:collective}|they] (travel~|journey~|march~|trek~|ride~|sail~|set~ (out|off)) [on|back|north|south|east|west] (to|for|toward|towards) {destination} => move=undertake_a_perilous_journey"
      - "^ [{_:collective}|they] (travel~|journey~|march~|trek~|ride~|sail~) [for] {count} (day|days) (to|toward|towards) {destination} => move=undertake_a_perilous_journey"
      - "^ <travellers> ((make~|set~ up|pitch~) camp|camp~) [for the night] (in|at|inside) {destination} => move=make_camp, tags=there"
    extras: ["(to|for|toward|towards) {destination}"]

Places:
  go:
    typed_phrases:
      - "^ ({_:collective}|they) (<enters>|<goes> (to|into)) &([the] {_:place}) {destination:title} $"
      - "^ ({_:collective}|they) explore~ {destination} <and_then>"

  go_out:
    typed_phrases:
      - "^ <travellers> <goes> outside $ => tags=altogether"
Gear:
  drop:
    typed_phrases:
      - "^ <they> (bury|buries|cache|caches|stash|stashes) {goods:sum} ($|(in|at) <some_spot>)"
      - "^ <they> (bury|buries|cache|caches|stash|stashes|hide|hides|conceal|conceals) {goods} <out_of_sight>"
