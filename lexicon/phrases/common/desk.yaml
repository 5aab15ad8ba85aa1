# This file sorts before the one for teaching, so that "note the omen means war" is a note.
Desk:
  note:
    usage: [note the bridge is out, secret note Mara is the spy]
    summary: Keep a note. A secret one is for the GM alone, and stays out of the recap.
    players: true
    typed_phrases:
      - "^ [(add|make|take|write) [<a>]] note ([that] {text}|$)"
      - "^ [(add|make|take|write) [<a>]] (secret|gm|private) note ([that] {text}|$) => tags=secret"
      - "^ (remind me [later|tomorrow|next (week|time|session)] (to|that)|remember that !{_:characters}) {text} => tags=secret"
    examples:
      note the bridge is out: text=the bridge is out
      "note: Lux takes 3 damage a day": text=Lux takes 3 damage a day
      note the omen means war: text=the omen means war
      secret note Mara lies: text=Mara lies tags=[secret]

  list_papers:
    usage: [fronts, notes, npcs, steadings]
    looks: true
    summary: List what is on the desk.
    players: true
    typed_phrases:
      - "^ [<see>|what are] [all] [the|my|our] (fronts|dangers|[grim] portents) $ => tags=front"
      - "^ [<see>|what are] [all] [the|my|our] notes $ => tags=note"
      - "^ [<see>|what are] [all] [the|my|our] (npcs|npc s) $ => tags=npc"
      - "^ what <is> (this|the|our) (adventure|story|quest|campaign) [<adverb>] about $ => tags=front"
      - "^ [<see>|what are] [all] [the|my|our] steadings $ => tags=steading"
    examples: {fronts: "tags=[front]", show the notes: "tags=[note]", list npcs: "tags=[npc]"}

  make_front:
    usage: [make a front, make a front named The Long Thaw]
    summary: Write a front, with its dangers, grim portents, dooms and stakes.
    typed_phrases: ["^ <new> front ([<called>] {text}|$)"]
    examples: {make a front: "", new front called The Long Thaw: text=The Long Thaw}

  add_danger:
    usage: [add a danger to the Long Thaw]
    summary: Add a danger to a front, or with no name to the newest.
    typed_phrases: ["^ <new> danger ((to|for) {text}|$)"]
    examples: {add a danger: "", add a danger to the Thaw: text=the Thaw}

  tick:
    usage: [tick the Cult, tick portent 2 of the Cult]
    summary: Tick off a danger's next grim portent, or the one that you number or quote.
    typed_phrases:
      - "^ (tick [off]|check off|mark [off] &(that|the next|the portent)|advance) [<a>|the|that] [next] [grim] (portent|front &$) [{amount}] ([of|for|on] {text}|$)"
      - "^ (tick|check|mark|cross) [off] [the] {amount:ordinal} [grim] portent [off] ((of|for|on) {text}|$)"
      - "^ (tick|check|mark|cross) [off] {text:a_danger} s (next|{amount:ordinal}) [grim] portent [off] $"
      - "^ [{text:a_danger} s|the] (next|{amount:ordinal}) [grim] portent <comes_true> $ => _=told"
      - "^ ({text:a_danger}|{text:a_front}) <advances> $ => _=told"
      - "^ (tick [off]|check off) {title} portent [{amount}] $"
      - "^ (tick [off]|check off) ({text}|$)"
    examples:
      tick the Hand: text=the Hand
      tick portent 2 of the Cult: amount=2 text=the Cult
      tick the Cult portent 2: amount=2 title=the Cult

  untick:
    usage: [untick the Cult]
    summary: Clear a danger's last ticked portent, or the one that you number or quote.
    typed_phrases:
      - "^ untick [<a>|the] [last] [grim] portent [{amount}] ([of|for|on] {text}|$)"
      - "^ untick ({text}|$)"
    examples: {untick portent 1 of the Cult: amount=1 text=the Cult}

  make_steading:
    usage: [make a steading, make a village named Greywater]
    summary: Make a village, a town, a keep or a city.
    typed_phrases:
      - "^ <new> steading ([<called>] {text}|$)"
      - "^ !add <new> village ([<called>] {text}|$) => tags=village"
      - "^ !add <new> town ([<called>] {text}|$) => tags=town"
      - "^ !add <new> keep ([<called>] {text}|$) => tags=keep"
      - "^ !add <new> city ([<called>] {text}|$) => tags=city"
    examples: {make a steading: "", make a town called Saltby: "tags=[town] text=Saltby"}

  make_npc:
    usage: ["add npc Mara: the ferrywoman", make an npc]
    summary: Remember somebody who needs no sheet.
    typed_phrases:
      - "^ <new> npc [<called>] {title} (, {text}|$)"
      - "^ <new> npc $"
      # Else "add npc Mara: a thief" would add a character of that playbook.
      - "^ add [<a>] npc [named|called] {title} (the|<a>) &{_:playbook} {text}"
    examples:
      "add npc Mara: the ferrywoman": title=Mara text=the ferrywoman
      add npc Old Tom: title=Old Tom

  show_paper:
    usage: [show the Cult]
    looks: true
    summary: Show a front, a danger, a steading or an NPC.
    typed_phrases:
      - "^ show [me] {text}"
      - "^ show [the] front {text} => tags=front"
      - "^ show [the] danger {text} => tags=danger"
      - "^ show [the] steading {text} => tags=steading"
      - "^ show [the] npc {text} => tags=npc"
    examples: {show the Cult: text=the Cult, show npc Mara: "tags=[npc] text=Mara"}

  remove_paper:
    usage: [remove the Cult]
    summary: Remove a front, a danger, a steading or an NPC.
    typed_phrases:
      - "^ (remove|delete) {text}"
      - "^ (remove|delete|resolve) [the] front {text} => tags=front"
      - "^ (remove|delete|resolve) [the] danger {text} => tags=danger"
      - "^ (remove|delete) [the] steading {text} => tags=steading"
      - "^ (remove|delete) [the] npc {text} => tags=npc"
    examples: {remove the Cult: text=the Cult, delete npc Mara: "tags=[npc] text=Mara"}

  remove_note:
    usage: [remove note 2]
    summary: Remove a note by its number in the list, or else the last one.
    players: true
    typed_phrases: ["^ (remove|delete) [the] [last] note [{amount}] $"]
    examples: {remove note 2: amount=2, delete the last note: ""}
