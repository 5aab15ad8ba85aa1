Characters:
  create:
    usage: [create a barbarian named Omar, create a character, create a random wizard]
    summary: Make a character step by step. "random" answers any step, and "back" returns to the last.
    players: true
    typed_phrases:
      - "^ (!add <new>|roll up [<a>] [new]) (character|{playbook}) [[<called>] {title}] &($|played|for)"
      - "^ (<making>|new|roll) [me] [up] [<a>] random [{_:ordinal}] (character|{playbook}) [[<called>] {title}] &($|played|for) => tags=random"
      - "^ create {title} (the|<a>|as <a>|,) {playbook} &($|played|for)"
      - "^ (create|make|new|build|roll up) <a> {role:title} {playbook} [(named|called) {title}] &($|played|for)"
      - "^ create [!<a> {title}] $"
    extras: ["(played by|for) {text}"]
    examples:
      create an elf wizard named Ysolde: role=elf playbook=wizard title=Ysolde
      create a barbarian named Omar: playbook=barbarian title=Omar
      create Zoë the thief: playbook=thief title=Zoë

  villagers:
    usage: [roll 12 villagers, "roll 3 villagers each for Ann, Ben and Cat"]
    summary: Roll up villagers for a funnel, whole, and deal them round the players.
    players: true
    wins_ties: true
    typed_phrases:
      - "^ (roll|create|make|generate|add) [up] (<a>|{count}) [more|new|random] (villager|villagers) &($|each|for)"
      - "^ (give !{_:pronoun} {text:title}|!{_:pronoun} {text:title} (gets|needs)) (<a>|{count}) [more|new|fresh] (villager|villagers) $"
      - "^ (start|run|play) [<a>|the] funnel &($|for) => count=12"
    extras: ["each => tags=each", "for {text}"]
    examples: {roll 12 villagers: count=12}

  funnel_over:
    usage: [the funnel is over]
    summary: End the scene, and list the villagers who lived and who may graduate.
    typed_phrases:
      - "^ [<lived> [and|so]] ([the|our] funnel <is_over>|(end|finish|that <is> (the end of|it for)) [the] funnel) [[and] <lived>] $"
      - "^ (<lived>|(we|they|the villagers) [have] (finish|finished)) the funnel $"
    examples: {the funnel is over: ""}

  become:
    usage: [Lux becomes a wizard, the survivors become adventurers]
    summary: A villager graduates, to the playbook that you name or to one that is asked for.
    typed_phrases:
      - "^ ({actors:characters} (become|becomes|<is_now> going to be|will (be|become)|(want|wants) to be)|_ wants {actors:characters} to (be|become)) [<a>] (<hero>|{playbook}) $"
      - "^ _ [<is_now>] (keep~|pick~|choose~) {actors:characters} [and] (as|make~ (him|her|them)|(he|she|who) will be) <a> {playbook} $"
      - "^ make {actors:characters} <a> {playbook} $"
      - "^ {actors:characters} graduate $"
      - "^ [all] the (survivors|[surviving] villagers) (graduate|level up|(become|are [now]) <hero>) [now] $ => tags=all"
    examples: {Lux becomes a wizard: actor=Lux playbook=wizard}

  learn:
    usage: [Avon learns Armored]
    summary: Grant a move by hand.
    typed_phrases:
      - "^ {actors} (learns|learn|gains|gets|takes) the move <any_move>"
      - "^ {actors} (learns|learn) <any_move>"
    examples: {Avon learns Armored: actor=Avon move=armored}

  unlearn:
    usage: [Lux unlearns Armored]
    summary: Take a move off a sheet.
    typed_phrases: ["^ {actors} (unlearns|forgets|loses the move) <any_move>"]
    examples: {Lux unlearns Armored: actor=Lux move=armored}

  background:
    usage: [set Lux background to Hardened Survivor]
    summary: Give a character a background, or in the original game a race.
    typed_phrases:
      - "^ <change_of> background <is_to_be> [<a>] {text}"
      - "^ <change_of> race <is_to_be> [<a>] {text} => options=race"
      - "^ {actors:names} changes [<their>] background to [<a>] {text}"
      - "^ ({actors:characters} <turns>|make {actors:characters}) <a> &(<race> $) {text} => options=race"
      - "^ {actors:characters} is <a> &<race> {text:folk} $ => options=race"
      - "^ (set|change) {actors:names} [s] (background|race) {text}"
    wins_ties: true
    examples: {"Lux's race is dwarf": actor=Lux text=dwarf}

  drive:
    usage: [set Lux drive to Guardian]
    summary: Set a drive or an alignment, from the playbook or in your own words.
    typed_phrases:
      - "^ (give {actors:names}|{actors:names} (takes|gets|has)) (the|<a> new) (drive|alignment) [of] {text}"
      - "^ <change_of> (drive|alignment) <is_to_be> {text}"
      - "^ ({actors:characters} <turns>|make {actors:characters}) &(<alignment> $) {text}"
      - "^ ({actors:characters} (<is_now> now|becomes|turns)|make {actors:characters}) &(good $) {text}"
      - "^ {actors:names} changes [<their>] (drive|alignment) to {text}"
    examples: {set Lux drive to Guardian: actor=Lux text=Guardian}

  pick:
    usage: [Lux picks maneuvers, Lux picks Parry and Feint]
    summary: Make a lasting choice by hand. One that is unmade is settled when it is first used.
    players: true
    typed_phrases:
      - "^ {actors} (picks|chooses|changes|repicks) [<their>|<a>|new] {field:pick}"
      - "^ set {actors:names} [s] {field:pick} [to]"
      - "^ {actors:names} (picks|chooses|knows|learns|s spellbook (has|holds|contains)) {options}"
      - "^ (add|write|copy) {options} *([and] {options}) (to|in|into) {actors:names} s spellbook"
      - "^ (<change_of>|[set|change] <whose_pet> [s]) {field:pick} <is_to_be> {text}"
      - "^ [set|change] <whose_pet> [s] !(name|species) {field:pet_pick} <is_to_be> {text}"
      - "^ {actors:names} changes [<their>] {field:pick} to {text}"
      - "^ <whose_pet> (learns|<is> trained) [to|in] {options}"
    extras: ["{options}"]
    examples: {Lux picks Parry and Feint: "actor=Lux options=[parry,feint]"}

  follower:
    usage: ["add follower Wat with quality 1, loyalty 2, warrior, cost gold"]
    summary: Add hired help. "Lux orders Wat" rolls their Loyalty, and "Wat aids Lux" needs no roll.
    typed_phrases: ["^ (add|hire) [<a>] follower [named|called] {title} &(<details>|warrior)"]
    extras:
      - "[with] {field} [of] {value}"
      - "[with] {value} {field}"
      - "[with] {dice} [damage]"
      - "[<a>] warrior => tags=warrior"
      - "cost {text}"
    examples: {add follower Wat with loyalty 2: title=Wat}

  pay_follower:
    usage: [Lux pays Avon]
    summary: Paying a follower's cost raises their Loyalty.
    typed_phrases: ["^ [{actors}] (pays|pay) {targets:names} [s cost] $"]
    examples: {Lux pays Avon: target=Avon}

Moves:
  move:
    usage: [Lux levels up, we make camp in the dungeon, we recover for 3 days with a healer]
    extras:
      - "(a|{count}) (month|months) => times=30"
      - "(in|inside) [the|<a>] (dungeon|cave|caves|ruins|crypt) => options=dungeon"
      - "(in|inside) [the|<a>] (town|city|village) => options=town"
      - "(at|in) (the|<a>) (inn|tavern) => options=town, options=fed"
      - "(fed|as guests|with <a> host|no rations) => options=fed"
      - "(without (sleep|sleeping)|no sleep|interrupted) => options=sleepless"
      - "[with|under] [<a>|the] healer => options=healer"
      - "[with|for|spending|and spends] {value:number} (coins|coin|gold) => field=coins"
      - "(as|into|to) [<a>] {playbook}"
      - "[with|using] {options}"
    typed_phrases:
      - "[<they>] (sings|plays|performs|casts|cast) {move:through}"
      - "<they> (uses|use) [<their>] {move:passive}"
      - "^ level {actors:characters} up => move=level_up"

Squire:
  help:
    typed_phrases:
      - "^ (<what_means>|list [the]|show [the]|help) (playbook|playbooks|class|classes) [mean] $ => text=playbooks"
      - "^ (what|which) (playbook|playbooks|class|classes) (are there|(can|should) (i|we|they|he|she) (pick|choose|be|play|take) [from]) $ => text=playbooks"
      - "^ (how|when) (does|do) (the|<a>|we|i|you) [end|finish] [the] funnel [end|finish] $ => text=funnel"
      - "^ (<how_does_one>|how do [the] (villagers|survivors)) (graduate|become [<a>] <hero>|get <a> (class|playbook)) $ => text=funnel"
      - "^ (what|which) ([<is> <their>] questions|[questions] (can|could|may|do|does) {_:people} [get to] ask) $ => move=discern_realities"
      - "^ what happens (when|if) (<a> (villager|character)|someone|somebody|you) (dies|die) $ => text=dying"
