# The frames that show a clause to be less than a command.

# Runs right up to the clause. Holds for typed lines too.
negation:
  - not [even|really|actually] [need to|have to|going to|want to|get to|to] [be|do|make|roll] [<a>]
  - (never|without|instead of|rather than|no need to|no need for|no reason to) [<a>]
  - not (think|know if|know that|sure) [that|it|this|you]

# Overheard only: runs right up to the clause.
doubt_just_before:
  - (can|could|may|might|would|should|shall|will|do|does|did|is|was|were|have|had|am|are) &{_:pronoun}
  - (can|could|may|might|would|did|had) [also|just|still|always|even|probably]
  - (to|of|from|about|than|for|on|with|by|as) [the|your|my|his|her|their|a]
  - (the|your|my|his|her|their|whenever|because|that|when)

# Overheard only: anywhere in the few words before the clause.
doubt_before:
  - (if|unless|whether|whenever|suppose|imagine|otherwise)
  - when {_:pronoun}
  - (last|next|every|each) (time|week|session|episode)
  - on a ({_:number}|miss|hit|fail|failure|success)
  - (it|move|book|rule|sheet) (says|said)
  - (remember|earlier|usually|normally)
  - (do|would) you (want|like) to

# Overheard only: right after the clause's anchor.
doubt_after:
  - (is|s|was|means|says|lets|gives|would|does|works|has) [not]
  - (last|next) (time|week|session)
  - earlier
  - (day|days|hour|hours|minute|minutes|second|seconds|week|weeks|month|months|year|years)
  - (foot|feet|mile|miles|percent|o clock|oclock|sided|people|times|steps|step)

# Between two clauses of one kind: the second takes the first one's place.
correction:
  - (no|sorry|wait|actually|er|rather|i mean|make that|make it)
