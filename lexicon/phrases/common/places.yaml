Places:
  make_place:
    usage: ["new dungeon: the Salt Mine", "new site: the Old Mill, a stopped wheel, secret: a tunnel"]
    summary: Write a dungeon, or a site in the open.
    typed_phrases:
      - "^ <new> !{_:item} dungeon ([<called>] {text}|$) => tags=dungeon"
      - "^ dungeon , {text} => tags=dungeon"
      - "^ <new> (site|place|location) ([<called>] {text}|$)"
      - "^ (site|place) , {text}"
    examples:
      make a dungeon called the Salt Mine: "tags=[dungeon] text=the Salt Mine"
      "site: Old Mill": text=Old Mill

  make_room:
    usage: ["room 1: Gatehouse, rusted bars, 2 goblins", "room 2 of the Mine: Sump, trap: a pit"]
    summary: Write a room of the dungeon that you name, or of the one that you last wrote or entered.
    typed_phrases:
      - "^ [<new>] (room|area) [{count}] (of|in|to) {title} , {text}"
      - "^ ([<new>] (room|area) [{count}] ,|[the] {count:ordinal} room <is> &the) {text}"
      - "^ <new> room [{count}] <called> {text}"
      - "^ <new> room [{count}] $"
      - "^ room {count} !(s|is|has|now|gets|gains|loses|no|of|in|and|(a|b|c) ,) {text}"
    examples:
      "room 1: Gatehouse": count=1 text=Gatehouse
      "room 2 of the Mine: Sump": count=2 title=the Mine text=Sump

  go:
    usage: [we enter the gatehouse, they go to room 2, we go back]
    summary: The foes of the last place stay there, and those of this one come into the scene.
    typed_phrases:
      - "^ <travellers> (<enters>|<goes> ([<by_way_of>] (to|into)|out into|in|inside|for)) {destination} <and_then>"
      - "^ (&{_:group}|!{_:characters}) <travellers> (climb~|descend~) {destination} <and_then>"
      - "^ <travellers> <goes> &(down|up) _ {destination} <and_then>"
      - "^ ({actors:characters}|{_:collective}|they) (<is_now>|start~|begin~) [now|back] (in|at|inside) {destination} <and_then>"
      - "^ (move|take|send) {_:collective} (to|into) {destination} <and_then>"
      - "^ [on|back|next] (on|back|next|up|down|over|through) (to|into) {destination} <and_then> => _=told"
      - "^ ([on to] [the] next room|<travellers> <goes> (to|into) the next one) $ => destination=the next room, _=told"
      - "(and|then|,) [{_:collective}|they] (<enters>|<goes> (to|[out] into)) {destination} <and_then>"
      - "^ ({_:collective}|they) (<enters>|<goes> (to|into)) &(the|room|area) !(the (fray|fight|battle|melee|end|{_:place}|wilds)|{_:names}) {destination:title} $"
      - "^ ({_:collective}|they) (enter|enters|arrive~ (at|in)) !(the|<a>|combat|battle|melee|initiative|{_:place}|{_:names}) {destination:title} $"
      - "^ <travellers> (go~|head~) back [the way (we|they) came|to the (last|previous) (room|place)] $ => tags=back"
      - "^ <travellers> (retrace~ (our|their) steps|backtrack~) $ => tags=back"
    examples: {we enter the gatehouse: destination=the gatehouse}

  go_out:
    usage: [we leave the room, we leave]
    summary: Out of a room is into its dungeon, and out of anything else is into the open.
    typed_phrases:
      - "^ <travellers> (leave~|left|exit~|flee~ [from]|<goes> out of) {destination} <and_then>"
      - "^ <travellers> (retrace~ (our|their) steps|backtrack~|turn~ (back|around)|(go~|head~) back|pack~ up|give~ up|(grab~|gather~) [up] (our|their) (things|gear|stuff)) [,] (and|then) [then] (leave~|exit~|<goes> out of) {destination} <and_then>"
      - "^ <travellers> (leave~|exit~|<goes> out of) (the|this) (room|place) $"
      - "^ ({_:collective}|they) (leave|leaves) $"
    examples: {they leave the room: ""}

  pursue:
    usage: [the goblins follow]
    summary: Foes that were left in the last place come after the party.
    typed_phrases:
      - "^ !{_:characters} {title} (follow|follows|give~ chase|pursue|pursues|come~ after) [us|them|the party] $"
    examples: {the goblins give chase: title=the goblins}

  send_foes:
    usage: [the Ogre flees to room 2]
    summary: A foe leaves the scene, and is found there as it is now.
    typed_phrases:
      - "^ {actors:monsters} <goes> (to|into|for) {destination} <and_then>"
      - "^ (move|send) {actors:monsters} (to|into) {destination} $"
      - "^ {actors:monsters} flees to &room {destination:title} $"
    examples: {the Ogre flees to room 2: actor=Ogre destination=room 2}

  where:
    usage: ["where are we?"]
    summary: Where the party is. The GM also sees what is there.
    looks: true
    players: true
    typed_phrases:
      - "^ where (<is> (we|they|the party|everyone|i)|were we) [at] $"
      - "^ (where|location|current (location|room)|(what|which) (room|place) <is> (this|(we|they) in)) $"
      - "^ (what <is> here|(what|who) <is> in (here|(this|the) room)) $"
      - "^ [(is|are) there|what] [any|<a>] (treasure|loot|trap|traps|secrets|monsters) [<is>] [in] (here|(this|the) room) $"
      - "^ (<see>|describe) (here|(this|the) (room|place)) $"
    examples: {"where are we?": ""}

  take_spoils:
    usage: [we loot the room, Lux loots the room]
    summary: One character pockets what lies here. What the party takes goes into its loot.
    typed_phrases:
      - "^ [<they>] (loot~|ransack~|plunder~) (the|this) (room|place) $"
      - "^ [<they>] (loot~|ransack~|plunder~|empty~) (the|this) &(<container> $) {title} $"
      - "^ (take|grab|collect) [all] the (loot|treasure) $"
      - "^ they (take|grab|collect|pocket) [all] the (loot|treasure) $"
      - "^ [<they>] (take~|grab~|collect~|gather~ [up]|pick~ up) everything [here|in (the|this) room] $"
    examples: {Lux loots the room: actor=Lux}

  trap:
    usage: [the trap is sprung, Lux sets off the pit trap, the trap is disarmed, reset the trap]
    summary: A trap of the present place stays as it is left.
    typed_phrases:
      - "^ {title:trap} (<is> [now] (sprung|triggered|set off|tripped)|springs|sprung|goes off|fires|triggers) [on {actors:names}] $ => tags=sprung"
      - "^ [<they>] (spring~|trigger~|trip~|set~ off|(step~|walk~|fall~|blunder~|stumble~) (on|in|into)) {title:trap} <and_then> => tags=sprung"
      - "^ {title:trap} [<is>|has been] [now] (disarmed|disabled|jammed|safe) $ => tags=disarmed"
      - "^ (disarm|disable|{_:people} (disarmed|disabled|disables|jams)) {title:trap} $ => tags=disarmed"
      - "^ ((reset|rearm) {title:trap}|{title:trap} <is> (reset|rearmed|set again)) $"
      - "^ the trap (<is> sprung|goes off) $ => tags=sprung"
      - "^ the trap <is> disarmed $ => tags=disarmed"
      - "^ reset the trap $"
      - "^ {actors:characters} sets off the [{title}] trap $ => tags=sprung"
    examples: {the trap is sprung: "tags=[sprung]"}
