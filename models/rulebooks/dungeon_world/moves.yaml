# What the two Dungeon World games share. Each game's own file fills in where they differ.
source: Dungeon World, Basic Moves

rules:
  stats:
    str: strength
    dex: dexterity
    con: constitution
    int: intelligence
    wis: wisdom
    cha: charisma
  debilities: {weak: str, shaky: dex, sick: con, stunned: int, confused: wis, scarred: cha}
  hazards: {bruises: d4, blood: d6, bones: d8, lethal: d10}
  gm_moves:
    - tell them a truth that they will not like
    - show signs of something coming
    - hurt someone
    - take away something that they rely on
    - let their own move backfire
    - split them up
    - give one of them a moment that suits their talents
    - show the drawback of their gear or their calling
    - dangle a chance, with or without a price
    - leave someone with only hard choices
    - say what it will cost, and ask whether they go on
    - let the place itself act

moves:
  Hack and Slash:
    kind: basic
    text: Fight a foe who is fighting back, hand to hand.
    phrases:
      - (hack|hacks|hacking|hacked) [and|n] (slash|slashes|slashing|slashed)
      - (hackandslash|h and s|hns)
    plain: [(hack|hacks)]
    fiction:
      - (attack|attacks|stab|stabs|slash|slashes|punch|punches|smash|smashes|wallop|wallops)
      - (swing|swings|lunge|lunges|charge|charges|strike|strikes|slice|slices|hack|hacks) at
      - (swing|swings) (a|my|his|her|their) (sword|axe|hammer|club|mace|staff|blade|shortsword)
      - (take|takes) a (swing|stab|swipe) at
    examples: [Lux hacks and slashes the Ogre, give me a hack & slash, "that's a hack n slash"]
    counterexamples: [hack and slash is for a foe who fights back, he has a hacking cough]
    roll: str
    attack: melee
    success:
      text: A clean blow, and the enemy's misses.
      do:
        - damage:
            bonuses:
              - to: damage
                label: Extra d6
                when: if they let the enemy strike back
                amount: 1d6
                then:
                  - &counterattack
                    needs: [target_up]
                    offer:
                      label: Counterattack
                      text: the enemy deals its damage
                      do: [damage: {by: target, to: self}]
    partial:
      text: The blow lands, and the enemy strikes back.
      do: [damage: {}, *counterattack]

  Volley:
    kind: basic
    text: Shoot or throw at a foe from a distance.
    phrases: [(volleys|volleying|volleyed)]
    fiction:
      - (shoot|shoots)
      - (fire|fires|loose|looses|put|puts) (an|my|his|her|another) (arrow|bolt|bow|crossbow)
      - (take|takes|line up|lines up) a shot
      - (fire|fires|aim|aims) at
      - (aim|aims) (my|his|her|their) (bow|crossbow)
      - (throw|throws|hurl|hurls) (a|my|his|her|their) (dagger|knife|spear|axe|rock)
    examples: [Brianne volleys the Ogre, "okay, roll volley"]
    counterexamples: [a volley of arrows darkens the sky, could I volley from here]
    roll: dex
    attack: ranged
    success: {text: A clear shot., do: [damage: {}]}
    partial: {text: "It hits, at a price.", pick: 1, do: [damage: {}]}

  Defy Danger:
    kind: basic
    text: >-
      Act in the teeth of a threat, or bear up under a calamity. STR to force through, DEX to be
      quick, CON to endure, INT to think fast, WIS to keep your nerve, CHA to charm.
    phrases: ["(defy|defies|defying|defied) [the|some|that|this] danger"]
    plain: [(defy|defies|dd)]
    examples: [they defy danger with dex, "Brianne, give me a defy danger", Lux defies with str]
    counterexamples: ["there's no call to defy danger here", they defy the king]
    roll: any
    success: {text: "They do it, and the threat passes them by."}
    partial: {text: "They falter. Offer less than they wanted, a price, or a hard choice."}

  Defend:
    kind: basic
    text: Stand guard over someone or something. The hold goes when you attack or move off.
    plain: [(defend|defends|defending)]
    fiction:
      - (step|steps|jump|jumps) in front of
      - (protect|protects|guard|guards|(stand|stands) (guard|in defense of|in defence of))
    examples: [Lux defends Avon, give me a defend]
    counterexamples: ["they'll defend the bridge to the last", a hard place to defend]
    roll: con
    target: ally
    success: {do: [gain: {pool: defend, amount: "3", reset: true}]}
    partial: {do: [gain: {pool: defend, amount: "1", reset: true}]}

  Spout Lore:
    kind: basic
    text: Search your memory for what you know of something.
    phrases: ["(spout|spouts|spouting|spouted) [some|a little|more] (lore|lores)"]
    plain: [(spout|spouts)]
    fiction: ["(recall|recalls|remember|remembers) what (i|he|she|they) (know|knows)"]
    examples: [Avon spouts lore, go ahead and spout lore on the crest]
    counterexamples: [that was from your spout lore last week, water pours from the spout]
    roll: int
    success: {text: Tell them something interesting that helps right now.}
    partial: {text: Tell them something interesting; finding its use is their job.}

  Discern Realities:
    kind: basic
    text: Study a place, a person or a situation closely.
    phrases: ["(discern|discerns|discerning|discerned) [some|the|all the] (realities|reality)"]
    plain: [(discern|discerns)]
    fiction:
      - (search|searches|searching|examine|examines|inspect|inspects|study|studies) (the|this|that)
      - (look|looks|looking|poke|pokes) around
    examples: [Avon discerns realities, sounds like discern reality]
    counterexamples: [you can barely discern a shape, if you searched that would be discern realities]
    roll: wis
    options:
      - {label: Past, text: "what went on here lately?"}
      - {label: Next, text: "what is coming?"}
      - {label: Threat, text: "what should I watch for?"}
      - {label: Value, text: "what here could I use or sell?"}
      - {label: Power, text: "who holds the reins here?"}
      - {label: Deceit, text: "what here is other than it seems?"}

  Parley:
    kind: basic
    phrases: [(parleys|parleying|parleyed|parlay|parlays|parlaying)]
    examples: [Lux parleys with the Ogre, sounds like a parlay]
    counterexamples: ["you can't parley without leverage"]
    roll: cha

  Aid or Interfere:
    kind: basic
    text: Help or hinder another character's roll. Add your bonds with them.
    phrases: ["(aid|aids) [or|and|slash] (interfere|interferes|assist)"]
    plain:
      - (aid|aids|aiding|aided|assist|assists|assisting|helps|is helping) => options=aid
      - (interfere|interferes|interfering|hinder|hinders) => options=interfere
    fiction: ["(help|helping) (him|her|them|you|out) => options=aid"]
    examples: [Avon aids Lux, Lux interferes with Avon, roll aid or interfere]
    counterexamples: [nobody comes to their aid, the gods never interfere]
    roll: bond
    target: ally
    success: {pick: 1}
    partial: {text: "It works, but they share the danger or the cost.", pick: 1}

  Last Breath:
    kind: special
    source: Dungeon World, Special Moves
    text: At 0 HP you stand before Death. Roll 2d6 and add nothing.
    phrases: ["[take|takes|draw|draws] [your|his|her|their|my] last breath"]
    examples: [Avon takes his last breath, roll last breath]
    counterexamples: [one more hit would mean last breath]
    roll: nothing
    procedure: last_breath
    success: {text: "Death lets go, this time."}
    partial: {text: Death offers a bargain. Say what it is.}
    miss: {text: Death has marked them. You say when it comes.}

  Undertake a Perilous Journey:
    kind: special
    source: Dungeon World, Special Moves
    text: >-
      Cross hostile country to a known place. Three jobs (trailblazer, scout, quartermaster) each
      roll WIS once for the whole way, and everyone eats a ration a day.
    phrases:
      - "[undertake|undertakes|undertaking] [a|the] perilous journey"
      - (undertake|undertakes|undertaking) a journey
    plain: [journey]
    examples: [we undertake a perilous journey of 3 days, "that's a perilous journey"]
    counterexamples: [it was a long journey]
    procedure: perilous_journey

  Trailblazer:
    kind: job
    text: Find the way on a perilous journey.
    phrases: ["(trailblaze|trailblazes|trailblazing|trail blazer|blazes [the] trail|navigates)"]
    examples: [Lux is the trailblazer, Lux blazes the trail]
    roll: wis
    partial: {text: The way takes as long as expected.}
    miss: {text: Perhaps they are lost or delayed.}

  Scout:
    kind: job
    text: Watch for trouble on a perilous journey.
    phrases: [(scouts|scouting)]
    examples: [Brianne scouts]
    roll: wis
    partial: {text: Nothing takes the party by surprise.}
    miss: {text: Perhaps they walk into an ambush.}

  Quartermaster:
    kind: job
    text: Mind the food on a perilous journey.
    phrases: [(quartermasters|quarter master)]
    examples: [Avon is quartermaster]
    roll: wis
    partial: {text: The food lasts as expected.}
    miss: {text: Perhaps food is lost or spoiled.}
