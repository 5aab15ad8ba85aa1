Learning:
  what_now:
    usage: [what now]
    looks: true
    summary: What Squire is waiting for, or what you might do next.
    typed_phrases:
      - "^ (what (now|next)|now what|i <is> (stuck|lost)|what (do|should) (i|we) do [now|next]) $"
    examples: {"what now?": "", "what do I do now?": ""}

  first_evening:
    usage: [first evening]
    summary: Choose a game, make the party, sketch the world and open the first scene.
    typed_phrases:
      - "^ [start|begin] [<a>|the|our] (first (evening|session)|new game) $"
      - "^ [let s] (start|begin|get started) $"
    examples: {start our first evening: ""}

  tutorial:
    usage: [tutorial]
    summary: Five minutes of play in a throwaway campaign.
    at_table: true
    typed_phrases: ["^ [start|play] [the] tutorial $", "^ teach me $"]
    examples: {tutorial: ""}

  guide:
    usage: [guide off, guide on]
    summary: Guided mode explains each step and idea the first time that it comes up.
    typed_phrases:
      - "^ [turn|switch] (guide|guided [mode]|guidance|hints) on $ => tags=on"
      - "^ [turn|switch] (guide|guided [mode]|guidance|hints) off $ => tags=off"
      - "^ (turn|switch) on (guide|guided mode|guidance|hints) $ => tags=on"
      - "^ (turn|switch) off (guide|guided mode|guidance|hints) $ => tags=off"
      - "^ (guide|guided [mode]) $"
    examples: {guided mode off: "tags=[off]"}

  odds:
    usage: [odds]
    looks: true
    summary: The chance of each result for the open roll, or for a call such as "odds Lux volley".
    at_table: true
    typed_phrases: ["^ [what <is>] [the] (odds|chances) [of|for|that|on|if]"]
    examples: {"what are the odds?": ""}

  gm_moves:
    usage: [gm moves]
    looks: true
    summary: Moves that you could make now, and who has had the spotlight least.
    typed_phrases:
      - "^ (gm (move|moves)|my moves|ideas|who (<is> next|has had [the] (least|spotlight least))) $"
    examples: {gm moves: ""}

Squire:
  help:
    typed_phrases:
      - "^ (what (does|do)|how (does|do)) [<a>|the] {text:title} (mean|do|work) [<anyhow>] $"
      - "^ (define|rule|rules [for|on]|what <is> [<a>|the]) {text:title} [<anyhow>] $"
      - "^ what (does|do) [<a>|the] {text:title} stand for $ => tags=idea"
      - "^ (<what_means> {text:idea} [mean|means|stand for|work]|help {text:idea}) $ => tags=idea"
      - "^ <what_means> {_:dice} [mean|means] $ => text=dice notation, tags=idea"
      - "^ (which|what|how many) (dice|die) (do|does|should) (i|we|you|they|he|she) (roll|use|need) $ => text=dice notation"
      - "^ <how_does_one> (get|gain|earn|mark) [more] (xp|experience) $ => text=xp, tags=idea"
      - "^ <how_does_one> (heal|get (<hp> back|better)) $ => text=healing, tags=idea"
      - "^ (do|does) [not] {_:people} [not] get [any] starting (gear|equipment|kit) $ => text=starting gear, tags=idea"
      - "^ who (goes|acts|attacks) first [in <a> (fight|battle)|in combat] $ => text=turn order, tags=idea"
      - "^ <how_does_one> save [the|this|our|my] (game|campaign|progress) $ => text=quit"
    examples: {"what does messy mean?": text=messy}
