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
