Monsters:
  bestiary:
    usage: [bestiary, my monsters, find monsters stealthy, monsters of the swamp, bestiary dragon]
    looks: true
    summary: Look monsters up by name, tag or setting. "add 3 goblins" puts them on the table.
    typed_phrases:
      - "^ [show|open|list] [the] bestiary [[for|of] {text}]"
      - "^ (list [the]|list all) monsters $"
      - "^ (find|list|search [for]) (monster|monsters) [of|in|from|with|named|called|tagged] {text}"
      - "^ search [the] bestiary [for] {text}"
      - "^ [show] monsters (of|in|from|with|named|called|tagged) {text}"
      - "^ [show|list] [all] (my [own]|our [own]|custom|homebrew) (monsters|bestiary) $ => text=own"
      - "^ (show|describe|look up) [me] [the] monster {text}"
      - "^ (find|list) {text:title} monsters $"
    examples:
      bestiary: ""
      bestiary orc: text=orc
      find monsters stealthy: text=stealthy
      find huge undead monsters: text=huge undead
      monsters of the swamp: text=the swamp

  make_monster:
    usage: [make a monster, make a monster named Bog Hag]
    summary: Answer questions to get a new monster's numbers, and keep it. "random" and "back" work.
    typed_phrases: ["^ !add <new> monster [[<called>] {title}] $"]
    examples: {make a monster: "", create a monster called Bog Hag: title=Bog Hag}

  new_monster:
    usage: ["new monster: Mire Acolyte, horde, 3 HP, 1 armor, d6 damage, close"]
    summary: Write a monster into your own bestiary, without putting it in the scene.
    typed_phrases:
      - "^ (create|make|new|build|define|prep|prepare|save) [<a>|another] [new|custom] (monster|monsters|enemy|foe|creature) [named|called] {text:stat_line}"
      - "^ {text:more_stats}"
    wins_ties: true
    examples:
      "new monster: Eel, 3 HP": text=Eel, 3 HP

  add_stat_block:
    usage: ["add monster Fen Troll Solitary, Large Claw (d10+2 damage) 16 HP 2 Armor Close"]
    summary: Keep a monster from its stat block, and put it in the scene.
    typed_phrases: ["^ add [<a>|{count}] [new] (monster|monsters|enemy|foe|creature) [named|called] {text:stat_block}"]
    examples:
      add 2 monsters Eel Bite (d4) 3 HP: count=2 text=Eel Bite (d4) 3 HP

  keep_monster:
    usage: [save the Ogre to the bestiary]
    summary: Write a foe in the scene into your own bestiary, with the numbers that it has now.
    typed_phrases:
      - "^ (keep|save|put|add|write|copy) {actors:names} (to|in|into) [the|my|our] bestiary $"
      - "^ (keep|save) {actors:monsters} for (later|next time) $"
    examples: {keep the Ogre in my bestiary: actor=Ogre}

  set_nature:
    usage: [set the Ogre's instinct to guard the bridge]
    summary: Change the instinct of a foe in the scene, or give it another move.
    typed_phrases:
      - "^ <set> {actors:monsters} [s] instinct (to|as|,) {text} => field=instinct"
      - "^ {actors:monsters} s instinct (<becomes>|is|,) {text} => field=instinct"
      - "^ give {actors:monsters} (<a>|the) [new] move , {text} => field=move"
    examples: {"set the Ogre's instinct to eat": actor=Ogre field=instinct text=eat}

Desk:
  remove_paper:
    typed_phrases:
      - "^ (remove|delete|forget) [the] monster {text:any_paper} $ => tags=monster"
      - "^ (remove|delete|take) {text:any_paper} (from|out of) [the|my|our] bestiary $ => tags=monster"

  change_fact:
    typed_phrases:
      - "^ <set> [the] monster {title:any_paper} [s] <which_fact> (to|as|,) {text}"
      - "^ in [the|my|our] bestiary <set> {title:any_paper} [s] <which_fact> (to|as|,) {text}"

  state_fact:
    typed_phrases:
      - "^ {title:a_monster} [now] (has|have|deals|deal|does|do) [now] &({_:number}|{_:dice}) {text} => _=told"
      - "^ make {title:a_monster} &(_ $) {text}"
