source: Unlimited Dungeons, 0-Level Characters

playbooks:
  Villager:
    text: An ordinary soul of level 0, who takes a playbook by living through the funnel.
    villager: true
    hp: 0
    load: 4
    damage: d4
    stats: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}
    starting: [know_your_stuff]

moves:
  Graduate:
    kind: special
    text: >-
      A villager who survives an adventure may pay 5 XP in downtime to take a playbook at level 1,
      and raise one modifier.
    phrases: [(graduates|graduating)]
    examples: [Lux graduates]
    procedure: graduation

  Know Your Stuff:
    text: >-
      Where the GM agrees that your trade helps, Discern Realities and Spout Lore have advantage.
      Given time and materials, the work of your trade needs no roll.
    fiction: ["know~ <their> stuff"]
    examples: [Lux knows her stuff]
    bonuses:
      - {moves: [spout_lore, discern_realities], edge: advantage, when: if it is about their trade}

  Smell Gold:
    text: Sniff the air, and the GM says whether gold is near.
    phrases: ["smells gold"]
    fiction: ["sniff~ for (gold|treasure)"]
    examples: [Lux sniffs for gold]

  Tread Lightly:
    text: Move with care, and your balance is flawless and your step weighs next to nothing.
    plain: [(tread|treads) lightly]
    fiction: ["tiptoe~"]
    examples: [Lux treads lightly]

  Make Friends:
    text: You need no leverage to Parley with civilized folk who are not hostile.
    plain: [(make|makes) friends]
    fiction: ["befriend~"]
    examples: [Lux makes friends]

  Hearty:
    text: A camp in a dungeon or a town costs you no ration.
    plain: [hearty]
    examples: [Lux uses Hearty]
    bonuses: [{ignores: hunger, moves: [make_camp], needs: [said dungeon town]}]

  Light Cantrip:
    <<: &cantrip
      roll: int
      success: {text: The cantrip works.}
      partial: {text: "The cantrip works, at a price.", pick: 1}
      options:
        - {label: Side effect, text: it has a flaw or a limit}
        - {label: Attention, text: they are noticed or put in a spot}
        - label: Disturbance
          text: disadvantage to cast until they rest
          do:
            - mark: {name: unfocused}
            - grant:
                bonus:
                  label: unfocused
                  moves: [light_cantrip, detect_magic, prestidigitation, cast_a_spell]
                  edge: disadvantage
                  lasts: ongoing
                  tied: unfocused
      effects: [{hook: [camp], needs: [marked unfocused], do: [unmark: {name: unfocused}]}]
    text: A thing you touch shines like a torch, until you end it or leave it behind.
    phrases: ["(cast|casts) light"]
    fiction: ["make~ <some> _ (glow|shine)"]
    examples: [Avon casts light]

  Detect Magic:
    <<: *cantrip
    text: The GM says what is magical here.
    phrases: [detects magic, (cast|casts) detect magic]
    fiction: ["(feel~|check~|look~) for magic"]
    examples: [Avon detects magic, Avon casts detect magic]

  Prestidigitation:
    <<: *cantrip
    text: Touch a thing to clean, soil, warm, cool, flavor or recolor it.
    phrases: [(cast|casts) prestidigitation]
    fiction: ["(clean~|warm~|cool~|recolor~) *_ with magic"]
    examples: [Avon casts prestidigitation]

# Villagers' gear that has a price or an effect of its own.
items:
  jewelry: {words: [jewellery], cost: 25}
  signet ring: {cost: 10}
  healing tonic:
    words: [tonic]
    text: A peddler's healing potion. Heals 1d8 HP.
    use: [heal: {amount: 1d8}]

funnel:
  graduation_cost: 5
  race_moves: {dwarf: smell_gold, elf: tread_lightly, halfling: make_friends, human: hearty}

  # In the order of the d100 table. Gear keeps its printed stats where the price list differs.
  # A lot with one weight for the whole has a `bundle` as large as its greatest count.
  occupations:
    - name: alewife
      gear:
        - {item: rolling pin, change: {weight: 1, tags: [close, awkward]}}
        - {item: ale, count: "2", change: &cask {weight: 2, bundle: 2, tags: [ration]}}
    - name: apiarist
      gear:
        - &long_staff {item: staff, change: {tags: [close, reach]}}
        - {item: honey jar, count: 1d4, change: {weight: 1}}
    - name: apothecary
      gear: [{item: sickle, change: {weight: 1, tags: [close, messy]}}, mortar and pestle]
    - name: baker
      gear:
        - {item: baking paddle, change: {weight: 1, tags: [reach, awkward]}}
        - &flour {item: sack of flour, change: {weight: 2}}
    - name: bard
      gear:
        - &knife {item: knife, change: {weight: 0}}
        - one_of:
            - singing voice
            - flute
            - {item: lute, change: {weight: 1}}
            - {item: horn, change: {weight: 1}}
    - {name: basketmaker, gear: [*knife, {item: sturdy basket, change: {weight: 1}}]}
    - {name: beggar, gear: [begging bowl, {item: coins, count: 1d4}]}
    - name: blacksmith
      gear: &smithy
        - &hammer {item: warhammer, change: {name: hammer}}
        - burlap sack
        - {item: iron ingot, count: 1d4, change: {weight: 1}}
    - name: boatwright
      gear:
        - &handaxe {item: handaxe, change: {weight: 1, tags: [close]}}
        - {item: plank, count: 2d4, change: {weight: 1}}
    - name: bowyer
      gear:
        - &shortbow {item: ragged_bow, change: {name: shortbow, weight: 1, tags: [near, far]}}
        - {item: arrows, count: "1"}
        - {item: stave and sinew set, count: 1d4, change: {weight: 1}}
    - name: bricklayer
      gear:
        - {item: trowel, change: {weight: 1, tags: [close, awkward]}}
        - {item: hod, change: {weight: 1}}
        - {item: brick, count: 2d4, change: {weight: 1}}
    - name: burglar
      gear: [{item: prybar, change: {weight: 1, tags: [close, awkward]}}, burlap sack]
    - name: butcher
      gear:
        - {item: cleaver, change: {weight: 1, tags: [hand, messy]}}
        - {item: salted beef, count: "4", change: &bulk_food {weight: 2, bundle: 4, tags: [ration]}}
    - {name: carpenter, gear: [*handaxe, {item: hand saw, change: {weight: 1}}]}
    - {name: cartwright, gear: [*handaxe, pushcart]}
    - {name: catchpole, gear: [club, shoulder bag, {item: coins, count: 2d6}]}
    - {name: chandler, gear: [staff, {item: candle, count: 2d4}]}
    - name: chapman
      gear:
        - staff
        - rucksack
        - one_of:
            - worthless baubles
            - {item: smoked fish, count: "2", change: {weight: 1, bundle: 2, tags: [ration]}}
            - {item: adventuring_gear, count: "2"}
            - jewelry
    - name: cheesemaker
      gear: [staff, burlap sack, {item: cheese, count: "4", change: *bulk_food}]
    - name: cobbler
      gear:
        - {item: tack hammer, change: {tags: [hand]}}
        - {item: pair of shoes, count: 1d4, change: {weight: 1}}
    - {name: constable, gear: [short_sword, {item: iron cuffs and key, change: {weight: 1}}]}
    - {name: courier, gear: [*knife, leather satchel, important letter]}
    - {name: crier, gear: [*knife, {item: plumed hat, change: &worn {tags: [worn]}}]}
    - name: crofter
      chances: 4
      gear:
        - &pitchfork {item: pitchfork, change: {weight: 1, tags: [close, reach]}}
        - one_of:
            - &turnips {item: turnips, count: "4", change: *bulk_food}
            - &potatoes {item: potatoes, count: "4", change: *bulk_food}
            - &onions {item: onions, count: "4", change: *bulk_food}
            - {item: oats, count: "4", change: *bulk_food}
    - name: ditch digger
      gear: [&shovel {item: shovel, change: {weight: 2, tags: [close, awkward]}}]
    - {name: dung carter, gear: [*shovel, pushcart of dung]}
    - name: miner
      race: dwarf
      gear:
        - &pick {item: pickaxe, change: {weight: 2, damage: 1, tags: [close]}}
        - {item: adventuring_gear, count: 1d4}
    - {name: smith, race: dwarf, gear: *smithy}
    - name: mason
      race: dwarf
      gear: [*hammer, {item: chisel, change: {weight: 1, tags: [hand, awkward]}}]
    - name: trapper
      race: dwarf
      gear: [*knife, burlap sack, {item: mole trap, count: 1d4, change: {weight: 1}}]
    - name: hunter
      race: elf
      gear: &archery [*shortbow, {item: arrows, count: 1d4, change: {bundle: 4}}]
    - {name: troubadour, race: elf, gear: [*knife, {item: elven lyre, change: {weight: 1}}]}
    - {name: wanderer, race: elf, gear: [*long_staff, {item: hooded cloak, change: *worn}]}
    - {name: weaver, race: elf, gear: [*knife, {item: bolt of silk, change: {weight: 2}}]}
    - name: executioner
      gear:
        - item: executioner's axe
          change: {weight: 2, damage: 1, tags: [close, two-handed, messy]}
        - {item: black hood, change: *worn}
    - {name: falconer, gear: [*knife, leather gauntlet, falcon]}
    - {name: ferry pilot, gear: [club, {item: pole, change: {tags: [10 feet]}}]}
    - name: fisherperson
      chances: 3
      gear: [*knife, &net {item: fishing net, change: {tags: [reach, thrown]}}]
    - {name: fletcher, gear: *archery}
    - {name: footpad, gear: [{item: sap, change: {tags: [hand, stun]}}, burlap sack]}
    - name: forager
      gear:
        - {item: sickle, change: {weight: 1, tags: [hand, messy]}}
        - burlap sack
        - {item: mushrooms, count: 1d4, change: &light_food {weight: 1, bundle: 4, tags: [ration]}}
    - {name: forester, gear: *archery}
    - name: goatherd
      chances: 3
      gear:
        - &crook {item: crook, change: {weight: 1, tags: [reach, awkward]}}
        - {item: goat, count: 1d4}
    - {name: gravedigger, gear: [*shovel]}
    - {name: brewer, race: halfling, gear: [staff, {item: beer, count: "2", change: *cask}]}
    - name: cook
      race: halfling
      gear:
        - {item: cleaver, change: {weight: 1, damage: 1, tags: [hand]}}
        - {item: meat pies, count: 1d4, change: *light_food}
    - name: crofter
      race: halfling
      gear:
        - *pitchfork
        - one_of: [*turnips, *potatoes, *onions, {item: bushel of pipeweed, change: {weight: 2}}]
    - name: gardener
      race: halfling
      gear: [{item: spade, change: {tags: [hand, awkward]}}, wheelbarrow]
    - {name: healer, gear: [staff, shoulder bag, {item: bandages, count: 1d4}]}
    - name: hedge wizard
      gear:
        - staff
        - belt pouch
        - one_of: [move: light_cantrip, move: detect_magic, move: prestidigitation]
    - {name: herald, gear: [short_sword, {item: trumpet, change: {weight: 1}}]}
    - name: herbalist
      gear: [staff, pouch, {item: poultices_and_herbs, count: 1d4, change: {weight: 0}}]
    - {name: hunter, chances: 3, gear: *archery}
    - name: innkeeper
      gear: [club, {item: provisions, count: 2d4, change: {weight: 2, bundle: 8, tags: [ration]}}]
    - {name: lantern maker, gear: [*hammer, lantern, flask of oil, flint and steel]}
    - {name: laundress, gear: [canvas sack, cake of soap]}
    - {name: miller, gear: [club, *flour]}
    - {name: miner, gear: [*pick, lantern, flask of oil, flint and steel]}
    - {name: monk, gear: [staff, holy symbol]}
    - name: netmaker
      gear: [*knife, *net, {item: rope, change: {weight: 2, tags: [50 feet]}}]
    - {name: noble, gear: [{item: long_sword, change: {weight: 1}}, signet_ring]}
    - {name: oxherd, gear: [{item: whip, change: {weight: 1, tags: [reach]}}, ox]}
    - name: peddler
      gear:
        - *knife
        - {item: rucksack, change: *worn}
        - one_of:
            - {item: pots and pans, change: {weight: 2}}
            - {<<: *knife, count: 2d4}
            - {item: adventuring_gear, count: 1d4, change: {weight: 2}}
            - {item: healing_tonic, count: 1d4}
    - {name: pilgrim, gear: [staff, holy symbol]}
    - {name: potter, gear: [club, burlap sack, {item: lump of clay, change: {weight: 2}}]}
    - {name: prostitute, gear: [*knife, flask of perfume]}
    - name: rat catcher
      gear: [club, burlap sack, {item: dead rat, count: 2d4, change: {weight: 1, bundle: 8}}]
    - {name: ropemaker, gear: [club, {item: long rope, change: {weight: 2, tags: [100 feet]}}]}
    - {name: scout, gear: [*knife, {item: cloak, change: *worn}]}
    - {name: scribe, gear: [{item: parchment, count: 2d4}, quill and ink]}
    - {name: shepherd, chances: 3, gear: [*crook, {item: sheep, count: 1d4}]}
    - {name: soothsayer}
    - {name: swineherd, chances: 3, gear: [*crook, {item: pig, count: 1d4}]}
    - name: tanner
      gear: [*knife, {item: animal hide, count: 2d4, change: {weight: 2, bundle: 8}}]
    - {name: thatcher, gear: [*handaxe, {item: straw sheaf, count: 1d4, change: {weight: 1}}]}
    - {name: tinker, gear: [tinker's tools]}
    - name: trapper
      chances: 3
      gear:
        - *knife
        - one_of:
            - {item: rat trap, count: 2d4}
            - {item: rabbit trap, count: 1d4, change: {weight: 2, bundle: 4}}
            - {item: snare, change: {weight: 1}}
            - {item: bear trap, change: {weight: 2}}
    - {name: undertaker, gear: [holy symbol, {item: coffin, change: {weight: 4}}]}
    - name: watchman
      chances: 3
      gear: [spear, {item: helmet, change: *worn}, lantern, flask of oil, flint and steel, horn]
    - {name: weaver, gear: [{item: bolt of fabric, count: 1d4, change: {weight: 1}}]}
    - name: woodsman
      chances: 3
      gear: [*handaxe, {item: firewood, count: 2d4, change: {weight: 1}}]

  bonds:
    - text: "I could learn a lot about {detail} from {name}."
      details: [love, anger, food, money, raising children, staying alive]
    - text: "I took offense when {name} {detail}."
      details: [spat on me, called me names, spoke ill of my mother, looked right through me]
    - text: "{name} takes it the wrong way when I say {detail}."
      details: [I hate them, I like them, they reek, they are the best of us]
    - text: "{name} is in my debt for {detail}."
      details: [their life, a favor, a kiss, a drink, 1d4 coins, a child]
    - text: "I cannot leave {name}, for {detail}."
      details: [we are family, they saved my life, they are my only friend, they own me]
    - text: "It is {name}'s fault that {detail}."
      details: [that thing was lost, I got into trouble, I lost my faith, somebody died]
    - text: "{name} has not had the truth from me about {detail}."
      details: [how I feel, where that thing is hidden, what I believe, my family]
    - text: "But for me, {name} would have been lost to {detail}."
      details: [deep water, the bottle, crime, a grave injury]
    - text: "{name} earned my respect by {detail}."
      details: [hearing me out, speaking plainly, making a sacrifice, showing discipline]
    - text: "I robbed {name} of that thing {detail}."
      details: [on an urge, to feed my family, to sell it, for practice]
    - text: "{name} shares my curiosity about {detail}."
      details: [far places, beasts and monsters, the wilds, magic]
    - text: "I rely on {name}, since {detail}."
      details: [an oath binds us, we are family, they are wise, I must]
    - text: "I mean to make {name} see the worth of {detail}."
      details: [my faith, honor, power, money, friendship, learning]
    - text: "I mean to keep {name} safe from {detail}."
      details: [the truth, black magic, their own folly, the rest of us]
    - text: "{name} needs my lessons on {detail}."
      details: [the gods, goodness, love, working together, the wilds, knowing one's place]
    - text: "It is time that {name} let go of {detail}."
      details: [the loved one they lost, their own errors, my errors, what we once had]
    - text: "{name} will do great things: {detail}."
      details: [the gods told me, it shines out of them, take my word, the rest of us are fools]
    - text: "{name} is hiding something about {detail}, and I will find it out."
      details: [a theft, their true home, "{other}", me]
    - text: "I am wary of {name}, who {detail}."
      details: [smells, looks down on us, is a fool, is wicked through and through]
    - text: "{name} frets over {detail}, and I will ease their mind."
      details: ["{other}", a missing loved one, money, what will become of us]
