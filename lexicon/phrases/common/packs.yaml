Packs:
  use_pack:
    usage: [use pack lamplighter.yaml]
    summary: Check a file of house rules, and copy it into the campaign. Say it again to update it.
    typed_phrases: ["^ (use|load|add) [the] pack {text}"]
    examples: {use pack ../rules/My House.yaml: text=../rules/My House.yaml}

  packs:
    usage: [packs]
    looks: true
    summary: List the campaign's packs of house rules.
    typed_phrases: ["^ [show|list] [the] (packs|house rules) $"]
    examples: {packs: ""}

  drop_pack:
    usage: [drop pack Lamplighter]
    summary: Take a pack out of the campaign, by its name or number.
    typed_phrases: ["^ (drop|remove|delete) [the] pack {text}"]
    examples: {drop pack 1: text=1}

  new_move:
    usage: ["new move: When you ring the bell, roll+WIS. On a 10+, hold 3. On a 7-9, hold 1."]
    summary: Add a move of your own, written as the book writes them. The same name replaces it.
    at_table: true
    typed_phrases: ["^ [add|create] [<a>] (new|custom|new custom) move [{text}] $"]
    examples: {new move: ""}

  single_roll:
    usage: ["Lux, roll+WIS. On a 10+, take +1 forward. On a 7-9, it is only a hunch."]
    summary: Roll once with tiers of your own, and keep no move.
    typed_phrases: ["^ (single|one off|custom) roll [{text}] $"]
    examples: {custom roll: ""}

  own_moves:
    usage: [custom moves]
    looks: true
    summary: List the moves that you have added.
    typed_phrases: ["^ [show|list] [the|my|our] (custom|own|house|new) moves $"]
    examples: {list our own moves: ""}

  remove_move:
    usage: [remove custom move Ring the Bell]
    summary: Take out a move that you have added.
    typed_phrases:
      - "^ (remove|delete|drop|scrap) [the] (custom|own|house) move {text}"
      - "^ (remove|delete|scrap) [the] [move] {move:own_move} [move] $"
    examples: {delete the custom move Pray: text=Pray}
