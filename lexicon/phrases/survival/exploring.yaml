Time:
  time:
    usage: [two turns pass, 3 days pass without food, we sleep until morning, we wait until something happens]
    summary: A round is 10 seconds, a turn 10 minutes and a watch 4 hours. Only changes are told.
    overheard: act
    phrases:
      - "<span> (pass|passes|go by|goes by)"
      - "^ <span> later"
      - "half <a> {times:unit} (passes|goes by|later) => tags=half"
      - "^ [<they>] (sleep|sleeps) <till_morning> => options=morning, tags=asleep"
      - "^ ([<they>] (wait|waits) (until|till)|skip [ahead] to) [the] (morning|dawn) => options=morning"
    typed_phrases:
      - "<span> later"
      - "^ [<they>] (wait|waits|spend|spends|pass|skip) [for|ahead] <span>"
      - "(^|and|then|,) [<they>] (sleep|sleeps) [for] &(_ more|another) <span> => tags=asleep, tags=nap"
      - "(^|and|then|,) [<they>] [only] (sleep|sleeps) [for] [only|just] <span> => tags=asleep"
      - "(^|and|then|,) [<they>] [only] (nap|naps) [for] [only|just] <span> => tags=asleep, tags=nap"
      - "^ ([<they>] (wait|waits|skip [ahead])|[let] time (pass|passes)|pass [the] time|advance [the] (clock|time)) <until_news> => tags=watchful"
      - "^ <until_news> $ => tags=watchful"
      - "^ (advance|move) [[the] (clock|time)] [forward|on] [by] <span>"
      - "^ [<they>] (wait|waits|spend|spends) [for] half <a> {times:unit} => tags=half"
      - "{count} (second|seconds) (pass|passes|go by|later)"
      - "(<a>|{count}) (month|months) (pass|passes|go by|goes by|later) => times=2592000"
      - "(and|then|,) [<they>] (sleep|sleeps|<beds_down>) [<till_morning>] &($|without|in|until) => options=morning, tags=asleep"
      - "^ {actors} (go|goes) <span> without {options:need} [(and|or) {options:need}]"
      - "^ {actors} (go|goes) without {options:need} [(and|or) {options:need}] for <span>"
      - "^ [<they>] (rest|rests|<beds_down>) (overnight|(for|through) the night|<till_morning>) => options=morning, tags=asleep"
      - "^ [<they>] (sleep|sleeps|go to sleep|(bed~ down|turn~ in|go~ to bed) $) [(for|through) the night] => options=morning, tags=asleep"
      - "^ [<they>] ((end|finish) [of] [the] day|next (day|morning)|the (day ends|night passes)) [(for|through) the night] => options=morning"
      - "^ ([<they>] (wait|waits) (until|till)|skip [ahead] to) [the] (noon|midday) => options=noon"
      - "^ ([<they>] (wait|waits) (until|till) [the] (evening|night|nightfall|dark|dusk)|night falls|it <is> night $) => options=evening"
    extras:
      - &without >-
        (without|with no|no) [any|enough|proper] [clean] {options:need}
        [[and|or|nor] [no] [clean] {options:need}] [[and|or|nor] {options:need}] [[and|or|nor] {options:need}]
      - "with shelter => tags=sheltered"
      - &provided "with [enough|plenty of] {_:need} [[and] {_:need}] [and {_:need}]"
      - &until_news "[or] <until_news> => tags=watchful"
      - "((under|in) [<a>|the|our] (shelter|cover|tent|tents|hut|barn|cabin|inn)|indoors) => tags=sheltered"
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
      - "^ [<they>] ((rest|rests) [up]|stay|stays|lodge|lodges) (<inn> [for] <span>|[for] <span> <inn>) => tags=lodged"
      - "(and|then|,) [<they>] (rest|rests) [for] <span>"
      - "^ [[<they>] (take|takes)] <span> [s|of] rest"
      - "^ [<they>] (rest|rests) [up] (all|the whole) day [tomorrow] [(in|at) [the] camp] $ => count=86400"
    extras:
      - "[for] half <a> {times:unit} => tags=half"
      - *without
      - *provided
      - *in_the_open
      - *until_news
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
      - "(and|then|,) ([make|makes|set up|sets up|pitch] (camp|camps)|(bed|beds) down [for the night])"
    extras:
      - "(for the night|overnight|<till_morning>) => options=morning"
      - *until_news
      - "[and] {_:characters} (take~|keep~|stand~|has) [the] [first|second|third|last] watch"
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

  slept:
    usage: [Lux only gets 4 hours of sleep]
    summary: Tonight's sleep, without moving the clock. Under 8 hours costs 1 exhaustion at dawn.
    typed_phrases:
      - "^ <they> (get|gets|has|have) [only|just] <span> [of] sleep [tonight] $"
      - "^ !{_:group} &{_:characters} <they> (manages|manage|snatches|snatch|got|had) [only|just] <span> [of] sleep [tonight] $"
      - "^ !{_:group} &{_:characters} <they> slept [for] [only|just] <span> [tonight] $"
    examples: {Lux gets 4 hours of sleep: actor=Lux count=14400}

  slept_rough:
    usage: [we had no shelter last night]
    summary: Charges the night that has just ended, with 1 exhaustion and the risk of disease.
    typed_phrases:
      - "^ [{actors}] (had no shelter|slept (rough|in the open|without shelter)) [last night] $"
      - "^ [there was] no shelter last night $"
    examples: {Lux slept in the open: actor=Lux}

  surroundings:
    usage:
      - we enter the dungeon
      - there is no water here
      - set the light to bright
      - it is a bright night
      - check for encounters every 3 turns
      - time
    summary: Where the party is decides the light and how often encounters are checked.
    typed_phrases:
      - "^ [<they>] (enter|enters|(go|goes) (into|to)|reach|reaches|(return|returns) to|(arrive|arrives) (in|at)) [<a>|the] {options:place}"
      - "^ [<they>] <is> [now] [back] in [<a>|the] {options:place} => tags=already"
      - "^ [<they>] (leave|leaves|exit|exits) [the] {_:place} => options=wilds"
      - "^ [<they>] (go|goes|<is>) [back] (outside|outdoors) $ => options=wilds"
      - "^ [set] (check [for] encounters|encounter checks|encounters) [to] (every|once <a>) hour $ => count=6"
      - "^ [set] (check [for] encounters|encounter checks|encounters) [to] (every|once <a>) turn $ => count=1"
      - "^ (there <is> no water|no water|the land <is> dry) [here] $ => options=dry"
      - "^ (there <is> water|[<they>] (find|finds) water) [here|again] $ => options=watered"
      - "^ ([set] [the] light [level] (to|<is>)|it <is>) {options:brightness} $"
      - "^ ([it <is>|tonight <is>] [<a>] (bright|moonlit|starlit|clear) night|(the night|tonight) <is> (bright|moonlit|clear)|[there <is>|it <is>] [<a>] full moon|the moon <is> (full|bright|out)) [tonight] $ => options=moonlit"
      - "^ ([it <is>|tonight <is>] [<a>] (dark|moonless|cloudy) night|(the night|tonight) <is> (moonless|cloudy)|[there <is>] no moon) [tonight] $ => options=moonless"
      - "^ it (s|<is>) pitch (black|dark) [[down|in] here] $ => options=darkness"
      - "^ [<they>] (refill~|fill~|top~ up) [<their>|our] (water|waterskin|waterskins|skins) [(at|in|from) (<a>|the) _] $ => options=watered"
      - "^ [<they>] (go~|head~|climb~|return~) [back] [up|out] to the (surface|open air) $ => options=wilds"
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
      - "^ ((check|roll|any) [for] [<a>] ([random] (encounter|encounters)|wandering (monster|monsters)) [check]|encounter check) $"
      - "^ ([roll] [the|<a>] [encounter [s]] (mood|reaction) [roll] [for {_:monsters}]|[there <is>] <a> encounter) $ => tags=certain"
    examples: {check for an encounter: ""}

  encounter_odds:
    usage:
      - encounters here are dangerous on 1 to 5
      - encounters are 2 in 6 in bright light
      - light draws encounters
      - reset the encounter odds
    summary: The wilds, the dungeon and the town each keep their own odds of an encounter and of its mood.
    typed_phrases:
      - "^ <encounters> [<is>] {options:mood} on [<a>] {count} [to|through|or] {amount}"
      - "^ <encounters> [<is>] {options:mood} on [<a>] {amount} => tags=one_face"
      - "^ <encounters> [<is>] {options:mood} {amount} [time|times] <in_six>"
      - "^ <encounters> <is> [always|all] {options:mood} => amount=6"
      - "^ <encounters> <is> never {options:mood} => amount=0"
      - "(^|,|and) {options:mood} on [<a>] {count} [to|through|or] {amount}"
      - "(^|,|and) {options:mood} on [<a>] {amount} => tags=one_face"
      - "^ <encounters> [<is>|to|happen|come] [on] [<a>] {amount} <in_six>"
      - "^ <encounters> [<is>|happen|come] on [<a>] {count} [to|through|or] {amount}"
      - "^ <encounters> [<is>|happen|come] on [<a>] {amount} => tags=one_face"
      - "^ [there <is>] [<a>] {amount} <in_six> chance of [<a>] (encounter|encounters)"
      - "^ [there <is>] no encounters &(here|in) => amount=0"
      - "^ [more|brighter] light (draws|attracts|brings|means) [more] (encounters|monsters) => options=light_draws"
      - "^ ([the] (dark|darkness)|less light) (draws|attracts|brings|means) [more] (encounters|monsters) => options=dark_draws"
      - "^ reset <encounters> $ => tags=usual"
      - "^ [show|what <is>] [the] encounter (odds|chance|chances)"
    extras:
      - here
      - "(in|for) [this|the] {options:place}"
      - "(in|by|when it <is>) [the] {options:brightness} [light]"
    examples:
      encounters here are dangerous on 1 to 5: count=1 amount=5 options=[danger]
      encounters are 2 in 6 in the dark: amount=2 options=[darkness]

Exploring:
  part:
    usage: [Avon stays behind, Avon stays behind to rest, Lux goes off alone]
    summary: Each group has its own place, light, encounters and fights. The clock is shared.
    typed_phrases:
      - "^ {actors:characters} <stays> => tags=staying"
      - "^ [{_:people}] (leave|leaves) {actors:characters} behind => tags=staying"
      - "^ {actors:characters} ((go~|scout~|(press~|push~) &(_ alone)) (off|ahead|on [ahead])|go~ &alone|split~ off|leave~ the (party|group|others)) [alone|on <their> own|by <self>] [(while|and) (the (others|rest)|everyone else) (<stays>|wait~|hang~ back)] $"
      - "^ {actors:characters} (enter|enters|(go|goes) (into|to)) [<a>|the] {options:place} (alone|on <their> own) $"
      - "^ {actors:characters} (enter|enters|(go|goes) (into|to)) [<a>|the] {options:place} (while|and|but) ({_:characters}|the others) <stays> $"
      - "^ [the party|we] (split|splits) [up|the party] [,] [and] {actors:characters} (enter|enters|(go|goes) (into|to)) [<a>|the] {options:place} $"
      - "^ [the party|we] (split|splits) [up|the party] [,] [and] {actors:characters} <stays> => tags=staying"
      - "^ [the party|we] (split|splits) [up|the party] [{actors:characters} [go|goes] [off|alone]] $"
    extras: ["(to|and) (rest|rests) => tags=resting"]
    examples: {Avon stays behind: "actor=Avon tags=[staying]"}

  cut_to:
    usage: [cut to the others]
    summary: Follow another group of a split party. So does giving one of them the spotlight.
    typed_phrases:
      - "^ (cut [back]|switch [back]) to ({actors:characters} s group|the (others|other group)) $"
      - "^ meanwhile $"
    examples: {"cut to Avon's group": actor=Avon}

  regroup:
    usage: [the party regroups, Lux rejoins Avon]
    summary: Those who are named go to the others. With no names, all come to where play is.
    typed_phrases:
      - "^ [{actors:characters}] (regroup|regroups|reunite|reunites|(meet|meets) up|<is> (back together|together again|reunited)) $"
      - "^ {actors:characters} (rejoin|rejoins|(catch|catches) up with|(meet|meets) up with) ({targets:characters}|the others) $"
    examples: {Lux rejoins Avon: actor=Lux target=Avon}

  travel:
    usage:
      - the party travels for 3 watches
      - we travel 12 miles at a fast pace through rough terrain
      - we ride for 2 days
      - we travel by boat for 6 hours
    summary: Eight hours a day are free. Squire asks for the saves that more, or a heavy load, needs.
    loose: true
    typed_phrases:
      - "^ [<they>] [(break|breaks|strike|strikes) camp and] (travel|travels|march|marches|walk|walks|hike|hikes|journey|journeys|trek|treks|force (march|marches)|(press|presses|push|pushes) on)"
      - "^ [<they>] (ride|rides) &($|for|{_:number}|on|hard|at|through) => options=mounted"
      - "^ <they> (ride|rides) {targets:names} &(for|{_:number}|at|through) => options=mounted"
      - "^ [<they>] (ride|rides) (<their>|our) (horses|mules|donkeys|mounts) => options=mounted"
      - "^ [<they>] (head~|go~) [back] home [,] &({_:number} (mile|miles|{_:unit})|for) => tags=overland"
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
      - "[for] {_:number} (feet|foot|ft|yards|paces|steps|meters|metres) [of] => tags=in_feet"
      - "[at <a>] (fast|quick|quickly|hard|in <a> hurry) [pace] => options=fast"
      - "[at <a>|at] (slow|slowly|half speed|carefully) [pace] => options=slow"
      - "at <a> trot => options=mounted, options=fast, options=trot"
      - "at (<a> gallop|[<a>] double (pace|speed)) => options=mounted, options=gallop"
      - "[dense|steep] (rough|difficult|woods|forest|forests|mountain|mountains|swamp|marsh|jungle) [terrain|ground|country] => options=rough"
      - "([back] home|homeward|[back] (to|toward|towards|for) [the] (town|village|city)|(along|on|down|by) [the] road|overland|cross country) => tags=overland"
      - "(mounted|riding|(on|by) [<their>|our] (horseback|horse|horses|mounts|mules)) => options=mounted"
      - "(by|on|in) [<a>|the|our] (boat|raft|river) => options=afloat"
      - *without
      - *until_news
      - "while {helpers:characters} [(stay|stays) [behind] (and|to)] (rest|rests) $"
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
      - "while ({_:characters}|the others) (make|makes|set up|sets up|pitch|pitches) camp => options=camp"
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
    typed_phrases:
      - "^ [<they>] (search|searches|explore|explores)"
      - "^ <they> (listen~ [carefully|closely] (at|through|against)|(put~|press~) (<their>|an) ear (to|against)) [<a>|the|that|this] [_] (door|doors|wall|keyhole|hatch|trapdoor) [for <some_spot>] $ => options=room, tags=listening"
      - "(^ <they>|,) (check~|probe~) [the (door|floor|chest)] for traps => options=room"
    extras:
      - "[the|this] (room|chamber|hall|corridor|door|chest) => options=room"
      - "for <span>"
      - *until_news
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
    summary: A stash has a sheet. Goods go into the one that is named, or the newest.
    typed_phrases:
      - "^ [<they>] (make|makes|create|creates|dig|digs) <a> stash ($|(called|named) {title} !_)"
      - "^ [<they>] (find|finds) <a> stash ($|(called|named) {title} !_) => tags=known"
      - "^ [<they>] (stash|stashes) {goods}"
      - "^ <they> (bury|buries|cache|caches|hide|hides|conceal|conceals) {goods} *([and] {goods}) <out_of_sight>"
      - "^ <they> (bury|buries|cache|caches) ({goods:sum} [(in|at) <some_spot>]|!([<their>|<a>] <arms>) {goods}) $"
      - "^ [<they>] (put|puts|leave|leaves|store|stores|hide|hides) {goods} *([and] {goods}) (in|into|at) (the|our) stash"
      - "^ [<they>] (leave|leaves|store|stores|hide|hides) {goods} *([and] {goods}) (in|at) {targets:names} $"
    extras:
      - "{goods}"
      - "(in|into|at) {targets:names} [stash]"
      - "(in|into|at) (the|our) stash"
      - "in <a> [new] stash (called|named) {title} $"
    examples:
      we make a stash called Old Oak: title=Old Oak
      Lux stashes a rope in the stash: actor=Lux

  unstash:
    usage: [Lux takes a rope from the stash]
    summary: Name the stash, or it is the newest that has the thing.
    typed_phrases:
      - "^ [<they>] (take|takes|get|gets|fetch|fetches|retrieve|retrieves|collect|collects) {goods} *([and] {goods}) [back] (from|out of) (the|our) stash $"
    examples: {Lux fetches a rope from the stash: actor=Lux}
