# What a recogniser hears in place of a game word. Each counts only straight `after` one of the
# words or terms given, or straight `before` one, where that kind of slot is expected.

- kind: stat
  after: [with, plus, danger, using, your]
  before: [save, roll, check]
  heard:
    dex: [decks, deck s, deck, dax, dexter]
    wis: [whiz, wiz, wit, whizz, wise]
    con: [khan, kon, conn, cone]
    int: [in t, ent, hint]
    cha: [char, chaw, chah]
- kind: stat
  after: [danger]
  heard: {int: [within, with in, within t]}
- kind: number
  after: [take, takes, heal, heals, deal, deals, mark, marks, lose, loses, regain, regains, was]
  before: [damage, hp, hit, xp, piercing, stress, exhaustion]
  both: true
  heard: {1: [won], 2: [to, too], 3: [tree], 4: [for, fore], 8: [ate]}
- kind: number
  after: [a, an]
  before: [""]
  both: true
  heard: {4: [for, fore], 8: [ate], 2: [too], 10: [tan, tin], 6: [sex]}
- kind: move
  after: [a, roll, another]
  before: ["", with, for, the]
  both: true
  heard: {parley: [partly, parlor], volley: [valley, folly, volleyball]}
- kind: sure_move
  heard:
    defy_danger: [defied danger, the fi danger, define danger, de fi danger, defy dangers]
    hack_and_slash: [hacking slash, hack in slash, heck and slash, hack and flash]
    spout_lore: [spout law, spout lord, spout lower, spout laura, sprout lore, spouts law]
    discern_realities: [concern realities, this earn realities, discern realty]
