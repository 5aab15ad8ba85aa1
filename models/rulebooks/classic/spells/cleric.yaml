# The cleric's list. Light and True Seeing are in wizard.yaml.
source: Dungeon World, Cleric Spells

spells:
  Sanctify:
    levels: {cleric: 0}
    text: Food or water that you hold turns holy and wholesome.
  Guidance:
    levels: {cleric: 0}
    text: Your god's symbol silently points out what to do.

  Bless:
    levels: {cleric: 1}
    ongoing: true
    taxing: true
    ends_with_scene: true
    text: One fighter has +1 ongoing while they stay in the battle.
    do: [grant: {to: anyone, bonus: {amount: "1", lasts: ongoing, tied: Bless}}]
  Cure Light Wounds:
    levels: {cleric: 1}
    words: [cure light]
    text: Your touch heals 1d8.
    do: [heal: {amount: 1d8, to: anyone}]
  Detect Alignment:
    levels: {cleric: 1}
    text: Sense what here is Good, Evil, Lawful or Chaotic (pick one).
  Cause Fear:
    levels: {cleric: 1}
    ongoing: true
    taxing: true
    text: A creature with a mind dreads an object that you pick.
  Magic Weapon:
    levels: {cleric: 1}
    ongoing: true
    taxing: true
    text: The weapon in your hand gains +1d4 damage.
    do:
      - grant:
          bonus:
            to: damage
            amount: 1d4
            needs: [not making cast_a_spell]
            lasts: ongoing
            tied: Magic Weapon
  Sanctuary:
    levels: {cleric: 1}
    text: Within the bounds you sense malice, and healing is +1d4.
    do:
      - mark: {name: Sanctuary}
      - grant: {to: party, bonus: {to: healing, amount: 1d4, lasts: ongoing, tied: Sanctuary}}
  Speak With Dead:
    levels: {cleric: 1}
    words: [speak with the dead]
    text: A corpse answers three questions as well as it can.

  Animate Dead:
    levels: {cleric: 3}
    ongoing: true
    taxing: true
    text: A fresh corpse serves, with +1 stats, 1 HP and 1d4 traits.
    do:
      - run: summon 1
      - gain: {pool: traits, amount: 1d4, reset: true}
      - choose:
          pick: traits
          options:
            - {label: Talent, text: one stat is +2, do: [run: summon_trait stat]}
            - label: Tough
              text: +2 HP per caster level
              do: [run: summon_trait hp commune_level+commune_level]
            - {label: Clever, text: it can manage tricky tasks}
            - {label: Lifelike, text: it passes for alive for a couple of days}
      - gain: {pool: traits, amount: "0", reset: true}
  Cure Moderate Wounds:
    levels: {cleric: 3}
    words: [cure moderate]
    text: Your touch heals 2d8.
    do: [heal: {amount: 2d8, to: anyone}]
  Darkness:
    levels: {cleric: 3}
    ongoing: true
    taxing: true
    text: Unnatural gloom fills a place in sight.
  Resurrection:
    levels: {cleric: 3}
    text: The dead return, for time, help, money or a sacrifice.
    do: [run: resurrect]
  Hold Person:
    levels: {cleric: 3}
    text: A person can only talk, until hurt or you cast or leave.

  Revelation:
    levels: {cleric: 5}
    text: The GM makes matters clear. +1 forward to act on it.
    do: [grant: {bonus: {amount: "1", lasts: once, when: when acting on what was revealed}}]
  Cure Critical Wounds:
    levels: {cleric: 5}
    words: [cure critical]
    text: Your touch heals 3d8.
    do: [heal: {amount: 3d8, to: anyone}]
  Divination:
    levels: {cleric: 5}
    text: You see a named person, place or thing as if beside it.
  Contagion:
    levels: {cleric: 5}
    ongoing: true
    taxing: true
    text: A creature in sight has whatever disease you like.
  Words of the Unspeaking:
    levels: {cleric: 5}
    text: A touched object answers three questions.
  Trap Soul:
    levels: {cleric: 5}
    text: A gem holds a dying creature's soul. Moves on it take +1.
    do:
      - grant: {to: party, bonus: {amount: "1", lasts: ongoing, when: against the trapped soul}}

  Word of Recall:
    levels: {cleric: 7}
    text: A word brings you, and allies touching you now, back here.
  Heal:
    levels: {cleric: 7}
    text: Your touch heals as much as your own maximum HP.
    do: [heal: {amount: max_hp, to: anyone}]
  Harm:
    levels: {cleric: 7}
    text: A touched foe takes 2d8 and you take 1d6, both past armor.
    do:
      - damage: {amount: 2d8, tags: [ignores_armor]}
      - damage: {amount: 1d6, by: nobody, to: self, tags: [ignores_armor]}
  Sever:
    levels: {cleric: 7}
    ongoing: true
    taxing: true
    text: A limb comes off the target, with pain but no damage.
  Mark of Death:
    levels: {cleric: 7}
    text: Runes kill one reader, whose true name you must know.
  Control Weather:
    levels: {cleric: 7}
    text: In about a day, the weather you ask for comes for a few.

  Storm of Vengeance:
    levels: {cleric: 9}
    text: Your god sends any unnatural weather that you can think of.
  Repair:
    levels: {cleric: 9}
    text: All that one past event did to the target is undone.
  Divine Presence:
    levels: {cleric: 9}
    ongoing: true
    taxing: true
    text: Whoever comes near unbidden takes +1d10 with each wound.
    do:
      - grant:
          to: party
          bonus:
            to: damage
            amount: 1d10
            when: if the target came unbidden
            lasts: ongoing
            tied: Divine Presence
  Consume Unlife:
    levels: {cleric: 9}
    text: Destroy a mindless undead. Its HP heal you or an ally.
    do: [run: consume]
  Plague:
    levels: {cleric: 9}
    ongoing: true
    taxing: true
    text: A named settlement suffers a blight that suits your god.
