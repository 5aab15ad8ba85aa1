Sheets:
  set:
    usage: [set Lux hp to 9, set Lux armor to 2, set the Ogre damage to d10]
    summary: Correct any number. One that Squire computes stays as set until you reset it.
    typed_phrases:
      - "^ (set|change|put) [<whose>] {field} [to|at|is] {value}"
      - "^ (set|change|put) {actors} (to|at) {value} {field}"
      - "^ (set|change) [<whose>] damage [to|at|is] {dice}"
      - "^ {actors:names} s damage [die|dice] (<is>|becomes|should be) [now] [<a>] {dice} [now] $"
      - "^ {actors:names} [s] {field} [<adverb>] [<is>|to|should [<adverb>] be] [<adverb>] {value}"
      - "^ {actors:monsters} (only (has|have)|(has|have) only) {value} <hp> [{_:each}] $ => field=hp, tags=in_all"
      - "^ {actors:monsters} (has|have) {value} <hp> {_:each} $ => field=hp, tags=in_all"
      - "^ {actors:names} [<adverb>] (has|<is> (at|on|down to)) [only|just] {value} {field} [left]"
      - "{actors:names} [<adverb>] has {amount} &($|,|and) => tags=echo"
      - "^ {actors:names} (has|[s] (stats|scores) [<is>]) &{_:stat} {field} {value}"
      - "^ {actors:names} [s] (stats|scores) [<is>] {value} &{_:stat} {field}"
      - "^ {actors:names} (drops to|falls to|<is> down to) {value} [<hp>] $ => field=hp"
      - "^ {actors:names} <is> out of {field} $ => value=0"
      - "^ {actors:names} s {field} [from *_] (<is> [all] (gone|used up|spent)|(has run|ran|runs) out) $ => value=0"
      - "^ {actors:names} <is> level {value} => field=level"
    extras: ["{field} [to] {value}", "{value} &{_:stat} {field}", "{duration}"]
    examples: {set Lux hp to 9: actor=Lux, "set the Ogre's damage to d10": actor=Ogre dice=d10}

  reset:
    usage: [reset Lux armor]
    summary: Go back to the computed value.
    typed_phrases: ["^ reset <whose> [{field}]", "^ reset {field}"]
    examples: {"reset Lux's armor": actor=Lux field=armor}

Gear:
  use:
    usage: [Lux drinks a healing potion, Avon uses bandages on Lux, Brianne spends 1 ammo]
    summary: Spend a use of something, with its effect.
    players: true
    shares_subject: true
    loose: true
    typed_phrases:
      - "[<they>] (uses|use|drinks|drink|eats|eat|spends|spend|applies|marks off|mark off|marks|mark|consumes) {goods}"
      - "{actors:names} (feeds|administers) ({goods} to {targets:names}|{targets:names} {goods})"
      - "{actors:names} (pours|tips) {goods} (down|into) {targets:names} [s] [throat|mouth]"
      - "{actors:names} (gives {targets:names} {goods} to drink|makes {targets:names} drink {goods})"
      - "{actors:names} (heals|cures) {targets:names} (with|using) {goods}"
      - "^ {actors:characters} &bandages {goods} (<self>|<their> [own] (arm|leg|hand|head|wound|wounds)) $ => tags=on_self"
      - "^ ({actors:characters} &bandages|&i {actors} &bandage) {goods} {targets:names}"
    extras: ["(on|for|with|to) {targets:names}", "on <self> => tags=on_self"]
    examples: {Avon uses bandages on Lux: actor=Avon target=Lux, Lux eats a ration: actor=Lux}
