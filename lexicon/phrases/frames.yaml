# The frames that show a clause to be less than a command.

# Runs right up to the clause. Holds for typed lines too.
negation:
  - not [even|really|actually] [need to|have to|going to|want to|get to|to] [be|do|make|roll] [<a>]
  - (never|without|instead of|rather than|no need to|no need for|no reason to) [<a>]
  - (who|anyone|anybody) (can|could|should|<is> (able|ready) to)
  - (almost|nearly) (said|asked for)
  - not (think|know if|know that|sure) [that|it|this|you]

# Runs right up to the clause like a negation or a mention, and is neither.
invitation:
  - (think|guess|say|for|do|doing) that
  - (go|come|hold|hang) on
  - first things first
  - why (do not|not)
  - (like it|ready) or not

# Overheard only: inside the clause's anchor. It is asked for outright, whatever stands around it.
demand:
  - (give|roll) me
  - go ahead and
  - i [<adverb>] need (a|an|your|you to)
  - (can|could|would|will) you [please] (give|roll) &(me|*_ (for me|please))

# Overheard only: soon after a move is named. The dice are asked for, so it was no supposition.
confirmation:
  - <go_ahead>

# Overheard only: runs right up to the clause.
just_before:
  - (can|could|may|might|would|should|shall|will|did|have|had) &{_:pronoun}
  - ((am|was|do) &i|(are|were|do) &(you|they|we)|(is|was|does) &(he|she|it|{_:names}))
  - (can|could|may|might|would|did|had) [also|just|still|always|even|probably]
  - (to|of|from|about|than|for|on|with|by|as|into) [like] [the|your|my|his|her|their|a]
  - (the|your|my|his|her|their|whenever|because|when|was|were)
  - (that|after|before|while|as|since|until|how|why|where|once|time) &{_:people}
  - (no|not a|any|every|each|called|named) &{_:move}
  - "{_:move} (or|versus|vs) [<a>]"
  - (plus|minus|extra|additional|least|most|or|than) &{_:number}
  - (or|give me|(is|was) (that|it|this)) &(<a> {_:number})
  - (need|needs|needed|want|wanted|hoping for|beat|at|like on) &(<a> {_:number})
  - (let s|(it|that|this|which) [will|s going to|is going to] [<adverb>]) &take

# Speech has no full stops, so these begin a new sentence, which earlier doubts do not reach.
fresh_start:
  - (okay|alright|all right|yeah|anyway|so !(that|long|much|many)|so that (s|is)|but (that|this|it) (s|is))
  - say (that|this|it) (s|is)

# Overheard only: the words of a command in their everyday sense. They anchor no clause.
idiom:
  - (he|she|they|it) [<adverb>] [<will>|<is_now>] ((cast|casts|casting) a spell|_ (his|her|their|its) last breath)
  - (i|we) *<intent> (defend (myself|ourselves|my (choice|decision|honor|position|point))|aid you in)
  - (we (will|are going to|should)|(shall|can|should) we|let us) take (5|10|15|five|ten|fifteen) &($|and|here|then)
  - "[<they>] [go ahead and] take {_:number} (and (pass|come|get|grab)|back (at|in)|from the (shop|pile|box|bag|table|shelf|top))"
  - (^|god|lord|gods) give me strength $
  - (get|gets|gain|gains) [some|more] experience (with|in|over|somewhere|before|as|at)
  - (take|takes) {_:number} and (eats|drinks|hands|passes|gives|puts|eat|drink|hand|give|put)
  - (heal|heals) {_:number} of (them|us|you|(the|those|these|his|her|their) !([_] (damage|<hp>|wounds)))
  - it takes {_:number} $
  - (i will|go ahead and) take one $
  - "{_:characters} (helps|is helping) with the"
  - "!{_:people} the !(two|three|four|five|rest) _ (make|makes) camp"
  - (go ahead and|i *<intent>) order ($|<a>|some|food|pizza|dinner)
  - "{_:characters} what do you do (for (a living|work|fun)|when|if)"

# Overheard only: anywhere in the few words before the clause.
before:
  - (was|were) [really|kind of] hoping
  - if !(i add|you add|you (please|would $|will $|do not mind)|that (makes sense|helps))
  - (almost|nearly) (took|lost|rolled|dealt)
  - (took|suffered|taken) &{_:number}
  - (unless|whether|whenever|suppose|imagine|otherwise|hypothetically|in theory|for (example|instance))
  - (should|could|would|might) have
  - (do not think|thinking (about|of)|wondering|tempted|in the future|later on|at some point|eventually)
  - when {_:pronoun}
  - "{_:pronoun} (thought|said !((that|this) (s|is))|was going to|were going to)"
  - (last|next|every|each) (time|week|session|episode)
  - on a ({_:number}|miss|hit|fail|failure|success)
  - (it|move|book|rule|sheet) (says|said)
  - (remember (when|how|that time)|earlier|usually|normally)
  - (do|would) you (want|like) to

# Overheard only: anywhere in the sentence before the clause, as when a rule is read aloud.
long_before:
  - (when|whenever) you

# Overheard only: right after the clause's anchor.
after:
  - "[specifically|only|also|just|always|actually] !(is what) (is|s|was|means|says|lets|gives|would|does|works|has)"
  - (moves|options|rules|questions|list|results|result|thing|bonus|later|every|whenever|a lot|all the time)
  - (or|versus|vs) [<a>] {_:move}
  - of (arrows|bolts|fire|shots|stones|spears)
  - (last|next) (time|week|session)
  - earlier
  - (game|games|genre|campaign|style|type|jokes)
  - (on average|normally|usually|someday|(a|per|each) (hit|swing|round|turn|shot))
  - (day|days|hour|hours|minute|minutes|second|seconds|week|weeks|month|months|year|years|session|sessions)
  - d {_:number}
  - (foot|feet|mile|miles|percent|o clock|oclock|sided|people|times|steps|step)

# Overheard only: within a few words of a phrase that is marked `_=weak`, or inside it.
shop_talk:
  - (a|the|that|this|my|your|basic|class|advanced|new|which|what) [_] (move|rule)
  - (moves|rules|rulebook|playbook|playbooks|mechanic|mechanics|mechanically|trigger|triggers)
  - (when|whenever|any time|anytime|every time) (you|i|we|somebody|someone) !(are ready|re ready)
  - (7 to 9|seven to nine|7 9|seven nine|10 plus|ten plus|six minus|6 minus) !{_:number}
  - (at the (start|beginning|end) of|in general|generally|always|never|already|apparently|used to)
  - (works|means|lets you|allows|instead of|rather than|difference|different from|same as|similar)
  - (favorite|favourite|worst|hate|love|forget|forgot|forgetting)
  # "Defy danger" and "defied danger" sound alike, so with a stat after it, it is a call.
  - (hacked|volleyed|defied !danger|spouted|discerned|parleyed|aided|backstabbed|{_:people} defied !(danger with))
  - (ago|yesterday|back then|last (time|week|session|episode))

# Right after the anchor, it lifts that doubt: speech comes with no full stop before a question.
new_question:
  - (is|was|does|would) (that|it|this|there|anyone|anybody)
  - is <a> (partial|miss|fail|failure|success|mixed|full|hit)

# Between two clauses of one kind: the second takes the first one's place.
correction:
  - (no|sorry|wait|actually|er|rather|i mean|make that|make it)

# Overheard only: between two stats of one call. The second is no correction of the first.
stat_in_passing:
  - (to see (if|whether)|if you (fail|miss)|not (using|with)|(resist|against|beat|match) (his|her|their|its))

# Ends an overheard line that did nothing: the next one is read as its continuation.
cut_off:
  - (give|roll|make|get) (me|us) [<hedge>] [<one>]
  - (that|it) <is_now> [<hedge>] [going to be] <a>
  - (sounds|feels) like [<a>]
  - go ahead and [roll]
  - (roll|rolled|got) [<a>]
  - "{_:people} [<will>] (<takes>|heal|heals)"
  - ^ {_:characters}

# Overheard only: the whole line. "Yeah", "okay" and "oh no" are how people listen, not answers.
firm_yes:
  - "*(okay|so|well|yeah|alright|sure|then) (yes|correct|do it|do that|use it|take it) *(yes|please|thanks|do it|do that)"
  - (yeah|yep|sure|okay) please
firm_no:
  - "*(okay|so|well|then) (no|nope|nah|skip|leave it|keep it) *(no|thanks|leave it|keep it)"

# Overheard only: anywhere in a line that would otherwise pick an option or give a number.
no_answer:
  - (a|one|just a) (second|minute|moment)
  - (that|this|no|good|nice|which|a) one
  - (wait|sorry|at|me|you|i|we|okay but) first
  - ^ (nothing|none) !(please|thanks) &_

# Runs right up to the name of an offer that is being taken.
using:
  - ^ [and|so|then] (i|{_:characters}) [will|am going to] (use|uses|trigger|triggers|am using) [<their>]
  - ^ (this|that) triggers [<their>]

# Ends a typed line that does nothing, while a roll is awaited.
# Overheard only: a number that no phrase takes for a result, and that may still be one.
total_in_passing:
  - (a|an) [<not_turning>] !one {throw}
  - (s|is|got|rolled|so|up to) !one {throw}
  - ", !one {throw} ,"
  - _ !one {throw} $
  - ^ !one {throw} &((to|on|for) [<their>] {_:move})

# Shortly before such a number: it has not come up.
unreal:
  - (can|could|would|should|might|if|on|need|needs|want|wanted|worth|until|unless|hope|hoping|be)

# Runs right up to a number that is no total.
no_total:
  - (give me|hoping for|come on) [<a>]
  - (worth|can|could) (make|making) (it|that) [<a>]
  - (plus|minus|extra|level|page|number|chapter|than|of|or|take|takes|for|by|in|the|about|and a half)
  - (you|he|she|they|we) (have|has|had|s got|have got) [<a>]
  - (i|you|he|she|they|we|_ is) (am|are|was|were) [at|on|only|like]
  - (because|since|cause|when) {_:people} [only] (got|rolled) [<a>]

# What may follow a total with no pause. Any other word is something that the number counts.
after_total:
  - <outcome>
  - ({_:people}|{_:stat}|{_:move}|{_:modifier})
  - (on|for|with|which|that|this|there|here|because|as|if|is|s|do|does|means|buddy|friend|mate|a|an|the|my|your|what|look|not|total)
  - to (hit|cast|help|{_:move})

# Inside a result's phrase: the number is said to have been rolled.
firm_total:
  - (rolled|roll|rolls|rolling|dice|total|natural|plus|minus)
  - (that|it|this|there|got|gets|is|s|like|with) [<hedge>] (a|an)
  - (that|total) (s|is) {_:number} $

# A number that says what it was rolled for.
total_of_what:
  - "{_:number} (to (hit|cast|help|{_:move})|with [<their>] {_:stat})"

# Before a number that comes off a sum.
taking_away:
  - (minus|less|take away|take off) [the|<a>|<their>]

# Numbers in such a line are no sum.
tier_range:
  - "{_:number} (to|or|through|of) {_:number}"
  - (if|when|on a|need|needs|o clock|past)

# How long a bonus or a condition lasts. With no `ends`, it is `count` lengths of `times` seconds.
duration:
  - "(<to_end_of>|for (a|one)) (scene|encounter) => ends=scene"
  - "<until> [the|this] (scene|encounter) <is_over> => ends=scene"
  - "<to_end_of> (fight|battle|combat) => ends=fight"
  - "<until> [the|this] (fight|battle|combat) <is_over> => ends=fight"
  - "<to_end_of> session => ends=session"
  - "<until> [the|this] session <is_over> => ends=session"
  - "<until> [after] [{_:people} [s]|<their>|our] [next] [has|have] [(take|takes|get|gets|had)] [<a>|some] [next] [good|long|full|proper] [night s] (rest~|rested|sleep~|slept|camp~|camped|(make|makes|made) camp|recover~) => ends=rest"
  - "<until> [the] [next] (morning|dawn|sunrise|daybreak|tomorrow [morning]|day) => ends=hour"
  - "(<to_end_of> (day|night)|for today|all day|all night) => ends=hour"
  - "<until> (noon|midday) => ends=hour, times=21600"
  - "<until> [the] (evening|dusk|sunset|sundown|nightfall|night|dark) => ends=hour, times=43200"
  - "<to_end_of> round => times=10"
  - "<until> [[the] (end|start) of] [{_:names} s|<their>] next (turn|round) => times=10"
  - "<lasting> (<a>|{count}|the next) [more|full|whole] {times:unit} [[and] {more:number} {of:unit}]"
  - "<lasting> {dice} {times:unit}"
  - "<lasting> half <a> {times:unit} => parts=2"
  - "<lasting> (<a>|{count}) (second|seconds) => times=1"
  - "<lasting> (<a>|{count}) (month|months) => times=2592000"
  - "<lasting> (<a>|{count}) (year|years) => times=31536000"
  - "<lasting> (<a> (few|couple [of])|several) {_:unit} => ends=told"
  - "<lasting> (<a> (while|bit|time)|{_:number} (rolls|moves|attacks|scenes|fights|sessions)) => ends=told"

# Damage is put down to poison or magic.
caused: ["<caused>", "^ [<some>] [{_:names} s] !{_:spell} !{_:names} {tags:cause} !{_:item} !<arms>"]

# Among the free words of a description, the party does something.
party_acts:
  - >-
    (and|so|then|but|,) [then|so|now] (we|the party|the group|they|everyone|let s) [all] [<will>]
    (<goes>|<enters>|set~ (out|off)|leave~|travel~|march~|ride~|sail~|rest~|camp~|search~|explore~)

# It comes before a command, and adds nothing to it.
lead_in:
  - ^ (let (s|us|me)|[it <is>] time to|go ahead and) [just]
  - ^ [i think] (i|we) [<adverb>] (want to|would like to|need to|<is_now> going to) [just]
  - ^ [i think] ((can|could|shall) (i|we|you)|(i|we) (will|should)) [please] &<new>

# It comes before a name that was asked for.
naming:
  - ^ [_] [_] [_] [_] (call~|name~|dub~) (it|him|her|them|<self>)
  - ^ [_] [_] [_] <is> (called|named|known as)
  - ^ <their> [_ s] name <is>
  - ^ ((it|that|he|she) (is|s)|[let s|_ will] go with|(how|what) about) => _=weak
  - ^ [<their>] [next|{_:ordinal}] {title} (is|s)

# A line that opens so states a fact of prep, and is no name.
labelled: ["^ [the|another] [next|{_:ordinal}] ({_:fact}|danger) [question] (is|are|, !$)"]
