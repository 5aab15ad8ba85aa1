Sheets:
  add:
    usage:
      - add Lux with str 3 dex 2 con 3
      - add monster Wolf with 6 hp, ac 12, dex 3
      - add 3 bandits
      - add 3 bandits named Sailor
    summary: Add a character who exists on paper, or enemies (6 HP, AC 10 and scores of 2 unless said).
    typed_phrases:
      - "^ add [<a>|{count}] (monster|monsters|npc|enemy) [named|called] {title} &(<details>|named|called) => tags=own"
      - "^ add [character] {title} &(<details>|played)"
      - "^ ((add|new) (pc|player character)|[make|create] [<a>] new character [named|called] &(_ *_ {field} {value})) {title} &(<details>|played)"
      - "^ (<a>|{count} [more]) {title} (appear~|arrive~|emerge~|(lumber~|come~|burst~|walk~|charge~) in) , &({value} {field}|{field} {value}) => tags=monster"
      - "^ add (<a>|{count} [more]) {title} &(<details>|named|called) => tags=monster"
      - "^ [<a>|{count}] {title} (join|joins) the fight $ => tags=monster"
      - "^ [the|<a>|another|{count} [more]] {title:own_kind} <arrives> => tags=monster"
      - "^ a pair of {title:own_kind} <arrives> => tags=monster, count=2"
      - "^ (bring in|bring on|enter) [the|<a>|{count}] {title:own_kind} $ => tags=monster"
    extras:
      - "[with] {field} [of] {value}"
      - "[with] {value} {field}"
      - "[with] [damage] {dice} [damage]"
      - "[with] [ability] <any_move>"
      - "unarmed => tags=unarmed"
      - "<name_list>"
      - "(named|called) {text:title} &<details>"
      - "[armed|wearing|carrying|wielding] [with|in] !({value} {field}|{field} {value}) {goods}"
      - "played by {text:title} &<details>"
    examples:
      add Lux with str 3 dex 2 con 3: title=Lux
      add 3 wolves with ac 12: title=wolves count=3 tags=[monster]

  create:
    usage: [create a character named Omar, create a random character]
    summary: Roll up a character and go shopping. "random" answers any step.
    players: true
    typed_phrases:
      - "^ (!add <new>|roll up [<a>] [new]) character [[<called>] {title}] &($|played|for)"
      - "^ (<making>|new|roll) [me] [up] [<a>] random [{_:ordinal}] character [[<called>] {title}] &($|played|for) => tags=random"
      - "^ create [{title}] $"
    extras: ["(played by|for) {text}"]
    examples: {create a character named Omar: title=Omar}

  set:
    typed_phrases:
      - "^ {actors:monsters} [<adverb>] (<is>|has|have) [only|just] ({field} {value}|{value} {field}) &($|,|with|and|{_:each})"
    extras: ["[with|and] {value} {field}", "and {field} {value}", "{_:each}"]

  learn:
    usage: [Lux learns Tough]
    summary: Grant an ability by hand.
    typed_phrases:
      - "^ {actors} (learns|gains|has|<is>) [<a>|the] [ability] <any_move> [ability] $"
      - "^ give {actors} [the] [ability] <any_move> [ability] $"
      - "^ set {actors:names} [s] ability [to] <any_move> $"
    examples: {Lux learns Strong Back: actor=Lux move=strong_back}

Gear:
  light:
    usage: [Lux lights a torch, Avon lights the lamp]
    summary: A torch burns for an hour, and a flask of oil in a lamp for four.
    players: true
    overheard: suggest
    phrases: ["<they> (light|lights|relight|relights) [<a>|<their>] [new|fresh] {item}"]
    typed_phrases:
      - "^ [<they>] light [<a>|<their>] {item}"
      - "^ [<they>] ((refill|refills) [<a>|<their>] !(water|waterskin|waterskins)|light~ [<a>] (new|fresh)) {item} => tags=fresh"
    examples: {Lux lights a torch: actor=Lux item=torch}

  douse:
    usage: [Lux puts out her torch]
    summary: What is left of it can be lit again.
    players: true
    typed_phrases:
      - "^ [<they>] ((put|puts) out|douse|douses|snuff|snuffs|extinguish|extinguishes) [<their>|all] ({_:item}|light|lights)"
      - "^ ({actors:names} s|the) (torch|lamp) (goes|blows) out $"
    examples: {Lux douses the torch: actor=Lux}

  hand_flame:
    usage: [Lux hands the lit torch to Avon]
    summary: It goes on burning, and the spares stay where they are.
    wins_ties: true
    players: true
    typed_phrases:
      - "^ [{actors}] <hands> {targets:names} [<their>|<a>] <flame> $"
      - "^ [{actors}] <hands> [over] [<their>|<a>] <flame> [over] to {targets:names} $"
      - "^ {targets:names} (takes|gets) [<their>] <flame> from {actors:names} $"
      - "^ {targets:names} takes the <flame> $"
      - "^ {targets:names} takes {actors:names} s <flame> $"
      - "^ {actors:names} <hands> {targets:names} <their> &torch {item} $ => tags=or_spare"
      - "^ {actors:names} <hands> [over] <their> &torch {item} [over] to {targets:names} $ => tags=or_spare"
      - "^ {targets:names} (takes|gets) <their> &torch {item} from {actors:names} $ => tags=or_spare"
      - "^ {targets:names} takes {actors:names} s &torch {item} $ => tags=or_spare"
    examples: {Lux passes Avon the burning torch: actor=Lux target=Avon item=torch}

  don:
    usage: [Lux puts on her mail with help]
    typed_phrases:
      - "^ {_:names} helps {actors:names} [to] (don|put on|into) ({goods}|[<their>] armor) => tags=helped"
      - "^ {_:names} helps {actors:names} [to] (doff|take off|out of) ({goods}|[<their>] armor) => tags=helped, tags=off"
    extras: ["(with {_:names} s help|with help|with assistance|assisted|helped) [(by|from) {_:names}] => tags=helped"]

  cook:
    usage: [we cook]
    summary: Cooked food cannot bring disease, though it spoils as soon.
    typed_phrases: ["^ [<they>] (cook|cooks) [{_:goods}] $"]
    examples: {we cook the fish: ""}

  shop:
    usage: [show the shop]
    looks: true
    summary: What is for sale, with prices in silver.
    typed_phrases: ["^ [show] [the] (shop|prices|price list) $", "^ what <is> for sale $"]
    examples: {show the shop: ""}

  ask:
    typed_phrases: ["^ how (long will the light last|much light (do (we|they) have|<is>) left) $ => options=light"]

  eat:
    usage: [Lux eats]
    summary: Today's meal, ahead of the day's end. Whatever spoils soonest goes first.
    players: true
    typed_phrases: ["^ {actors} (eat|eats) [<a> meal] $", "^ {actors} (eat|eats) &(and|then)"]
    examples: {Lux eats: actor=Lux}

  use:
    typed_phrases:
      - "^ {actors:names} (treats|helps|tends) {targets:names} with {goods}"
      - "^ {actors:names} feeds {targets:names} $"
    extras: ["(for (breakfast|lunch|dinner|supper)|tonight|today)"]

  artifact:
    usage: ["give Lux the artifact Red Crown, +1 str"]
    summary: It adds to a score and 6 HP, or as you say. Each one beyond Grace exhausts every watch.
    typed_phrases:
      - "^ (give {actors}|{actors} (finds|gets|takes|equips|wields)) [the|<a>] artifact [called|named] {title} &<details>"
      - "^ (give {actors}|{actors} (finds|gets|takes|equips|wields)) <a> artifact &<details>"
      - "^ (give {actors}|{actors} (finds|gets|takes|equips|wields)) <a> {value} {field} artifact [(called|named) {title}] &<details>"
    extras: ["[with] {value} {field}", "{field} {value}"]
    examples: {"give Lux the artifact Red Crown, +1 str": actor=Lux title=Red Crown}

  give:
    typed_phrases:
      - "<they> ((retrieve|retrieves|recovers|fetches) {goods}|(pick|picks) {goods} [back] up|(get|gets) {goods} back) $ => tags=picked_up"
    extras: ["tiny => tags=tiny", "heavy => tags=heavy", "melee => tags=melee", "ranged => tags=ranged"]
