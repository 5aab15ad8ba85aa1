# The wizard's list. Light and True Seeing, which clerics share, are here too.
source: Dungeon World, Wizard Spells

spells:
  Light:
    levels: {wizard: 0, cleric: 0}
    text: A touched item is a cold torch while you are near.
  Unseen Servant:
    levels: {wizard: 0}
    ongoing: true
    text: An invisible porter with Load 3. Harm or distance ends it.
  Prestidigitation:
    levels: {wizard: 0}
    text: Tweak a touched item's looks, or show a crude illusion.

  Contact Spirits:
    levels: {wizard: 1}
    text: A spirit is called up and must answer one question.
  Detect Magic:
    levels: {wizard: 1}
    text: For a moment you sense which things here are magical.
  Telepathy:
    levels: {wizard: 1}
    ongoing: true
    text: Talk mind to mind with one person whom you touch.
  Charm Person:
    levels: {wizard: 1}
    ongoing: true
    text: A touched person is your friend until hurt or betrayed.
  Invisibility:
    levels: {wizard: 1}
    ongoing: true
    bars_casting: true
    text: A touched ally is unseen until they attack. No casting.
  Magic Missile:
    levels: {wizard: 1}
    words: [magic missiles]
    text: Bolts of force do 2d4 damage to a single foe.
    do: [damage: {amount: 2d4}]
  Alarm:
    levels: {wizard: 1}
    text: You know who crosses your circle, until you next prepare.

  Dispel Magic:
    levels: {wizard: 3}
    text: End a lesser spell, or damp a great one while you stay.
  Visions Through Time:
    levels: {wizard: 3}
    text: A reflection shows a grim portent, and a way to hinder it.
  Fireball:
    levels: {wizard: 3}
    words: [fire ball]
    text: 2d6 damage, past armor, to the target and all near it.
    do: [damage: {amount: 2d6, tags: [ignores_armor]}]
  Mimic:
    levels: {wizard: 3}
    ongoing: true
    bars_casting: true
    text: Wear a touched person's shape until hurt. No wizard moves.
  Mirror Image:
    levels: {wizard: 3}
    text: When attacked, a d6 of 4+ loses your double in your place.
    do:
      - grant: {bonus: {to: harm, negate: true, lasts: once, when: if a d6 shows 4 or more}}
  Sleep:
    levels: {wizard: 3}
    text: 1d4 foes in sight, picked by the GM, drop off to sleep.
    do: [run: show_roll 1d4 creatures]

  Cage:
    levels: {wizard: 5}
    ongoing: true
    ends_on_cast: true
    text: >-
      Nothing passes the bars until you next cast. You must keep it in sight, and the captive hears
      what you think.
  Contact Other Plane:
    levels: {wizard: 5}
    text: Talk with a being of another plane until either stops.
  Polymorph:
    levels: {wizard: 5}
    text: A touched creature has a new shape until you next cast.
    do:
      - choose:
          pick: 3
          fewer: true
          gm: true
          options:
            - {label: Unstable, text: the shape will not hold for long}
            - {label: New mind, text: its thinking changes too}
            - {label: Side effect, text: the shape has a gift or flaw that nobody meant}
  Summon Monster:
    levels: {wizard: 5}
    ongoing: true
    taxing: true
    text: A helper with +1 stats, 1 HP, your damage and 1d6 traits.
    do:
      - run: summon 1
      - gain: {pool: traits, amount: 1d6, reset: true}
      - choose:
          pick: traits
          options:
            - {label: Talent, text: one stat is +2, do: [run: summon_trait stat]}
            - {label: Careful, text: it takes no foolish risks}
            - {label: Fierce, text: it deals 1d8, do: [run: summon_trait damage d8]}
            - label: Tough
              text: +2 HP per caster level
              do: [run: summon_trait hp prepare_spells_level+prepare_spells_level]
            - {label: Adapted, text: it has a handy feature}
      - gain: {pool: traits, amount: "0", reset: true}

  Dominate:
    levels: {wizard: 7}
    ongoing: true
    bars_casting: true
    text: 1d4 hold over a touched mind, -1 if it is hurt. No casting.
    do: [gain: {pool: dominate, amount: 1d4, reset: true}]
  True Seeing:
    levels: {wizard: 7, cleric: 5}
    ongoing: true
    taxing: true
    text: No illusion or disguise fools you. A wizard's lie ends it.
  Shadow Walk:
    levels: {wizard: 7}
    text: Shadows take the party to a place told in a word per level.
  Contingency:
    levels: {wizard: 7}
    text: >-
      Store one known spell of level 5 or less. It goes off unrolled when you wish, or on a trigger
      told in a word per level.
  Cloudkill:
    levels: {wizard: 7}
    ongoing: true
    text: Each wound in the fog brings another 1d6, past armor.
    do:
      - grant:
          to: party
          bonus:
            to: damage
            when: if the target is in the fog
            lasts: ongoing
            tied: Cloudkill
            then: [damage: {amount: 1d6, by: nobody, tags: [ignores_armor]}]

  Antipathy:
    levels: {wizard: 9}
    ongoing: true
    taxing: true
    text: One kind or alignment of creature flees the target's sight.
  Alert:
    levels: {wizard: 9}
    text: You learn when one chosen event happens, and may watch it.
  Soul Gem:
    levels: {wizard: 9}
    text: A gem holds a dying creature's soul. Moves on it take +1.
    do:
      - grant: {to: party, bonus: {amount: "1", lasts: ongoing, when: against the trapped soul}}
  Shelter:
    levels: {wizard: 9}
    ongoing: true
    text: A hut or a castle that only magic harms, until you leave.
  Perfect Summons:
    levels: {wizard: 9}
    text: A creature that you name or describe is brought to you.

# Nobody takes this move: it says what the hold from Dominate buys.
moves:
  Domination:
    text: Spend the hold from Dominate to work the victim like a puppet.
    pool:
      id: dominate
      tied: Dominate
      spend:
        - label: Speak
          text: they say a few words for you
          do: &last_hold [{needs: [not holds dominate], unmark: {name: Dominate}}]
        - {label: Hand over, text: they give up what they are holding, do: *last_hold}
        - {label: Assault, text: they go for a target that you pick, do: *last_hold}
        - {label: Confess, text: they answer one question honestly, do: *last_hold}

  Summoned Traits:
    text: Counts the traits still to choose for a creature that a spell has called up.
    pool: {id: traits, name: traits}
