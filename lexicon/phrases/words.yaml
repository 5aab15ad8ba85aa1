# The small words that every phrase is built from.

# Applied to each word as a line is split, so phrases are written in the right-hand forms only.
rewrites:
  um: ""
  umm: ""
  uh: ""
  uhh: ""
  uhm: ""
  erm: ""
  hm: ""
  hmm: ""
  gimme: give me
  lemme: let me
  gonna: going to
  wanna: want to
  gotta: have to
  kinda: kind of
  sorta: sort of
  tryna: trying to
  em: them
  ya: you
  mm: ""
  imma: i am going to
  thats: that s
  whats: what s
  youre: you are
  hes: he s
  shes: she s
  theyre: they are
  im: i am
  lets: let s
  dont: do not
  doesnt: does not
  didnt: did not
  isnt: is not
  cant: can not
  cannot: can not
  "can't": can not
  wont: will not
  "won't": will not
  "y'all": you all
  ok: okay
  armour: armor
  dmg: damage
  adv: advantage
  disadv: disadvantage
  nat: natural
  exp: xp

endings: {s: s, m: am, re: are, ll: will, ve: have, d: would}

# Dropped from overheard talk, except straight after one of the words given, where they are meant.
asides:
  like: >-
    sound sounds sounded sounding feel feels felt seem seems look looks looked would also really
    me lot more bit much kind of i you we not something things stuff just
  you know: do did if that as what let would
  kind of: a the what some this that any
  sort of: a the what some this that any
  i guess: ""
  i suppose: ""
  basically: ""
  literally: ""
  honestly: ""
  fucking: ""
  real quick: ""

# Filler: it may stand anywhere without changing what a clause means.
soft: >-
  okay so yeah yep yes well oh ooh oof ah ha hey alright right then now please thanks and but also
  just like actually no sorry wait er sure cool great good nice fine too again first guess
  definitely probably maybe totally basically though anyway damn ugh argh aw yay phew yikes

# The filler that can end a name even without a capital: "the dry well".
soft_in_names: well right wait cool great good nice fine first guess

# Common words that are never a name or a typo.
everyday: >-
  a an the this that these those i me my you your he him his she her they them their it its we us
  our is are was were be been am s do does did have has had will would can could should may might
  must to of in on at by for from with without into onto over under up down out off as if or not
  what who how why when where which there here some any all more very really still even only about
  after before while because go goes going try tries trying get gets want wants need needs let
  think next quickly finally suddenly meanwhile instead

share_filler: >-
  to for all go goes get gets give gives carries keeps ration rations more back each apiece between
  among split share shared
answer_filler: >-
  i we he she they will would take takes pick picks choose chooses go goes with for the a an option
  number use uses using it is s that let do want wants to am going my his her their about say of
  please make bargain mark marks off accept accepts spend spends did does both
# What may be said of somebody on a checklist: "yes, Lux acted on her drive".
checked_off: !!set {
  acted, act, played, followed, resolved, resolve, resolves, hit, met, nailed, fulfilled, satisfied, lived,
  stuck, alignment, alignments, drive, drives, bond
}
no_more: [that s all, that s it, that is all, that is it, no more, nothing else, that will do, enough,
          not really, not at all, not this time, none of those, none of them]
# What somebody would be with more of a stat.
comparatives: {
  stronger: str, quicker: dex, faster: dex, nimbler: dex, tougher: con, hardier: con, smarter: int,
  cleverer: int, wiser: wis
}

# At a shop: what may come before the wares, the ways to leave, and what may go with those.
wanting: !!set {
  he, she, they, i, we, him, her, them, me, a, an, the, some, will, would, ll, d, is, s, going, to,
  up, out, for, goes, go, with, himself, herself, themselves, myself, helps, take, takes, grab,
  grabs, get, gets, want, wants, need, needs, pick, picks, have, likes, add, adds, choose, chooses,
  snags, fancies, stocks, "on", better, lets, let
}
shopped: [done, s done, is done, am done, are done, all done, finished, s finished, is finished,
          has finished, all set, s all set, is all set, has enough, has everything, nothing more,
          that s enough, that s everything, that s the lot, that will be all, that should do it]
about_the_shopper: !!set {he, she, they, i, we, him, her, them, me, us, for, shopping, needs, wants}

# Short forms, which are written out in a typed line that no phrase reads as it stands.
short_forms: {
  atk: attack, atks: attacks, sv: save, fwd: forward, pierce: piercing, prc: piercing, arm: armor,
  hr: hour, hrs: hours, min: minutes, mins: minutes, lvl: level, init: initiative, exh: exhaustion,
  teh: the, wat: what, wot: what, ur: you are, u: you, pls: please, plz: please, w: with,
  pt: point, pts: points, hps: hp, pot: healing potion, dd: defy danger, dr: discern realities,
  ea: each, thru: through, pots: healing potions, svs: saves, rm: remove, sry: sorry, nvm: never mind,
  hes: he is, shes: she is, isnt: is not, doesnt: does not, whats: what is, whos: who is,
  sl: spout lore, ign: ignore, armr: armor, dbl: double, hns: hack and slash
}

# After one of these, the short form is a word of its own.
words_after:
  arm: [s, his, her, their, its, my, your, an, the, left, right, one, sword, shield, broken]
  pot: [cooking, cook, iron, clay, copper, tin, brass, stew, soup, chamber, ink, big, old]

# A reading that leaves one of these out is only offered, since each can change what is meant.
turning: !!set {
  not, "no", never, if, unless, until, without, except, each, minus, help, nearly, almost, might,
  instead, others, till, til, half, discount, percent
}

# Close to the word "armor", these say that it does not count.
against_armor: !!set {
  "no", not, nothing, none, nowt, all, useless, worthless, through, past, under, despite, without,
  heedless, regardless, ignore, ignores, ignored, ignoring, bypass, bypasses, bypassed, bypassing,
  skip, skips, forget, irrelevant, notwithstanding
}

# With one of these, a line is no request to choose at random, or to go in.
passing_up: !!set {skip, skips, skipping, forget, without, blank, empty, omit, ignore, drop, later}
leaving: !!set {leave, leaves, left, exit, exits, abandon, quit, flee, escape, outside}
sleeping: !!set {sleep, sleeps, slept, doze, dozes, dozed, nap, naps, napped, snoozes, kips, shuteye}
lodgings: !!set {inn, tavern, alehouse, hostel, lodgings, guesthouse}

# "Let's not bother with the rest of the bonds."
no_more_of: !!set {not, enough, never, leave, done}
around_the_rest: !!set {
  let, s, us, we, i, he, she, they, will, can, do, does, the, of, all, any, about, with, for, other,
  more, bother, mind, need, needs, want, wants, his, her, their, those, these, them, that, is, are, to
}

# Before an option, these rule it out.
denying: !!set {
  "no", not, never, without, except, neither, nor, skip, forget, zero
}

# Any question may have these, so they do not show what it is about.
in_any_question: !!set {
  much, many, left, got, way, best, good, tell, remind, please, doing, looking, everyone, everybody,
  anyone, anybody, whose, whos, current, currently, exactly, total, moment, say, ask, know, check
}

# Other words for a foe's state, which go before its kind.
states:
  wounded: [hurt, injured, bleeding, bloodied, damaged]
  on fire: [burning, flaming]
  asleep: [sleeping]
  prone: [fallen, downed]

outcomes: !!set {miss, misses, pass, passes, fail, fails, succeed, succeeds}

# A number before one of these is no amount on a sheet.
lengths: !!set {
  feet, foot, ft, inches, yards, metres, meters, miles, leagues, paces, steps, squares, storeys
}

# A line that has one of these to spare may be mending the last.
second_thoughts: !!set {sorry, oops, whoops, bad, instead, rather, meant, correction, only, should}

# Whoever owns one of these deals a blow, or takes it.
striking_parts: !!set {
  claw, claws, nails, talons, fangs, teeth, jaws, bite, sting, fist, fists, tail, tusks, horns, blow,
  blade, sword, knife, dagger, axe, club, mace, hammer, spear, staff, crowbar, arrow, bolt, spell, curse
}
struck_parts: !!set {
  cheek, face, skull, throat, neck, shoulder, forearm, arm, ribs, chest, side, back, belly, gut, thigh,
  leg, knee, shin, ankle, flank, hide, mail, armor, helm
}

# A line means the same without one of these at either end.
transitions: [meanwhile, in the meantime, finally, suddenly, next, later, at last, after that, by the way,
  obviously, of course, apparently, unfortunately, sadly, luckily, for now, right now, by now,
  this time, after all, or something, for me]

# These describe a monster, and do not name its kind.
sizes: !!set {
  big, great, huge, large, massive, enormous, small, little, tiny, nasty, hungry, angry, ugly, new,
  lone, single, second, wandering, old, young, fat, mean, tough
}

# These may follow the name of a thing, and are no part of it.
after_things: !!set {
  back, instead, today, tonight, earlier, later, somewhere, nearby, inside, together, free, home,
  down, over, away, along, around, apiece, already, anyway, ready, open, behind, gratis, total
}

# These are never part of the name of a new thing.
never_named: !!set {
  a, an, the, this, that, these, those, some, of, to, in, "on", at, by, for, from, with, into, "off",
  and, or, but, as, is, are, was, has, have, s, his, her, their, its, him, them, it, he, she, they,
  you, i, my, your, more, another, out, up, who, which, please, plus, minus, each, named, called,
  what, here, there, too, now, again, next, btw, extra, evenly, equally
}

question_words: !!set {what, who, whose, which, how, why, where, does, did, should, suppose, if}
requests: [can you, could you, would you, will you, can we, could we, shall we, can i, could i,
  possible to, way to, you mind]

# "A ration" is one use, where "a bag of books" is a whole one.
single_uses: [ration, arrow, bandage, poultice, book]

# The kind of term that a slot takes, where it is not the slot's own name.
slot_kinds:
  actors: people
  targets: people
  named: names
  amount: number
  count: number
  face: number
  total: number
  natural: number
  value: signed
  options: option
  tags: tag

terms:
  folk:
    male: [male, man, men, boy, masculine]
    female: [female, woman, women, girl, feminine]
    human: [human]
    dwarf: [dwarf, dwarven, dwarvish]
    elf: [elf, elven, elvish]
    halfling: [halfling]
  pronoun:
    spotlight: [you, he, she, they, him, her, them, it, himself, herself, yourself]
    speaker: [i, me, myself]
  group:
    party:
      [we, everyone, everybody, the party, the whole party, the group, party, all of you, you all,
       each of you, you each, you both, both of you, all of them, they all, we all, all of us,
       they each, each of them, each of us, pcs, all pcs, the pcs, each pc, every pc, all the pcs,
       the players, all players, all the players, all of the players, each player, every player,
       the characters, all characters, each character, every character, each of the characters,
       the heroes, each of the heroes, every hero, whole party, the entire party, every party member,
       each party member, everyone in the party, everybody in the party, the lot of you]
    monsters:
      [the monsters, all monsters, all the monsters, the enemies, all the enemies, all enemies,
       every enemy, every monster, the foes, all foes, all the foes]
  collective:
    party: [we, the party, the whole party, the entire party, the group, party, the players, the pcs]
  exception:
    but: [but, except, except for, other than, apart from, besides]
  reply:
    "yes": ["yes", "y", yeah, yep, sure, okay, do it, do that, go on, use, use it, take it, correct]
    "no": ["no", "n", nope, nah, no thanks, skip, pass, leave it, keep it]
    all: [all, everyone, everybody, all of them, all three, both, yes to all, yes to all three,
          all of those, yes to all of those, yes to all of them]
  money:
    coins: [coin, coins, quid, gold, gold coins, gold pieces, gp, silver, silver pieces, sp,
            gold coin, gold piece, silver coin, silver coins, silver piece]
  each:
    each: [each, apiece, a head, per head, per person, per character, per player, per guest]
  store:
    purse: [the purse, our purse, party purse, the party purse, "the party's purse", the common purse,
            the shared purse, the group purse, kitty, the kitty, the party kitty, party fund, the party fund,
            party funds, the party funds, the common fund, the treasury, the party treasury]
    loot: [the loot, our loot, party loot, the party loot, "the party's loot", loot pile, the loot pile,
           the treasure, the haul, the hoard, the spoils]
  measure:
    bundles: [bundle of, bundles of, pack of, packs of, set of, sets of, bags of, quiver of]
    uses: [use of, uses of, dose of, doses of, day of, days of]
    weeks: [week of, weeks of, week's worth of, weeks worth of]
    length: [feet of, foot of, ft of, yards of]
  field:
    hp: [hp, hit points, hit point, health, life points]
    max_hp: [max hp, maximum hp, max hit points, maximum hit points, max health]
    xp: [xp, experience]
    level: [level]
    armor: [armor]
    load: [load]
    damage: [damage]
    piercing: [piercing]
    coins: [coins, coin, gold, silver]
    rations: [rations]
    ammo: [ammo]
    weight: [weight, wt, st, stone, stones]
    uses: [uses]
    ac: [ac, armor class]
    stress: [stress]
    exhaustion: [exhaustion]
    grace: [grace]
    light: [light, light level]
    quality: [quality]
    loyalty: [loyalty]
  tag:
    ignores_armor:
      [ignores armor, ignoring armor, ignore armor, ignoring your armor, ignores your armor,
       ignoring her armor, ignoring his armor, ignoring their armor, ignores her armor,
       ignores his armor, ignores their armor, ignored armor, no armor, through armor,
       through your armor, bypasses armor, bypassing armor, armor does not count,
       armor does not apply, armor does not help, armor piercing]
    after_armor: [after armor, after your armor, armor included]
    stun: [stun]
    forceful: [forceful]
    messy: [messy]
  scale:
    halved: [half, halved, half damage, half of]
    doubled: [double, doubled, double damage, twice, times two, times 2]
    tripled: [triple, tripled, triple damage, times three, times 3]
  # Harm that armor does not stop.
  cause:
    poison: [poison, poisons, poisonous, venom, venomous, toxin, toxic]
    magic: [magic, magical, arcane, sorcery, spell, curse, hex]
  tier:
    success: [success, full success, strong hit, succeeds, passes, pass]
    partial: [partial, partial success, mixed success, weak hit]
    miss: [miss, fail, fails, failure]
  standing:
    hurt: [hurt]
    encumbered: [encumbered]
    can_level: [level up, ready to level up]
    foes: [foes are left]
    away: [away, absent, missing, sitting out, away tonight, missing tonight]
    retired: [retired]
    dead: [dead]
    alive: [alive, still alive, left alive, still living]
  # Words of the rules that a newcomer asks about, by their page of help.
  idea:
    hit points: [hp, hit points, hit point]
    xp: [xp, experience, experience points]
    armor: [armor]
  topic:
    gear: [gear, inventory, kit]
    conditions: [conditions, debilities]
    spells: [spells]
    moves: [moves]
    hold: [hold]
  gear_tag:
    hand: [hand]
    close: [close]
    reach: [reach]
    near: [near]
    far: [far]
    thrown: [thrown]
    precise: [precise]
    reload: [reload]
    two-handed: [two handed, 2 handed]
    clumsy: [clumsy]
    worn: [worn]
    awkward: [awkward]
    slow: [slow]
    dangerous: [dangerous]
    magical: [magical]
  every: {every: [all]}
  latest: {0: [last, latest, newest]}  # the place before the first
  bonus_to: {damage: [damage], armor: [armor]}
  unit:
    10: [round, rounds]
    60: [minute, minutes]
    600: [turn, turns]
    3600: [hour, hours]
    14400: [watch, watches]
    86400: [day, days]
    604800: [week, weeks]
  track: {stress: [stress], exhaustion: [exhaustion]}
  need:
    food: [food, eating, rations]
    water: [water, drinking]
    sleep: [sleep, sleeping]
    shelter: [shelter, camp, a camp]
  place:
    wilds: [wilds, wilderness, wild, surface]
    dungeon: [dungeon, cave, caves, ruins, crypt]
    town: [town, city, village, safety]
  brightness: {darkness: [darkness, dark], dim: [dim], bright: [bright], daylight: [daylight]}
  mood: {danger: [danger, dangerous, hostile], neutral: [neutral], friendly: [friendly]}
  edge:
    advantage: [advantage]
    disadvantage: [disadvantage]
  # A number right before one of these counts it, and is no die.
  counted:
    thing:
      [damage, hp, hit points, xp, armor, piercing, forward, ongoing, ammo, rations, coins, days,
       stress, exhaustion, day, hours, minutes, weeks, years, feet, foot, miles, questions, question, more, of, times]

# Labels of prep that also open lines of play, as in "job: Lux scouts".
labels_of_play: [
  loot, treasure, foe, foes, monster, monsters, enemy, enemies, job, role, form, status, light, move,
  moves, look, goal, trap, location, questions, HP, hit points, max hp, armor, armour, damage,
  piercing, attack,
]

macros:
  # For the desk. A name that is not known is taken too, so that the refusal can give the nearest.
  new: (<making>|new|add) [<a>] [new]|(give me|(i|we) (need|want)) <a> new
  making: create|make|start|begin|build|design|prep|write|(set|write|draw|cook|make) up
  called: named|called|known as|[and] [(i|we) will] (call|name) (it|him|her|them)
  see: show [me]|list|(let|can|could) (me|us|i|we) (see|[have a] look at)|(pull|bring) up|read [me]
  set: set|change|update|edit|make|reword|rewrite|replace
  strike: remove|delete|drop|clear|erase|forget|strike|scrap|cut|take
  becomes: (is|are|becomes|become|should be|changes to|goes to) [now]|now|(drops|falls|rises|goes up|goes down|drop|fall|rise) to
  wanted: (give|get) me|i (need|want)|need|suggest|generate|roll|make up|pick|invent
  ticked: "({text:a_clock} [clock]|{text:a_danger}|{text:a_front})"
  advances: advances|progresses|moves (forward|ahead)|makes (its|his|her|their) [next] move
  comes_true: (comes|has come) (true|to pass)|happens|has happened
  ticks: "[x] {count} [more] [times|tick|ticks|segment|segments|step|steps]"
  rated: "[the] (<papers_own> {field:fact}|{field:fact} (of|in) {title:paper})"
  which_fact: "[the] ({field:fact} [number] [{amount}]|{amount:ordinal} {field:fact})"
  papers_own: "({title:any_paper} [s]|!{_:names} !the {title} s !{_:field})"
  of_a_sheet: hp|hit points|max hp|armor|armour|damage|piercing|attack
  is: is|s|are|am|was|were
  is_now: is|s|are|am
  a: a|an|another
  last_time: "[in|during|at|on|from] [the|our] (last|previous) (time|week|session|evening|game|night)"
  may_i_have: (show|give|do) [me|us]|(can|could) (i|we) (get|have)|i need
  this_evening: tonight|today|[in] (the|this) (evening|session)
  records: notes|prep|journal|campaign|log|history|everything
  thread: "[plot|story] thread|loose end"
  threads: "[plot|story] threads|loose ends"
  close: close|resolve|settle|tie (up|off)|wrap up|finish|end
  closed: closed|resolved|settled|done|answered
  # What follows "search" when it is the party that searches, or the bestiary that is searched.
  searched: >-
    the|this|that|these|those|<a>|for|in|inside|under|behind|around|through|with|at|until|of|
    it|him|her|them|his|their|every|each|all|here|there|again|more|on|nearby|everywhere|
    carefully|thoroughly|quickly|slowly|room|rooms|chamber|hall|corridor|area|body|bodies|
    walls|floor|traps|secret (door|doors)|concealment|
    {_:number} (turn|turns|watch|watches|minutes|hour|hours)|monster|monsters|bestiary|<records>
  their: my|your|his|her|their|its|the
  adverb: also|just|then|now|both|all|each|definitely|probably|actually|totally|still|only|really
  will: >-
    will [<adverb>] [<have_to>]|[<is_now> [<adverb>]] going to [<have_to>]|<have_to>|must
  have_to: (have|has|need|needs|get|gets) to
  they: "{actors} [<adverb>] [<will>] [<adverb>] [go ahead and]"
  whose: "{actors} [s]|<their>"
  hedge: >-
    only|probably|definitely|just|maybe|totally|basically|like|also|now|actually|really|still|absolutely|
    certainly|straight up|clearly|kind of|sort of|i guess|i think|obviously|simply|pretty much
  # Speech restarts between a frame and its move: "a, like, a quick".
  one: <a>|that|your|the|some|one more|one of those
  a_move: "[<hedge>] [<one>] [[<hedge>] <a>] [quick|little|good old|new|nice|simple] [{stat}]"
  # "Aid" and "journey" are everyday words too, so a weak frame needs them to be called a roll.
  surely: "{move:sure_move}|{move} &(roll|check)"
  a_name: "{move:sure_move}|{move} &(<tail>|move)"
  # A basic move's everyday name will do in more frames than "charge" or "order" will.
  clearly: "{move:sure_move}|{move:basic_move} &<tail>|{move} &(roll|check)"
  # What may follow a move that is being called. After anything else, it is more likely a topic.
  tail: >-
    $|,|{_:stat}|{_:people}|{_:throw}|{_:modifier}|for|on|upon|with|to|at|against|about|as|by|from|
    in|here|there|because|since|roll|check|that|this|the|my|your|a|an|and|so|then|now|first|again|
    please|okay|yeah|oh|ooh|right|alright|no|sorry|wait|actually|probably|maybe|definitely|go|give|
    let|which|what|tell|before|while|using|if|unless|quickly|around|over|not|too|instead|real|just|though|but|
    away|baby|i|we|is what|does that
  # A few words that slip into a frame without turning it: "that's [going to end up being] a".
  aside: "[<not_turning>] [<not_turning>] [<not_turning>] [<not_turning>] [<not_turning>]"
  not_turning: >-
    !(not|no|never|if|when|whenever|why|how|what|than|as|for|of|from|about|with|on|after|before|or|
    like|was|the|would|could|can) _
  # The dice are asked for, so the move that was just named is due.
  go_ahead: >-
    go ahead ($|[and] (roll|do it|give me (it|that|the roll)))|rolling (now|it)|
    (so|please|now|okay|just|let s) roll ($|it|that|for (it|that)|them|the dice|plus|with)|
    roll (it|that|them|the dice|for (it|that)) $
  # A move's text, read from the sheet.
  read_out: when you *_ *_ roll (plus|with) {_:stat}
  # What people cry out, or say to lead up to a number that they are reading off the dice.
  cry: >-
    oh|ooh|oof|ugh|ah|aw|wow|whoa|woo|yay|yes|yikes|god|gosh|boy|man|shit|fuck|damn|crap|boom|hey|
    phew|nice|alas|sadly|unfortunately|barely|look at that|there (you|we) go|here we go|let s see
  urging: >-
    let (s|me) [just] [try (to|and)]|[i [<adverb>] [<will>|would|want to]] ((need|want|like|ask) you to|(make|have) you)|
    i [<adverb>] (want|would like) to
  # What stands between somebody and their deed: "I [am just going to try and] stab him".
  intent: >-
    am|is|are|s &(going|trying)|will|going|to|want|wants|would [really|also] (like|love)|try~|
    attempt~|and|then|go~|ahead|have to|need to|decide~|start~|begin~|continue~|keep~|<adverb>|
    maybe|like|first|again|instead|immediately|quickly|carefully|slowly|quietly|simply|straight up|
    absolutely|okay|yeah|so|well|run~ [up|in|over|forward]|might as well|think|do &(want|try)
  # Whom a verb such as "hit" must be aimed at, to be an attack.
  foe: >-
    (him|her|them|it|{_:names}|somebody|someone|whoever|one of) !(up|a|an|some|slack|loose)|
    (the|this|that|those|these|his|its|their|a) !([_] <no_foe>)
  no_foe: >-
    mute|snacks|pizza|chips|button|buttons|record|recording|audio|video|mic|microphone|call|stream|episode|scene|part|bit|
    road|trail|books|hay|sack|bed|town|bar|tavern|streets|ground|floor|deck|cards|dice|table|wall|
    door|gate|window|lock|rope|ropes|cake|bread|cheese|lights|light|switch|lever|bell|brakes|pose|
    deal|bargain|match|conversation|chord|note|balance|look|glance|glare|smile|wink|message|email|
    text|breeze|urge|feeling|idea|problem|question|point|limit|level|phone|laptop|mark|jackpot|
    party|fit|tantrum|water|tree|wood|hair|price|fee|coins|crowd|line|corner|hole|piece|way|path|bucket|habit|hand|
    alignment|drive
  arms: >-
    sword|swords|axe|hammer|warhammer|club|mace|staff|blade|blades|shortsword|longsword|greatsword|
    dagger|daggers|knife|knives|spear|rapier|rapiers|halberd|flail|weapon|fist|fists|claws|teeth|
    scimitar|cudgel|shillelagh|glaive|maul|lance|whip
  missile: arrow|arrows|bolt|bolts|bow|longbow|shortbow|crossbow|sling|shot|shots
  # What nobody turns into, unless by walking or by mistake.
  no_beast: >-
    alley|alleyway|corridor|hall|hallway|street|road|room|tunnel|passage|doorway|wind|blow|skid|
    problem|fight|mess|thing|joke|disaster
  some: <their>|<a>|this|that|some|one|two|a couple [of]|one of <their>
  them: him|her|them|it|you|{_:characters}
  self: myself|himself|herself|themselves|yourself
  less_armor: >-
    (less|minus|take off|take away) [<their>] ({_:number} [[for|from|of] [<their>] armor]|
    armor [[of|which is] {_:number}])|(with|after) [<their>] [{_:number}] armor
  mauls: >-
    attack|attacks|hit|hits|strike|strikes|bite|bites|claw|claws|smash|smashes|stab|stabs|shoot|
    shoots|club|clubs|slash|slashes|punch|punches|maul|mauls|bash|bashes|slam|slams|counterattacks|
    (swing|swings|lunge|lunges) at|(gang|gangs) up on|(throws|hurls) <a> (rock|spear|knife|boulder) at
  condition: >-
    pinned|prone|grappled|grabbed|restrained|poisoned|blinded|blind|deafened|bleeding|burning|
    on fire|asleep|unconscious|paralyzed|paralysed|frightened|charmed|hidden|invisible|trapped|
    entangled|disarmed|cursed|surrounded|stuck|tied up|knocked (down|out|prone)
  entry: number|entry|review
  last: that [last]|the [last]|this
  should_be: was|s|is|should (be|have been)|was (meant|supposed) to be
  score: "&({_:stat}|loyalty|quality) {field}"
  oops: no|nope|sorry|wait|actually|oops|whoops|hang on|oh|my (bad|mistake)|wrong (person|one)
  the_others: the (rest|others|(other|next|last|remaining) ({count} [villagers]|ones|villagers))|whoever <is> left
  # What leads up to the victim of "and kills her", with no other doer and no doubt.
  cause_of_death: <plain_word> *<plain_word>
  plain_word: "!({_:characters}|if|unless|not|nearly|almost|might|could|would|will|what|by|from|and|but|then|so|as|while) _"
  what_means: (what (<is>|does|do)|how (does|do)) [<a>]
  how_does_one: how (do|does|can) (i|we|you|they|he|she|one|[<a>] (character|characters|villager|villagers|player|players))
  hero: "[real|proper|full] (adventurer|adventurers|hero|heroes)|(real|proper|full) (character|characters)"
  lived: (we|they|the villagers) [have] (survive|survived|made it [through|out])
  next_job: "&(,|(and|while) {_:characters})"
  choose: pick|choose|decide
  what_is_left: the rest [of it]|everything [else]|it all
  so_far: so far|yet|<this_evening>|until now
  hp: hp|hit points|hit point|health
  damage: "[points of|point of|more] [<hp>] damage|<hp>"
  sort: "{tags}|{tags:scale}|{tags:cause}"
  # The line puts the damage down to it. A spell or a weapon that it names keeps its own tags.
  caused: >-
    [for|as|(that|it|which) <is>] {tags:cause} (damage|&<deals>)|, [(that|it|which) <is>] {tags:cause} &,|
    (from|by|with|of|due to|because of) [<some>] [{_:names} s] !{_:spell} !{_:names} {tags:cause} !{_:item} !<arms>|
    (not|non|no) [from] {_:cause}
  trap: trap|traps|snare|tripwire|deadfall
  # What bends a blow, wherever in its line it is said.
  bent: >-
    [for|but|at] [only] {tags:scale} [damage] [for <their> <save>]|
    [with|and|plus|for] [<a>] {extra:bonus_dice} [damage]|
    (with|and|plus) (another {extra:dice}|[<a>] {extra:dice} (extra|more|bonus)) [damage]|<caused>
  # The same, said with the attack that is still to be rolled.
  on_damage: >-
    [for|dealing|doing|with] &(_ damage) ({tags:scale} [damage]|{tags:cause} damage)|
    [with|for|and|plus] [<a>] {extra:bonus_dice} [to] damage
  much: "[<a>|like|that|those|all|the [full]|a total of] ({dice}|{amount})"
  # What may follow a number that is a roll's result.
  outcome: >-
    total|altogether|all together|exactly|partial|miss|fail|failure|success|mixed success|hit $|
    that (s|is)|which is|so|with (the|my|your) (bonus|aid|plus|modifier|{_:stat})|
    on (the|my|that) (dice|roll|{_:move})|again|for me|baby|i think|on the (nose|dot)|even $|
    all told|not (bad|good|great)|(is|s) <a> (partial|miss|fail|failure|success|mixed|full|hit)|
    okay (so|you)|<cry> $|in total|overall|[that] will do|[just] barely
  # After a number, these show that it counts things: "I got two arrows".
  counts: >-
    {_:item}|{_:money}|{_:monsters}|handed|time thing|of (us|you|them)|bucks|dollars|kids|attacks|
    actions|spells|questions|levels|episodes
  calling: "[&<race> {options:folk}] {playbook}"
  after_names: $|with|as|{value} {field}|{field} {value}|{dice}|{tags}|{_:gear_tag}
  name_list: (named|called) &(_ [_] , !(<after_names>|{_:names}) _ [_] (and|<details>)) {text:titles} &<after_names>
  guests: ({count} !{_:money} [people|guests|heads|persons|diners]|{targets:names})
  into: in|into|to|for
  out_of: from|out of|with|using
  splits: split|splits|divide|divides|share|shares|divvy|divvies|distribute|distributes
  buys: buys|buy|purchases|pays for|pay for|orders|order|commissions|commission
  # How a foe comes into the scene, and then from where, with nothing else happening.
  arrives: >-
    (appears|appear|arrives|arrive|emerges|emerge|enters|enter|rises|rise|awakens|wakes|
    (turns|turn|shows|show) up|(joins|join) (in|the fight)|
    (steps|step|comes|come|bursts|burst|crawls|crawl|climbs|climb|lumbers) (out|in|through|from))
    *(!({_:names}|{_:number}|and) _) $
  details: $|,|with|{_:each}|(<into>|<out_of>) {_:store}|between (them|us)|together|in total|{value} {field}|{field} !, {value}|{dice}
  shop: "(the|<a>) [_] (market|shop|store|stall|bazaar|merchant|trader|smith|smithy|blacksmith|armorer|chandler) [s]"
  its_price: "[of] [the|its|their] [list|usual|full] [price|value|cost|worth|what (it|they) (<is> worth|cost|costs)]"
  at_a_shop: (at|from|in) <shop>
  and_pays: (and [then] (pays|pay)|paying) ([up|the _] $|for (it|them [all]|both|the lot|everything))
  more_goods: "*([and] {goods})"
  of_it: "[and] [that|which|it|they] [<is>]"
  weighs: <of_it> (weighs|weigh|weighing) [about|only]
  # What may follow the name of a new thing, and is no part of it.
  after_a_name: <details>|<of_it> worth|<weighs>|<counts_as>
  counts_as: >-
    [and] ((it|that|which) <is> [<hedge>] [like]|[it|that|which] (works|counts) (as|like)|(treat~|count~|use~) it as) <a>
  carried: "[{actors:names} s|<their>|<a>] {item}"
  stones: weight|wt|st|stone|stones
  appraised: $|,|and|{_:each}|[all] together|altogether|in (all|total)
  rest_of_you: "[the] rest of you|everyone else|everybody else|you all|all of you|everyone"
  bonus: "({amount:signed}|{dice:bonus_dice}|{tags:edge}) [&(damage|armor) {tags:bonus_to}]"
  which_bonus: >-
    [{count:ordinal}|{count:latest}] [{amount:modifier}|{dice:bonus_dice}|{tags:edge}] [{tags:bonus_to}]
    &(ongoing|forward|bonuses|bonus|penalty|penalties)|
    ({amount:modifier}|{dice:bonus_dice}|{tags:edge}) &($|to|on|for|against|from|when|armor|<is_over>|wears)
  in_cover: has|have|takes|take|gets|get|<is> (in|behind)
  major: major|full|heavy|good|total
  takes: take|takes|taking|suffer|suffers|<is> taking
  deals: deal|deals|do|does|did|dealt|inflicts|inflict|<is> (dealing|doing)
  save: save|saves|saving throw
  difficulty: difficulty|dc|target [number]
  span: "(<a>|{count}) [more|full|whole] {times:unit}"
  until: until|till|til
  till_morning: <until> [the] (morning|dawn|daybreak|sunrise|sunup|first light)
  beds_down: bed~ down|turn~ in|go~ to (bed|sleep)|(settle~|hunker~) down|settle~ in|get~ some (sleep|rest)
  passing_time: >-
    resting|sleeping|waiting|camping|recovering|traveling|travelling|marching|walking|riding|searching|
    foraging|hunting|fishing|training|studying|healed|{_:move}
  # After "dead", these make it mean "very".
  intensified: tired|set|serious|wrong|ahead|drunk|asleep|silent|quiet|still|calm|last|keen|center|centre
  is_over: ends|<is_now> (over|done|finished)|finishes
  to_end_of: >-
    (<until>|through|to) [the] end of [the|this]|for [[the] (rest|remainder|duration) of] (the|this) [whole]|
    this
  lasting: (for|lasting [for]|(it|which|that) lasts [for]) [<their> next]
  track: "{field:track}"
  until_news: >-
    (until|till) ((something|anything) [interesting] (happens|turns up|comes up|changes)|
    [there <is>] (<a>|the next) encounter|interrupted)
  encounters: >-
    [set] [the] (encounters|encounter (chance|odds)|chance of [<a>] (encounter|encounters))
    [here|in [this|the] {options:place}] [in [the] {options:brightness} [light]]
  stays: (stay|stays|remain|remains|wait|waits) (behind|here|outside|(at|in) [the] camp)
  travellers: "[[{actors:characters}|{_:collective}|everyone|they [all]|the (others|rest of (them|us))] [<adverb>] [have|has|<is_now>|start~|begin~]|let s]"
  goes: >-
    (go~|went|head~|move~|moved|walk~|run~|step~|come~|climb~|descend~|return~|returned|retreat~|flee~
    |proceed~|continue~|venture~|cross~|wade~|crawl~|swim~|hurry~|rush~|charge~|burst~|get~|fall~ back
    |sneak~|creep~|slip~|squeeze~|take~ the (stairs|steps|ladder|path|road|passage|tunnel)
    |(open~|take~) the door|push~|press~|carry~ on|make~ (it|(our|their) way))
    [on|back|down|up|over|across|through|deeper|further|straight|north|south|east|west] [down|up]
  by_way_of: (the|<a>) (stairs|steps|ladder|hill|path|passage|tunnel|corridor|door)
  enters: "[re] (enter~|entered|reenter|reach~|reached|visit~|(arrive~|arrived) [back] (at|in))"
  container: chest|coffer|strongbox|box|urn|crate|sarcophagus
  a_place: "({title:a_room}|{title:a_dungeon}|{title:a_site})"
  inn: "(at|in) [<a>|the|our] [_] (inn|tavern|alehouse|hostel|lodgings|guesthouse)"
  # The rest of the line says where, and names nobody.
  some_spot: "*(!({_:names}|{_:number}|and|then|his|her|their|its|him|them) _) $"
  out_of_sight: (under|beneath|behind|by|near|beside|outside) <some_spot>
  anyhow: again|exactly|precisely|really
  and_then: "&($|,|and|then|where)"
  in_six: (in [minus]|out of) (6|six)  # the second hyphen of "2-in-6" is read as a minus
  takes_away: takes|picks up|gets|loots|salvages|collects|helps <self> to
  between_us: >-
    ((do|does|have|has) ({_:collective}|they) [still] (have|got) [left]|<is> left &between)
    [between (us|them)|in (all|total)|altogether|all together]
  hands: give|gives|hand|hands|pass|passes|toss|tosses
  flame: (lit|burning|lighted) {item}|light|flame
  tonight: tonight|today|[for] (this|the) (evening|night|session|week|time)|for (tonight|today|now)
  absent: >-
    <is_now> (away|absent|sitting [this one] out|not (here|playing|coming)|off sick|out sick|a no show)|
    (sits|sit) [this one] out|(can|could|will) not (make it|come|be here)|(has|have) (cancelled|canceled|gone home)|
    (went|had to go|has to go) home|(left|leaves|had to leave|has to leave) early|called in sick|did not (come|show [up])
  open_ended: >-
    for (a while|a bit|<a> (month|term)|({_:number}|a few|a couple [of]|some|several) (weeks|months|sessions|evenings)|the (summer|winter))|
    indefinitely|until (further notice|i say [so]|[next|the] _)
  change_of: "[set|change|update|rewrite|make] {actors:names} [s] [new]"
  is_to_be: (is|are|to|becomes|changes to|should be|,) [now|actually]|now is
  feature: scar|scars|tattoo|tattoos|beard|moustache|mustache|hair|limp|eyepatch
  beast: wolf|dog|hound|cat|cougar|bear|eagle|hawk|falcon|owl|raven|crow|pigeon|rat|toad|fox|ferret
  pet: "[animal] (companion|pet|familiar)"
  whose_pet: "{actors:names} [s] [new] <pet>|{actors:owner}"
  animal: >-
    (named|called) {title}|<a> {role:title} [(named|called) {title}]|{title} (the|, <a>) {role:title}|
    {role:title} (named|called) {title}
  which_bond: "[{count:ordinal}|old] bond (with|to) {targets:names}"
  turns: <is_now> [now|actually]|becomes|turns|[has] (become|turned)
  alignment: (lawful|chaotic|neutral) [good|evil|neutral]|evil
  race: human|elf|elven|dwarf|dwarven|halfling
  no_thing: >-
    most|least|highest|lowest|best|worst|light|spotlight|initiative|spell|hold|damage|died|fallen|retired|leveled|levelled|
    {_:field}|{_:topic}|{_:money}
  any_move: "{move}|{move:passive}"
