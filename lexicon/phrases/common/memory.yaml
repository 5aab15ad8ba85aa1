Memory:
  briefing:
    usage: [briefing, "what happened last time?"]
    looks: true
    summary: Where things stand, what happened last time, what is close and what is still open.
    typed_phrases:
      - "^ [<may_i_have>] [the|<a>|my] (briefing|brief|story so far|catch up) $"
      - "^ (brief (me|us)|catch (me|us) up|bring (me|us) up to (speed|date)|previously [on]|remind me what happened) [<last_time>] $"
      - "^ [(remind|tell) (me|us)] what (happened|went on|did (we|they|the party) do|(we|they) did) <last_time> $"
      - "^ [(remind|tell) (me|us)] where (did (we|they|i) (leave [off|it|things]|stop|get to|end [up])|(we|they|i) (left [off|it|things]|stopped|got to)) [<last_time>] $"
      - "^ (where|how) do things stand $"
      - "^ [let s|let us|we|time to] (start|begin|open|resume|kick off) [of] [the|<a>|our|this|tonight s] [new|next] session $"
      - "^ ((new|next) session|[the|<a>] [new] session (start|starts|begins)) $"
      - "^ where were (we|they) [<last_time>] $"
      - "^ what <is> the story so far $"
      - "^ [show] (last|previous) (time|week|session|evening) $"
    examples: {briefing: "", "what happened last time?": "", "where did we leave off?": ""}

  recap:
    usage: [recap]
    looks: true
    players: true
    summary: Tell the latest evening by scenes and places, with nothing secret in it.
    typed_phrases:
      - "^ [<may_i_have>] [the|<a>] [quick] [session] (recap|summary) [[of|for] <this_evening>] [so far] $"
      - "^ [<may_i_have>] [the|<a>] [quick] (recap|summary|summarize|summarise) [of|for] <last_time> $ => tags=last"
      - "^ <last_time> [s] (recap|summary) $ => tags=last"
      - "^ what (happened|has happened) $"
      - "^ (summarize|summarise|sum up) <this_evening> [so far] $"
      - "^ what ([has|s] happened|have (we|they) done|did (we|they) do) (so far [<this_evening>]|<this_evening> [so far]) $"
    examples: {recap: "", "what has happened so far?": "", recap the session: ""}

  search_campaign:
    usage: [search ferryman, search the notes for the bell]
    looks: true
    summary: Find words in the notes, the prep and past evenings.
    typed_phrases:
      # "search the altar" and "search for traps" are things that the party does.
      - "^ search !<searched> {text}"
      - "^ (search|look (in|through)|check) [the|my|all] <records> (for|about) {text}"
      - "^ search [the|my|all] <records> ({text}|$)"
      - "^ (find|look for|search for) {title} in [the|my|all] <records> $"
      - "^ what do !({_:speaker} know) (i|we) (have|know) (on|about) {text}"
      - "^ (when|where) did {title} [last] come up [last] $"
      - "^ (when|where) did (we|they|the party) last (see|meet|hear (of|from)|talk to|mention) {text}"
      - "^ [any|show|find] notes (on|about|mentioning) {text}"
      - "^ grep {text}"
    examples:
      search ferryman: text=ferryman
      search the notes for the bell: text=the bell
      find ferryman in my notes: title=ferryman

  threads:
    usage: [threads]
    looks: true
    summary: List the open threads, which are those that you marked, stakes and the latest notes.
    typed_phrases:
      - "^ [show|list|what <is>|any] [me] [the|my|all|our] [open] (<threads>|stakes) $"
      - "^ (what|which) <threads> <is> [still] (open|left|there) $"
      - "^ what <is> still (open|unresolved) [(in|from) [the|my] <records>] $"
    examples: {threads: "", what are the loose ends: ""}

  open_thread:
    usage: ["thread: the stolen bell", mark note 2 as a thread]
    summary: Keep a loose end in every briefing until it is closed.
    typed_phrases:
      - "^ [(add|new|open|start|make) [<a>] [new]] <thread> !({_:number} ($|[<is>] <closed>)|the needle) ({text}|$)"
      - "^ (mark|make|keep|pin) [the] [last] (note [{amount}]|that|it) [as|into] <a> [open] <thread> $ => tags=of_note"
      - "^ (mark|keep|pin) !(that|it|[the] [last] note) {title} as <a> [open] <thread> $"
    examples:
      "thread: the stolen bell": text=the stolen bell
      mark note 2 as a thread: amount=2 tags=[of_note]

  close_thread:
    usage: [close thread 1, close the bell thread]
    summary: Close a thread, a stake or a note, by its number in "threads" or by some of its words.
    typed_phrases:
      - "^ <close> [the|that] (<thread>|stake) [{amount}] $"
      - "^ <close> [the] (<thread>|stake) [about|on|with] {text}"
      - "^ <close> {title} (<thread>|stake) $"
      - "^ (drop|remove|delete) [the] <thread> ({amount} $|[about] {text})"
      - "^ (drop|remove|delete) {title} <thread> $"
      - "^ <thread> {amount} [<is>] <closed> $"
      - "^ the {title} <thread> <is> <closed> $"
    examples:
      close thread 1: amount=1
      close the thread about the bell: text=the bell
      thread 2 is resolved: amount=2

  reopen_thread:
    usage: [reopen the bell thread]
    summary: Open a closed thread again.
    typed_phrases:
      - "^ reopen [the|that] (<thread>|stake) ([about|on|with] {text}|$)"
      - "^ reopen {title} (<thread>|stake) $"
    examples: {reopen thread bell: text=bell}
