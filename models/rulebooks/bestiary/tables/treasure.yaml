# The treasure roll, from Dungeon World's Monsters chapter, in Squire's words.
dice: [d4, d6, d8, d10, d12]

circumstances:
  - {label: Hoarder, text: the better of two dice, edge: advantage}
  - {label: Lord, text: "it rules others: +d4", dice: d4}
  - {label: Ancient, text: "old and renowned: +d4", dice: d4}
  - {label: Far from home, text: it carries food, adds: "a ration or more, for those who share its tastes"}
  - {label: Magical, text: it has an oddity, adds: "an oddity, perhaps enchanted"}
  - {label: Divine, text: it has a holy token, adds: a token of some god}
  - {label: Planar, text: it has something alien, adds: a thing from another world}

# A roll above the last row counts as the last.
finds:
  1: {text: loose change, coins: 2d8}
  2: {text: something that would help right now}
  3: {text: a purse, coins: 4d10}
  4: {text: a little gem or artwork (0 weight), worth: 2d10x10, thing: little gem}
  5: {text: a slightly enchanted bauble}
  6: {text: clues or notes worth reading}
  7: {text: a sack of money (1 weight for each 100), coins: d4x100}
  8: {text: a precious gem or artwork (0 weight), worth: 2d6x100, thing: precious gem}
  9: {text: a coffer of money and trinkets (1 weight), worth: 3d6x100, thing: coffer}
  10: {text: "a magic item, or an enchantment"}
  11: {text: sacks of money, coins: 2d4x100}
  12: {text: "a crown, banner or other regalia", worth: 3d4x100, thing: regalia}
  13: {text: a big work of art (1 weight), worth: 4d4x100, thing: work of art}
  14: {text: something one of a kind, worth: 5d4x100, thing: rarity}
  15: {text: the makings of a new spell, again: true}
  16: {text: "a gate or hidden way, or a map to it", again: true}
  17: {text: a link to someone in the party, again: true}
  18: {text: a hoard, coins: d10x1000, gems: d10x10, worth: 2d6x100, thing: gem}
