# Commands that every game has. Each example gives the slots that its line must yield.

Dice:
  result:
    usage: ["that's a nine", four and three, six on the dice, Lux rolled an eight]
    summary: Say what came up. One number is the total; for faces, Squire adds the modifiers.
    players: true
    lends_verb: true
    restated: failing_a_roll
    overheard: act
    loose: true
    phrases:
      - "[{actors} [<adverb>|have|has|s]] (rolled|got|rolls|gets) [like|myself] [<a>] [total of] {throw} (,|!([in] {_:stat} $|<counts>))"
      - "(that|it|this|which|[the|my] total) (<is>|will be|makes|gives me|gives you|comes to) [<hedge>] [going to be] [<a>] [total of] {throw} (,|!<counts>)"
      - "{actors} ((have|has|roll) <a>|(roll|rolled) the) {throw} $"
      - "(a|an) [_] !one {throw} &($|<outcome>)"
      - "^ !one {throw} &(<outcome>)"
      - "((adds|add|comes|come|works) [up|out]|(brings|bumps|takes|gets|puts|knocks|drops) (it|that|me|you) [up|down]) (to|at) [<a>] {throw}"
      - "((makes|make) (it|that)|(dice|mine) (say|says)|(ended|end) up with|came up) [<a>] {throw} &($|<outcome>)"
      - "[{actors:names}] (dice|faces) [<is>|show] {throw:faces}"
      - "[{actors} (rolled|got)|(that|it) <is>] [a] natural {face}"
      - "[{actors} (rolled|got)|(that|it) <is>] snake eyes => face=1, times=2"
      - "[{actors} (rolled|got)|(that|it) <is>] (boxcars|box cars) => face=6, times=2"
      - "[{actors} (rolled|got)|(that|it) <is>] double {face} => times=2"
      - "(double|both|two|[a] pair of) {face:several} &($|{_:number}|<outcome>) => times=2"
      - "(<cry>|but|do (it|that)) [<a>] !one {throw} [total] $ => _=heard"
      - "((that|it) <is_now>|{actors} (rolled|got)) <a> (big|nice|good|whole|grand|very) _ !one {throw} &($|<outcome>)"
      - "((that|it) would be|looks like|(the|my) (result|roll) is|i am at|rolling) [<a>] !one {throw} $ => _=heard"
      - "^ (plus|minus) {_:number} (is|makes|so) [<a>] {throw} $ => _=heard"
      - "(so|okay) (on|with) (your|that) !one {throw} &(,|you) => _=heard"
      - "(that|it|which) (turns (it|that) into|leaves (me|you|us) (with|at)) [<a>] {throw} &($|<outcome>) => _=heard"
      - "^ with <a> !one {throw} &(,|you) !(you (would|could|can)) => _=heard"
      - "^ *(<cry>|nah|nope) [<a> (big|lousy|mighty|lovely|solid) [fat|old]] !one {throw} [all up|i am afraid] $ => _=heard"
      - "(i have ended up with|looks like) [<a>] !one {throw} &(<outcome>|after|from here) => _=heard"
      - "^ [<a>] {throw} [total] $"
      - "(oh|ooh|oof|so|and|okay|yeah|total|total of) [<a>] {throw} [total|all told] $"
    typed_phrases:
      - "^ {actors:names} s damage [roll] (was|came to) [<a>] {throw} $ => tags=damage"
      - "^ {actors:names} [<a>] {throw} $"
      - "^ [{actors} (got|gets|rolled)|(that|it) <is>] [<a>] {options:tier} $"
      - ", [<a>] {throw} $"
      - "^ [<a>] {throw} for {actors:characters} $"
      - "^ [<a>] {throw} , (he|she|it|they) (fails|passes|misses|hits|makes it) $"
      - "[<a>] {throw} to hit &($|,|and)"
    extras:
      - "(for|from) {actors:characters}"
      - "(on|for) <their> [roll|{_:move}]"
      - "(no|sorry|wait|i mean) *(!(plus|minus) _) !one {throw} $"
    examples:
      "that's an eight": total=8
      four and three: total=7 faces=[4,3]
      dice 6 5 1: faces=[6,5,1]
      six on the dice: natural=6
      Brianne got a nine: actor=Brianne total=9
      five and two is seven, plus one, eight: total=8
      natural twenty: faces=[20]
      snake eyes: faces=[1,1]
    counterexamples: ["on a seven to nine it's only interesting", "that's a ten foot pole"]

  roll:
    usage: [roll, roll 3d6, "roll b[2d8]+2"]
    summary: Squire rolls what is awaited, or any dice that you name.
    players: true
    typed_phrases:
      - "^ [{actors:names}] (roll|rolls|r) [me] [<a>] {dice}"
      - "^ {dice} $"
      - "^ [you|squire] (roll|r) [it|them|that|the dice|for (me|us|him|her|them)] $"
      - "^ roll [it] for {actors:names} $"
      - "^ roll the damage for (him|her|them) $"
      - "^ {actors:names} rolls $"
      - "^ roll (all|both|them (all|both)|everything) $ => tags=all"
    extras: ["[with] {tags:edge}", "for {actors:names}", "(for|to) !{_:names} {title} $"]
    examples:
      roll: ""
      roll two d six plus one: dice=2d6+1
      roll 2d6 with advantage: dice=2d6 tags=[advantage]
      roll for Lux: actor=Lux

Corrections:
  undo:
    usage: [undo]
    summary: Take back the last line, as many times as you like.
    players: true
    at_table: true
    overheard: act
    phrases: ["^ undo [that|it|the last (line|one)] $"]
    typed_phrases:
      - "^ (u|oops|scratch that|take that back) $"
      - "^ undo {count} [lines] $"
      - "^ (undo|take back) my [last] (line|tap) $"
      - "^ (undo|take back) {title} last (line|tap) $"
    examples: {undo: "", undo 3: count=3, undo Ben's last line: title=Ben's}
    counterexamples: [they undo the ropes]

  redo:
    usage: [redo]
    summary: Bring back the line that was undone.
    at_table: true
    overheard: act
    phrases: ["^ redo [that|it] $"]
    typed_phrases: ["^ redo {count} [lines] $"]
    examples: {redo: ""}

  forget:
    usage: [forget that roll]
    summary: Take back a settled move and all that it caused.
    overheard: act
    phrases:
      - "^ (forget|ignore|scrap|scratch|throw out|take back|undo) <last> (roll|move)"
      - "^ (forget|ignore|scrap|scratch|take back|undo) <last> (hit|damage|wound) => tags=hit"
    typed_phrases:
      - "^ forget (that|it) $"
      - "^ (forget|ignore|scrap|scratch) [that|the|{actors:names} s] {move} [roll]"
      - "^ (forget|ignore|scrap|scratch) {actors:names} s [last] roll"
      - "^ (that|the) roll (does|did) not count"
    examples:
      forget that roll: ""
      forget that hit: tags=[hit]
      "forget Lux's roll": actor=Lux
    counterexamples: ["don't forget that roll of rope"]

  cancel:
    usage: [cancel]
    summary: Leave the open question or procedure.
    players: true
    overheard: act
    phrases: ["^ cancel [that|it] $"]
    typed_phrases:
      - "^ (cancel|never mind|nevermind|stop|abort) [(that|the) (roll|move|journey|procedure)|{_:move}] $"
      - "^ cancel (all|everything) $ => tags=all"
      - "^ (cancel|forget|never mind|scrap) [all|both] [of] [the|those|these] [{_:number}] rolls $ => tags=all, tags=rolls"
      - "^ cancel [for] {actors:names} [s (roll|move|{_:move})] $"
    examples: {cancel: "", never mind: "", cancel everything: "tags=[all]"}
    counterexamples: [we had to cancel last week]

  anyway:
    usage: [anyway]
    summary: Overrule a refusal made on the grounds of the rules. It can also end a line.
    at_table: true

Procedures:
  random:
    usage: [random, random for the rest]
    summary: Let chance answer the question, or all that is left of the procedure.
    players: true
    overheard: act
    phrases:
      - "^ (random|surprise me) $"
      - "^ (random (all|for the rest|the rest)|all random) $ => tags=all"
    typed_phrases:
      - "^ (any|you <choose> [for (me|us|him|her|them)]|<choose> [one] (at random|randomly|for (me|us|him|her|them))) $"
      - "^ [just] [you] (<choose>|do|fill in|randomise|randomize) <what_is_left> (at random|randomly|for (me|us|him|her|them)) $ => tags=all"
      - "^ [just] (you <choose>|randomise|randomize) <what_is_left> $ => tags=all"
    examples: {random: "", random all: "tags=[all]"}
    counterexamples: [that was so random]

  back:
    usage: [back]
    summary: Return to the step before, without undoing anything else done meanwhile.
    players: true
    overheard: act
    phrases: ["^ go back [a step] $"]
    typed_phrases:
      - "^ [step] back $"
      - "^ *<oops> [(can|could) (we|i)|let s] go back [(a|one) (step|question)] $"
    examples: {go back: ""}
    counterexamples: [we go back to the inn]

Review:
  review:
    usage: [review]
    looks: true
    summary: List what Squire did or caught by ear this evening, and what waits to be placed.
    typed_phrases:
      - "^ [show|open] [the] review $"
      - "^ what (did you (hear|catch)|<is> waiting) $"
    examples: {review: "", "what did you hear?": ""}

  place:
    usage: [2 was Brianne, 2 was on the Ogre, 2 was a volley, 2 was a nine]
    summary: Say whose an entry of the review was, whom it struck, its move or its number.
    typed_phrases:
      - "^ [<entry>] {count} <should_be> [for] {actors:names} [s] [roll|{move}] [(on|at|against) {targets:names}] $"
      - "^ [<entry>] {count} (<should_be>|goes) (on|to|at|against) {targets:names} $"
      - "^ [<entry>] {count} <should_be> [<a>] {move} [with {stat}] $"
      - "^ [<entry>] {count} (was|should (be|have been)) <a> {total} $"
      - "^ [<entry>] {count} (was|should (be|have been)) {total} <damage> $"
      - "^ <entry> {count} <should_be> {total} $"
      - "^ (move|place|put) [<entry>] {count} (to|on|with) {actors:names} $"
      - "^ <oops> (that|it) (was|should have been) [<a>] {move} [with {stat}] $"
      - "^ [<entry>] {count} was [on|to|at|against] [the|<a>] !({_:number}|<a> {_:number}) {title} $"
    examples:
      2 was Brianne: count=2 actor=Brianne
      "3 was Lux's volley": count=3 actor=Lux move=volley
      number 1 was on the Ogre: count=1 target=Ogre
      4 was a nine: count=4 total=9
      no, that was a volley: move=volley
      1 was the skeleton: count=1 title=skeleton

  strike:
    usage: [forget 2]
    summary: Take back an entry of the review. What has happened since is kept.
    typed_phrases:
      - "^ (forget|strike|scrap|scratch|ignore|take back) [<entry>] {count} $"
      - "^ (forget|clear|drop) (what|whatever|all that) (<is> waiting|waits) $ => tags=all"
    examples: {forget 2: count=2, forget what is waiting: "tags=[all]"}
