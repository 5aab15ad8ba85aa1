Harm:
  damage:
    usage: [Lux takes 7 damage, Avon takes d8 damage, Lux deals her damage to the Ogre and the Imp]
    summary: Deal damage, as a number or as dice. Squire does the rest of the arithmetic.
    players: true
    lends_verb: true
    shares_subject: true
    overheard: act
    loose: true
    phrases:
      - "[<they>|<urging>|go ahead and] <takes> <much> *<sort> <damage>"
      - "(<they>|^|{actors:names}|go ahead and) <takes> {amount} &($|,|and|{_:tag}|{_:number} piercing|from|as|because|minus|less|here $|there $|each|{_:characters} {_:number})"
      - "[<they>] <takes> {amount} &(piercing)"
      - "(the|that|this) !{_:names} [_] _ (takes|suffers) {amount} *<sort> <damage> => tags=dealt, tags=unsigned, _=heard"
      - "<takes> !one {amount} $"
      - "(<they> (deal|dealt|<is> dealing)|{actors:names} deals) !one {amount} &($|,|and|to|with|{_:tag}) => tags=dealt"
      - "{amount} *<sort> [points of] damage &($|to {_:people}|{_:tag}|{_:number} piercing) => tags=dealt, tags=unsigned"
      - "{actors} (loses|lose) <much> <hp> => tags=after_armor"
      - "(^|okay|so) (knock|cross|mark) off <much> <hp> => tags=after_armor"
      - "[<they>] <takes> {_:number} (no|sorry|wait) *(sorry|wait|make it|make that) {amount} <damage>"
      - "(<they>|that|which|^) <deals> <much> *<sort> <damage> => tags=dealt"
      - "<deals> !{_:dice} <much> *<sort> <damage> => tags=dealt"
      - "[<they>] <takes> an (extra|additional) {amount} <damage>"
      - "<they> <deals> <much> &(to {_:people}) => tags=dealt"
      - "[<they>] !(roll its) (deal|deals|roll|rolls) [<their>] damage => tags=dealt"
      - "<they> (do|does) <their> damage => tags=dealt"
      - "(hit~|get~|stab~|bite~|catch~|cut~|clip~|burn~|<mauls>) you [(in|on|by|across|round|through) (the|your) _] for <much> [<damage>] => tags=dealt, tags=at_spotlight"
      - "!(do|did|have|are|were|can|could|will|would|thank|see|if) _ (you|your) *(!for _) for !one {amount} &($|<damage>|, (so|less|minus)) => tags=dealt, tags=at_spotlight, _=heard"
      - "(^|(that|it) <is>|for|so) <much> *<sort> [points of] damage => tags=dealt, tags=unsigned"
      - "[<they> <takes>|(that|it) <is>|<takes>] {_:number} [damage] [but] <less_armor> *(so|is|s|that|it|makes|leaves|means|just|only) [<they>] [<takes>] [only] {amount} [<damage>] => tags=after_armor"
      - "(less|minus|after) <their> [{_:number}] armor [so] [<they>] <takes> [only] {amount} [<damage>] => tags=after_armor"
      - "{actors:characters} {amount} &($|,|and|{_:names}) => tags=echo"
      - "{amount} (to|for) {actors:characters} &($|,|and|{_:number}) => tags=echo"
    typed_phrases:
      - "[<they>] <takes> <much> *<sort> [<damage>]"
      - "<they> [just] (took|suffered|(has|have) taken) <much> *<sort> [<damage>]"
      - "(<they> <deals>|deals|dealing) <much> => tags=dealt"
      - "<they> (do|does) damage => tags=dealt"
      - "[<they>] <takes> [<a>|some] [<sort>|{options:hazard}] (damage|hazard)"
      - "{actors:characters} <mauls> {targets:names} for <much> [<damage>] => tags=dealt"
      - "(<they> (hit|hits) {targets:names}|{actors:monsters} hits) for <much> [<damage>] => tags=dealt"
      - "<much> *<sort> [points of] damage &(to|on) => tags=dealt, tags=unsigned"
      - "^ <much> &(to {_:names}) => tags=dealt, tags=unsigned"
      - "^ (damage|hurt|hit) {actors:names} [for] <much> [<damage>]"
      - "[<they>] (take|takes) {amount:modifier} damage $"
      - "{actors} (<is>|gets|get) (hit|hurt|struck|burned) for <much> *<sort> [<damage>]"
      - "^ roll {actors:names} s damage => tags=dealt"
      - "<they> <deals> [only] {tags:scale} [of] [<their>] [damage] !{_:number} !{_:dice} => tags=dealt"
      - "<they> <deals> [only] {tags:scale} [of] <much> *<sort> [<damage>] => tags=dealt"
      - "<they> <deals> [<their>] {tags:cause} damage => tags=dealt"
      - "<they> <takes> [only] {tags:scale} [of] [the] [<much>] *<sort> [damage]"
      - "<they> <takes> {tags:scale} [of] {targets:names} s damage"
      - "<they> <takes> [<a>] &(extra|additional) {dice:bonus_dice} *<sort> <damage>"
      - "{actors:characters} (hit|hits) {targets:names} for [only] {tags:scale} [damage] => tags=dealt"
      - "{actors} (<is>|gets|get) poisoned for <much> [<damage>] => tags=poison"
      - "^ [<some>] {tags:cause} <deals> <much> [<damage>] &(to|on) => tags=dealt, tags=unsigned"
    extras:
      - "(to|on|against|at) (you|me) => tags=at_spotlight"
      - "(to|on|against|at|from) [both|each of] {targets:names}"
      - "[that|it|which <is>|which|and it|and that] {tags} [damage]"
      - "[with] {value:number} [armor] piercing => field=piercing"
      - "piercing {value:number} => field=piercing"
      - "[with] {tags:edge}"
      - "(less|minus) [<their>] {_:number} [for|from|of] [<their>] armor"
      - "{value:modifier} !(xp|{_:track}) => field=modifier"
      - "(with|using) [<their>|<a>] {item}"
      - "<bent>"
      - "from [<some>] poisoned !{_:item} !<arms> => tags=poison"
      - "(<trap> &<deals>|(from|with|by|s) [<some>] [_] <trap>) => tags=weaponless"
      - "(no|sorry|wait|actually|make that|make it) {amount} [<damage>]"
      - "{named:characters} $"
    examples:
      Lux takes 7 damage: actor=Lux amount=7
      Lux takes seven damage, two piercing: amount=7
      "Lux takes b[2d8]+2 damage": "dice=b[2d8]+2"
      Avon took 3 damage: actor=Avon amount=3
      Oof, Avon, take eight.: actor=Avon amount=8
      all of you take three: actors=[Lux,Avon,Brianne,Omar]
      Brianne deals her damage to the Ogre and the Imp: actor=Brianne targets=[Ogre,Imp]
      Lux stabs the Imp and deals 5: actor=Lux target=Imp amount=5
      he smashes you and you take 12 damage: amount=12
      I do five damage: amount=5 tags=[dealt]
      Lux is hit for 5 damage: actor=Lux amount=5
      everyone but Lux and Omar takes 3: actors=[Avon,Brianne]
      the Ogre -6 hp: actor=Ogre amount=6 tags=[after_armor]
    counterexamples: ["it'll take four days", take one step back, "I'm on five hit points"]

  heal:
    usage: [Lux heals 4, Avon heals Lux for d8, Lux heals fully]
    summary: Restore HP, up to the maximum.
    lends_verb: true
    shares_subject: true
    overheard: act
    loose: true
    phrases:
      - "[<they>] (heal|heals|healed) [for|by|up] <much> [<damage>]"
      - "[<they>] (heal|heals|healed) {targets} [for|by|of] <much> [<damage>]"
      - "[<they>|you can] (regain|regains|recover|recovers|gain|gains|get|gets) [back] <much> <hp> [back]"
      - "[<they>|you can] (add|take|have|put) (back <much> <hp>|<much> <hp> back)"
      - "(you can heal|<they> <is_now> (healed|healing)) [for|by] <much> [<damage>]"
      - "([<they>] (get|gets|have) back {amount}|(<they>|^) (get|gets|have|take) {amount} back) &(,|and|from) => _=heard"
      - "(^|that <is_now>) {amount} (<hp> back|[points] of healing) [for you]"
    typed_phrases:
      - "<they> (heal|heals|<is> healed|<is> back) (fully|completely|to full|all <hp>)"
      - "<they> <is> healed [for|by] <much> [<damage>]"
      - "[<they>] ((heal|heals) {targets:names} (fully|completely|to full)|(put|bring) {targets:names} back [up] to full)"
      - "^ heal {targets:names} [up] $ => tags=unmeasured"
      - "give {actors} <much> <hp>"
      - "(restore|restores|give|add) <much> <hp> [back] to {targets:names}"
      - "^ {actors:names} plus {amount} <hp>"
      - "{targets} (<is>|gets) healed by {actors:names} for <much> [<damage>]"
    extras: ["to {targets:names}", "{named:characters} $"]
    examples:
      Lux heals 30: actor=Lux amount=30
      Avon heals Lux for d8: actor=Avon target=Lux dice=d8
      heal five: amount=5
      restore 5 hp to Lux: target=Lux amount=5
    counterexamples: [that potion would heal ten]

  revive:
    usage: [revive Avon]
    summary: Bring someone back with 1 HP.
    typed_phrases:
      - "^ (revive|resurrect) {actors:names}"
      - "^ {actors:names} <is> (resurrected|revived|alive [again])"
      - "^ set {actors:names} [s] status [to] up"
    examples: {revive Avon: actor=Avon}

Corrections:
  amend:
    usage: [that ignores armor, plus one, that had advantage, "no, it was a nine"]
    summary: Change the last roll or hit, and work it out again with the same dice.
    overheard: act
    phrases:
      - "^ [that|it|this|which] [<is>|one|hit|damage|attack] {tags:tag} [damage] $"
      - "^ [(that|it|this) (<is>|has|had)] [with] {value:number} piercing $ => field=piercing"
      - "^ [and] [<their>] (armor|leather|mail|shield) ((does|will) not|is no|s no) (help|count|protect|apply|matter|good|use) => tags=ignores_armor, _=heard"
      # Overheard, a bare "plus two" is more often the answer to "what's your dex?"
      - "^ [(that|it) (<is>|has|had|gets)] [with|add] [<a>] {value:modifier} (forward|ongoing|[forward|ongoing] (for|from) {_:title}) $ => field=modifier"
      - "^ ((that|it) (has|had|gets)|add|oh and|wait|actually) [<a>] {value:modifier} $ => field=modifier"
    typed_phrases:
      - "^ [(that|it) (<is>|has|had|gets)] [with|add] [<a>] {value:modifier} $ => field=modifier"
      - "^ [(that|it) (<is>|has|had|gets)] [with|add] {value:modifier} damage $ => field=modifier, tags=damage"
      - "^ [add] {dice:bonus_dice} [damage] $ => tags=damage"
      - "^ add {value:number} [to (that|it|the roll)] $ => field=modifier"
      - "^ [{_:people}] forgot [about] [<their>|<a>] {value:modifier} [forward|ongoing] $ => field=modifier"
      - "^ [(that|it) (<is>|has|had)] piercing {value:number} $ => field=piercing"
      - "^ [(that|it) (<is>|has|had)] [with|at] {tags:edge} $"
      - "^ (<oops> (that|it) <should_be>|(that|it) should (be|have been)|[<oops>] make (that|it)|<oops> [i rolled]) [<a>] {throw} $"
      - "^ *<oops> (that|it|(that|the|one) die) <should_be> [<adverb>] [<a>] {total} not [<a>] {_:number} $"
      - "^ *<oops> (with|after|counting) (<their>|{_:names} s) (aid|help) [that|it] (makes it|<is>|comes to) [<a>] {total} $ => tags=aided"
      - "^ *<oops> (the|that) {_:number} <should_be> [<adverb>] [<a>] {total} $"
      - "^ (<oops> [(that|it) <should_be>]|(that|it) should (be|have been)|[<oops>] make (that|it)) {total} damage $ => tags=damage"
      - "^ (<oops> [(that|it) (was|s|is|should be)]|(that|it) was|make (that|it)|&with) [with] {stat} [instead] $"
      - "^ [(that|it) <is>|{_:people} (had|was in)] [with|behind] [partial] cover $ => field=cover, value=1"
      - "^ [(that|it) <is>|{_:people} (had|was in)] [with|behind] <major> cover $ => field=cover, value=2"
      - "^ [(that|it) <should_be>] {tags:scale} $ => tags=damage"
      - "(^|,) [<oops>] [but|and] [only] {tags:scale} [that|it|the damage] $ => tags=damage"
      - "^ [<oops>] (that|it|this) [damage|hit] <should_be> [from] [<a>] {tags:cause} [damage] $"
      - "(^ {tags:cause} damage|, {tags:cause} [damage]) $"
      - "^ [and|with|add|plus] [<a>] {dice:bonus_dice} [damage] $ => tags=damage"
      - "^ add [<a>] {dice} [more|extra] [damage] [to (that|it|the damage)] $ => tags=damage"
    counterexamples: [plus two, "it's minus one"]
    examples:
      that ignores armor: tags=[ignores_armor]
      plus one: ""
      two piercing: ""
      no, it was a nine: total=9
      add 1 to that: figures=[modifier:1]
      no, that was with wis: stat=wis

  reassign:
    usage: ["no, that was Brianne", that was on the Ogre]
    summary: Move the last roll or wound to someone else, or say whom a blow struck.
    overheard: act
    phrases:
      - "^ <oops> (that|it|this) ((roll|hit|damage) <is>|[roll|hit|damage|one] (was|should be)) [for] {actors:names} [s [roll]] [not {_:names}] $"
      - "^ (that|it|this) [roll|hit|damage|one] (was|s|is|goes) (on|to|at|against) {targets:names} [not {_:names}] $"
    typed_phrases:
      - "^ [<oops>] ((that|it|this) [roll|hit|damage|one] <should_be>|i meant|make (that|it)) [[meant] for] {actors:names} [s [roll]|who (rolled|took) [that|it]] [not {_:names}] $"
      - "^ <oops> [not {_:names}] {actors:names} [not {_:names}] $"
      - "^ {actors:names} not {_:names} $"
      - "^ [<oops>] {actors:names} (rolled|took) (that|it) [one] [not {_:names}] $"
      - "^ (on|to|at|against) {targets:names} $"
      - "^ [<oops>] {actors:names} s !{_:number} _ [_] (was|is|went) [aimed|meant] (on|at|for|against) {targets:names} [not {_:names}|obviously|of course] $"
    examples:
      no, that was Brianne: actor=Brianne
      that was on the Ogre: target=Ogre
      Brianne, not Lux: actor=Brianne
    counterexamples: [that was Brianne in the first session, "oh, it's Brianne"]
