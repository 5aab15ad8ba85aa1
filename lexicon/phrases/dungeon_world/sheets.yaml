Sheets:
  add:
    usage:
      - add Lux the fighter with str 2 dex 1 con 1 int 0 wis 0 cha -1
      - add monster Ogre with 10 hp, 1 armor, d8+5 damage
      - add 3 monsters Goblin with 3 hp, 1 armor, d6 damage
      - add 3 goblins
      - add 2 goblins as archers
      - add 3 goblins named Sailor
      - add a dragon named Ash with 20 hp
    summary: Add a character who exists on paper, or monsters, your own or the bestiary's.
    typed_phrases:
      - "^ (add [character]|new (character|pc)|&(_ (<is> playing|plays)) !({_:names}|{_:pronoun}) {text:title} (<is> playing|plays) !{_:names}) {title} (the|<a>|as <a>|,) [level {value}] <calling> [, [<a>] &<race> {options:folk}] &(<details>|played) => field=level"
      - "^ (add|&(_ (has|plays|<is> playing) <a> <calling>) !({_:names}|{_:pronoun}) {text:title} (has|plays|<is> playing)) [<a>] [level {value}] <calling> [named|called] !with {title} &(<details>|played) => field=level"
      - "^ add [<a>|{count}] (monster|monsters|npc|enemy) [named|called] {title} &(<details>|as|named|called) => tags=own"
      - "^ add (<a>|{count} [more]) {title} &(<details>|as|named|called) => tags=monster"
      - "^ add [the] {title} &(<details>|as|named|called)"
      - "^ [the|<a>|another|{count} [more]] {title:own_kind} <arrives> => tags=monster"
      - "^ {count} &({_:kinds} <arrives>) {title} <arrives> => tags=monster, tags=narrated"
      - "^ a pair of {title:own_kind} <arrives> => tags=monster, count=2"
      - "^ (bring in|bring on|enter) [the|<a>|{count}] {title:own_kind} $ => tags=monster"
    extras:
      - "as [<a>|the] {role:title} &(<details>|named|called)"
      - "<name_list>"
      - "(named|called) {text:title} &(<details>|as)"
      - "[with] {value} {field}"
      - "[with] {field} [of] {value}"
      - "[with] [damage] {dice} [damage]"
      - "{tags}"
      - "{tags:gear_tag}"
      - "played by {text:title} &<details>"
    examples:
      add Lux the fighter with str 2 cha -1: title=Lux playbook=fighter
      add Will the Bold the thief: title=Will the Bold playbook=thief
      add Gorm, a level 2 human fighter: title=Gorm playbook=fighter
      add a wizard named Zoë: title=Zoë playbook=wizard
      add 3 monsters Gremlin with 3 hp, d6 damage: title=Gremlin count=3 dice=d6
      add 2 goblins as archers: title=goblins count=2 role=archers
      add a goblin orkaster named Snik: title=goblin orkaster text=Snik


  xp:
    usage: [Lux marks xp, everyone marks 2 xp]
    summary: Mark XP by hand. A miss marks it by itself.
    restated: failing_a_roll
    lends_verb: true
    shares_subject: true
    overheard: act
    loose: true
    phrases:
      - "[<they>|<urging>|go ahead and] (mark|marks|tick|take|takes|get|gets|gain|gains) [down|yourself] [<a>|{amount}|that|your|some] [(point|points) of|more] (xp|experience)"
      - "({actors} <is_now> [<adverb>] marking|you can [<adverb>] mark|^ marking|^ have &<a>|(that|which) <is_now> &(<a>|{_:number})) [<a>|{amount}|that|my|some] [(point|points) of] (xp|experience)"
    typed_phrases:
      - "give {actors} [<a>|{amount}] (xp|experience)"
      - "^ [<a>|{amount}] (xp|experience) (for|to) {actors:names}"
      - "^ {actors:names} [plus] {amount} (xp|experience)"
      - "(<they> (loses|lose|spends) {amount} (xp|experience)|take [back] (that|the|<a>|{amount}) (xp|experience) [back|away] (off|from) {actors:names}) => tags=less"
    extras: ["for {named:characters}", "{named:characters} $"]
    examples: {Lux marks xp: actor=Lux, "mark two experience, Avon": actor=Avon amount=2}
    counterexamples: [when you miss you mark xp]

Gear:
  set:
    typed_phrases:
      - "^ {actors:names} s <score> (goes up|rises|increases) [by] {value:number} $ => tags=raised"
      - "^ {actors:names} s <score> (goes down|drops|falls|decreases) by {value:number} $ => tags=lowered"
      - "^ (raise|increase|bump) {actors:names} s <score> by {value:number} $ => tags=raised"
      - "^ (lower|reduce|decrease) {actors:names} s <score> by {value:number} $ => tags=lowered"
      - "^ {actors:names} gains {value:number} &(loyalty|quality) {field} $ => tags=raised"
      - "^ {actors:names} loses {value:number} &(loyalty|quality) {field} $ => tags=lowered"
    examples: {"Lux's strength goes up by one": "actor=Lux tags=[raised]"}

  don:
    typed_phrases:
      - "<they> (draw|draws|wield|wields|ready|readies) <their> (weapon|weapons) => tags=weapons"
      - "<they> (sheathe|sheathes|stow|stows|(put|puts) away) <their> (weapon|weapons) => tags=weapons, tags=off"
      - "<they> (put|puts) <their> (weapon|weapons) away => tags=weapons, tags=off"
    extras:
      - each
      - "[with] plus {value} armor => field=armor_bonus"
      - "[with] {value} {field}"
      - "{field} {value}"
      - "{tags:gear_tag}"

  fetch:
    usage: [Lux retrieves her spear]
    summary: Take back a weapon that was thrown.
    players: true
    shares_subject: true
    typed_phrases:
      - "<they> (retrieve|retrieves|recover|recovers|fetch|fetches|collect|collects|(get|gets|take|takes) back) {goods} &($|,|and|then)"
      - "<they> ((get|gets|take|takes) {goods} back|(pick|picks) {goods} [back] up) &($|,|and|then)"
      - "<they> (retrieve|retrieves|recover|recovers|fetch|fetches|(pick|picks) up) <their> [thrown] (weapon|weapons)"
    extras: ["{goods}"]
    examples: {Lux retrieves her spear: actor=Lux}

  reload:
    usage: [Brianne reloads]
    summary: Make a crossbow ready for its next shot.
    players: true
    shares_subject: true
    typed_phrases:
      - "(<they>|^) (reload|reloads|reloaded|<is> reloading) [[<their>] {item}]"
      - "<they> (load|loads|cock|cocks|wind|winds) <their> {item} &($|,|and|then)"
    examples: {Brianne reloads her crossbow: actor=Brianne item=crossbow}
