Words:
  teach:
    usage: ['"leg it" means defy danger with dex', Bri means Brianne]
    summary: Teach a phrase or a nickname. It is kept with the campaign.
    typed_phrases:
      - "^ [teach|learn] [the phrase] {title} (means !(to|well|business|no harm)|stands for|<is> short for) {text}"
      - "^ when (i|we) say {title} (i|we) mean {text}"
      - "^ teach {title} (as|for) {text}"
      - "^ (call|nickname|alias) {actors:names} [as] {title} $"
      - "^ {actors:names} (<is> [also] (called|known as)|goes by) {title} $"
      - "^ {title} <is> [<a>] nickname for {actors:names} $"
    examples:
      leg it means defy danger with dex: title=leg it text=defy danger with dex
      call Brianne Bri: actor=Brianne title=Bri

  unteach:
    usage: [unteach leg it]
    summary: Forget a phrase or a nickname. "taught" lists them.
    typed_phrases: ["^ (unteach|forget the (phrase|nickname)) {title} $", "^ (taught|phrases|nicknames) $"]
    examples: {unteach leg it: title=leg it}

  why:
    usage: [why]
    looks: true
    summary: Show how the last line was read.
    at_table: true
    typed_phrases: ["^ why $"]
    examples: {"why?": ""}
