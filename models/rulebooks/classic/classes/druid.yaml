source: Dungeon World, The Druid

playbooks:
  Druid:
    text: A child of the wild, who speaks with beasts and wears their shapes.
    hp: 6
    load: 6
    damage: d6
    stats: {str: 12, dex: 13, con: 15, int: 9, wis: 16, cha: 8}
    starting: [born_of_the_soil, by_nature_sustained, spirit_tongue, shapeshifter, studied_essence]
    backgrounds: [druid_elf, druid_human, druid_halfling]
    advanced:
      - hunters_brother
      - red_of_tooth_and_claw
      - communion_of_whispers
      - barkskin
      - eyes_of_the_tiger
      - shed
      - thing_talker
      - formcrafter
      - elemental_mastery
      - balance
      - embracing_no_form
      - doppelgangers_dance
      - blood_and_thunder
      - the_druid_sleep
      - world_talker
      - stalkers_sister
      - formshaper
      - chimera
      - weather_weaver
    drives:
      - {label: Chaotic, text: wreck something that stands for civilization}
      - {label: Good, text: foster the growth of a thing or a person}
      - {label: Neutral, text: put an end to an unnatural threat}
    bonds:
      - {label: Prey, text: "{name} has the scent of prey."}
      - {label: Omen, text: "Great peril trails {name}, the spirits say."}
      - {label: Rite, text: "{name} has seen one of my land's hidden rites."}
      - {label: Blood, text: "{name} and I are bound by shared blood."}
    gear: [token of the land]
    kits:
      - name: defenses
        options:
          - label: Hide armor
            items: [{item: hide armor, change: {weight: 1, armor: 1, tags: [worn]}}]
          - label: Wooden shield
            items: [{item: shield, change: {name: wooden shield, weight: 1}}]
      - name: armament
        options:
          - {label: Shillelagh, items: [shillelagh]}
          - {label: Staff, items: [staff]}
          - {label: Spear, items: [{item: spear, change: {tags: [close, thrown, near]}}]}
      - name: gear
        options:
          - {label: Adventuring gear, items: [adventuring_gear]}
          - {label: Poultices and herbs, items: [poultices_and_herbs]}
          - {label: Halfling pipeleaf, items: [halfling_pipeleaf]}
          - {label: Antitoxin, items: [{item: antitoxin, count: "3"}]}

moves:
  Elf:
    id: druid_elf
    text: The Great Forest is your land, besides any other.
    examples: [Omar uses Elf]

  Human:
    id: druid_human
    text: Any farm or household animal is among your shapes.
    examples: [Omar uses Human]

  Halfling:
    id: druid_halfling
    text: Your songs make a camp heal the whole party 1d6 more.
    examples: [Omar uses Halfling]
    effects: [{hook: [camp], needs: [not said sleepless], do: [heal: {amount: 1d6, to: party}]}]

  Born of the Soil:
    text: One land lends you the shapes of its animals, and leaves a tell that shows in them all.
    picks:
      - id: land
        name: land
        options:
          - {label: The Great Forests, words: [great forests, forests, forest]}
          - {label: The Whispering Plains, words: [whispering plains, plains]}
          - {label: The Vast Desert, words: [vast desert, desert]}
          - {label: The Stinking Mire, words: [stinking mire, mire]}
          - {label: The River Delta, words: [river delta, delta]}
          - {label: The Depths of the Earth, words: [depths of the earth, depths]}
          - {label: The Sapphire Islands, words: [sapphire islands, islands]}
          - {label: The Open Sea, words: [open sea, sea]}
          - {label: The Towering Mountains, words: [towering mountains, mountains]}
          - {label: The Frozen North, words: [frozen north, north]}
          - {label: The Blasted Wasteland, words: [blasted wasteland, wasteland]}
      - {id: tell, name: tell, examples: [antlers, a spotted hide, leafy hair, crystal eyes]}

  By Nature Sustained:
    text: You live without food or drink, and never use a ration.
    bonuses: [ignores: hunger]

  Spirit Tongue:
    text: You understand the animals of your land, and the kin of any that you have studied.
    fiction: ["(speak~|talk~) (with|to) the (beasts|animals)"]
    examples: [Omar speaks with the animals]

  Shapeshifter:
    text: >-
      Become an animal of your land or your studies, gear and all. Each of the shape's moves, which
      the GM names, costs 1 hold. With none left you change back.
    phrases: ["(shapeshift|shapeshifts|shapeshifting|shape shift|shape shifts)"]
    plain: [shapeshifter, (change|changes|shift|shifts) (shape|form)]
    fiction:
      - "change~ <their> shape"
      - "(turn~|transform~|shift~|change~|morph~) [<self>|back] into (<a>|the|some|my|one of) !([_] <no_beast>) _"
      - "become~ <a> [_] [_] (animal|bear|wolf|bird|cat|dog|hawk|eagle|owl|boar|snake|mouse|rat|fish|horse|lion|panther|cougar|fox|bat|spider|goose|crow|deer|elk)"
      - "(take~|assume~) [on] the (form|shape) of"
    examples: [Omar shapeshifts, Omar changes shape, roll shapeshifter]
    counterexamples: [the mayor might be a shapeshifter]
    roll: wis
    # Leaving the old shape first ends whatever was tied to it.
    success:
      do:
        - &revert {unmark: {name: shifted}}
        - &shift {mark: {name: shifted}}
        - gain: {pool: shapeshifter, amount: "3", reset: true}
    partial: {do: [*revert, *shift, gain: {pool: shapeshifter, amount: "2", reset: true}]}
    miss:
      text: They change shape all the same.
      do: [*revert, *shift, gain: {pool: shapeshifter, amount: "1", reset: true}]
    pool:
      id: shapeshifter
      tied: shifted
      spend:
        - label: Animal move
          text: one of the shape's moves
          do: [{<<: *revert, needs: [not holds shapeshifter]}]

  # Part of Shapeshifter. It stands apart because it takes no roll.
  Natural Form:
    kind: special
    text: A shapeshifter changes back at will, and loses any hold.
    phrases:
      - (revert|reverts) [back] to (my|his|her|their) (normal|natural|own|true) (form|shape)
    plain: [natural form, reverts, (change|changes) back]
    examples: [Omar reverts, Omar changes back, Omar reverts to his normal form]
    counterexamples: [the land reverts to the crown]
    success: {do: [*revert]}

  Studied Essence:
    text: Meditate on an animal's spirit, and its kind joins your shapes.
    phrases: ["(study|studies) (the|its) essence"]
    fiction: ["contemplate~ (an|the) animal spirit", "learn~ a new (form|shape)"]
    examples: [Omar studies its essence, Omar contemplates an animal spirit]
    success: &study {do: [pick: forms]}
    picks: [{id: forms, name: studied forms, count: 0, examples: [owl, otter, boar, viper]}]

  Hunter's Brother:
    text: Learn one of the ranger's moves.
    borrows: {playbooks: [ranger], starting: true}

  Red of Tooth and Claw:
    text: In the shape of a dangerous animal, your damage die is a d8.
    needs_pool: shapeshifter
    bonuses:
      - &claws
        to: damage
        label: Claws
        die: d8
        needs: [marked shifted]
        when: if the shape is a dangerous one

  Communion of Whispers:
    text: Linger in a place and ask its spirits for a vision.
    fiction: ["call~ (on|upon) the spirits of the land", "commune~ with the (land|spirits)"]
    examples: [Omar communes with the land, roll communion of whispers]
    roll: wis
    success: {text: Give them a clear and useful vision.}
    partial: {text: Give them a vision that is hard to read.}
    miss:
      text: Give them a vision that shakes them.
      do: [grant: {bonus: {amount: "-1", lasts: once}}]

  Barkskin:
    text: You have +1 armor, except while off the ground (marked airborne or flying).
    bonuses: [{to: armor, amount: "1", needs: [not marked airborne, not marked flying]}]

  Eyes of the Tiger:
    text: Daub one animal at a time with earth or blood, and see what it sees from any distance.
    fiction: ["(mark~|daub~) (an|the) animal"]
    examples: [Omar marks an animal]
    success: {do: [mark: {name: seeing through an animal}]}

  Shed:
    text: Hurt in another shape, you may change back and take no damage.
    examples: [Omar uses Shed]
    counterexamples: [there is a shed behind the house]
    needs_pool: shapeshifter
    bonuses:
      - {to: harm, negate: true, needs: [marked shifted], when: and change back, then: [*revert]}

  Thing-Talker:
    text: >-
      Plants, rocks and beings made of them are as animals to you, to talk to, study and become.
      Such a shape is a true copy, or a rough figure that walks.
    fiction: ["(speak~|talk~) (with|to) the (stones|rocks|plants|trees)"]
    examples: [Omar speaks with the stones]

  Formcrafter:
    text: In each new shape, you pick a stat to have +1 ongoing and the GM one to have -1.
    needs_pool: shapeshifter
    effects:
      - hook: [rolled]
        moves: [shapeshifter]
        last: true
        do:
          - grant: {ask_stat: +1 to, bonus: {amount: "1", lasts: ongoing, tied: shifted}}
          - grant:
              ask_stat: "at the GM's word, -1 to"
              bonus: {amount: "-1", lasts: ongoing, tied: shifted}

  Elemental Mastery:
    text: Set a task for earth, air, fire or water.
    fiction:
      - "call~ (on|upon) the [primal] spirits of (fire|water|earth|air)"
      - "call~ (on|upon) the elements"
    examples: [Omar calls on the spirits of fire, roll elemental mastery]
    roll: wis
    success: {pick: 2}
    partial: {pick: 1}
    miss: {text: The calling brings a catastrophe.}
    options:
      - {label: Effect, text: what they wanted happens}
      - {label: No price, text: nature takes nothing in return}
      - {label: Control, text: the spirits stay in hand}

  Balance:
    text: Dealing damage gives you 1 Balance. By touch, each Balance spent heals 1d4.
    plain: [balance]
    fiction: ["channel~ the spirits of life"]
    examples: [Omar channels the spirits of life]
    counterexamples: [you lose your balance]
    target: ally
    success:
      do:
        - {needs: [not holds balance], remind: They hold no Balance to spend.}
        - {needs: [holds balance], heal: &touch {amount: 1d4, to: anyone}}
        - {needs: [holds balance], gain: {pool: balance, amount: "-1"}}
    pool:
      id: balance
      name: Balance
      spend: [{label: Healing touch, text: someone heals 1d4, do: [heal: *touch]}]
    effects: [{hook: [dealt], do: [gain: {pool: balance}]}]

  Embracing No Form:
    text: Each new shape comes with 1d4 more hold.
    from_level: 6
    needs_pool: shapeshifter
    effects:
      - hook: [rolled]
        moves: [shapeshifter]
        last: true
        do: [gain: {pool: shapeshifter, amount: 1d4}]

  Doppelgänger's Dance:
    id: doppelgangers_dance
    text: Study a person to wear their very likeness. Hiding your tell is -1 ongoing in that shape.
    phrases: [doppelganger s dance, doppelgangers dance]
    fiction: ["take~ [on] (his|her|their) (likeness|face)"]
    examples: ["Omar uses doppelganger's dance"]
    from_level: 6
    needs_pool: shapeshifter
    success: *study
    effects:
      - hook: [rolled]
        moves: [shapeshifter]
        last: true
        do:
          - offer:
              label: Hide the tell
              text: -1 ongoing in this shape
              do:
                - grant: {bonus: {label: hidden tell, amount: "-1", lasts: ongoing, tied: shifted}}

  Blood and Thunder:
    text: In the shape of a dangerous animal, your damage die is a d10.
    from_level: 6
    replaces: red_of_tooth_and_claw
    needs_pool: shapeshifter
    bonuses: [{<<: *claws, die: d10}]

  The Druid Sleep:
    text: Once, in safety and at the GM's price in time and more, make a second land your own.
    phrases: ["druid sleep"]
    fiction: ["attune~ [<self>] to a new land"]
    examples: [Omar attunes to a new land, Omar uses the druid sleep]
    from_level: 6
    pool: {id: attunement, name: attunement, most: "1", starts_full: true}
    success:
      do:
        - {needs: [not holds attunement], remind: They have had their one sleep.}
        - {needs: [holds attunement], pick: land}
        - {needs: [holds attunement], gain: {pool: attunement, amount: "-1"}}

  World-Talker:
    text: Fire, water, air and earth are as animals to you, to talk to, study and become.
    fiction: ["(speak~|talk~) (with|to) the elements"]
    examples: [Omar speaks with the elements]
    from_level: 6
    requires: thing_talker

  Stalker's Sister:
    text: Learn another of the ranger's moves.
    from_level: 6
    requires: hunters_brother
    borrows: {playbooks: [ranger], starting: true}

  Formshaper:
    text: Each new shape has +1 armor or +1d4 damage, as you choose.
    from_level: 6
    requires: formcrafter
    needs_pool: shapeshifter
    effects:
      - hook: [rolled]
        moves: [shapeshifter]
        last: true
        do:
          - choose:
              options:
                - label: Tough
                  text: +1 armor
                  words: [armor]
                  do: [grant: {bonus: {to: armor, amount: "1", lasts: ongoing, tied: shifted}}]
                - label: Fierce
                  text: +1d4 damage
                  words: [damage]
                  do: [grant: {bonus: {to: damage, amount: 1d4, lasts: ongoing, tied: shifted}}]

  Chimera:
    text: One shape of yours may blend up to three, and each brings a move of its own.
    plain: [chimera]
    fiction: ["take~ a (merged|blended) (form|shape)"]
    examples: [Omar takes a merged form]
    counterexamples: [a chimera guards the pass]
    from_level: 6
    needs_pool: shapeshifter
    via: shapeshifter

  Weather Weaver:
    text: Under open sky at dawn, you name the day's weather.
    fiction: ["weave~ the weather"]
    examples: [Omar weaves the weather]
    from_level: 6
