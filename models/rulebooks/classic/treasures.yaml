# Property, bribes, gifts, hoards and magic items. Using a `lasting` item does not use it up.
source: Dungeon World, Equipment

items:
  hovel: {cost: 20, service: true}
  cottage: {cost: 500, service: true}
  house: {cost: 2500, service: true}
  mansion: {cost: 50000, service: true}
  keep: {cost: 75000, service: true}
  castle: {cost: 250000, service: true}
  grand castle: {cost: 1000000, service: true}
  upkeep: {text: A building costs 1% of its price each month., service: true}

  peasant dowry:
    words: [dowry]
    <<: &haggled {service: true, haggle: true}
    cost: 20
  protection money: {<<: *haggled, text: For a small business., cost: 100}
  government bribe: {<<: *haggled, cost: 50}
  compelling bribe: {<<: *haggled, cost: 80}
  offer you can't refuse: {<<: *haggled, words: [irresistible offer], cost: 500}

  peasant gift: {cost: 1}
  fine gift: {cost: 55}
  noble gift: {cost: 200}
  ring: {cost: 75}
  cameo: {cost: 75}
  finery: {cost: 105}
  fine tapestry: {words: [tapestry], text: The best cost more., cost: 350}
  king's crown: {words: [crown, crown fit for a king], cost: 5000}

  goblin's stash: {cost: 2}
  lizardman's trinkets: {cost: 5}
  priceless sword: {cost: 80}
  orc warchief's tribute: {cost: 250}
  dragon's mound: {words: [dragon's hoard], text: Coins and gems., cost: 130000}

  Argo-Thaan:
    words: [holy avenger]
    text: >-
      A paladin deals d12 with it, has every paladin move, and can wound anything Evil. Its touch
      is agony to the Evil, and it is awkward for anyone else.
    weight: 2
    tags: [magical, lasting, close]
    bonuses: [{to: damage, die: d12, needs: [wields argo_thaan, playbook paladin]}]
  Arrows of Acheron:
    text: They hit though the archer is blind, and crumble in sunlight.
    weight: 1
    tags: [magical, ammo]
  Axe of the Conqueror-King:
    text: The bearer's hirelings have +1 Loyalty.
    weight: 1
    tags: [magical, lasting, close]
    bonuses: [{moves: [order_hirelings], amount: "1"}]
  Barb of the Black Gate:
    text: Nailed into a corpse, it vanishes, and only Death can raise that body.
    tags: [magical]
  Bag of Holding:
    text: It holds anything and weighs nothing. Rummage in the Bag to get something out.
    tags: [magical, lasting, bottomless]
  Burning Wheel:
    text: Call on the Wheel to meet a god, at a price. Then it bursts into real flames.
    weight: 2
    tags: [magical, lasting]
  Captain Bligh's Cornucopia:
    words: [cornucopia]
    text: Blow it, and all in earshot have a meal.
    weight: 1
    tags: [magical, lasting]
  Carcosan Spire:
    text: A spear that spots and wounds what plain weapons cannot. It brings alien dreams.
    weight: 3
    tags: [magical, lasting, reach, thrown]
  Cloak of Silent Stars:
    text: Defy Danger with any stat, however absurd. It works once for each stat.
    weight: 1
    bundle: 6
    tags: [magical]
  Coin of Remembering:
    text: Spend it to learn one forgotten fact, or else to see who still knows it.
    tags: [magical]
  Common Scroll:
    text: Its spell works with no roll, if you can cast it or your class lists it.
    tags: [magical]
  Devilsbane Oil:
    text: >-
      On a weapon, for some hours, it unbinds beings of the outer planes. On a threshold or in a
      ring it bars them for a day.
    tags: [magical]
  Earworm Wax:
    text: Dripped in an ear, it gives 3 hold. Each buys one wholly true answer.
    tags: [magical]
    use: [gain: {pool: earworm, amount: "3"}]
  Echo:
    text: Opened, it warns of one great danger, and later lets any one roll be made again.
    tags: [magical]
    use:
      - remind: Tell them of a great danger and the way around it.
      - gain: {pool: echo}
  Epoch Lens:
    text: It shows an object's maker and origin.
    weight: 1
    tags: [magical, lasting]
  Farsight Stone:
    text: Gaze into the Stone to watch a far place.
    weight: 1
    tags: [magical, lasting]
  Fiasco Codex:
    text: Read the Codex for 2 or 3 hours. It answers each reader once.
    tags: [magical, lasting]
  Flask of Breath:
    text: It never runs out of fresh air, and holds nothing else.
    tags: [magical, lasting]
  Folly Held Aloft:
    words: [wax wings]
    text: Strap on these wings to Take Wing.
    weight: 1
    tags: [magical, lasting]
  Immovable Rod:
    text: Its button fixes it in place, even in the air, and frees it again.
    tags: [magical, lasting]
  Infinite Book:
    text: Consulted for Spout Lore, a 12+ also brings the way out of a problem.
    weight: 1
    tags: [magical, lasting]
  Inspectacles:
    text: On a 10+ to Discern Realities, the three questions may be any that sight can answer.
    tags: [magical, lasting]
    bonuses:
      - moves: [discern_realities]
        then: [{needs: [tier success], remind: Any three questions that sight can answer.}]
  Ku'meh Maneuver:
    text: A book of strategy. Study the Maneuver on first finishing it.
    weight: 1
    tags: [magical, lasting]
  Lamented Memento:
    words: [memento]
    text: Give it to Death, and Last Breath counts as a 10+.
    tags: [magical]
    bonuses:
      - label: Memento
        moves: [last_breath]
        tier: success
        when: if they give it up
        then: [supply: {item: lamented_memento, amount: "-1"}]
  Lodestone Shield:
    text: A hold from Defend disarms one foe whose weapon is metal.
    weight: 1
    armor_bonus: 1
    tags: [magical, lasting, shield]
  Map of the Last Patrol:
    text: It shows where all who have bled on it are, within its borders.
    tags: [magical, lasting]
  Ned's Head:
    text: Each night the skull names one who wishes its owner ill. It vanishes if they die.
    weight: 1
    tags: [magical, lasting]
  Nightsider's Key:
    text: It opens any door to a trespasser. Go unnoticed and take nothing, and none ever know.
    tags: [magical, lasting]
  Sacred Herbs:
    text: Burn the Herbs for a vision. A bundle has two or three uses.
    bundle: 3
    tags: [magical]
  Sartar Duck:
    text: Any audience follows the bearer's stories, whatever its language.
    tags: [magical, lasting]
  Tears of Annalise:
    text: Two who swallow the pair share strong feelings, until one draws the other's blood.
    tags: [magical]
  Teleportation Room:
    text: Stand inside and name a place to Teleport.
    tags: [magical, lasting, slow]
  Timunn's Armor:
    text: It passes for fashionable clothes in any company.
    weight: 1
    armor: 1
    tags: [magical, lasting]
  Titus' Truthful Tallow:
    words: [truthful tallow]
    text: Nobody in its light can lie, though they may evade or say nothing.
    tags: [magical, lasting]
  Tricksy Rope:
    text: It obeys spoken orders.
    weight: 1
    tags: [magical, lasting]
  Sterling Hand:
    text: A silver hand that takes a lost one's place, and serves as a silver weapon.
    tags: [magical, lasting, near]
  Vellius's Gauntlets:
    text: The wearer never drops a thing or loses their grip unless they mean to.
    weight: 1
    tags: [magical, lasting]
  Violation Glaive:
    text: On a 10+ to Hack and Slash, take the foe's attack to fill it with any emotion.
    weight: 2
    tags: [magical, lasting, reach]
    bonuses:
      - moves: [hack_and_slash]
        needs: [wields violation_glaive]
        then:
          - needs: [tier success]
            offer:
              label: Instill
              text: the foe feels what they choose, and strikes back
              do: [damage: {by: target, to: self}]
  Vorpal Sword:
    text: Each wound costs the foe something of its choice, for good.
    weight: 2
    piercing: 3
    tags: [magical, lasting, close]
    bonuses:
      - to: damage
        needs: [wields vorpal_sword]
        then: [remind: "The foe picks an item, an edge or a limb, and loses it for good."]

moves:
  Defend:
    source: Dungeon World, Basic Moves
    adds:
      - move: defend
        needs: [carries lodestone_shield]
        options: [{label: Disarm, text: the shield pulls away one foe's metal weapon}]

  Spout Lore:
    source: Dungeon World, Basic Moves
    effects:
      - hook: [great]
        moves: [spout_lore]
        needs: [carries infinite_book]
        do: [remind: "If they consulted the Infinite Book, give them the way out of a problem."]

  Rummage in the Bag:
    kind: special
    text: Fetch something out of a Bag of Holding.
    phrases: ["(rummages|reach|reaches) (in|into) (the|my|his|her|their) bag of holding"]
    examples: [Lux reaches into her bag of holding]
    roll: wis
    success: {text: It comes straight to hand.}
    partial: {pick: 1}
    options:
      - {label: Slow, text: "the right thing, after a long search"}
      - {label: Similar, text: "at once, something like it that the GM picks"}

  Call on the Wheel:
    kind: special
    text: Hold the Burning Wheel and name a god.
    phrases: ["(call|calls) on the [burning] wheel"]
    examples: [Lux calls on the burning wheel]
    roll: con
    success: {text: The god hears them. They pick a score to drop to the next modifier down.}
    partial: {text: The god hears them. You pick a score to drop to the next modifier down.}

  Gaze into the Stone:
    kind: special
    text: Name a place and look for it in a Farsight Stone.
    phrases: ["(gaze|gazes) into the [farsight] stone"]
    examples: [Avon gazes into the farsight stone]
    roll: wis
    success: {text: They see it clearly while they concentrate.}
    partial: {text: "They see it, and something else now watches them through the stone."}

  Read the Codex:
    kind: special
    text: Spend 2 or 3 hours on the Fiasco Codex. It answers each reader once.
    phrases: ["(read|reads) [from] the [fiasco] codex"]
    examples: [Avon reads the fiasco codex]
    roll: wis
    success: {pick: 2}
    partial: {pick: 1}
    options:
      - {label: Best chance, text: "where does my best chance lie just now?"}
      - {label: Betrayal, text: "whom would it pay me to betray?"}
      - {label: False friend, text: "which ally is not to be trusted?"}

  Take Wing:
    kind: special
    text: Fly on the wings called Folly Held Aloft.
    phrases: [takes wing, "(fly|flies) (on|with) the wax wings"]
    examples: [Lux takes wing, Lux flies on the wax wings]
    roll: dex
    success: {text: "They fly well, for as long as they wish."}
    partial: {pick: 1}
    miss: {text: They get up there. You say how they come down.}
    options:
      - {label: Brief, text: the flight is soon over}
      - {label: Erratic, text: there is no telling where it goes}

  Study the Maneuver:
    kind: special
    text: Finish the Ku'meh Maneuver for the first time.
    phrases: ["(study|studies|finishes) the [ku'meh] maneuver"]
    examples: [Avon studies the maneuver]
    roll: int
    success: {do: [gain: {pool: kumeh, amount: "3"}]}
    partial: {do: [gain: {pool: kumeh}]}
    miss: {text: "You hold 1, for -2 on a roll by them or by one who took their advice."}

  Burn the Herbs:
    kind: special
    text: Breathe the smoke of Sacred Herbs, and think of a person, place or thing.
    phrases: ["(burn|burns|smoke|smokes) the sacred herbs"]
    examples: [Avon smokes the sacred herbs]
    roll: wis
    success:
      text: A clear vision tells them something true and useful.
      do: &burned [{needs: [carries sacred_herbs], supply: {item: sacred_herbs, amount: "-1"}}]
    partial: {text: "The vision is on the subject, but murky.", do: *burned}
    miss: {text: Ask for their greatest fear. They must tell the truth., do: *burned}

  Teleport:
    kind: special
    text: Name a place from inside a Teleportation Room.
    phrases: ["(enter|enters) the teleportation room"]
    examples: [Avon enters the teleportation room]
    counterexamples: [I wish we could teleport]
    roll: int
    success: {text: They land on the very spot.}
    partial: {text: "They land somewhere safe and close, which you pick."}
    miss: {text: "They land somewhere unsafe, and perhaps not as they were."}

  # Nobody takes these: they say what an item's hold buys.
  Strategic Advice:
    text: Spend the hold from the Ku'meh Maneuver on advice.
    pool:
      id: kumeh
      spend: [{label: Advise, text: "roll to aid a companion, however far away"}]

  Earworm:
    text: Spend the hold from Earworm Wax on questions.
    pool:
      id: earworm
      spend: [{label: Whole truth, text: they answer one question and keep nothing back}]

  Echoing:
    text: Spend the hold from the Echo to have any one roll made again.
    pool:
      id: echo
      spend: [{label: Second try, text: undo anyone's roll and make it again}]
