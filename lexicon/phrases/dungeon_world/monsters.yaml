Monsters:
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
