# The price list that both games share. `bundle` is how many uses or ammo come together.
source: Dungeon World, Equipment

items:
  ragged bow: {words: [bow, shortbow, short bow], cost: 15, weight: 2, tags: [near]}
  fine bow: {words: [longbow, long bow], cost: 60, weight: 2, tags: [near, far]}
  hunter's bow: {cost: 100, weight: 1, tags: [near, far]}
  crossbow: {cost: 35, weight: 3, damage: 1, tags: [near, reload]}
  arrows: {words: [arrow, ammo, bolts], cost: 1, weight: 1, bundle: 3, tags: [ammo]}
  elven arrows: {cost: 20, weight: 1, bundle: 4, tags: [ammo]}
  club: &club {cost: 1, weight: 2, tags: [close]}
  shillelagh: *club
  staff: {words: [quarterstaff], cost: 1, weight: 1, tags: [close, two-handed]}
  dagger: &dagger {cost: 2, weight: 1, tags: [hand]}
  shiv: *dagger
  knife: *dagger
  throwing dagger: {words: [throwing knife], cost: 1, tags: [thrown, near]}
  short sword: {words: [shortsword, sword], cost: 8, weight: 1, tags: [close]}
  axe: &axe {cost: 8, weight: 1, tags: [close]}
  warhammer: {<<: *axe, words: [war hammer, hammer]}
  mace: *axe
  spear: {cost: 5, weight: 1, tags: [reach, thrown, near]}
  flail: &flail {cost: 15, weight: 2, damage: 1, tags: [close]}
  long sword: {<<: *flail, words: [longsword]}
  battle axe: {<<: *flail, words: [battleaxe]}
  halberd: {cost: 9, weight: 2, damage: 1, tags: [reach, two-handed]}
  rapier: {cost: 25, weight: 1, tags: [close, precise]}
  dueling rapier:
    {words: [duelling rapier], cost: 50, weight: 2, piercing: 1, tags: [close, precise]}

  leather armor: {words: [leather, leathers], cost: 10, weight: 1, armor: 1, tags: [worn]}
  chainmail: {words: [chain mail, chain], cost: 10, weight: 1, armor: 1, tags: [worn]}
  scale mail: {words: [scale, scale armor], cost: 50, weight: 3, armor: 2, tags: [worn, clumsy]}
  plate: {words: [plate armor, plate mail], cost: 350, weight: 4, armor: 3, tags: [worn, clumsy]}
  shield: {cost: 15, weight: 2, armor_bonus: 1, tags: [shield]}

  adventuring gear:
    text: Each use is one handy, ordinary thing, such as rope or chalk.
    cost: 20
    weight: 1
    bundle: 5
  bandages:
    words: [bandage]
    text: A few minutes' work heals someone else 4 HP.
    cost: 5
    bundle: 3
    tags: [slow]
    use: [heal: {amount: "4", to: ally}]
  poultices and herbs:
    words: [poultice, poultices, herbs]
    text: Careful treatment heals 7 HP.
    cost: 10
    weight: 1
    bundle: 2
    tags: [slow]
    use: [heal: {amount: "7", to: anyone}]
  healing potion:
    words: [potion, potion of healing]
    text: Heals 10 HP, or ends one debility.
    cost: 50
    use:
      - {needs: [not debilitated], heal: {amount: "10"}}
      - needs: [debilitated]
        choose:
          options:
            - {label: Heal, text: 10 HP, words: [hp], do: [heal: {amount: "10"}]}
            - {label: Cure, text: end one debility, words: [debility], do: [cure: self]}
  keg of dwarven stout:
    words: [keg, dwarven stout]
    text: Shared freely, +1 to Carouse.
    cost: 10
    weight: 4
    bonuses:
      - label: Keg
        moves: [carouse]
        amount: "1"
        when: if everyone drinks from it
        then: [supply: {item: keg_of_dwarven_stout, amount: "-1"}]
  bag of books:
    words: [books, book]
    text: The right book is +1 to Spout Lore, for one use.
    cost: 10
    weight: 2
    bundle: 5
    bonuses:
      - label: Books
        moves: [spout_lore]
        amount: "1"
        when: if one is on the subject
        then: [supply: {item: bag_of_books, amount: "-1"}]
  antitoxin: {text: Cures one poison., cost: 10, use: [run: cure_poison]}
  rations: {words: [ration, dungeon rations, food], cost: 3, weight: 1, bundle: 5, tags: [ration]}
  personal feast: {cost: 10, weight: 1, tags: [ration]}
  dwarven hardtack:
    words: [hardtack]
    cost: 3
    weight: 1
    bundle: 7
    tags: [ration, requires dwarf]
  elven bread: {cost: 10, weight: 1, bundle: 7, tags: [ration]}
  halfling pipeleaf: {words: [pipeleaf], cost: 5, bundle: 6}

  oil of tagit:
    words: [tagit]
    text: Brings a light sleep.
    cost: 15
    tags: [poison, dangerous, applied]
    use: [mark: {name: oil of tagit, to: target}]
  bloodweed: {cost: 12, tags: [poison, dangerous, touch]}
  goldenroot:
    text: The victim trusts the next creature they see, until shown otherwise.
    cost: 20
    tags: [poison, dangerous, applied]
    use: [mark: {name: goldenroot, to: target}]
  serpent's tears:
    cost: 10
    tags: [poison, dangerous, touch]
    use:
      - mark: {name: serpent's tears, to: target}
      - grant:
          to: target
          bonus: {label: serpent's tears, to: harm, edge: advantage, lasts: ongoing}
