# One-line changes to anything on the desk. `{field:fact}` is any label in models/prep, and a
# `lone_fact` is one that needs no name beside it.
# A phrase marked `stated` or `told` gives way to a question that wants text, and one marked `told`
# also to a deed in its free words.
Desk:
  state_fact:
    usage: ["grim portent: the well is fouled", "add a tag to Greywater: market", Mara is dead]
    summary: Add a fact to what you name, or else to the latest thing that takes such a fact.
    typed_phrases:
      - "^ [(add|new) [<a>]|another|next|{_:ordinal}] !(move {_:move}) {field:lone_fact} [{_:number}] , {text} => _=stated"
      - "^ [(add|new|put) [<a>]|another] [new] {field:fact} (to|for|of|on|in) {title:any_paper} (,|is|are) {text} => _=stated"
      - "^ (add|new) [<a>|the] [new] {field:fact} {text:titles} (to|for) {title:any_paper} $"
      - "^ add [<a>|the] {text:title} {field:fact} to {title:any_paper} $"
      - "^ add {text:titles} to {title:any_paper} [s] {field:fact} $"
      - "^ add !{_:number} {text:title} to {title:a_steading} $ => field=tag"
      - "^ (add|new) [<a>] [new] [grim] portent !(to|for) {text} => field=portent"
      - "^ (add|put) [the] {text:own_kind} (to|in|into) <a_place> $ => field=foes"
      - "^ (add|put) !([<a>] {_:fact} (to|,)) {text:titles} (to|in|into) <a_place> $"
      - "^ there <is_now> {text:titles} in <a_place> $ => _=told"
      - "^ [the|another] [next|{amount:ordinal}] &(impending doom|doom|[grim] portent) {field:lone_fact} is !now [that] {text} => _=stated"
      - "^ <a_place> [now] (has|holds|contains|is|is now) !([<a>|no] {_:fact}|not|no longer) {text} => _=told"
      - "^ tag {title:any_paper} [as|with] {text} => field=tag"
      - "^ (give {title:any_paper}|{title:any_paper} [now] (gains|gets|has)) [<a>|the] [new] {field:fact} [of] {text} => _=stated"
      - "^ (give {title:any_paper}|{title:any_paper} [now] (gains|gets|has)) [<a>|the] {text:title} {field:fact} $ => _=stated"
      - "^ {title:a_steading} [now] (gains|gets|plus !{_:number}) {text} => field=tag, _=told"
      - "^ {title:a_steading} [now] has [now] {text} => _=told"
      - "^ {title:any_paper} [s] {field:fact} , {text} => _=stated"
      - "^ {title:any_paper} s {field:fact} (is|are) !now {text} => _=stated"
      - "^ {title:a_steading} [s] &(prosperity|population|defenses|defences|size) {field:fact} {text} => _=stated"
      - "^ {title:a_steading} [now] &(trades|needs) {text} => field=tag, _=told"
      - "^ {title:a_npc} [now] wants {text} => field=wants, _=told"
      - "^ {title:a_npc} [now|has] (lives|moves|moved) (in|at|to) {text} => field=home, _=told"
      - "^ {title:a_npc} [has] &(dies|died|flees|fled|vanishes|vanished|disappears|disappeared|drowns|drowned|left|leaves) {text} => _=told"
      - "^ (move|send) {title:a_npc} to {text} => field=home"
      - "^ kill [off] {title:a_npc} $ => text=dead"
      - "^ ({title:a_npc}|{title:a_steading}|{title:a_danger}|{title:a_front}|{title:a_clock} [clock]) (is|was|are|becomes|has been|has become|grows into) [now] !(no longer|not) {text} => _=told"
      - "^ {title:a_npc} (gets|got|goes|went|has gone) &(killed|captured|kidnapped|arrested|missing) {text} => _=told"
      - "^ {title:a_clock} [clock] [now] has {text} => _=told"
      - "^ (make|mark|set|change) ({title:a_npc}|{title:a_steading}|{title:a_danger}|{title:a_front}|{title:a_clock} [clock]) [as|to|into] !(s|[to|at] {_:number} $) {text}"
      - "^ ({title:a_npc}|{title:a_steading}|{title:a_danger}) , {text} => _=told"
    examples:
      "grim portent: Lux takes 3 damage": field=grim portent text=Lux takes 3 damage
      "impending doom: tyranny": field=impending doom text=tyranny

  change_fact:
    usage: [set Greywater's prosperity to wealthy, change portent 2 of the Cult to the duke dies]
    summary: Replace a fact of anything on the desk. One of a list goes by its number or its words.
    typed_phrases:
      - "^ <set> [the] <papers_own> <which_fact> (to|as|with|,) {text}"
      - "^ (set|make) {title:paper} [s] <which_fact> {text}"
      - "^ <set> <which_fact> (of|for|in|on) {title:any_paper} (to|as|with|,) {text}"
      - "^ (change|edit|reword|rewrite|replace) !<of_a_sheet> <which_fact> (to|as|with|,) {text}"
      - "^ (change|edit|reword|rewrite|replace) [the] [{title:any_paper} [s]] {field:fact} !{_:number} {role:titles} (to|with) {text}"
      - "^ {title:any_paper} [s] <which_fact> <becomes> {text} => _=stated"
      - "^ <which_fact> (of|for) {title:any_paper} <becomes> {text} => _=stated"
      - "^ (raise|lower|drop|increase|decrease|reduce) {title:paper} [s] {field:fact} to {text}"
      - "^ (set|put) {title:a_clock} [clock] (to|at) &({_:number} $) {text} => field=filled"
      - "^ {title:a_clock} [clock] is [now] at {text} => field=filled, _=stated"
    examples:
      set Greywater's prosperity to wealthy: field=prosperity text=wealthy title=Greywater

  shift_fact:
    usage: [raise Greywater's prosperity]
    summary: Move a steading's rating, or a number, up or down by a step or by as many as you say.
    typed_phrases:
      - "^ (raise|increase|improve|boost|bump) <rated> [up] [<ticks>|by <ticks>] $"
      - "^ (lower|decrease|reduce|drop) <rated> [<ticks>|by <ticks>] $ => tags=down"
      - "^ <rated> (plus|[goes|go] up|rise~|grow~|improve~|increase~) [[by] <ticks>] $ => _=stated"
      - "^ <rated> (minus|[goes|go] down|drop~|fall~|shrink~|decrease~) [[by] <ticks>] $ => tags=down, _=stated"
      - "^ {title:a_steading} (plus|gains) [{count}] {field:fact} $"
      - "^ {title:a_steading} (minus|loses) [{count}] {field:fact} $ => tags=down"
    examples: {raise Greywater's prosperity: field=prosperity title=Greywater}

  drop_fact:
    usage: [remove the market tag from Greywater, remove portent 2 of the Cult]
    summary: Take a fact away, or one of a list.
    typed_phrases:
      - "^ <strike> <which_fact> (from|of|off|on) {title:any_paper} $"
      - "^ <strike> [the] <papers_own> <which_fact> $"
      - "^ (remove|delete) [the] {field:fact} {amount} $"
      - "^ (remove|delete) [the] last {field:fact} [(from|of) {title:any_paper}] $ => tags=last"
      - "^ (remove|delete) {title:any_paper} s last {field:fact} $ => tags=last"
      - "^ <strike> [the] {field:fact} [about] {text:titles} (from|off) {title:any_paper} $"
      - "^ (remove|delete) [the] !<of_a_sheet> {field:fact} [about] !{_:number} {text}"
      - "^ <strike> [the] {text:title} {field:fact} (from|off) {title:any_paper} $"
      - "^ <strike> {title:any_paper} s {text:title} {field:fact} $"
      - "^ (remove|delete|erase|strike) {text:titles} (from|off) {title:paper} [s {field:fact}] $"
      - "^ (untag {title:paper} [as]|{title:a_steading} (loses|lost|has lost|no longer has|minus !{_:number})) [the|its|<a>] [tag] {text}"
      - "^ {title:paper} (loses|lost) [the|its] {text:title} {field:fact} $ => _=stated"
      - "^ ({title:a_npc}|{title:a_steading}|{title:a_clock}) (is no longer|is not|was not) {text} => _=told"
      - "^ {title:a_npc} no longer {field:fact} ({text}|$) => _=told"
    examples: {remove portent 2: amount=2 field=portent}

  rename_paper:
    usage: [rename Greywater to Blackwater]
    summary: Rename something on the desk, and wherever other prep names it.
    typed_phrases:
      - "^ rename !{_:names} {title} (to|as) {text}"
      - "^ rename [the] [front|danger|steading|npc|clock|monster|room] {title:paper} [clock] [to|as] {text}"
      - "^ (change|set) ({title:paper} [s] name|the name of {title:paper}) to {text}"
      - "^ {title:paper} (is now (called|named|known as)|is renamed [to]|s name is [now]) {text} => _=stated"
    examples: {rename Greywater to Blackwater: text=Blackwater title=Greywater}

  change_note:
    usage: [change note 2 to the bridge is mended, make note 2 secret]
    summary: Reword a note, or hide or reveal it.
    players: true
    typed_phrases:
      - "^ (change|edit|reword|rewrite|replace|update) (note {amount}|[the] last note) [to|with] {text}"
      - "^ (make|mark) (note {amount}|[the] last note) [as] (secret|private) $ => tags=secret"
      - "^ (make|mark) (note {amount}|[the] last note) [as] public $"
      - "^ reveal (note {amount}|[the] last note) $"
    examples: {make note 2 secret: "amount=2 tags=[secret]"}
