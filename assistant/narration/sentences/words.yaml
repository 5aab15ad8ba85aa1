# Teaching, and how a line was read.

taught: '"{phrase}" means {meaning}.'
untaught: '"{phrase}" is forgotten.'
not_taught: 'That has not been taught. Taught so far: {phrases}.'
meaning_unclear: '"{meaning}" is no name, move or command that I know, so nothing can stand for it.'
phrase_taken: '"{phrase}" means something here already. Choose other words.'
nothing_read: No line has been read yet.

why_typed: 'Typed, and so meant: "{said}"'
why_overheard: 'Overheard, and so perhaps not meant: "{said}"'
why_answer: "  It answers what was asked or offered: {slots}"
why_no_phrase: "  No phrase matched."
why_act: "  Verdict: act."
why_suggest: "  Verdict: suggest. It tells of a deed, and only the GM can call that."
why_ignore: "  Verdict: ignore."
doubt_negation: 'set aside: "{words}" negates it'
doubt_just_before: 'set aside: "{words}" makes it a question or a mention'
doubt_before: 'set aside: "{words}" makes it a supposition, a memory or a rule'
doubt_long_before: 'set aside: "{words}" is how a rule is read aloud'
doubt_after: 'set aside: "{words}" makes it the topic, not a call'
doubt_shop_talk: 'set aside: "{words}" shows that the rules are being discussed'
doubt_leaning: 'set aside: the words around it are like a mention, above all "{words}"'
why_leaning: 'the words around it are like a call, above all "{words}"'
doubt_foe: "set aside: it is no character's deed, and only they make moves"
doubt_no_roll: "set aside: no roll is awaited"
word_learned: '  From now on, "{word}" is taken that way.'
which_reading: Did you mean this? Type yes.
which_readings: Which did you mean? Type its letter, or yes for the first.
leaves_out: 'leaving out "{words}"'
took: "  Taken as: {labels}"
why_ranked: '  No phrase read it all. It comes to "{plain}", with a chance of {chance:.0%}.'
why_cues: "    above all because of: {words}"
why_unsure: "  Verdict: suggest. No reading is clearly the best."
