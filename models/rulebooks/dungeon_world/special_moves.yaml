# The moves between fights. Each game's between_fights.yaml fills in where they differ.
source: Dungeon World, Special Moves

moves:
  Make Camp:
    kind: special
    text: >-
      Settle in for the night and eat a ration each. Set watches if there is danger. Unbroken
      sleep heals half of max HP, and anyone with the XP may level up.
    phrases:
      - "(make|makes|making|pitch|pitches|set up|sets up) [a|our] camp"
      - (rest|rests|settle in|bed down) for the night
      - (camp|camps|bed down) for the night
    plain: [(camp|camps) here]
    examples: [we make camp, we make camp in the dungeon, we camp for the night]
    counterexamples: [the goblin camp lies to the north, "you can't make camp here"]
    procedure: make_camp

  Take Watch:
    kind: special
    text: Something nears the camp while you are on watch.
    phrases: ["(take|takes|taking|keep|keeps|stand|stands) [the] [first|second|third|last] watch"]
    examples: [Brianne takes watch, Lux keeps watch]
    counterexamples: [they watch the road]
    roll: wis
    partial: {text: "The camp wakes just too late, with arms and armor and little more."}
    miss: {text: Whatever is out there catches the camp unawares.}

  Recover:
    kind: special
    text: >-
      Rest in safety and comfort. One day restores all HP. Every three days end a debility, or
      every two in a healer's care.
    phrases: [(recuperate|recuperates)]
    plain: [(recover|recovers|recovering)]
    examples: [Lux recovers for 3 days, we recover for a week]
    counterexamples: [they never did recover the crown]
    procedure: recover

  End of Session:
    kind: special
    phrases:
      - end of [the] session
      - (end|ends|ending|wrap up) (the|this|our) session
      - the session (ends|is over)
    examples: [end of session, "let's end the session"]
    procedure: end_of_session

  Level Up:
    kind: special
    phrases: [(levels|leveling|levelling) up, (gain|gains) a level, levelup]
    examples: [Lux levels up, Avon gains a level]
    counterexamples: ["you can't level up yet"]
    procedure: level_up

  Bolster:
    kind: special
    text: >-
      Study or train in your free time. A week earns 1 preparation and a month 3. When it pays
      off, spend 1 for +1 to a roll, once a roll.
    plain: [(bolster|bolsters|bolstering)]
    examples: [Avon bolsters for a week]
    counterexamples: [more guards come to bolster the gate]
    procedure: bolster
    pool: {id: preparation, name: preparation}
    bonuses:
      - label: Preparation
        amount: "1"
        when: if it pays off here
        needs: [holds preparation]
        then: [gain: {pool: preparation, amount: "-1"}]

  Carouse:
    kind: special
    text: Celebrate a triumph. It costs 100 coins, and each further 100 is +1 to the roll.
    phrases: [(carouses|carousing), "(throw|throws) a [big] party"]
    examples: [Lux carouses, Lux throws a big party]
    roll: nothing
    stake: 100
    success: {pick: 3}
    partial: {pick: 1}
    miss: {text: The party gets badly out of hand., pick: 1}
    options:
      - {label: Friend, text: they win over a useful NPC, words: [ally]}
      - {label: Rumor, text: they get wind of an opportunity, words: [rumors]}
      - {label: Information, text: they learn something useful}
      - {label: Unscathed, text: "nobody ensnares, bewitches or fools them"}

  Supply:
    kind: special
    text: Shop for something rare or magical. Common goods need no roll, and sell at list price.
    phrases: ["(shop|shops) for something (rare|special)"]
    plain: [supply]
    examples: [Lux rolls supply, Avon shops for something rare]
    counterexamples: [the water supply is poisoned]
    roll: cha
    success: {text: "They find it, and the price is fair."}
    partial: {text: "It costs more, or they make do with something like it."}

  Recruit:
    kind: special
    text: Let it be known that you are hiring.
    phrases: ["(look|looks|looking) (for|to hire) (hirelings|followers|recruits)"]
    plain: [(recruit|recruits|recruiting)]
    examples: [Lux recruits, Avon looks for hirelings]
    counterexamples: [a raw recruit guards the door]
    roll: nothing

  Outstanding Warrants:
    kind: special
    text: Come back to a civilized place where you once made trouble.
    phrases: [outstanding warrant]
    plain: [warrants]
    examples: [Lux rolls outstanding warrants]
    counterexamples: [that hardly warrants a roll]
    roll: cha
    success: {text: "Their deeds are known, and so is their face."}
    partial: {text: "Their face is known, and there is a catch.", pick: 1, gm: true}
    options:
      - {label: Warrant, text: the law wants them arrested}
      - {label: Bounty, text: there is a price on their head}
      - {label: Friend, text: someone dear to them suffers for what they did}
