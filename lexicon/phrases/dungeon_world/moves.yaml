Moves:
  move:
    usage:
      - Lux defies danger with dex
      - Brianne volleys the Ogre with advantage
      - Avon, give me a spout lore
      - Avon aids Lux
      - we undertake a perilous journey of 3 days
    summary: Call a move. "help moves" lists them.
    players: true
    shares_subject: true
    overheard: act
    rolls: true
    loose: true
    phrases:
      - "[(can|could|would|will) you [please]] (give|roll|make|do|get|throw|show) (me|us) <a_move> [roll (for|to)] <a_name>"
      - "(give|roll) (me|us) !(a (second|sec|minute|moment)|the|some|*_ (plus|minus|bonus|forward|advantage)) [_] [_] [_] [_] [<a>] [{stat}] {move:sure_move}"
      - "[that|it|this] (sounds|sounding|feels) like (<a>|you|we|it|that|this) !(*_ not) [_] [_] [_] [<a>] [{stat}] {move:sure_move}"
      - "(you|{actors:names}) [<adverb>] should [<adverb>] [roll|do|make] [<a>|your] [{stat}] {move:sure_move} => _=weak"
      - "there <is_now> [<hedge>] [going to be] <a> [{stat}] {move:sure_move} &($|here|first|to|for|in (here|there)) => _=weak"
      - "(can|could|would|will) you [please] (roll|make) <a_move> <a_name> &(*_ (for me|please))"
      - "(can|could|let) (i|me) (get|have|see) <a> [{stat}] <clearly> &(from|please|roll|check|$)"
      - "(that|it|this) (s|is|will be) *<hedge> [(going to|has to|have to|got to) be] *<hedge> (<a> [[<hedge>] <a>]|you) [quick|straight|regular|normal] [{stat}] <clearly>"
      - "(that|it|this) (s|is|will be) *<hedge> [(going to|has to|have to|got to) be] *<hedge> [{stat}] <clearly> &<tail> => _=weak"
      - "[that|it|this] [<hedge>] (sounds|sound|sounding|feels|seems|looks) [to me] [a [whole] lot|an awful lot|more|a bit|a little [bit]] like [to me] [you are [trying to|going to|doing]|(it|that|this) <is_now> [going to be]] [<hedge>] [<a>] [{stat}] <clearly>"
      - "[<they>] go ahead [and] [<adverb>] [roll|do|make|use|try (to|and)] [<a>|your|that] [{stat}] <a_name>"
      - "[{actors} [<adverb>] <will> [<adverb>]|<urging>] (roll|try rolling) [for|to] <a_move> <a_name>"
      - "{actors} [<adverb>] [<is_now>] (roll|rolls|rolling) [for|to] <a_move> <a_name> => _=weak"
      - "(<they>|<urging>) (make|makes|do|does|use|uses|try) <a_move> <surely> => _=weak"
      - "(<they>|<urging>) (make|makes|do|does|use|uses) [<a>] [{stat}] {move} &($|,|for|on|here|{_:names}) => _=weak"
      - "{actors:names} [<adverb>] [<will>|(tries|wants) to|<is_now>] <clearly> &<tail> => _=weak"
      - "{actors} [<adverb>|too] [<will> [be]|<is_now>|do <have_to>] [<adverb>] [try (to|and)] {move:sure_move} &<tail> => _=weak"
      - "(i|we) *<adverb> &(am|are|will|going|want|would) *<intent> (will|to|and) *(<adverb>|maybe|quickly) [(do|use|make) [<a>|my|some] [move]] <clearly>"
      - "i shall {move:sure_move}"
      - "&(i|you) {actors} [<adverb>] [<is_now>] [<adverb>] {move:basic_move} &({_:characters}|him|her|$|roll) => _=weak"
      - "(roll|give me) [<a>] [{_:dice}] [plus|with] {stat} [roll] (to|for) [<a>|your] <a_name>"
      - "(that|it|this) (<is_now> going to|will) (take|need|require) <a> [{stat}] {move:sure_move}"
      - "(how about|i would (love|like)) <a> [{stat}] {move:sure_move} &($|for|here|to|from|{_:stat}) => _=weak"
      - "(<urging>|time [for {actors}] to|must|(we|you) [<adverb>] should [<adverb>] (do|roll) [the|our|some]) {move:sure_move}"
      - "^ [<a>] [{stat}] {move:sure_move} &<tail> => _=weak"
      - "(okay|so|then|now|yeah|alright|please|right|sorry|wait|i mean|things first) [<a>] [{stat}] {move:sure_move} &<tail> => _=weak"
      - "^ {move} (for me|please)"
      - "{actors} [<adverb>] <is_now> [<adverb>] (using|doing|making) [<a>] [{stat}] <surely>"
      - "(i|we) [<adverb>|do] [<will>] (need|want|would like) (<a>|your) [{stat}] <surely>"
      - "(here comes|time for|let s make (it|this|that)|(i|we) <will> (ask [you] for|take)|[that|this] calls for|let s (have|get|see|go with)) <a_move> [[our|your] (first|next)] {move:sure_move}"
      - "(let s|(i|we) <will>) (call (it|that|this)|say) <a_move> {move:sure_move}"
      - "(^|okay|so|then|now|yeah|alright|please) (make|do|use) [<a>|your|that] [{stat}] <surely>"
      - "{move:sure_move} (it is|for me|please|time $)"
      - "[<a>] [{stat}] {move:sure_move} &([roll] (if you (would|please)|from you)|*_ [please] roll (it|that|for (it|that)) $)"
      - "{move:sure_move} [roll] [with|plus] [your] {stat} => _=weak"
      - "[<a>] {stat} {move:sure_move} &<tail> => _=weak"
      - "{move:sure_move} {actors:characters} $ => _=weak"
      - "(that|it|this) [to me|here|right there|one] <is_now> <aside> (<a>|one of those) <aside> [{stat}] {move:sure_move} &<tail> => _=weak, _=heard"
      - "(that|it|this) [to me|here|right there|one] (<is_now>|will be) (100|a hundred|one hundred) percent [<a>] [{stat}] {move:sure_move}"
      - "(that|it|this) [<hedge>] (counts as|qualifies as|<is_now> *<hedge> going to (end|wind) up (being|as)|becomes|triggers|has to be|must be|to me is) <a_move> {move:sure_move} &<tail> => _=weak"
      - "(i would|let s|(i|we) <will>) [<adverb>] ((call|do|treat|run|count|roll) (it|that|this) [as]) <a_move> {move:sure_move}"
      - "(we|you) are [<adverb>] (at|in|into) <a> [{stat}] {move:sure_move} &<tail> => _=weak"
      - "(what (you are doing|this is|that is|s happening) [here] is|the (move|roll) [here] is) [<a>] [{stat}] {move:sure_move} &<tail>"
      - "i [<adverb>] [<will>] (need|want|would like) {actors} to [first|<adverb>] [roll|make|do] [<a>] [{stat}] {move:sure_move}"
      - "(feel free to|hit me with|go for it|(over|back) to {actors:characters} for|(pick up|take up|grab) (the|your|some) dice (for|and)) <a_move> {move:sure_move}"
      - "[<a>] [{stat}] {move:sure_move} &<go_ahead> => _=heard"
      - "[<a>] [{stat}] {move:sure_move} &(<aside> <aside> <go_ahead>) => _=heard, _=weak"
      - "(and|then) *<adverb> {move:sure_move} &<tail> => _=weak, _=heard"
      - "^ (going to|want to|time to) *<adverb> {move:sure_move} &<tail> => _=weak"
      - "(two dice|{_:dice}) (plus|with) [your] {stat} (to|for) [<a>|your] <a_name>"
      - "(the|your|his|her) !(last|first|next|same|old|best|worst) <not_turning> {move:sure_move} &([{_:stat}] $|roll $) => _=weak, _=heard"
      - "[<they>] [go ahead and] (roll|give me) [{_:dice}] (plus|with) [your] (bond|bonds) => move=aid_or_interfere, _=weak, _=heard"
      - "[<they>] [go ahead and] roll to cast => move=cast_a_spell, _=weak"
      - "(^|sounds like) [<a>] {move:sure_move} is (the (move|roll)|what (s|is) happening) !(that|where|for|which|you)"
      - "(give|roll) me <a> {stat} based {move:sure_move}"
      - "(give|roll) me (some [kind of|sort of]|<a> plus {stat}|<a> i want to say [<a>]) [{stat}] {move:sure_move}"
      - "(give|roll|make) (me|us) <a> ((cast|casting|spell casting|spellcasting) (roll|check)|cast spell) => move=cast_a_spell"
      - "((give|roll|make) (me|us) <a> help roll|roll to help &($|him|her|them|{_:characters})) => move=aid_or_interfere, options=aid"
      - "(which (is|means)|that means [you are]) [<a>] [{stat}] {move:sure_move} &($|,|{_:stat}|with|for) => _=heard"
      - "^ (i think|try|rolling) [<a>] [{stat}] {move:sure_move} &($|,|{_:stat}|with|for|on|here) => _=weak"
      - "i (think i|<adverb>) [<adverb>] should [<adverb>] {move:sure_move} &<tail> => _=weak"
      - "i *<intent> take a (moment|second|minute) to {move:sure_move}"
      - "(a|the) danger *_ you are defying [is] => move=defy_danger, _=weak"
      - "(that|this) <is_now> [<a>] {move:sure_move} &<read_out> => _=heard"
      - "^ {move} &(<read_out> *_ (<go_ahead>|(that s|rolled|got) <a> {_:number} $)) => _=heard"
      - "{move:sure_move} and (do|roll) (it|that) with [your] {stat}"
      - "<a> {move} roll &(if you (would|please)|please|for me|from you)"
      - "[<they>|{actors} [who] <is_now>|{actors:characters} s turn to] [<a>] [{stat}] {move:called} => _=heard"
      - "[{actors:names}] (give|make|roll) (me|us) <a> {stat} (roll|check)"
      - "[<they>] (roll|rolls) [me] [{_:dice}] [plus|with|your|<a>] {stat} => _=weak"
      - "give me [<a>] [{_:dice}] (plus {stat}|{stat} $)"
      - "(sounds|feels) like [<a>] {stat} &($|,|to me|roll)"
      - "(&i {actors}|my character|{actors:characters}|let me|you &(are going|want|try)) *<intent> {move:fiction} => tags=fiction"
      - "(and|then) !<is_now> *<intent> {move:fiction} => tags=fiction"
      - "^ (going to|want to|trying to|time to) *<intent> {move:fiction} => tags=fiction"
      - "^ &(casting|checking|throwing|shooting|attacking|swinging|searching) {move:fiction} => tags=fiction"
      - "((do|would) i (know|recognize|remember|recall) &(anything|what|who|about|of|this|that|these|it|him|her|the|any)|have i [ever] (heard|read|seen) &(of|about|anything|this|these)|what do i know about) => move=spout_lore, tags=fiction"
      - "(i|{actors:characters}) *<intent> cast~ {move:through} => tags=fiction"
    typed_phrases:
      - "[<they>] (roll|rolls) [for|to] <a_move> {move}"
      - "[<they>|{actors} [<adverb>] (<is>|can|should|(tries|try|wants|want) to)] [<a>] [{stat}] {move}"
      - "^ {move:fiction} => tags=fiction"
      - "{actors} *<intent> {move:fiction} => tags=fiction"
      - "{targets:characters} (gets|get|<is>) {move} (from|by) {actors:characters}"
      - "{actors:characters} gives {targets:characters} [<a>] {move}"
      - "(<they>|{actors} (wants|tries) to) help {targets:characters} => move=aid_or_interfere, options=aid"
      - "[<they>] (make|makes) <a> {stat} (roll|check)"
      - "{targets:monsters} ((stumble~|walk~|step~|fall~|blunder~|run~) (into|in|on)|trigger~|spring~|trip~|set~ off) {actors:characters} s (trap|snare) => move=trapper"
      - "<they> ((begin~|swear~|vow~|start~|take~ up|(go|goes) on) <a> quest|dedicate~ <self> to <a> (mission|quest)|quests) &(to|for|against) {text} => move=quest, options=begin"
      - "{actors:characters} s quest is {text} => move=quest, options=goal"
    extras:
      - "[roll] [with|using|plus|on] [<their>] {stat}"
      - "(not|or|instead of|rather than) [with] [<their>] {_:stat}"
      - "[with|at|has|have|and] [an] {tags:edge}"
      - "[with|at] [<a>] {value:modifier} => field=modifier"
      - "(with|using) [<their>|<a>] {item}"
      - "with ({helpers:names} s (help|aid)|(help|aid) from {helpers:names}|the help of {helpers:names})"
      - "(at|on|against|to|into|with !({_:names} s)) {targets:names}"
      - "on <self> => tags=on_self"
      - "(about|on the subject of) {_:names}"
      - "for {named}"
      - "(from|off) you {actors:characters}"
      - "{named}"
      - "{count} [more] (days|day|rations)"
      - "(a|one) day => count=1"
      - "(a|{count}) (week|weeks) => times=7"
      - "{value:number} piercing => field=piercing"
      - "{tags}"
      - "(without (rolling|[<a>|the] (roll|dice))|[with] no (roll|rolling|dice)|and (does|do) not roll|(and|but) (skips|skip) the roll) => options=unrolled"
      - "(just for|for (just|plain)|and (just|simply) (deals|deal|does|do) [<their>]) damage => options=unrolled"
      - "<on_damage>"
      - "[with|for|and] [<a>] {value:modifier} [to] damage => field=damage"
      - "first => tags=first"
      - "(then|after that|afterwards) => tags=then"
      - "(on|for) [<their>] next (roll|move) => options=next"
    examples:
      they defy danger with dex: move=defy_danger stat=dex
      Brianne, give me a defy danger: move=defy_danger actor=Brianne
      Lux hacks and slashes the Ogre: move=hack_and_slash actor=Lux target=Ogre
      "I think that's probably a volley, Omar.": move=volley actor=Omar
      defy danger con, no, wisdom: stat=wis
      defy danger with wis, not con: stat=wis
      a strength defy danger: stat=str
      Avon aids Lux: move=aid_or_interfere actor=Avon target=Lux options=[aid]
      Omar, make me a wisdom roll: actor=Omar stat=wis
      Brianne shoots the Ogre: move=volley actor=Brianne target=Ogre
      Lux hits the Ogre: move=hack_and_slash actor=Lux target=Ogre
      defy danger for Avon with int: actor=Avon stat=int
      Oh boy. Roll parley.: move=parley
      Lux stabs the Ogre, defy danger with dex: move=defy_danger actor=Lux
      Avon wants to help Lux: actor=Avon target=Lux options=[aid]
      Lux gets aid from Avon: actor=Avon target=Lux
      to get past the Ogre Lux will have to defy danger: actor=Lux
      the Ogre swings at Lux, who defies danger with dex: actor=Lux stat=dex
      "heard: if you want to cross give me a like a quick defy danger": move=defy_danger
      "heard: give me a volley lux and try not to hit the horse": actor=Lux
      "heard: can i get a volley from you omar it's on the other sheet": actor=Omar
      "heard: lux the rope is burning your hands and i think that's a defy danger": actor=Lux
      "heard: you grew up there omar you tell me so give me a spout lore": actor=Omar
      "heard: all right time for avon to spout lore on this one": actor=Avon
      "heard: fine volley it is": move=volley
      "heard: that sounds like a parley": move=parley
      "heard: why don't you spout lore": move=spout_lore
      "heard: give me a defend Omar": actor=Omar
      "heard: for that I need a spout lore from you": move=spout_lore
    counterexamples:
      - "if you jumped, that'd be a defy danger"
      - no need to spout lore, everyone knows him
      - on a seven to nine with volley you pick one
      - could I aid with the rope?
      - we were spouting lore all evening
      - I need your aid, stranger
      - give me the aid kit
      - does that give me a plus one to defy danger
      - he is making a journey north
      - when you stare into the mirror for longer than is good for anybody roll plus wis

  job:
    usage: [Lux is the trailblazer, nobody scouts]
    summary: Give out the jobs of a perilous journey.
    players: true
    overheard: act
    phrases:
      - "!(he|she|they|it) <they> [<is>|be|takes|take|as] [the|our|<a>] {move:job} !of"
      - "[the|our] {move:job} (<is>|will be) {actors:characters}"
      - "(nobody|no one) [<is>|will] [the] {move:job} => tags=nobody"
    typed_phrases:
      - "<they> [<is>|be|takes|take|as] [the|our|<a>] {move:job}"
      - "{actors:characters} [will] (lead~ the way|navigate~|guide~ (us|them)) <next_job> => move=trailblazer"
      - "{actors:characters} [will] ((scout~|range~) ahead|take~ point) <next_job> => move=scout"
      - "{actors:characters} [will] (handle~|mind~|manage~|look~ after|<is_now> (on|in charge of)) [the|our] (food|rations|supplies|provisions) <next_job> => move=quartermaster"
      - "^ {move:job} {actors:characters}"
      - "^ make {actors:characters} [the] {move:job}"
      - "(no|skip [the]|without <a>) {move:job} => tags=nobody"
    extras: [as well, instead]
    examples:
      Lux is the trailblazer: actor=Lux move=trailblazer
      the scout is Brianne: actor=Brianne move=scout
      no quartermaster: move=quartermaster tags=[nobody]

  spend:
    usage: [Lux spends a hold, Lux spends two hold to intercept and halve the damage]
    summary: Spend hold, on the hit that has just landed if there is one.
    players: true
    overheard: act
    loose: true
    phrases:
      - "[<they>] (spend|spends|use|uses|burn|burns) [<a>|{count}] [(point|points) of|of] [<their>] [last|more] [defend] {pool}"
    typed_phrases:
      - "^ {actors:characters} {options:spend}"
      - "^ {options:spend} [it|that|the (damage|attack|hit)] $"
      - "[<they>] (spend|spends) [{count}] &(to {_:spend})"
    extras:
      - "[to|and] {options:spend} [the (attack|hit)]"
      - "(for|on|at|against|to|giving|give) {targets:names}"
      - "to (protect|guard|shield|save|help|cover) {targets:names}"
      - "[to (hurt|harm|wound|damage|punish)] {targets:monsters}"
      - "the damage"
    examples:
      Lux spends a hold: actor=Lux pool=hold
      Lux spends two hold to intercept the attack and halve the damage: count=2 options=[intercept,halve]

  hold:
    usage: [Lux takes 2 hold, Lux drops her hold]
    summary: Gain hold by hand, or let it go.
    typed_phrases:
      - "[<they>] (takes|take|gains|gain|gets|get) {count} {pool}"
      - "give {actors} {count} {pool}"
      - "<they> (holds|hold) {count} [{pool}]"
      - "[<they>] (drops|drop|loses|lose|clears|clear|gives up) [all] [<whose>] {pool}"
      - "<they> (stops|stop) defending"
    examples: {Lux takes 2 hold: actor=Lux count=2, Lux drops her hold: actor=Lux pool=hold}

  move_off:
    usage: [Lux moves off]
    summary: A defender leaves their post, and Squire offers to drop the hold.
    loose: true
    typed_phrases: ["^ !{_:monsters} {actors} (moves|move|runs|run|steps|step|walks|walk|backs) (off|away) [from {_:names}]"]
    examples: {Lux moves away from Avon: actor=Lux}

Bonuses:
  bonus:
    usage:
      - Lux takes +1 forward
      - Lux takes -1 ongoing to spout lore
      - Lux takes +1 until the end of the scene
      - Lux has advantage forward against the Ogre
      - Lux takes +1 forward when acting on the map
    summary: Forward lasts one roll, and ongoing until cleared or for as long as you say. A "when" is offered beside each roll.
    shares_subject: true
    overheard: act
    phrases:
      - "([<they>] (takes|take|gets|get|gains|gain)|give {actors}) [<a>] <bonus> (forward !(*_ {_:duration})|&ongoing)"
      - "([<they>] (takes|take|gets|get|gains|gain)|give {actors}) [<a>] <bonus> forward &(*_ {_:duration}) => tags=forward"
    typed_phrases:
      - "[{actors} [(has|have|<is> at)]] [<a>] <bonus> (forward !(*_ {_:duration})|&ongoing)"
      - "{actors} <is> (at|on) {amount:modifier} &{_:duration}"
      - "(<they> (takes|take|gets|get|gains|gain|has)|give {actors}) [<a>] {amount:modifier} [to] loyalty (forward|&ongoing) => stat=loyalty"
      - "^ <bonus> forward (for|to) {actors:characters}"
      - "^ <bonus> ongoing (for|to) {actors:characters} => tags=ongoing"
      - "(<they> (takes|take|gets|get|gains|gain|has|have)|give {actors}) [<a>] ({amount:modifier}|{dice:bonus_dice}|{tags:edge}) &($|on|to|for|against|when|while|if|{_:duration}|armor|damage|next)"
    extras:
      - "ongoing => tags=ongoing"
      - "forward"
      - "[on|to|for] [<their>] next [roll|move|time]"
      - "[on|to|for] [<their>] next [roll|move] {duration} => tags=forward"
      - "(on|to) (all [<their>] rolls|every roll|everything) => tags=ongoing"
      - "[to|on|for|when] [<their>] [next] {move} [rolls|roll|attempt]"
      - "[to|on|for] [<their>] [next] {stat} [rolls|roll]"
      - "[to|on] [<their>] [next] damage [rolls|roll] => tags=damage"
      - "[to|on|for] [<their>] [next] loyalty [rolls|roll] => stat=loyalty"
      - "[to] armor => tags=armor"
      - "(against|vs|versus) {targets:names}"
      - "&(when|while|if|against|whenever) {text}"
      - "&(when|while|if|against|whenever) {text:title} {duration}"
      - "{duration}"
    examples:
      Lux takes +1 forward: actor=Lux amount=1
      +1 forward for Avon: actor=Avon amount=1
      Lux takes -1 ongoing to spout lore: amount=-1 move=spout_lore tags=[ongoing]
      Lux takes +1 forward against the Ogre: target=Ogre
      Lux takes +1 forward when acting on the answers: text=when acting on the answers
      Avon has advantage on his next roll: actor=Avon tags=[advantage]
    counterexamples: ["you'd take plus one forward if it worked"]

  clear_bonus:
    usage: ["clear Lux's ongoing", "remove Lux's +1 to volley", "remove Lux's last bonus"]
    summary: End one forward or ongoing bonus, or all of them.
    typed_phrases:
      - "(clear|end|remove|drop|cancel) [{tags:every} [of]] [<whose>] <which_bonus>"
      - "{actors} (loses|lose|drops|no longer has) [{tags:every} [of]] [<their>] <which_bonus>"
      - "<whose> [{amount:modifier}] ongoing (ends|<is> over) => tags=ongoing"
      - "{actors:names} s <which_bonus> &(*_ (<is_over>|<is> gone|wears off) $)"
    extras:
      - "ongoing => tags=ongoing"
      - "forward => tags=forward"
      - "bonuses => tags=every"
      - "bonus => tags=single"
      - "penalties => tags=every, tags=penalty"
      - "penalty => tags=single, tags=penalty"
      - "(to|on|for) {move}"
      - "(to|on|for) {stat} [rolls]"
      - "[to|on] {tags:bonus_to}"
      - "against {targets:names}"
      - "(from|on|for) {actors:names}"
      - "(from|when) [the] {text}"
      - <is_over>|<is> gone|wears off
    examples: {"clear Lux's ongoing": "actor=Lux tags=[ongoing]", Lux loses her -1 ongoing: amount=-1}

  cover:
    usage: [Lux has partial cover, Lux has major cover, Lux leaves cover]
    summary: Cover is 1 or 2 armor, and counts in place of worse armor.
    loose: true
    typed_phrases:
      - "(<they> <in_cover>|give {actors}) <major> cover => field=cover, value=2"
      - "(<they> <in_cover>|give {actors}) [partial|some|light|half] cover => field=cover, value=1"
      - "(<they> <in_cover>|give {actors}) {value:number} cover => field=cover"
      - "<they> (leaves|leave|loses|lose|breaks|has no|<is> out of) [<their>] cover"
    extras: ["{duration}"]
    examples: {Lux takes cover: actor=Lux, Lux leaves cover: actor=Lux}
