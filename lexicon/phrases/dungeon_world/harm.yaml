Harm:
  attack:
    usage: [the Ogre attacks Lux, the Ogre and two Goblins attack Lux]
    summary: Monsters deal their damage. Several roll the best attack, +1 for each of the others.
    players: true
    overheard: suggest
    loose: true
    phrases:
      - "{actors:monsters} [<adverb>] ((shoot|shoots) [back]|(throws|hurls) &(<a> (spear|knife)) {goods} at) {targets} => tags=ranged"
      - "{actors:monsters} [<adverb>] (throws|hurls) <a> (rock|boulder) at {targets} => tags=weaponless"
      - "{actors:monsters} [<adverb>] <mauls> [back] {targets}"
    typed_phrases:
      - "{actors:monsters} [<adverb>] (attack|attacks|counterattacks|<mauls> back) [at]"
      - "{actors:monsters} [<adverb>] ((shoot|shoots|fire|fires) [{goods}]|(throw|throws|hurl|hurls) {goods}) at {targets} => tags=ranged"
      - "{actors:monsters} [<adverb>] (swing|swings|thrust|thrusts) {goods} at {targets}"
      - "{targets} (<is>|gets|get) (hit|attacked|struck|bitten) by {actors:monsters}"
      - "{targets} <takes> {actors:monsters} s (damage|attack|hit)"
    extras:
      - "for <much> *<sort> [<damage>]"
      - "<bent>"
      - "(with|using) {goods}"
      - "[with|for] [<a>] {value:modifier} [damage] => field=damage"
      - "({tags}|roll its damage)"
      - "[with] {value:number} piercing => field=piercing"
      - "[with] {tags:edge}"
      - &partial_cover "(with|behind|in) [partial|some|light] cover => field=cover, value=1"
      - &major_cover "(with|behind|in) <major> cover => field=cover, value=2"
    examples:
      the Ogre attacks Lux: actor=Ogre target=Lux
      the Imp shoots at Lux: actor=Imp target=Lux
      the Ogre bites Lux for 6: amount=6
      Lux is hit by the Ogre: actor=Ogre target=Lux

  debility:
    usage: [Brianne is shaky]
    summary: Mark a debility (weak, shaky, sick, stunned, confused or scarred).
    restated: failing_a_roll
    shares_subject: true
    overheard: act
    loose: true
    phrases:
      - "{actors:characters} [<adverb>] (is|s|are|becomes|become) [<adverb>] {debility} &($|now|and|from|until)"
      - "you are [<adverb>] {debility} &(*_ (debility|mark (it|that)|tick|minus (one|1)))"
      - "you (are now {debility}|are {debility} now)"
      - "[<they>] (take|takes|mark|marks|get|gets|gain|gains|now have|have [now] got) [the|<a>] ({debility} debility|debility [of] {debility})"
      - "[<they>|<urging>] (take|takes|mark|marks|tick) {debility} &($|,|{_:characters} $|and|as|which|so|for|until|on)"
      - "(give|giving) you (the {debility} debility|(the|<a>) debility [the|of] {debility})"
    typed_phrases:
      - "{actors} [<adverb>] (<is>|becomes|gets) [<adverb>] {debility}"
      - "(mark|make|give) {actors} [as|the] {debility} [debility]"
      - "and {debility}"
    examples: {Brianne is shaky: actor=Brianne debility=shaky, take the weak debility: debility=weak}
    extras: ["{named:characters} $", "{duration}"]
    counterexamples: ["I'm confused", that is so sick]

  cure:
    usage: [Brianne is no longer shaky]
    summary: End a debility, or stun.
    typed_phrases:
      - "{actors} <is> (no longer|not|cured of) {debility} [any more|anymore]"
      - "(cure|clear|unmark|heal|remove) {actors:names} [s|of] {debility}"
      - "(cure|clear|unmark|heal|remove) {actors:names} [s|of] {debility} debility => options=lasting"
      - "(cure|clear|remove) {debility} (from|on) {actors:names}"
      - "{actors} (recovers from|shakes off|loses) [being|the] {debility}"
      - "{actors} (recovers from|shakes off|loses) [being|the] {debility} debility => options=lasting"
      - "^ cure {actors:names} $"
    examples: {Brianne is no longer shaky: actor=Brianne debility=shaky, cure Lux: actor=Lux}

  mark:
    typed_phrases: ["^ {actors} (<is_now>|gets|get) [now] reeling $ => text=stun"]

  unmark:
    typed_phrases:
      - "^ {actors} (recovers from|shakes off|shrugs off|loses) [the|<their>] stun $ => text=stun"
      - "^ {actors} (clears <their> head|stops reeling) $ => text=stun"
      - "^ {actors:names} s (stun (ends|clears|passes|wears off|<is> over)|head clears) $ => text=stun"
      - "^ (end|clear|remove|cure) ({actors:names} s stun|[the] stun (on|from) {actors:names}) $ => text=stun"

  damage:
    usage: ["Lux takes 7 damage, 2 piercing", Lux takes damage that could break bones]
    extras:
      - "[break|breaks|broken|spill|spills] {options:hazard}"
      - *partial_cover
      - *major_cover
