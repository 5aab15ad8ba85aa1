Monsters:
  bestiary:
    usage: [bestiary, find monsters stealthy, monsters of the swamp, bestiary dragon]
    looks: true
    summary: Look monsters up by name, tag or setting. "add 3 goblins" puts them on the table.
    typed_phrases:
      - "^ [show|open|list] [the] bestiary [[for|of] {text}]"
      - "^ (list [the]|list all) monsters $"
      - "^ (find|list|search [for]) (monster|monsters) [of|in|from|with|named|called|tagged] {text}"
      - "^ search [the] bestiary [for] {text}"
      - "^ [show] monsters (of|in|from|with|named|called|tagged) {text}"
      - "^ (find|list) {text:title} monsters $"
    examples:
      bestiary: ""
      bestiary orc: text=orc
      find monsters stealthy: text=stealthy
      find huge undead monsters: text=huge undead
      monsters of the swamp: text=the swamp

  make_monster:
    usage: [make a monster, make a monster named Bog Hag]
    summary: Answer the book's questions to get a new monster's numbers. "random" and "back" work.
    typed_phrases: ["^ (create|make|new|build) [<a>] [new] monster [[named|called] {title}] $"]
    examples: {make a monster: "", create a monster called Bog Hag: title=Bog Hag}

  treasure:
    usage: [roll treasure for the Ogre, roll treasure for a dragon, roll treasure d8]
    summary: Roll for what a monster owns, whether it is at the table or only in the bestiary.
    typed_phrases:
      - "^ [roll [for]] [the] treasure [[with|for|on] [<a>] {dice}] $"
      - "^ [roll [for]] [the] treasure (for|of|from) {actors:monsters} $"
      - "^ [roll [for]] [the] treasure (for|of|from) [<a>|the] {title} $"
    examples:
      roll treasure: ""
      roll treasure d8: dice=d8
      roll treasure for the Ogre: actor=Ogre
      treasure for a dragon: title=dragon
