Time:
  time:
    usage: [two turns pass, 3 days pass without food, we sleep until morning]
    summary: A round is 10 seconds, a turn 10 minutes and a watch 4 hours. Only changes are told.
    overheard: act
    phrases:
      - "<span> (pass|passes|go by|goes by)"
      - "^ <span> later"
      - "half <a> {times:unit} (passes|goes by|later) => tags=half"
      - "^ [<they>] (sleep|sleeps|wait|waits) (until|till) [the] (morning|dawn) => options=morning"
    typed_phrases:
      - "<span> later"
      - "^ [<they>] (wait|waits|spend|spends|pass|skip|sleep|sleeps) [for|ahead] <span>"
      - "^ (advance|move) [[the] (clock|time)] [forward|on] [by] <span>"
      - "^ [<they>] (wait|waits|spend|spends) [for] half <a> {times:unit} => tags=half"
      - "{count} (second|seconds) (pass|passes|go by|later)"
      - "(<a>|{count}) (month|months) (pass|passes|go by|goes by|later) => times=2592000"
      - "(and|then|,) [<they>] (sleep|sleeps) [(until|till) [the] (morning|dawn)] &($|without|in) => options=morning"
      - "^ {actors} (go|goes) <span> without {options:need} [(and|or) {options:need}]"
      - "^ {actors} (go|goes) without {options:need} [(and|or) {options:need}] for <span>"
      - "^ [<they>] (rest|rests) (overnight|(for|through) the night|(until|till) [the] (morning|dawn)) => options=morning"
      - "^ [<they>] (sleep|sleeps|go to sleep|(end|finish) [of] [the] day|next (day|morning)|the (day ends|night passes)) [(for|through) the night] => options=morning"
      - "^ [<they>] (wait|waits) (until|till) [the] (noon|midday) => options=noon"
      - "^ ([<they>] (wait|waits) (until|till) [the] (evening|night|nightfall|dark|dusk)|night falls|it <is> night $) => options=evening"
    extras:
      - &without >-
        (without|with no|no) [any|enough|proper] [clean] {options:need}
        [[and|or|nor] [no] [clean] {options:need}] [[and|or|nor] {options:need}] [[and|or|nor] {options:need}]
      - &provided "with [enough|plenty of] {_:need} [[and] {_:need}] [and {_:need}]"
      - &in_the_open "(in the open|in the rain|rough) => options=shelter"
      - &minutes "(and {value:number} minutes|{value:number} minutes and) => field=minutes"
      - &hours "(and {value:number} (hour|hours)|{value:number} (hour|hours) and) => field=hours"
      - &watches "(and {value:number} (watch|watches)|{value:number} (watch|watches) and) => field=watches"
      - &days "(and {value:number} (day|days)|{value:number} (day|days) and) => field=days"
      - &and_a_half "[{_:number}] and a half => tags=and_a_half"
    examples:
      two turns pass: count=1200
      a day passes without water: count=86400 options=[water]
      we sleep: options=[morning]
    counterexamples: [if two days pass he is dead]

  rest:
    usage: [the party rests for a day, we rest for a week]
    summary: Each full day doubles HP, halves stress and eases exhaustion. A week mends scores.
    typed_phrases:
      - "^ [<they>] (rest|rests) [for] [<span>]"
      - "(and|then|,) [<they>] (rest|rests) [for] <span>"
      - "^ [[<they>] (take|takes)] <span> [s|of] rest"
    extras:
      - "[for] half <a> {times:unit} => tags=half"
      - *without
      - *provided
      - *in_the_open
      - *hours
      - *days
      - *and_a_half
    examples: {the party rests for a day: count=86400}

  camp:
    usage: [we make camp]
    summary: A watch's work for shelter and a fire. Raw food is cooked.
    overheard: suggest
    phrases: ["<they> (make|makes|set up|sets up|pitch) [<a>] camp"]
    typed_phrases:
      - "^ [<they>] [make|set up|pitch] (camp|camps) [here]"
      - "(and|then|,) [make|makes|set up|sets up|pitch] (camp|camps)"
    extras: ["(for the night|overnight) => options=morning"]
    examples: {we make camp: ""}

  go_without:
    usage: [Lux goes without sleep]
    summary: A need that is missed today, and costs 1 exhaustion when the day ends.
    typed_phrases:
      - "^ {actors} ((go|goes) without|(has|have|get|gets) no|(skip|skips)) {options:need}"
      - "^ {actors} (does|do|did) not eat [today] $ => options=food"
      - "^ {actors} (does|do|did) not drink [today] $ => options=water"
      - "^ {actors} (does|do|did) not sleep [today|tonight] $ => options=sleep"
      - "^ {actors} (stays|stay) (awake|up) [all night] => options=sleep"
    extras: ["(and|or) [no] {options:need}", today, tonight]
    examples: {Lux goes without sleep: "actor=Lux options=[sleep]"}

  surroundings:
    usage:
      - we enter the dungeon
      - there is no water here
      - set the light to bright
      - check for encounters every 3 turns
      - time
    summary: Where the party is decides the light and how often encounters are checked.
    typed_phrases:
      - "^ [<they>] (enter|enters|(go|goes) (into|to)|reach|reaches|(return|returns) to|<is> in|(arrive|arrives) (in|at)) [<a>|the] {options:place}"
      - "^ [<they>] (leave|leaves|exit|exits) [the] {_:place} => options=wilds"
      - "^ [<they>] (go|goes|<is>) [back] (outside|outdoors) $ => options=wilds"
      - "^ [set] (check [for] encounters|encounter checks|encounters) [to] (every|once <a>) hour $ => count=6"
      - "^ [set] (check [for] encounters|encounter checks|encounters) [to] (every|once <a>) turn $ => count=1"
      - "^ (there <is> no water|no water|the land <is> dry) [here] $ => options=dry"
      - "^ (there <is> water|[<they>] (find|finds) water) [here|again] $ => options=watered"
      - "^ ([set] [the] light [level] (to|<is>)|it <is>) {options:brightness} $"
      - "^ reset [the] light $ => options=natural"
      - "^ [set] (check [for] encounters|encounter checks|encounters) [to] every {count} (turn|turns) $"
      - "^ (time|clock|light|what time <is> it|what <is> the (time|light [level])|light level|how much light <is> there|what day <is> it) $"
    examples:
      we enter the dungeon: options=[dungeon]
      check for encounters every 3 turns: count=3

  encounter:
    usage: [check for an encounter, roll the mood]
    summary: Squire checks by itself as time passes. This is one more check, or only a mood.
    typed_phrases:
      - "^ ((check|roll) [for] [<a>] ([random] (encounter|encounters)|wandering (monster|monsters)) [check]|encounter check) $"
      - "^ ([roll] [the|<a>] [encounter [s]] (mood|reaction)|[there <is>] <a> encounter) $ => tags=certain"
    examples: {check for an encounter: ""}

Exploring:
  travel:
    usage:
      - the party travels for 3 watches
      - we travel 12 miles at a fast pace through rough terrain
      - we ride for 2 days
      - we travel by boat for 6 hours
    summary: Eight hours a day are free. Squire asks for the saves that more, or a heavy load, needs.
    loose: true
    typed_phrases:
      - "^ [<they>] (travel|travels|march|marches|walk|walks|hike|hikes|journey|journeys|trek|treks|force (march|marches)|(press|presses|push|pushes) on)"
      - "^ [<they>] (ride|rides) &($|for|{_:number}|on|hard|at|through) => options=mounted"
      - "^ <they> (ride|rides) {targets:names} &(for|{_:number}|at|through) => options=mounted"
      - "^ [<they>] (ride|rides) (<their>|our) (horses|mules|donkeys|mounts) => options=mounted"
      - "^ [<they>] (make|makes) <a> forced march &(for|of)"
      - "^ [<they>] (trot|trots) => options=mounted, options=fast, options=trot"
      - "(and|then|,) [<they>] (travel|travels|march|marches) &(for|{_:number})"
      - "^ [<they>] (gallop|gallops) => options=mounted, options=gallop"
      - "^ [<they>] (sail|sails|row|rows|paddle|paddles) => options=afloat"
    extras:
      - "[for] (<a>|{count}) [more|full] (day|days) => times=86400, tags=days"
      - "[for] (<a>|{count}) (week|weeks) => times=604800, tags=days"
      - "[for] <span>"
      - "[for] half <a> day => count=14400"
      - "[for] half <a> watch => count=7200"
      - *minutes
      - *hours
      - *watches
      - *and_a_half
      - "(not|avoiding|around|skirting) [through|in] [the] (rough|difficult|fast|forest|woods|mountains|swamp|marsh|jungle)"
      - "[for] {amount} (mile|miles)"
      - "[at <a>] (fast|quick|quickly|hard|in <a> hurry) [pace] => options=fast"
      - "[at <a>|at] (slow|slowly|half speed|carefully) [pace] => options=slow"
      - "at <a> trot => options=mounted, options=fast, options=trot"
      - "at (<a> gallop|[<a>] double (pace|speed)) => options=mounted, options=gallop"
      - "[dense|steep] (rough|difficult|woods|forest|forests|mountain|mountains|swamp|marsh|jungle) [terrain|ground|country] => options=rough"
      - "(mounted|riding|(on|by) [<their>|our] (horseback|horse|horses|mounts|mules)) => options=mounted"
      - "(by|on|in) [<a>|the|our] (boat|raft|river) => options=afloat"
      - *without
    examples:
      the party travels for 3 watches: count=43200
      we travel 12 miles through the forest: amount=12 options=[rough]

  mount:
    usage: [Lux mounts up, Lux dismounts]
    summary: A rider weighs 10 stones and their pack, and tires half as fast.
    typed_phrases:
      - "^ {actors} (mount|mounts|ride|rides|(get|gets) on) {targets:names} $"
      - "^ {actors} (mount|mounts) [up] $"
      - "^ {actors} (dismount|dismounts) $ => tags=down"
    examples: {Lux dismounts: "actor=Lux tags=[down]"}

  forage:
    usage: [Lux forages, Lux and Avon hunt]
    summary: A watch for d6 raw rations each, by gathering, hunting or fishing.
    players: true
    loose: true
    typed_phrases:
      - "^ [<they>] [go|goes] (forage|forages|foraging)"
      - "^ [<they>] [go|goes] (gather|gathers|gathering) => options=gather"
      - "^ [<they>] [go|goes] (hunt|hunts|hunting) => options=hunt"
      - "^ [<they>] [go|goes] (fish|fishes|fishing) => options=fish"
    extras:
      - "by gathering => options=gather"
      - "by hunting => options=hunt"
      - "by fishing => options=fish"
      - "for (berries|fruit|vegetables|greens|plants) => options=gather"
      - "for (game|meat) => options=hunt"
      - "for fish => options=fish"
      - "[for] {_:goods}"
    examples: {Lux goes fishing: "actor=Lux options=[fish]"}

  search:
    usage: [we search the room, Lux searches for something of concealment 2]
    summary: Takes a turn indoors or a watch outside, and finds whatever the light is enough for.
    players: true
    loose: true
    typed_phrases: ["^ [<they>] (search|searches|explore|explores)"]
    extras:
      - "[the|this] (room|chamber|hall|corridor) => options=room"
      - "for <span>"
      - &concealment "[with|of|at] concealment [level] [of] ({amount}|{options:brightness})"
      - &concealed "({amount}|{options:brightness}) concealment"
    examples: {we search the room: "options=[room]"}

  hide:
    usage: [Lux hides with concealment 2, Avon sneaks slowly]
    summary: Moving fast is one less concealment, and at half speed one more.
    players: true
    loose: true
    typed_phrases: ["^ [<they>] (hide|hides|sneak|sneaks)"]
    extras:
      - *concealment
      - *concealed
      - "[at <a>] (fast|quick|quickly) [pace] => options=fast"
      - "[at] (slow|slowly|half speed) => options=slow"
    examples: {Lux hides with concealment 2: actor=Lux amount=2}

  stash:
    usage: [we make a stash called Old Oak, Lux stashes 2 ropes]
    summary: A stash has a sheet. "Lux takes a rope from the stash" gets things back.
    typed_phrases:
      - "^ [<they>] (make|makes|create|creates|dig|digs) <a> stash [(called|named) {title}] $"
      - "^ [<they>] (find|finds) <a> stash [(called|named) {title}] $ => tags=known"
      - "^ [<they>] (stash|stashes) {goods}"
    extras: ["{goods}"]
    examples: {we make a stash called Old Oak: title=Old Oak}
