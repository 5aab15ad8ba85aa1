People:
  away:
    usage: [Avon is away tonight, Avon is away for a few weeks]
    summary: A character, or all of one player's, sits out until the next evening or until they are back.
    wins_ties: true
    typed_phrases:
      - "^ [<tonight>] {actors:attendees} [s player] <absent> [<tonight>] $"
      - "^ {actors:attendees} [s player] <is_now> (out|off|gone|busy|missing|sick|ill|skipping|on (holiday|vacation)) <tonight> $"
      - "^ (no|[we are] (playing without|without|missing)) {actors:attendees} <tonight> $"
      - "^ {actors:attendees} [s player] <absent> [<tonight>] so {_:attendees} (stays|waits|sits|rests|sleeps) *_ $"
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
      - "^ {actors:attendees} ((returns|return) to (play|the (game|table)|adventuring)|(joins|join) us [again]) $"
      - "^ (unretire|un retire|welcome back|bring back) {actors:attendees} $"
      - "^ bring {actors:attendees} (back [into play]|out of retirement) $"
      - "^ ((everyone|everybody) <is_now> (back|here)|we are all (back|here)|(nobody|no one) <is_now> (away|absent)) [<tonight>] $"
    examples: {Avon is back: actor=Avon, Lux comes out of retirement: actor=Lux}

  retire:
    usage: [Lux retires]
    summary: A character leaves play, and their sheet is kept.
    typed_phrases:
      - "^ {actors:attendees} (retires|retire|[has|have|<is_now>] [now] retired|<is_now> retiring) [for good|from (adventuring|play)|to safety] $"
      - "^ {actors:attendees} ((retires|[has] retired) to|(stay|stays) home &in) !([<their>|<a>] (bed|room|tent|bedroll|inn|tavern|chambers|quarters)) *_ $"
      - "^ [{_:attendees}] (retire|retires|<is_now> retiring) {actors:attendees} $"
      - "^ {actors:attendees} [has|have] (leaves|left|quits|quit) the ((campaign|game) [for good]|(party|group) for good) $"
    examples: {Lux retires: actor=Lux, retire Avon: actor=Avon}

  roster:
    usage: [roster]
    summary: Every character that there has been, with the absent, the retired and the dead.
    looks: true
    players: true
    typed_phrases: ["^ [show|list] [the] (roster|all [the] characters) $"]
    examples: {roster: ""}

  trait:
    usage: ["Lux's look is hard eyes and a shaved head", add a scar to Lux's look]
    summary: Set, add to or clear a character's look, age or pronouns.
    players: true
    typed_phrases:
      - "^ <change_of> (look|looks|appearance|description) <is_to_be> {text} => options=look"
      - "^ (set|change) {actors:names} [s] (look|appearance) {text} => options=look"
      - "^ {actors:characters} (looks like|now looks [like]) {text} => options=look"
      - "^ (describe|look for) {actors:characters} (as|,) {text} => options=look"
      - "^ {actors:names} changes [<their>] (look|appearance) to {text} => options=look"
      - "^ give {actors:names} <a> new look [of] {text} => options=look"
      - "^ add {text:titles} to {actors:names} [s] (look|appearance) $ => options=look, tags=more"
      - "^ {actors:characters} (now has|has now|now wears|has|gets|grows|has grown) &([<a>] [_] <feature>) {text} => options=look, tags=more"
      - "^ add to {actors:names} [s] (look|appearance) {text} => options=look, tags=more"
      - "^ (remove|drop|take|delete) {text:titles} (from|off|out of) {actors:names} [s] (look|appearance) $ => options=look, tags=less"
      - "^ (clear|remove|delete|erase) {actors:names} [s] (look|appearance) $ => options=look"
      - "^ <change_of> pronouns <is_to_be> {text} => options=pronouns"
      - "^ <change_of> age <is_to_be> {text} => options=age"
      - "^ {actors:characters} <is_now> [now] &{_:number} {text:title} years old $ => options=age"
    examples: {"Lux's look: hard eyes": actor=Lux text=hard eyes}

  companion:
    usage: [Brianne's companion is a wolf named Ash, Brianne's companion is called Bramble]
    summary: Give a character an animal companion, change its name or species, or take it away.
    players: true
    typed_phrases:
      - "^ [set|change|make] <whose_pet> <is_to_be> <animal> $"
      - "^ [set|change|make] {actors:names} [s] [new] <pet> <is_to_be> {text:title} $"
      - "^ ({actors:names} (has|gets|takes|gains|adopts)|give {actors:names}) <a> [new] <pet> [,] (<animal>|{text:title}) $"
      - "^ ({actors:names} (has|gets|takes|gains|adopts)|give {actors:names}) <a> [new] {role:title} [as <their>|as <a>] <pet> [(named|called) {title}] $"
      - "^ {actors:characters} (has|gets|adopts|tames) <a> &(<beast> (named|called)) <animal> $"
      - "^ {actors:characters} s &(<beast> is) {role:title} is [now] (named|called) {title} $"
      - "^ (rename|name|call) <whose_pet> [to|as] {title} $"
      - "^ {actors:names} (names|renames|calls) <their> <pet> [to] {title} $"
      - "^ [set|change] <whose_pet> [s] name <is_to_be> {title} $"
      - "^ [set|change] <whose_pet> [s] species <is_to_be> [<a>] {role:title} $"
      - "^ <whose_pet> (dies|[has] died|<is> (dead|gone|killed)|leaves|runs away) $ => tags=less"
      - "^ ({actors:names} (loses|releases|dismisses) <their> <pet>|(remove|clear|delete) <whose_pet>) $ => tags=less"
    examples:
      Brianne's companion is a wolf named Ash: actor=Brianne role=wolf title=Ash
      rename Brianne's companion to Bramble: actor=Brianne title=Bramble

  bond:
    usage: ["Avon has a bond with Lux: she owes me a favour"]
    summary: Write a bond. In Dungeon World, each one adds +1 to aiding or hindering that character.
    typed_phrases:
      - "^ {actors} (has|have|writes|gains|forms|takes|adds|gets) (<a>|a new) bond (with|to) {targets:names} [{text}]"
      - "^ (give|add) {actors} <a> [new] bond (with|to) {targets:names} [{text}]"
      - "^ {actors:names} [now] bonds (with|to) {targets:names} [{text}]"
      - "^ bond {actors:names} (with|to) {targets:names} [{text}]"
      - "^ {actors:names} s new bond (with|to) {targets:names} [is] {text}"
      - "^ (new|add [<a>] [new]) bond (for|to|from) {actors:names} [(with|to) {targets:names}] {text}"
      - "^ {actors:names} (s new bond [is]|(has|writes|gains|adds|gets) <a> [new] bond ,) {text}"
    examples:
      "Avon has a bond with Lux: Lux owes me 5 coins": actor=Avon target=Lux text=Lux owes me 5 coins

  rebond:
    usage: ["Avon's bond with Lux is now: I trust her with my life"]
    summary: Rewrite a bond. Of several with one character, say "second bond".
    typed_phrases:
      - "^ [set|change|update|rewrite|replace] {actors:names} [s] <which_bond> (<is_to_be>|with|as|[now] reads) {text}"
      - "^ {actors:names} (changes|rewrites|replaces|updates) [<their>] <which_bond> (to|with|as|,) {text}"
    examples:
      change Avon's second bond with Lux to we are even: actor=Avon target=Lux count=2 text=we are even

  unbond:
    usage: [Avon drops his bond with Lux, Avon resolves his second bond with Lux]
    summary: Cross off a bond.
    typed_phrases:
      - "^ {actors} (drops|loses|breaks|ends|crosses (off|out)) (<their>|<a>) <which_bond>"
      - "^ {actors} (no longer has <a>|has no [more]) <which_bond> [any more|anymore] $"
      - "^ (remove|drop|end|delete|erase|cross (off|out)) {actors:names} s <which_bond>"
      - "^ ({actors} (resolves|[has] resolved) (<their>|<a>)|resolve {actors:names} s) <which_bond> => tags=resolved"
      - "^ {actors:names} s <which_bond> <is> [now] resolved $ => tags=resolved"
      - "^ {actors:names} s <which_bond> <is> [now] (over|gone|broken) $"
    examples: {Avon drops his bond with Lux: actor=Avon target=Lux}

Sheets:
  show:
    typed_phrases:
      - "^ (what does {actors:names} look like|describe {actors:characters}|[show|what <is>] {actors:names} s look) $ => options=look"
      - "^ [show|(what|who) <is>] {actors:names} s <pet> $ => options=companion"
      - "^ [what <is>] {actors:names} s bonds $ => options=bonds"
