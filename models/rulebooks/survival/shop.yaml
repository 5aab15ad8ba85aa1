# Prices are in silver pieces and weights in stones.
source: The d20 survival game, equipment

items:
  tinderbox: {cost: 5, weight: 0.25}
  cooking pot: {words: [pot], cost: 5, weight: 1}
  frying pan: {words: [pan], cost: 5, weight: 1}
  small tent: {words: [tent, tent for 1, tent for one], text: Sleeps one., cost: 25, weight: 1}
  large tent: {words: [tent for 2, tent for two], text: Sleeps two., cost: 50, weight: 2}
  fishing set: {words: [fishing rod], cost: 50, weight: 2, tags: [fishing]}
  rations: {words: [ration, food], text: One feeds one for a day., cost: 5, weight: 1, tags: [ration]}
  waterskin: {words: [water], text: Holds a day's water., cost: 5, weight: 1, tags: [water]}
  healing herbs:
    words: [herbs]
    text: Four doses, for a Healer to give.
    cost: 100
    weight: 1
    bundle: 4
    tags: [loose]
    use: [{needs: [healer], mark: {name: herbs, to: anyone}}]
  pipeweed:
    text: Four doses, for a Counselor to give.
    cost: 100
    weight: 1
    bundle: 4
    tags: [loose]
    use: [{needs: [counselor], mark: {name: pipeweed, to: anyone}}]

  caltrops: {words: [caltrops bag, bag of caltrops], cost: 10, weight: 1}
  torch: {text: Burns for an hour., cost: 1, weight: 0.25, burns: 3600}
  oil flask:
    words: [oil, flask of oil, flasks of oil]
    text: Feeds a lamp for four hours.
    cost: 10
    weight: 0.25
    burns: 14400
  lamp: {words: [lantern], cost: 10, weight: 1}
  rope: {cost: 10, weight: 1}
  grappling hook: {cost: 10, weight: 1}
  chain: {cost: 50, weight: 1}
  padlock: {words: [lock, lockpad], cost: 100, weight: 0.25}
  manacles: {cost: 20, weight: 1}
  crowbar: {cost: 20, weight: 1}
  mirror: {cost: 100, weight: 0.25}

  backpack: {text: Doubles what you can carry. Only one counts., cost: 20, tags: [pack, bag]}
  scroll case: {cost: 10}
  vial case: {cost: 10}
  waterproof bag: {words: [bag], cost: 100, tags: [bag]}
  waterproof backpack: {cost: 200, tags: [pack, bag]}

  donkey: {cost: 100, carries: 10}
  mule: {cost: 200, carries: 15}
  horse: {cost: 500, carries: 20}
  raft: {text: Carries two people., cost: 100, seats: 2}
  boat: {text: Carries four people., cost: 500, seats: 4}

  shield:
    text: Takes a hand. Counts twice against the front of a shield wall.
    cost: 50
    weight: 1
    armor_bonus: 2
    tags: [shield]
  gambeson: {text: A minute to put on or off., cost: 100, weight: 1, armor_bonus: 2, tags: [worn]}
  mail:
    words: [chainmail, chain mail]
    text: Only counts over a gambeson. A minute to put on or off; disadvantage to swim.
    cost: 1000
    weight: 1
    armor_bonus: 2
    tags: [worn, over gambeson]

  javelin: {text: Thrown with no penalty., cost: 5, weight: 1, tags: [melee, thrown]}
  spear:
    text: Strikes from behind a shield wall. It cannot be stowed.
    cost: 10
    weight: 2
    tags: [melee, in hand]
  light axe: {words: [axe, hand axe], cost: 50, weight: 1, tags: [melee]}
  heavy axe: {words: [battle axe], cost: 100, weight: 2, tags: [melee, heavy, two-handed]}
  dagger:
    words: [knife]
    text: Light, but heavy with advantage. It uses the better of STR and DEX.
    cost: 20
    weight: 0.25
    tags: [melee, light, precise]
  shortsword: {words: [short sword, sword], cost: 100, weight: 1, tags: [melee]}
  longsword: {words: [long sword], cost: 150, weight: 2, tags: [melee, heavy, two-handed]}
  sling: {cost: 2, weight: 0.25, tags: [ranged]}
  bow: {cost: 200, weight: 2, tags: [ranged, heavy, two-handed]}

  # Found, and not for sale.
  trap: {words: [snare], weight: 1, tags: [trap]}
  green rations: {words: [green ration, greens, berries], weight: 1, tags: [ration, raw]}
  red rations: {words: [red ration, meat, raw meat, venison, rabbit, boar meat], weight: 1, tags: [ration, raw]}
  blue rations: {words: [blue ration, fish, raw fish], weight: 1, tags: [ration, raw]}
