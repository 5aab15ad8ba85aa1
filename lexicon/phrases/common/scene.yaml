Spotlight:
  spotlight:
    usage: ["Lux, what do you do?", "what are the rest of you doing?"]
    summary: Give the spotlight, so that "they" and "you" mean that character, or clear it.
    overheard: act
    loose: true
    phrases:
      - "what ((do|are) <rest_of_you> (do|doing|want to do|$)|about <rest_of_you>) => tags=nobody"
      - "what (does|is|s) (<rest_of_you>) (do|doing) => tags=nobody"
      - "{actors:characters} [so|and|okay] what (do you [want to] do|are you (doing|going to do)|about you|now)"
      - "what (do you [want to] do|about you) {actors:characters}"
      - "^ what (does|is|s) {actors:characters} (do|doing)"
      - "^ [let s go|going] (over to|back to|what about|how about) [you] {actors:characters} $"
      - "{actors:characters} [it s] (your turn|you are up)"
    typed_phrases:
      - "^ (spotlight [on|to]|(switch|cut) to) {actors:characters}"
      - "^ {actors:characters} $"
      - "^ &{_:name} {actors:characters} (s turn|has the spotlight)"
      - "what (do you do|are you doing)"
      - "what are you doing {actors:characters}"  # overheard, it is as often a reproach
      - "^ (clear [the]|no) spotlight => tags=nobody"
    counterexamples: [I hand it back to Lux]
    examples:
      Lux, what do you do?: actor=Lux
      what do you do, Avon?: actor=Avon
      spotlight Brianne: actor=Brianne
      what are the rest of you doing?: tags=[nobody]

  mark:
    usage: [mark Lux pinned, mark Lux blind until the end of the scene]
    summary: Note a condition in your own words, and how long it lasts.
    restated: failing_a_roll
    shares_subject: true
    typed_phrases:
      - "^ mark {actors:names} [as] {text}"
      - "^ {actors} (<is_now>|gets|get) [now] &(<condition> $) {text}"
      - "^ mark {actors:names} [as] !{_:debility} {text:title} {duration}"
      - "^ {actors} (<is_now>|gets|get) [now] &(<condition> {_:duration}) {text:title} {duration}"
      - "^ {actors:names} (<is_now>|gets|get) [now] !({_:debility}|<passing_time>) &(_ {_:duration}) {text:title} {duration} $"
      - "and (<is_now>|gets) [now] &(<condition> $) {text}"
      - "and (<is_now>|gets) [now] &(<condition> {_:duration}) {text:title} {duration}"
      - "^ {actors} (surrender|surrenders) $ => text=surrendered"
    examples: {mark Omar on fire: actor=Omar text=on fire, Omar is pinned: actor=Omar text=pinned}

  unmark:
    usage: [unmark Lux pinned, Lux is no longer pinned]
    summary: Clear a condition, or all of them.
    players: true
    typed_phrases:
      - "^ (unmark|clear) {actors:names} [s conditions|{text}]"
      - "^ {actors} <is> (no longer|not) {title} [any more|anymore] $"
      - "^ (the|{actors:names} s) !(<trap>|{_:debility}|stun) &(_ (has|wears|wore)) {title} (has worn|wears|wore) off $"
    examples:
      unmark Lux: actor=Lux
      Lux is no longer pinned: actor=Lux title=pinned

  scene:
    usage: [scene]
    looks: true
    summary: Everyone present on one screen, with what is being asked.
    players: true
    typed_phrases: ["^ [show] [the] (scene|status|table) $", "^ who <is> here $", "^ who (has not|s not|still has to|has yet to) (gone|go|acted|act) [yet] $"]
    examples: {scene: ""}

  end_scene:
    usage: [end scene]
    summary: Clear the monsters away.
    typed_phrases:
      - "^ (end|clear|close|new|next) [of] [the] (scene|fight|battle) $"
    examples: {end scene: "", the fight is over: ""}

Sheets:
  ready_party:
    usage: [add the ready-made party]
    summary: Three characters and a monster to try things on.
    typed_phrases: ["^ [add] [the|a] ready [made] party $"]
    examples: {ready party: ""}

  show:
    usage: [show Lux]
    looks: true
    summary: Show a sheet.
    players: true
    typed_phrases:
      - "^ show [me] &{_:group} {actors:names} [s] (gear|inventory|inventories) $ => field=gear"
      - "^ (show|sheet|look at|inventory|gear) [me|for|of] [{actors:names}] [s] [sheet|gear|stats|inventory|moves|bonds|{_:field}] $"
      - "^ {actors:names} ([s] (sheet|gear|stats|inventory|{field})|s moves) $"
      - "^ [how (tough|strong|dangerous|nasty) <is>] {actors:monsters} $"
      - "^ how (many|much) !(light do) ({field}|{item}) (does|do) {actors} have [left] $"
      - "^ what <is> &i {actors} (carrying|wearing|holding) $ => field=gear"
      - "^ what (do|have) &i {actors} (have|got) [on me] $ => field=gear"
      - "^ what (did|have) {_:people} (leave|left|put|hide|hidden) (in|at|on) {actors:names} $ => field=gear"
      - "^ how (many|much) (&rations {field}|{item}) (<is> [there] (left|remaining)|remains|remain|<is> there) $ => tags=all"
      - "^ how much food (<is> [there] (left|remaining)|remains|<is> there) $ => field=rations, tags=all"
      - "^ how much [weight] <is> {actors:names} (carrying|hauling|lugging) $ => field=load"
      - "^ what (<is>|does|do|has|have) &{_:group} {actors:names} (carrying|carry|have|got) $ => field=gear"
      - "^ (what|how) <is> {actors:names} [s ({field}|{field:topic})|doing|looking|holding up|carrying] $"
      - "^ what <is> {actors:names} (wearing|wielding|holding) $ => field=gear"
      - "^ (is|are) {actors:names} [really|still|actually] (dead|dying|alive|standing|up|on <their> feet) $ => field=hp"
    examples: {show Lux: actor=Lux, "how many hp does the Ogre have?": actor=Ogre}

  ask:
    usage: [who has the halberd, who is hurt]
    summary: A question about the whole table.
    looks: true
    players: true
    typed_phrases:
      - "^ who (has [got]|s got|carries|<is> (carrying|holding)) [the|<a>|any|some|our] {item} $ => options=has"
      - "^ who (has [got]|s got|carries|<is> (carrying|holding)) (the|<a>|any|some|our|&(_ $)) !<no_thing> {title} $ => options=has"
      - "^ (does|has) (anybody|anyone|somebody|someone) [still|even] (have|got|carry) ([the|<a>|any|some] {item}|(the|<a>|any|some) !(<no_thing>|disease) {title}) [left] $ => options=has"
      - "^ (who <is>|who can|which) {options:standing} $"
      - "^ (who|how many [of (us|them)|villagers|characters]) [has|have|s] (died|fallen|been killed) [<so_far>] $ => options=dead"
      - "^ (who (have|did) we (lost|lose)|how many [of (us|them)|villagers|characters] <is> dead) [<so_far>] $ => options=dead"
      - "^ (who|how many [of (us|them)|villagers|characters]) [has|have] (survived|made it out) [<so_far>] $ => options=alive"
      - "^ (how many|which) (of us|villagers|characters|heroes) (<is> [still] (alive|left|standing)|do we have [left]) $ => options=alive"
      - "^ how many (of (those|these|the) (things|monsters|foes|enemies)|monsters|foes|enemies) <is> [still] (left|standing|alive) $ => options=foes"
      - "^ who (plays|<is> playing) (who|whom|what) $ => options=alive"
      - "^ who [has] retired $ => options=retired"
      - "^ (who|(which|how many) [ones|villagers|characters]) (does|do|has|<is>) {actors:attendees} [still] (s|play|playing|(have|got) left) $ => options=alive"
      - "^ (who|(which|how many) (ones|villagers|characters)) does {actors:attendees} [still] have $ => options=alive"
      - "^ (who <is>|(is|are) (anybody|anyone|any of (us|them)|{actors:characters})) [still] (sick|ill|diseased|unwell) $ => options=sick"
      - "^ (who (has|s got)|does (anybody|anyone|{actors:characters}) [still] have) <a> disease $ => options=sick"
      - "^ how (many|much) !(food|light) {item} <between_us> $ => options=stock"
      - "^ (how (much food|many days [s] [worth] of (food|rations)) <between_us>|how long (will|does|can) (our|the|their) (food|rations) last) $ => options=food"
      - "^ who (<is> carrying|carries|has) the (most [weight]|heaviest (load|pack)) $ => options=laden"
      - "^ (can|could) {actors} afford [to buy] [<a>|the|some] {item} $ => options=afford"
      - "^ (what|how much) <is> <carried> worth $ => options=worth"
    examples: {who is hurt: "options=[hurt]", who has the halberd: item=halberd}
  suppose:
    usage: [what if Lux takes 9 damage]
    summary: What a line would do, with nothing changed.
    looks: true
    at_table: true
  rename:
    usage: [rename Lux to Lux the Bold]
    summary: Change a name.
    typed_phrases: ["^ rename {actors:names} [to|as] {title:text}"]
    examples: {rename Lux to Éowyn: actor=Lux title=Éowyn}

  remove:
    usage: [remove the Ogre]
    summary: Take a sheet off the table.
    typed_phrases:
      - "^ (remove|delete|dismiss) {actors:names} $"
      - "^ {actors:monsters} (flees|flee|runs away|run away|escapes|escape|leaves|leave) $"
    examples: {remove the Ogre: actor=Ogre, the Ogre flees: actor=Ogre}

  player:
    usage: [Ben plays Brianne]
    summary: Let a player's name stand for their character.
    typed_phrases:
      - "^ ({title} (plays|<is> playing)|!({_:names}|{_:pronoun}|{_:group}) &(_ (takes|gets|has) {_:characters} $) &(*_ and) !(who|what|nobody|death) {title} (takes|gets|has)) {actors:characters} $"
      - "^ {actors:characters} <is> played by {title} $"
      - "^ [set] {actors:characters} [s] player (is|to|&(_ [_] $)) {title} $"
      - "^ {actors:characters} (is|are) [all] &(_ s $) !{_:pronoun} {title} $ => tags=possessive"
      - "^ {actors:characters} (belong|belongs) to !{_:names} &(_ $) {title} $"
      - "^ give &(the last) <the_others> to !({_:names}|{_:pronoun}) &(_ $) {title} $ => tags=unplayed, tags=last"
      - "^ !({_:names}|{_:pronoun}|who) &(_ _ the last) {title} (has|gets|takes|plays) <the_others> $ => tags=unplayed, tags=last"
      - "^ !({_:names}|{_:pronoun}|who) &(_ (has|gets|takes|plays|will|can)) {title} (has|gets|takes|plays|(will|can) (play|have|take)) <the_others> $ => tags=unplayed"
      - "^ (give|assign) {actors:characters} to !({_:names}|{_:pronoun}) &(_ $) {title} $"
      - "^ give <the_others> to !({_:names}|{_:pronoun}) &(_ $) {title} $ => tags=unplayed"
    examples:
      Ben plays Brianne: actor=Brianne title=Ben
      set Lux player to Sam: actor=Lux title=Sam

  kill:
    usage: [the Ogre is dead]
    summary: Declare a death.
    overheard: suggest
    phrases: ["{actors:names} [<adverb>] (<is> [<adverb>] dead !<intensified>|dies|die)"]
    typed_phrases:
      - "^ (kill|slay) {actors:names}"
      - "^ {actors:monsters} (<is> (killed|slain|destroyed)|(goes|go|<is>) down $)"
      - "^ {_:people} (kills|kill|slays|slay) {actors:names}"
      - "^ {actors} (<is> dead|dies|die)"
      - "^ {actors:names} (<is>|gets|get|got) (killed|slain|eaten|devoured|(crushed|burned|stabbed|beaten|trampled) to death) [by *(!(and|but) _)] $"
      - "^ <cause_of_death> {actors:characters} (and kills|, killing) (him|her|them) [both|all] [outright|instantly] $"
      - "^ death (takes|claims|comes for) {actors:names}"
      - "^ set {actors:names} [s] status [to] dead"
    examples: {the Ogre is dead: actor=Ogre, Lux kills the Ogre: actor=Ogre}
    counterexamples: [if the Ogre dies we can leave]

Gear:
  give:
    usage:
      - give Lux a shield and 5 rations
      - give Lux a bone knife (hand, +1 damage, 1 weight)
      - Lux gives Avon 20 coins
    summary: Add gear or coins, listed or made up, or hand them over. What is given is equipped.
    restated: failing_a_roll
    players: true
    shares_subject: true
    typed_phrases:
      - "(give|hand) {actors} {goods} &(<after_a_name>|and|{_:goods})"
      - "(give|add) {goods} [[and] {goods}] to {actors}"
      - "({actors:names} (gives|hands|passes|pays)|&{_:speaker} {actors} (give|hand|pass|pay)) {targets:names} {goods} => tags=handed"
      - "{actors} (gives|give|hands|passes|pays) {goods} to {targets:names} => tags=handed"
      - "(<they> (picks|pick)|picks) up {goods} &(<after_a_name>|at the|and|{_:goods}) => tags=picked_up"
      - "^ {actors:names} [<adverb>] (has|have|s got|<is> down to) [got] [only|just] &{_:number} !(_ (more|{_:field})) {goods} [left] $ => tags=in_all"
      - "<they> (gets|get|finds|find|gains|gain|takes|take|loots|has !({_:sum} ($|[and] {_:names})|{_:number} {_:field} $)) {goods} &(<details>|and|{_:goods})"
      - "(finds|loots) {goods} &(<details>|and|{_:goods})"
      - "^ (give|hand) {actors:names} !{_:sum} [<a>|the|some|{count}] {title} &<after_a_name>"
      - "^ {actors:names} (finds|find|picks up|loots) !{_:sum} [<a>|the|some|{count}] {title} &(<after_a_name>|at the)"
      - "^ {actors:names} (takes|grabs|gets) (<a>|the) {title} &(<counts_as> {_:item})"
    extras:
      - "{goods}"
      - "<counts_as> {item}"
      - "<of_it> worth {value} [{_:money}] !{_:each} => field=worth"
      - "<weighs> {value} [<stones>] => field=weight"
      - "<weighs> <a> <stones> => field=weight, value=1"
      - "at the _ $"
      - "{_:each}"
      - "[with] plus {value} armor => field=armor_bonus"
      - "[with] {value} {field}"
      - "{field} {value}"
      - "{tags:gear_tag}"
      - "{tags}"
    examples:
      give Lux chainmail: actor=Lux
      give Lux a rusty key: actor=Lux title=rusty key
      Lux gives Avon 2 rations: actor=Lux target=Avon

  drop:
    usage: [Lux drops her shield, Lux pays 10 coins]
    summary: Take gear or coins off a sheet.
    restated: failing_a_roll
    players: true
    shares_subject: true
    typed_phrases:
      - "[<they>] (drops|drop|loses|lose|discards|pays|pay) {goods}"
      - "(drop|remove) {actors:names} [s] {goods}"
      - "(take|remove|drop) {goods} (from|off) {actors}"
    extras: ["{goods}", "{_:each}"]
    examples: {Lux drops her shield: actor=Lux, take 10 coins from Avon: actor=Avon}

Squire:
  help:
    usage: [help, help volley]
    looks: true
    summary: List the commands, or explain a move, a spell, a pick, an item or a command.
    players: true
    typed_phrases:
      - "^ (help|commands) $"
      - "^ (help [with|on]|explain|what <is>|look up|show) [<a>|the] (<any_move>|{move:job}|{item}|{playbook}) $"
      - "^ (help [with|on]|explain|look up) {text}"
      - "^ (help [with|on]|explain|look up) the {text}"
      - "^ (moves|list moves) $ => text=moves"
      - "^ (how much (<is>|does|do|for)|(price|cost) of) [<a>|the] {item} [cost] $"
      - "^ <they> (want|wants|would like) [to buy] [<a>|the|some] {item} , how much *_ $"
      - "^ (shop|prices|price list|[<they>] (go|goes) shopping) $ => text=prices"
    examples: {help: "", help defy danger: move=defy_danger, help set: text=set}

  share:
    usage: [share]
    summary: Let the players join from their phones, over your own network.
    at_table: true
    typed_phrases:
      - "^ share [[the|this|my] (table|game)] $"
      - "^ [show] [the] (qr|join) code $"
    examples: {share: "", share the table: ""}
  screen:
    usage: [screen]
    summary: Give the link to the GM's screen, for a browser on this machine.
    at_table: true
    typed_phrases: ["^ [open|show] [the|my] [gm [s]] screen $"]
    examples: {screen: "", open the GM's screen: ""}
  free_seat:
    usage: [free Ben's seat]
    summary: Put a player's phone out of its seat, so that they can join from another.
    at_table: true
    typed_phrases: ["^ (free|remove|clear|release) [up] {title} seat $", "^ unseat {title} $"]
    examples: {free Ben's seat: title=Ben's}
  voices:
    usage: [learn voices, learn Ben's voice, voices, forget Ben's voice, forget voices]
    summary: Have each person talk for 15 seconds, so that the microphone knows who is speaking.
    at_table: true
    typed_phrases:
      - "^ (learn|relearn|enrol|enroll) [all] [the|our|everyone s|everybody s] voices [again] $ => tags=learn"
      - "^ (learn|relearn|enrol|enroll) {title} voice [again] $ => tags=learn"
      - "^ (forget|delete|erase) [all] [the|our|everyone s|everybody s] (voices|voice prints) $ => tags=forget"
      - "^ (forget|delete|erase) {title} voice [print] $ => tags=forget"
      - "^ [list|show] [the] (voices|voice prints) $"
      - "^ (whose|which|what) voices do you know $"
    examples:
      voices: ""
      learn voices: "tags=[learn]"
      forget Ben's voice: "title=Ben's tags=[forget]"
  quit:
    usage: [quit]
    summary: Leave. Every line is already saved.
    at_table: true
    typed_phrases: ["^ (quit|exit|bye|goodbye) $"]
    examples: {quit: ""}

Trade:
  buy:
    usage: [Lux buys a shield and 2 healing potions, Lux buys a map for 12 coins]
    summary: Pay the list price, or the one that you name. A mount or a cart gets its own sheet.
    restated: failing_a_roll
    shares_subject: true
    players: true
    typed_phrases:
      - "[<they>] (buys|buy|purchases|pays for|pay for|hires|rents) {goods} &($|,|and|for|at ({_:number}|{_:scale})|<at_a_shop>|{_:goods}|{_:each}|<out_of> {_:store}|between|together)"
      - "<they> (buys|buy) [<a>|the|some|{count}] {title} &(for|$|<out_of> {_:store}|<at_a_shop>)"
      - "<they> (pick~ up|get~|grab~|take~) {goods} <more_goods> [<at_a_shop>|off the shelf] <and_pays>"
      - "<they> (pick~ up|get~|grab~) ({goods} <more_goods>|(<a>|some|{count}) {title}) <at_a_shop> &($|for {_:number})"
    extras: ["for {amount} [{_:money}]", "{goods}", <at_a_shop>]
    examples: {Lux buys a map for 12 coins: actor=Lux title=map amount=12}

  sell:
    usage: [Lux sells her shield for 7 coins]
    summary: Sell gear.
    restated: failing_a_roll
    players: true
    typed_phrases: ["[<they>] (sells|sell) {goods}"]
    extras: ["for {amount} [{_:money}]", "{goods}"]
    examples: {Lux sells her shield for 7 coins: actor=Lux amount=7}

  loot:
    usage: ["Lux takes Avon's gear"]
    summary: Take all that someone carries, living or dead.
    typed_phrases:
      - "<they> (takes|take|picks up|pick up) [all [of]] {targets:names} s (gear|things|stuff|pack)"
      - "<they> (takes|take|picks up|pick up) (what|whatever|everything|all) [that] {targets:names} (had|(was|were) carrying) $"
      - "<they> (loots|loot) {targets:names}"
      - "<they> ((go|goes|rifle|rifles) through|empty|empties) {targets:monsters} [s] (pockets|packs|things)"
    examples: {Lux loots the Ogre: actor=Lux target=Ogre}

  give:
    typed_phrases:
      - "{targets:names} <takes_away> {goods} (from|off [of]) {actors:names} [s (body|corpse|remains|pack|belt)] => tags=handed"
      - "{targets:names} !gets <takes_away> {actors:names} s {goods} => tags=handed"
      - "{actors:names} (puts|loads|stows) {goods} (on|onto|(in|into) !{_:monsters}) {targets:names} => tags=handed"
      - "(move|transfer) {goods} from {actors:names} to {targets:names} => tags=handed"
