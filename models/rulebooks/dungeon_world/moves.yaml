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
  unarmed_while: [shifted]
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
      - (attack~|stab~|slash~|wallop~|impale~|skewer~|decapitate~|behead~|headbutt~|pummel~|clobber~|bludgeon~|cleave~|stomp~ on) !([<some>] <no_foe>)
      - (hit~|fight~|strike~|cut~|chop~|club~|bash~|kick~|punch~|smash~|smack~|slam~|charge~|tackle~|slice~|engage~|rush~|whack~|bite~|claw~|maul~|gut~|jab~|kill~|spear~|crush~|strangle~|choke~|elbow~|hack~|knife~|brain~|deck~|swat~) &<foe>
      - (swing~|lunge~|charge~|strike~|slice~|hack~|swipe~|thrust~|chop~|jab~|lash~|claw~|leap~|rush~|come~) *(out|away|back|down|again|wildly|directly|right|straight|hard|forward|in) at
      - (swing~|lunge~|strike~|charge~) [in|again|back] $
      - (swing~|lunge~|strike~|slice~|cut~|chop~|hack~|bite~|lay~|tear~|wade~|tackle~|slam~|barrel~) (into|through|for|on|down on) &<foe>
      - (swing~|thrust~|plunge~|drive~|bury~|sink~|jam~|ram~|stick~|slam~|smash~|jab~) [with] <some> [_] <arms>
      - (bring~|put~|run~|shove~|slide~|dig~) <some> [_] <arms> [right|straight] (down|into|through|across|around|in (his|her|its|the))
      - (take~|make~) <a> [_] (swing|stab|swipe|slash|whack|attack|strike|lunge) &(at <foe>|with|$)
      - charge~ *(forward|in|straight|right|across the _) (at|into|towards|toward)
      - (run~ <them> through|finish~ <them> off|knock~ <them> (out|down|over)|take~ <them> down|beat~ <them> up)
      - (take~|lop~) (off (his|her|its|their)|(his|her|its|their) &(_ off)) (head|arm|leg|hand)
      - (go~ for|slit~) (the|his|her|its|their) (throat|neck|head|legs|eyes|heart|kill)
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
      - (shoot~|snipe~) !([<them>] [<some>] [_] <no_foe>|up|you)
      - (fire~|loose~|put~|send~|launch~|nock~|notch~|release~|sink~|unleash~|aim~|plant~) [off] <some> [_] <missile> !(away|down|back|on|in my)
      - (take~|line~ up|get~ off) (<a>|the|my) [_] shot !of
      - (fire~|aim~) [back|again|off|away|right|blindly] (at|on|into|for|towards|toward)
      - (fire~|loose~|open~ fire|take~ aim|let~ (fly|loose)) &($|,|as|when|again|twice|with|at|if)
      - (let~ <a> arrow (fly|go|loose)|draw~ [back] <their> bow [back] and|pick~ <them> off)
      - (throw~|hurl~|fling~|chuck~|toss~|whip~) <some> [_] (dagger|daggers|knife|knives|spear|axe|rock|javelin|stone|hatchet) !(to|down|away|aside)
    examples: [Brianne volleys the Ogre, "okay, roll volley"]
    counterexamples: [a volley of arrows darkens the sky, could I volley from here]
    roll: dex
    attack: ranged
    success: {text: A clear shot., do: [damage: {}]}
    partial: {text: "It hits, at a price.", pick: 1, do: [damage: {}]}

  Defy Danger:
    fiction:
      - (dodge~|sidestep~|evade~)
      - (dive~|roll~|jump~|leap~|duck~|get~|tumble~) (out of the way|clear|aside|for cover)
      - (leap~|jump~|vault~|swing~) (across|over) the (gap|chasm|pit|ravine|fire|flames)
      - (sneak~|slip~|creep~) past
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
      - (step~|jump~|leap~|dive~|get~|stand~|move~|(put~|throw~|place~|position~|plant~) <self>) [in] (in front of|between|in the way)
      - (protect~|guard~|shield~|cover~) &(him|her|them|{_:characters})
      - (protect~|guard~) &(the|this|that|our|my)
      - stand~ (guard|firm|<their> ground|in defense of|in defence of|over &{_:characters})
      - (hold~ the (line|door|doorway|bridge)|(raise~|lift~) <their> shield|(block~|take~) the (blow|attack|hit) for)
    examples: [Lux defends Avon, give me a defend]
    counterexamples: ["they'll defend the bridge to the last", a hard place to defend]
    roll: con
    target: ally
    success: {do: [gain: {pool: defend, amount: "3", reset: true}]}
    partial: {do: [gain: {pool: defend, amount: "1", reset: true}]}

  Spout Lore:
    kind: basic
    text: Search your memory for what you know of something.
    phrases: ["(spout|spouts|spouting|spouted) [me|us] [some|a little|more|that] (lore|lores)"]
    plain: [(spout|spouts|spouting)]
    fiction:
      - (recall~|remember~|think~ (about|back to|over)) (what|everything|anything) (i|he|she|they) (know|knows|have|learned|read)
      - (rack~|wrack~|search~|consult~|dig~ through) <their> (brain|brains|memory|memories|knowledge)
      - (think~ back|cast~ <their> mind back|(recall|remember) (anything|if|whether))
      - have (read|heard) (about|of) (this|these|them) [_] before
    examples: [Avon spouts lore, go ahead and spout lore on the crest]
    counterexamples: [that was from your spout lore last week, water pours from the spout]
    roll: int
    success: {text: Tell them something interesting that helps right now.}
    partial: {text: Tell them something interesting; finding its use is their job.}

  Discern Realities:
    kind: basic
    text: Study a place, a person or a situation closely.
    phrases: ["(discern|discerns|discerning|discerned) [some|the|all the|those|these] (realities|reality)"]
    plain: [(discern|discerns|discerning)]
    fiction:
      - (search~|examine~|inspect~|study~|investigate~|scan~|scrutinize~|survey~) &(the|this|that|these|those|it|him|her|them|his|their|for|around|through|$)
      - (look~|poke~|snoop~|nose~|feel~) (around|closer|closely|more closely)
      - (take~|have~|get~) a (closer|close|good|careful|better|hard) look
      - ((take~|have~) a look around|look~ (the|this|that) _ over)
      - (look~|check~|watch~|listen~) for [any|some] (clues|signs|anything|tracks|a way|weaknesses|a weak|hidden|secret)
      - (size~ (<them> up|up)|check~ out the (room|area|place|body)|get~ a read on|figure~ out what (s|is) [<adverb>] (going on|happening))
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
    fiction: ["(threaten~|blackmail~|bribe~|intimidate~|convince~|persuade~|(bargain~|negotiate~) with) &<foe>"]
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
    fiction:
      - help~ &(him|her|them|you|out|with|by|{_:characters}|$) => options=aid
      - (lend~ [<them>] a hand|give~ <them> a (hand|boost)|back~ <them> up) => options=aid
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
