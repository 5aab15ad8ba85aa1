Saves:
  save:
    usage: [Lux makes a dexterity save, everyone makes a con save with advantage]
    summary: d20 plus the score, and 10 passes. Say "against 14" for another number.
    players: true
    shares_subject: true
    overheard: act
    rolls: true
    loose: true
    phrases:
      - "(<they>|<urging>|go ahead and|you should) (make|makes|roll|rolls) [me] [<a>|your] [{stat}] <save>"
      - "(make|roll) <a> {stat} <save>"
      - "(time for|[that|this] calls for) <a> [{stat}] <save>"
      - "(give|make|roll|get) (me|us) [<hedge>] [<a>|that|your] [quick] [[{_:stat} <oops> [<oops>]] {stat}] <save> &<tail>"
      - "(that|it|this) (s|is|will be) [<hedge>] [going to be] <a> [{stat}] <save>"
      - "(sounds|feels|seems) like <a> [{stat}] <save>"
      - "(^|okay|so|then|now) (make|roll) [<a>|your] {stat} <save>"
      - "^ [<a>] {stat} <save> &<tail> => _=weak"
      - "i (need|want) <a> {stat} <save>"
    typed_phrases:
      - "[<they>] [make|makes|roll|rolls] [<a>] {stat} (<save>|check|roll)"
      - "[<they>] (saves|save|(make|roll) <a> save) &(with|using|$|{_:stat})"
      - "[<they>] (roll|rolls|test|tests) [<their>] {stat}"
      - "[<they>] (saves|save) (vs|versus|against|on) {stat}"
      - "[<they>] [make|makes|roll|rolls] [<a>] (int|wis|cha|intelligence|wisdom|charisma) <save> => tags=no_such_score"
    extras:
      - "[with|using|on] [<their>] {stat}"
      - "not [with] {_:stat}"
      - "(not|nothing) [<a>] [very|too|that] (hard|difficult|tricky|easy) [one]"
      - "[with|at|has|have|and] [an] {tags:edge}"
      - "[with|at] [<a>] {value:modifier} => field=modifier"
      - "([at|with|against] [<a>] <difficulty> [of|is]|against|vs|needing) [<a>] {amount}"
      - "[(it|that|this) (<is>|will be)] [<a>] [very|really|pretty] (hard|difficult|tricky|tough &(one|{_:stat})) (one|&({_:stat}|$)) => tags=hard"
      - "[(it|that|this) (<is>|will be)] [<a>] [very|really|pretty] easy (one|&({_:stat}|$)) => tags=easy"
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

  difficulty:
    usage: [make that difficulty 15]
    summary: Change the number that the last save needs.
    typed_phrases:
      - "^ [(make|set|call|change) [that|it]|(that|it) <should_be>] [the|<a>] <difficulty> [<should_be>|to|of] {amount} [instead] $"
      - "^ (make|call) (that|it) [<a>] {amount} to (pass|beat) $"
    examples: {the DC is 15: amount=15}

  reroll:
    usage: [reroll]
    summary: Roll the last save again, once, for 1 stress. The new roll stands.
    players: true
    overheard: act
    phrases:
      - "^ [<they>] (reroll|rerolls|re roll|re rolls) [it|that|the save] [(for|and take) [<a>|{_:number}] stress] $"
    typed_phrases:
      - "^ [<they>] (reroll|rerolls|re roll|re rolls) [it|that|<their> [{_:stat}] (save|attack|roll|initiative|die)] [(for|with|and (take|takes)|taking) [<a>|{_:number}] [point of] stress] $"
      - "^ [<they>] [will] (take|takes|spend|spends|mark|marks) [<a>|the|{_:number}] [point of] stress (to|and) (reroll|rerolls|re roll|re rolls|try|roll) [it|that|<their> (save|attack|roll)] [again] $"
      - "^ reroll (for {actors:names}|{actors:names} s (save|attack|roll|initiative)) $"
    examples: {reroll: "", Lux rerolls: actor=Lux, Lux takes 1 stress to reroll: actor=Lux}
    counterexamples: [you could reroll that]

  result:
    typed_phrases: [", [<a>] {throw} to hit &($|,|for|and)"]

Combat:
  initiative:
    usage: [roll initiative, "roll initiative, the party is surprised"]
    summary: Start a fight. Each character saves against the enemies' DEX, unless a side is surprised.
    overheard: act
    rolls: true
    loose: true
    phrases: ["[<they>|let s|go ahead and] (roll|rolls) [for] initiative"]
    typed_phrases:
      - "^ (initiative|(start|begin|enter) [<a>|the] (combat|fight|battle)|combat [starts|begins] $|(<a>|the) fight (starts|begins|breaks out))"
      - &party_surprised "(the party|we|they|the characters|everyone) <is> (surprised|ambushed) => options=party"
      - &enemies_surprised "[the] (enemies|enemy|monsters|foes) <is> (surprised|ambushed) => options=enemies"
      - &foes_surprised "{targets:names} <is> (surprised|ambushed)"
      - &party_surprises "(the party|we) (surprise|surprises|ambush|ambushes|(has|have|gets|get) (surprise|the drop on)) [{_:people}|the (enemy|enemies)] => options=enemies"
      - &foes_surprise "{_:monsters} (surprise|surprises|ambush|ambushes) ({_:people}|us|them|you) => options=party"
    extras:
      - *party_surprised
      - *enemies_surprised
      - *foes_surprised
      - *party_surprises
      - *foes_surprise
      - "(surprise|surprised|ambush) => tags=unsided"
      - "(nobody|no one|neither side) <is> surprised|(no|without) surprise|{_:people} <is> not surprised"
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
    players: true
    overheard: suggest
    rolls: true
    loose: true
    phrases:
      - "<they> [(tries|try) to] (attack|attacks|stab|stabs|(swing|swings|strike|strikes) at)"
      - "{actors:monsters} [<adverb>] <mauls> &{_:people}"
      - "<they> (shoot|shoots|(fire|fires) at) !([<them>] [<some>] [_] <no_foe>) => tags=ranged"
      - "(&i {actors}|{actors:characters}) *<intent> (attack~|stab~|slash~|(swing~|lunge~|strike~|charge~) at|take~ <a> (swing|stab) at|(hit~|cut~|club~|bash~|smash~|charge~) &<foe>)"
      - "(&i {actors}|{actors:characters}) *<intent> (shoot~ !([<them>] [<some>] [_] <no_foe>)|fire~ &(at|$)|(loose~|put~|fire~) <some> (&(bow|longbow|shortbow|crossbow|sling) {item}|arrow~|bolt~|shot~) [in|into]) => tags=ranged"
      - "<they> (throw|throws|hurl|hurls) [<a>|<their>] {item} => tags=thrown"
    typed_phrases:
      - "^ (attack|[roll|make] <a> attack|roll to hit)"
      - "<they> (make|makes|roll|rolls) (<a> attack|to hit)"
      - "<they> (strike|strikes|slash|slashes|hit|hits|charge|charges) &{_:names}"
      - "{actors:monsters} [<adverb>] <mauls> back"
      - "{actors:monsters} (goes|go) for &{_:characters}"
      - "<they> (sling|slings) <a> (stone|bullet) => item=sling, tags=ranged"
      - "^ shoot => tags=ranged"
      - "<they> (make|makes|roll|rolls) <a> melee attack"
      - "<they> (make|makes|roll|rolls) <a> ranged attack => tags=ranged"
      - "<they> (swing|swings|thrust|thrusts) (<their>|<a>) {item}"
      - "<they> (fire|fires|shoot|shoots) (<their>|<a>) {item} => tags=ranged"
      - "<they> (fire|fires|loose|looses) <a> arrow => tags=ranged"
      - "<they> (punch|punches|kick|kicks) &{_:names} => tags=unarmed"
    extras:
      - "(with|using) [<their>|<a>] sword => text=sword, item=shortsword"
      - "(with|using) [<their>|<a>] axe => text=axe, item=light_axe"
      - "(unarmed $|bare handed|with <their> (fists|fist|bare hands)) => tags=unarmed"
      - "[at|on|against] {targets:names}"
      - "[at] (it|him) &($|,|with|and|again) => tags=same_foe"
      - "(with|using) [<their>|<a>] {item}"
      - "(with|using) {stat}"
      - "[with|at|has|have|and] [an] {tags:edge}"
      - "[with|at] [<a>] {value:modifier} => field=modifier"
      - "(from behind|from the (side|rear|flank)|in the back) => tags=from_behind"
      - "[against] ac {value} => field=ac"
      - "for <much> *<sort> [damage]"
      - "(for|,) {tags:scale}"
      - "<on_damage>"
      - "[with|for|and] [<a>] {value:modifier} [to] damage => field=damage"
    examples:
      Lux attacks the Ogre with the longsword: actor=Lux target=Ogre item=longsword
      Avon throws a javelin at the Imp: item=javelin tags=[thrown]
      the Ogre bites Lux: actor=Ogre target=Lux

  next_side:
    usage: [next side]
    summary: End this side's turns. The enemies' turn opens each new round.
    overheard: act
    phrases: ["^ next (side|round) $"]
    typed_phrases:
      - "^ (next|end [of] [the] (turn|side|round)|(switch|change) sides|other side|new round) $"
      - "^ [it <is>] [the] ((enemies|enemy|monsters) ([s] turn|go|goes|act|acts)|&(_ turn) {_:monsters} turn) $ => options=enemies"
      - "^ [it <is>] ([the] (party|players|characters) ([s] turn|go|goes|act|acts)|our turn) $ => options=party"
    examples: {next side: "", the enemies go: "options=[enemies]"}
    counterexamples: [the next side of the cube is blank]

  turn:
    usage: [Lux is done, Avon moves, Avon reaches for a torch]
    summary: Tick off an action or a move. Reaching for an item takes the place of moving.
    loose: true
    typed_phrases:
      - "^ {actors} (<is> done|acts|passes !(<a>|{_:names}|{_:number}|<their> !(turn|go))|has acted|takes (<a>|<their>) action|ends <their> turn)"
      - "^ {actors} (moves|move|(reaches|reach) for|draws|gets out) [{goods}] => tags=movement"
    examples: {Lux is done: actor=Lux, Avon moves: "actor=Avon tags=[movement]"}

  flee:
    usage: [Lux flees]
    summary: Leave the fight. It ends by itself when a side is gone.
    typed_phrases: ["^ {actors} (flee|flees|(run|runs) [away|off]|retreat|retreats|escape|escapes) [[from] the (fight|battle)|[from] combat] $"]
    examples: {Lux flees: actor=Lux}

  rejoin:
    usage: [Lux rejoins the fight]
    summary: Come back after fleeing. Anyone who is added during a fight joins it.
    typed_phrases: ["^ {actors:names} (join|joins|rejoin|rejoins|(return|returns) to) the fight $"]
    examples: {Lux rejoins the fight: actor=Lux}

  morale:
    usage: [check morale]
    summary: How many enemies are gone. Whether the rest break is for the GM to say.
    typed_phrases: ["^ [check|roll|test] [for] morale [check] $"]
    examples: {morale check: ""}

  scene:
    typed_phrases: ["^ (whose turn <is> it|who <is> (up|next|left)|who (has|have) [not] acted|(what|which) round <is> it) $"]

  kill:
    typed_phrases: ["^ {actors:monsters} (falls|fall) $"]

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
    typed_phrases: ["^ (end|stop|finish|leave) [of|the] combat $", "^ [the] combat (ends|<is> over) $"]
    examples: {end combat: ""}

Harm:
  strain:
    usage: [Lux takes 1 stress, Avon recovers 1 exhaustion]
    summary: Stress above CON is a penalty on saves. Exhaustion hinders at 2 and kills at 6.
    restated: first  # it is harm, so it stands where a hit would
    shares_subject: true
    overheard: act
    phrases:
      - "[<they>] (<takes>|gain|gains|get|gets|mark|marks) [<a>|{amount}] [more] [(point|points|level|levels) of] <track> !(off|away|back)"
      - "[<they>] (lose|loses|recover|recovers|clear|clears|heal|heals) [<a>|{amount}] [(point|points|level|levels) of] <track> => tags=less"
    typed_phrases:
      - "give {actors} [<a>|{amount}] <track>"
      - "^ (clear|remove) [all [of]] {actors:names} s <track> $ => tags=less, tags=wholly"
      - "^ {actors} (clear~|lose~) all [of] [<their>] <track> $ => tags=less, tags=wholly"
    examples: {Lux takes 2 stress: actor=Lux amount=2 field=stress}
    counterexamples: [you would take a level of exhaustion]

  damage:
    typed_phrases: ["{actors:monsters} hits {targets:names} for [only] {tags:scale} [damage] => tags=dealt"]
    extras: ["and {value:number} [(point|points|level|levels) of] <track>"]

  amend:
    typed_phrases: ["^ halve [that|it|the damage] $ => tags=halved, tags=damage"]

  sap:
    usage: [Lux loses 1 con, Lux recovers 1 con]
    summary: Harm a score directly, or mend it. A week of rest mends 1 of each.
    shares_subject: true
    typed_phrases:
      - "[<they>] (<takes>|lose|loses) {amount} [(point|points) of] {stat} [damage]"
      - "[<they>] <takes> {amount} damage to [<their>] {stat}"
      - "[<they>] (recover|recovers|regain|regains|heal|heals) {amount} [(point|points) of] {stat} => tags=mended"
    examples: {Lux takes 2 con damage: actor=Lux amount=2 stat=con}

  disease:
    usage: [Lux catches a disease, "cure Lux's disease"]
    summary: Squire rolls how bad it is, and shows that to the GM alone.
    typed_phrases:
      - "^ {actors} ((catches|catch|gets|contracts) <a> disease|(falls|fall|gets) (ill|sick))"
      - "^ (cure|treat) {actors:names} [[s|of] [the] disease] $ => tags=cured"
      - "^ {actors} (<is> (cured|treated)|recovers from (<a>|<their>) (disease|illness)) $ => tags=cured"
    examples: {Lux catches a disease: actor=Lux}
