Sheets:
  add:
    usage:
      - add Lux the fighter with str 2 dex 1 con 1 int 0 wis 0 cha -1
      - add monster Ogre with 10 hp, 1 armor, d8+5 damage
      - add 3 monsters Goblin with 3 hp, 1 armor, d6 damage
    summary: Add a character who exists on paper, or monsters.
    typed_phrases:
      - "^ add [character] {title} (the|<a>|as <a>|,) [level {value}] {playbook} &(<details>|played) => field=level"
      - "^ add [<a>] {playbook} [named|called] {title} &(<details>|played)"
      - "^ add [<a>|{count}] (monster|monsters|npc|enemy) [named|called] {title} &<details>"
      - "^ add [<a>|the|{count}] {title} &<details>"
    extras:
      - "[with] {value} {field}"
      - "[with] {field} [of] {value}"
      - "[with] [damage] {dice} [damage]"
      - "{tags}"
      - "{tags:gear_tag}"
      - "played by {text:title} &<details>"
    examples:
      add Lux the fighter with str 2 cha -1: title=Lux playbook=fighter
      add Will the Bold the thief: title=Will the Bold playbook=thief
      add a wizard named Zoë: title=Zoë playbook=wizard
      add 3 monsters Gremlin with 3 hp, d6 damage: title=Gremlin count=3 dice=d6

  set:
    usage: [set Lux hp to 9, set Lux armor to 2, set the Ogre damage to d10]
    summary: Correct any number. One that Squire computes stays as set until you reset it.
    typed_phrases:
      - "^ (set|change|put) [<whose>] {field} [to|at|is] {value}"
      - "^ (set|change|put) {actors} (to|at) {value} {field}"
      - "^ (set|change) [<whose>] damage [to|at|is] {dice}"
      - "^ {actors:names} [s] {field} [<is>|to] [now] {value}"
      - "^ {actors:names} (has|<is> (at|on|down to)) {value} {field} [left]"
      - "^ {actors:names} (drops to|falls to|<is> down to) {value} [<hp>] $ => field=hp"
      - "^ {actors:names} <is> out of {field} $ => value=0"
      - "^ {actors:names} <is> level {value} => field=level"
    extras: ["{field} [to] {value}"]
    examples: {set Lux hp to 9: actor=Lux, "set the Ogre's damage to d10": actor=Ogre dice=d10}

  reset:
    usage: [reset Lux armor]
    summary: Go back to the computed value.
    typed_phrases: ["^ reset <whose> [{field}]", "^ reset {field}"]
    examples: {"reset Lux's armor": actor=Lux field=armor}

  xp:
    usage: [Lux marks xp, everyone marks 2 xp]
    summary: Mark XP by hand. A miss marks it by itself.
    overheard: act
    loose: true
    phrases:
      - "[<they>|go ahead and] (mark|marks|take|takes|get|gets|gain|gains) [<a>|{amount}|that|your|some] [(point|points) of|more] (xp|experience)"
    typed_phrases:
      - "give {actors} [<a>|{amount}] (xp|experience)"
      - "^ [<a>|{amount}] (xp|experience) (for|to) {actors:names}"
      - "^ {actors:names} [plus] {amount} (xp|experience)"
      - "<they> (loses|lose|spends) {amount} (xp|experience) => tags=less"
    extras: ["for {named:characters}", "{named:characters} $"]
    examples: {Lux marks xp: actor=Lux, "mark two experience, Avon": actor=Avon amount=2}
    counterexamples: [when you miss you mark xp]

  bond:
    usage: ["Avon has a bond with Lux: she owes me a favour"]
    summary: Write a bond. Each one adds +1 to aiding or hindering that character.
    typed_phrases:
      - "^ {actors} (has|have|writes|gains|forms|takes) (<a>|a new) bond (with|to) {targets:names} [{text}]"
      - "^ (give|add) {actors} <a> bond (with|to) {targets:names} [{text}]"
      - "^ bond {actors:names} (with|to) {targets:names} [{text}]"
    examples:
      "Avon has a bond with Lux: Lux owes me 5 coins": actor=Avon target=Lux text=Lux owes me 5 coins

  unbond:
    usage: [Avon drops his bond with Lux]
    summary: Cross off a bond.
    typed_phrases:
      - "^ {actors} (drops|loses|breaks|ends) (<their>|<a>) bond with {targets:names}"
      - "^ (remove|drop|end) {actors:names} s bond with {targets:names}"
    examples: {Avon drops his bond with Lux: actor=Avon target=Lux}


Gear:
  use:
    usage: [Lux drinks a healing potion, Avon uses bandages on Lux, Brianne spends 1 ammo]
    summary: Spend a use of something, with its effect.
    loose: true
    typed_phrases:
      - "[<they>] (uses|use|drinks|drink|eats|eat|spends|spend|applies|marks off|mark off|marks|mark|consumes) {goods}"
      - "^ {actors:characters} &bandages {goods} {targets:names}"
    extras: ["(on|for|with|to) {targets:names}"]
    examples: {Avon uses bandages on Lux: actor=Avon target=Lux, Lux eats a ration: actor=Lux}
