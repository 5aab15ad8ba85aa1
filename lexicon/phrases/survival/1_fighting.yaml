Saves:
  save:
    usage: [Lux makes a dexterity save, everyone makes a con save with advantage]
    summary: d20 plus the score, and 10 passes. Say "against 14" for another number.
    overheard: act
    loose: true
    phrases:
      - "(<they>|let s|go ahead and) (make|makes|roll|rolls) [me] [<a>|your] [{stat}] <save>"
      - "(give|make|roll|get) (me|us) [<hedge>] [<a>|that|your] [{stat}] <save>"
      - "(that|it|this) (s|is|will be) [<hedge>] [going to be] <a> [{stat}] <save>"
      - "(sounds|feels|seems) like <a> [{stat}] <save>"
      - "(^|okay|so|then|now) (make|roll) [<a>|your] {stat} <save>"
      - "^ [<a>] {stat} <save>"
      - "i (need|want) <a> {stat} <save>"
    typed_phrases:
      - "[<they>] [make|makes|roll|rolls] [<a>] {stat} (<save>|check|roll)"
      - "[<they>] (saves|save|(make|roll) <a> save) &(with|using|$|{_:stat})"
      - "[<they>] (roll|rolls) {stat}"
    extras:
      - "[with|using|on] [<their>] {stat}"
      - "not [with] {_:stat}"
      - "[with|at|has|have|and] [an] {tags:edge}"
      - "[with|at] [<a>] {value:modifier} => field=modifier"
      - "(against|vs|dc|needing|target) [<a>] {amount}"
      - "[to|for|while] (swim|swimming) => options=swimming"
      - "first => tags=first"
      - "then => tags=then"
      - "(for|from) {actors:characters}"
      - "{named:characters} $"
    examples:
      Lux makes a dexterity save: actor=Lux stat=dex
      "Avon, give me a strength save with advantage": actor=Avon stat=str tags=[advantage]
      con save against 14: stat=con amount=14
    counterexamples: ["if you jump that's a dexterity save", save some pizza for me]

  reroll:
    usage: [reroll]
    summary: Roll the last save again, once, for 1 stress. The new roll stands.
    overheard: act
    phrases:
      - "^ [<they>] (reroll|rerolls|re roll|re rolls) [it|that|the save] [(for|and take) [<a>|{_:number}] stress] $"
    examples: {reroll: "", Lux rerolls: actor=Lux}
    counterexamples: [you could reroll that]

Combat:
  initiative:
    usage: [roll initiative, "roll initiative, the party is surprised"]
    summary: Start a fight. Each character saves against the enemies' DEX, unless a side is surprised.
    overheard: act
    loose: true
    phrases: ["[<they>|let s|go ahead and] (roll|rolls) [for] initiative"]
    typed_phrases:
      - "^ (initiative|(start|begin) [<a>|the] (combat|fight)|combat [starts|begins] $)"
      - &party_surprised "(the party|we|they|the characters|everyone) <is> (surprised|ambushed) => options=party"
      - &enemies_surprised "[the] (enemies|enemy|monsters) <is> surprised => options=enemies"
      - &foes_surprised "{targets:monsters} <is> surprised"
      - &party_surprises "(the party|we) (surprise|surprises|ambush|ambushes|(has|have) surprise) [{_:people}|the (enemy|enemies)] => options=enemies"
      - &foes_surprise "{_:monsters} (surprise|surprises|ambush|ambushes) {_:people} => options=party"
    extras:
      - *party_surprised
      - *enemies_surprised
      - *foes_surprised
      - *party_surprises
      - *foes_surprise
      - "(against|vs) dex {value} => field=dex"
    examples:
      roll initiative: ""
      roll initiative, the party is surprised: options=[party]
      we ambush the Ogre: options=[enemies]
    counterexamples: [if he sees you we roll initiative]

  attack:
    usage:
      - Lux attacks the Ogre with the longsword
      - Avon throws a dagger at the Ogre
      - the Ogre attacks Lux from behind
    summary: A save against the target's AC. A hit runs on into damage; a natural 20 is a critical.
    overheard: suggest
    loose: true
    phrases:
      - "<they> [(tries|try) to] (attack|attacks|stab|stabs|(swing|swings|strike|strikes) at)"
      - "{actors:monsters} [<adverb>] <mauls> &{_:people}"
      - "<they> (shoot|shoots|(fire|fires) at) => tags=ranged"
      - "<they> (throw|throws|hurl|hurls) [<a>|<their>] {item} => tags=thrown"
    typed_phrases:
      - "^ (attack|[roll|make] <a> attack|roll to hit)"
      - "<they> (make|makes|roll|rolls) (<a> attack|to hit)"
      - "<they> (strike|strikes|slash|slashes|hit|hits|charge|charges) &{_:names}"
      - "^ shoot => tags=ranged"
    extras:
      - "[at|on|against] {targets:names}"
      - "(with|using) [<their>|<a>] {item}"
      - "(with|using) {stat}"
      - "[with|at|has|have|and] [an] {tags:edge}"
      - "[with|at] [<a>] {value:modifier} => field=modifier"
      - "(from behind|from the (side|rear|flank)|in the back) => tags=from_behind"
      - "[against] ac {value} => field=ac"
      - "for {amount} [damage]"
    examples:
      Lux attacks the Ogre with the longsword: actor=Lux target=Ogre item=longsword
      Avon throws a javelin at the Imp: item=javelin tags=[thrown]
      the Ogre bites Lux: actor=Ogre target=Lux

  next_side:
    usage: [next side]
    summary: End this side's turns. The enemies' turn opens each new round.
    overheard: act
    phrases: ["^ next (side|round) $"]
    typed_phrases: ["^ (next|end [the] (turn|side)|(enemies|party|monsters) [s] turn) $"]
    examples: {next side: ""}
    counterexamples: [the next side of the cube is blank]

  turn:
    usage: [Lux is done, Avon moves, Avon reaches for a torch]
    summary: Tick off an action or a move. Reaching for an item takes the place of moving.
    loose: true
    typed_phrases:
      - "^ {actors} (<is> done|acts|passes|has acted|takes (<a>|<their>) action|ends <their> turn)"
      - "^ {actors} (moves|move|(reaches|reach) for|draws|gets out) [{_:goods}] => tags=movement"
    examples: {Lux is done: actor=Lux, Avon moves: "actor=Avon tags=[movement]"}

  flee:
    usage: [Lux flees]
    summary: Leave the fight. It ends by itself when a side is gone.
    typed_phrases: ["^ {actors} (flee|flees|(run|runs) away|retreat|retreats|surrender|surrenders) $"]
    examples: {Lux flees: actor=Lux}

  shield_wall:
    usage: [Lux and Avon form a shield wall, break the shield wall]
    summary: In a wall, a shield counts twice against attacks from the front.
    typed_phrases:
      - "^ [{actors}] [form|forms|make|makes|join|joins] [<a>|the] shield wall $"
      - "^ [{actors}] (break|breaks|leave|leaves|end) [the] [shield] wall $ => tags=broken"
      - "^ the [shield] wall (breaks|<is> broken) $ => tags=broken"
    examples: {Lux and Avon form a shield wall: "actors=[Lux,Avon]"}

  end_combat:
    usage: [end combat]
    summary: Stop counting rounds. "end scene" also clears the enemies away.
    typed_phrases: ["^ (end|stop) [of|the] combat $", "^ combat (ends|<is> over) $"]
    examples: {end combat: ""}

Harm:
  strain:
    usage: [Lux takes 1 stress, Avon recovers 1 exhaustion]
    summary: Stress above CON is a penalty on saves. Exhaustion hinders at 2 and kills at 6.
    overheard: act
    phrases:
      - "[<they>] (<takes>|gain|gains|get|gets|mark|marks) [<a>|{amount}] [more] [(point|points|level|levels) of] <track>"
      - "[<they>] (lose|loses|recover|recovers|clear|clears) [<a>|{amount}] [(point|points|level|levels) of] <track> => tags=less"
    typed_phrases: ["give {actors} [<a>|{amount}] <track>"]
    examples: {Lux takes 2 stress: actor=Lux amount=2 field=stress}
    counterexamples: [you would take a level of exhaustion]

  disease:
    usage: [Lux catches a disease, "cure Lux's disease"]
    summary: Squire rolls how bad it is, and shows that to the GM alone.
    typed_phrases:
      - "^ {actors} ((catches|catch|gets|contracts) <a> disease|(falls|fall|gets) (ill|sick))"
      - "^ (cure|treat) {actors:names} [[s|of] [the] disease] $ => tags=cured"
      - "^ {actors} <is> (cured|treated) $ => tags=cured"
    examples: {Lux catches a disease: actor=Lux}
