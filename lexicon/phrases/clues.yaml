# What an overheard line may hold besides a command. The conversation weighs these across lines.

# The dice are asked for outright, so there is a roll even if no move has been named.
demand:
  - ((give|make|roll|get) (me|us)|give (it|that)) [<hedge>] (<one>|the) [_] (roll|rolls|check)
  - (2d6|two d six) plus
  - (^|go ahead and|just|so|okay|then|now) roll &($|it|that|them|the dice|for|plus|with|{_:stat}|your {_:stat})
  - (give|roll) me <a> {_:stat}
  - (make|do) (<a>|<their>|that) {_:stat} (roll|check)

# Dice are being picked up, for whatever move is in the air.
dice:
  - (make|do) (<a>|<their>|that) [_] (roll|attack)
  - (let s|you|i <will>|i am going to) roll &($|,|it|that|them|the dice|for|plus|with|first|again|{_:stat}|{_:move})
  - (roll|rolls|rolling) [<their>|plus|with|<a>] {_:stat}
  - "{_:stat} (roll|rolls|check)"
  - (2d6|two d six|(two|the|your) dice|(here s|start with) (my|the) roll|my _ roll|cast it)
  - ^ (go (on|ahead|for it)|do it|try it|let s see (it|then)) (,|then)

# Numbers that follow are damage or healing, and no move's total.
harm:
  - (damage|<hp>|piercing|heal|heals|healing)
  - "!(2d6|two d six|d20|1d20|d twenty) {_:dice}"

# A character's own damage is asked for or told, so their move has been rolled.
dealing:
  - (your|my|give me [the|some]) damage
  - (you|i|go ahead and|{_:characters}) [<adverb>] [<will>] (do|did|deal|dealt|roll|are doing) [_] [_] damage
  - (the|this|that) _ [_] (takes|suffers)

# The blow that was just dealt does no harm after all.
unhurt:
  - <takes> (no damage|nothing|none of (it|that))
  - not take (anything|(any|the|that) damage)
  - (negate|negates|cancel|cancels|ignore|avoid) (the|that) damage

# A blow lands on somebody who is not named, and is not "you".
on_it:
  - it [<adverb>] <takes>
  - (he|she|it) (has|has got|s got|is got) {_:number} armor
on_them:
  - (he|she|they) [<adverb>] [<will>] <takes>

# Somebody who is not named, and is not "you", deals a blow.
by_them:
  - (he|she|they|it) [<is_now>] [<adverb>] [<will>] [get to|gets to] (do|does|did|deal|deals|dealt|doing|dealing)

# More than one are spoken to.
several:
  - (both|each|two of you|you two|you guys)

# Other things are taken besides harm: "I'll take ten", "take one for your bond".
spoils:
  - (i|we) (will|am going to|are going to|can) [just] take
  - (xp|experience|alignment|end of [the] session|level up|{_:money}|{_:pool}|ration|rations|forward)

bond:
  - (bond|bonds)

# A number is asked for that is not the dice's.
how_many:
  - how (many|old|long|far|big|tall) !(did|do you (get|roll))
  - ((is|s|are|am) (at|on) what|what (is|s|are|am) _ (at|on)) $

# The total changes, for a bonus that was forgotten or has been added.
correction:
  - (plus|minus|bonus|forward|ongoing|forgot|modifier|aid|sorry|wait|actually|instead|i mean)
  - (make|makes|making|bring|brings|get|gets|bump|bumps|take|takes|put|puts) (it|that|me|you|him|her) [up|down] [to|at] [<a>] {_:number}
  - so [<a>] {_:number}

armor:
  - (armor|armored|shield|soak|soaks|mail|chainmail|plate|leather|leathers)

# What comes next is a second event, and no echo of the last.
again:
  - (again|another|also|too|as well|twice|more|next|second|other|third|same)
  - <mauls> &(you|him|her|back|{_:names})

# The rules are being read out.
reading:
  - (let me|i will|i am going to|going to) [just] read
  - (it|this|that|move|book|rule|rules|sheet|text|spell) (says|reads)
  - (when|whenever) you *_ *_ roll (plus|with) {_:stat}
  - (choose|pick) (one|two|three|1|2|3) (of (these|the following)|$)
  - how (it|this|that|the move|{_:move}) works

# What a tier would bring. GMs say this of the roll at hand too, so it casts less doubt.
tier:
  - on (a|an) ({_:number} (to|plus|minus|or|through)|miss|hit|fail|failure|success|partial)
  - on (7 to 9|seven to nine|10 plus|ten plus)

# Something is being planned or priced, and has not happened.
plan:
  - (^|what|so|but|and) (if|suppose|supposing|say|imagine) ({_:people}|somebody|someone) !(are ready|want|like|do not mind)
  - (hypothetically|in theory|worst case|(the|my|our) plan (is|was|would))
  - (would|will|could) (cost|mean|happen)
  - (the (price|cost|catch|downside|risk) (is|would)|what happens (if|when))

# Somebody is spoken to by name.
address:
  - "^ [for|you|over to] {who:characters} &(,|$|you|your|what|how|give|go|roll|take|mark|make|can|do|are|as|i|that|this|it|(is|was) (it|that|this)|could|would)"
  - "{who:characters} &(you|what (do|are|s)|give me|go ahead|roll|take|mark)"
  - "(, [and|but|so|now]|you) {who:characters} ,"

# The speaker tells of their own character.
self:
  - (i|my|me) !(mean|think|guess|feel|do not know|know|love|like|hate|forgot|see|was|thought|god)

# Somebody is spoken of.
other:
  - (he|she|his|her)

# The line is said to somebody.
you:
  - (you|your)

# The speaker claims the dice.
own_dice:
  - i [just|only|already] ((rolled|roll) [like] [<a>]|(got|get|have) [like] <a>) {_:number}

# A player offers to help, or to hinder.
hindering:
  - (interfere|interferes|interfering|hinder|hinders)

# The second of two dice, said by itself.
and_then:
  - ^ and [<a>] {_:number} $

# Something is put forward for somebody to choose.
might:
  - (could|might|(you|we|he|she|they) can|can (i|we|you)|you want to|should (i|we))

# What was just proposed is taken up, or turned down.
assent:
  - ^ [oh] (yes|yeah|yep|yup|sure|true|totally|absolutely|please)
  - (do|take|spend|use|burn) (it|that|one|mine) $
dissent:
  - (no|nah|nope|not|never|save|saving|keep|keeping|hang on to|hold on to|wish|if only|would have)
