# Prep in lines that are complete by themselves. Punctuation after the kind tells them from the
# guided ways, and so does anything said after the name.
Desk:
  write_front:
    usage: ["new front: The Long Thaw"]
    summary: Start a front, for the lines that follow to fill in.
    typed_phrases:
      - "^ [(new|add) [<a>] [new]] front , {text}"
      - "^ [<new>] adventure front [<called>] {text} => role=adventure"
      - "^ [<new>] campaign front [<called>] {text} => role=campaign"
      - "^ <new> front <called> {title} , {text}"
    wins_ties: true
    examples:
      "new front: The Long Thaw": text=The Long Thaw
      "campaign front: The Crown": role=campaign text=The Crown

  write_danger:
    usage: ["danger: the Grey Hand, a cult", "add a danger to the Long Thaw: the Red Tide"]
    summary: Add a danger in one line, to the front that you name or else the latest.
    typed_phrases:
      - "^ [<new>|another] danger [{_:number}] , {text}"
      - "^ <new> danger (<called>|!(to|for|on|in)) {text}"
      - "^ [<new>] danger (to|for|on|in) {title:a_front} (,|<called>) {text}"
      - "^ <new> danger [<called>] {text:titles} (to|for) {title:a_front} $"
      - "^ {title:a_front} (danger|(has|gets|gains) <a> [new] danger) , {text}"
    examples: {"danger: the Grey Hand, a cult": "text=the Grey Hand, a cult"}

  write_steading:
    usage: ["new village: Greywater, poor, militia, resource (fish)"]
    summary: Write a steading in one line, with any of its ratings and tags.
    typed_phrases:
      - "^ [(new|add) [<a>] [new]] (steading|settlement) , {text}"
      - "^ [(new|add) [<a>] [new]] village , {text} => role=village"
      - "^ [(new|add) [<a>] [new]] town , {text} => role=town"
      - "^ [(new|add) [<a>] [new]] keep , {text} => role=keep"
      - "^ [(new|add) [<a>] [new]] city , {text} => role=city"
      - "^ <new> steading [<called>] {title} , {text}"
      - "^ <new> village [<called>] {title} , {text} => role=village"
      - "^ <new> town [<called>] {title} , {text} => role=town"
      - "^ <new> keep [<called>] {title} , {text} => role=keep"
      - "^ <new> city [<called>] {title} , {text} => role=city"
      - "^ add [<a>] village (named|called) {text} => role=village"
      - "^ add [<a>] town (named|called) {text} => role=town"
      - "^ add [<a>] keep (named|called) {text} => role=keep"
      - "^ add [<a>] city (named|called) {text} => role=city"
    wins_ties: true
    examples: {"new town: Saltby, wealthy": "role=town text=Saltby, wealthy"}

  write_npc:
    usage: ["npc: Mara, the ferrywoman, lives in Greywater, wants a new boat"]
    summary: Write an NPC in one line, with a home and a want if you like.
    typed_phrases:
      - "^ npc , {text}"
      - "^ npc {title} , !({_:number}|{_:dice}) {text}"
      - "^ [<new>] npc [<called>] {title} &(who|lives|wants) {text}"
    examples: {"npc: Mara, the ferrywoman": "text=Mara, the ferrywoman"}

  suggest_names:
    usage: [give me a name, 3 dwarf names]
    summary: Names for NPCs that nobody has yet, for a man, a woman, a dwarf, an elf or a halfling.
    typed_phrases:
      - "^ [<wanted>] [<a>|some|a few|{count}] [random|new] *{options:folk} [npc] (name|names) [for (<a>|the|this) *{options:folk} [npc|{text}]] $"
      - "^ name [<a>|the|this] *{options:folk} (npc|{options:folk}) $"
    examples: {give me a name: "", 3 dwarf names: "count=3 options=[dwarf]"}

  show_paper:
    usage: [who is Mara]
    typed_phrases:
      - "^ [(who|what|where|how) <is>|tell me about|remind me (about|of|who)|describe|look up|about|!show <see>] {text:paper} [is|doing|up to] $"
      - "^ who <is> {text:stranger} $"
      - "^ what <is> in {text:a_room} $"
      - "^ (what|where) (does|do|did) {text:paper} (want|live) $"
      - "^ [what <is>|show [me]] {text:paper} [s] {_:fact} $"
      - "^ (what <is>|show [me]) the [next] {_:fact} (of|for) {text:paper} $"
      - "^ (is|are) there [any|<a>] {_:fact} in {text:paper} $"
      - "^ (is|was) {text:a_npc} [still] (dead|alive) $"
      - "^ (show [me]|how full is|what <is>) {text:a_clock} clock $"
      - "^ show [the] clock {text} => tags=clock"
      - "^ [show [me]|describe|read|what <is> in] &((room|area) {_:number} ($|of|in)) {text:title} $"

  show:
    typed_phrases: ["^ who is {actors:names} $"]

  remove_paper:
    typed_phrases:
      - "^ (forget [about]|erase|scrap|get rid of) {text:paper} [clock] $"
      - "^ (remove|delete) {text:a_clock} clock $ => tags=clock"
      - "^ (remove|delete) [the] clock {text} => tags=clock"

  list_papers:
    typed_phrases:
      - "^ [<see>] [all] [the|my|our] clocks $ => tags=clock"
      - "^ [<see>] [all] [the|my|our] (places|locations|map) $ => tags=place"
      - "^ [<see>] [all] [the|my|our] dungeons $ => tags=dungeon"
      - "^ [<see>] [all] [the|my|our] sites $ => tags=site"
      - "^ [<see>] [all] [the|my|our] rooms $ => tags=room"
      - "^ <see> the (whole|entire) dungeon $ => tags=room"
      - "^ where (can|could) (we|they|the party) go [from here|next] $ => tags=room"
