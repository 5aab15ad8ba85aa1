# The questions for making a monster, from Dungeon World's Monsters chapter, in Squire's words.
dice: [4, 6, 8, 10, 12]

examples:
  naming: [Mire Stalker, Ash Howler, Barrow Creeper, Glass Mantis, Tallow Man, Thorn Hag]
  doing: [Drag someone away, Strike from hiding, Block the way out, Wreck their gear]
  wanting: [to feed, to guard its lair, to spread, to hoard, to be feared]
  arming: [claws, bite, spear, tail, horns, lash]

questions:
  grouping:
    - {label: Horde, text: "in crowds: d6, 3 HP", die: 1, hp: 3, tags: [horde]}
    - {label: Group, text: "two to five together: d8, 6 HP", die: 2, hp: 6, tags: [group]}
    - {label: Solitary, text: "alone: d10, 12 HP", die: 3, hp: 12, tags: [solitary]}

  sizing:
    - {label: Tiny, text: "less than a cat: -2 damage", damage: -2, tags: [tiny, hand]}
    - {label: Small, text: like a halfling, tags: [small, close]}
    - {label: Human, text: like a grown person, tags: [close]}
    - {label: Large, text: "like a cart: +4 HP, +1 damage", hp: 4, damage: 1, tags: [large, close, reach]}
    - {label: Huge, text: "far bigger: +8 HP, +3 damage", hp: 8, damage: 3, tags: [huge, reach]}

  defending:
    - {label: Flesh, text: "or cloth: 0 armor"}
    - {label: Hide, text: "or leather: 1 armor", armor: 1}
    - {label: Mail, text: "or scales: 2 armor", armor: 2}
    - {label: Plate, text: "or bone: 3 armor", armor: 3}
    - {label: Magic, text: "a lasting ward: 4 armor", armor: 4, tags: [magical]}

  renown:
    - {label: Strength, text: "+2 damage, forceful", damage: 2, tags: [forceful]}
    - {label: Offense, text: the better of two damage dice, edge: advantage}
    - {label: Defense, text: +1 armor, armor: 1}
    - {label: Deftness, text: +1 piercing, piercing: 1}
    - {label: Endurance, text: +4 HP, hp: 4}
    - label: Trickery
      text: stealthy, and a move
      tags: [stealthy]
      write: {field: moves, about: how it cheats, examples: [Play dead, Lure them into a snare]}
    - label: Adaptation
      text: wings, gills or the like
      write: {field: qualities, about: its adaptation, examples: [flies, digs, at home in water]}
    - {label: Holy might, text: "divine, +2 damage", damage: 2, tags: [divine]}
    - {label: Holy vigor, text: "divine, +2 HP", hp: 2, tags: [divine]}
    - label: Spells
      text: magical, and a move
      tags: [magical]
      write: {field: moves, about: its magic, examples: [Lay a hex, Raise a blinding fog]}

  weapons:
    - {label: Vicious, text: "plainly nasty: +2 damage", damage: 2}
    - {label: Reach, text: holds foes at a distance, tags: [reach]}
    - {label: Weak, text: "puny: a smaller die", die: -1}
    - {label: Cuts metal, text: "messy, +1 piercing", piercing: 1, tags: [messy]}
    - {label: Tears metal, text: "messy, +3 piercing", piercing: 3, tags: [messy]}
    - {label: Ignores armor, text: armor is no use against it, tags: [ignores_armor]}
    - {label: Near, text: shoots a short way, tags: [near]}
    - {label: Far, text: shoots a long way, tags: [far]}

  describing:
    - label: Devious
      text: "wounds are not the danger: a smaller die, and a move"
      die: -1
      tags: [devious]
      write: {field: moves, about: its real danger, examples: [Turn friends on each other, Spread a sickness]}
    - label: Organized
      text: has others to call on, and a move
      tags: [organized]
      write: {field: moves, about: how it gets help, examples: [Sound a horn, Howl for the rest]}
    - {label: Intelligent, text: thinks like a person, tags: [intelligent]}
    - {label: Cautious, text: "uses a shield or the like: +1 armor", armor: 1, tags: [cautious]}
    - {label: Hoarder, text: gathers valuables, tags: [hoarder]}
    - label: Planar
      text: from another world, and a move
      tags: [planar]
      write: {field: moves, about: its alien power, examples: [Step between worlds, Speak a dreadful truth]}
    - {label: Unliving, text: "more than flesh keeps it going: +4 HP", hp: 4}
    - label: Construct
      text: somebody built it
      tags: [construct]
      write: {field: qualities, about: how or why it was built, examples: [clockwork, made to guard a door]}
    - label: Terrifying
      text: dreadful to look at
      tags: [terrifying]
      write: {field: qualities, about: what makes it dreadful, examples: [too many eyes, wears stolen faces]}
    - {label: Amorphous, text: "no organs: +1 armor, +3 HP", armor: 1, hp: 3, tags: [amorphous]}
    - {label: Ancient, text: "from before the peoples: a bigger die", die: 1}
    - {label: Peaceable, text: the worse of two damage dice, edge: disadvantage}
