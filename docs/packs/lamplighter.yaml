# yaml-language-server: $schema=pack.schema.json
format: 2
name: Lamplighter
text: A playbook for someone who keeps the dark at bay, and what waits in that dark.
games: [unlimited]

playbooks:
  Lamplighter:
    text: A keeper of lamps who burns Oil to dazzle foes and hearten friends.
    hp: 16
    load: 9
    damage: d6
    stats: {str: 0, dex: 1, con: 1, int: 0, wis: 2, cha: -1}
    starting: [trim_the_wick, flare]
    backgrounds: [street_warden, lighthouse_born]
    advanced: [warm_glow, soot_cloak, burning_oil]
    drives:
      - {label: Beacon, text: lead someone out of danger}
      - {label: Witness, text: bring a hidden wrong to light}
    bonds:
      - {label: Lost, text: "I found {name} in the dark, and have never asked why."}
      - {label: Shadow, text: "{name} keeps to the edge of my light."}
    gear: [rations, storm_lantern]
    kits:
      - name: weapon
        options:
          - {label: Pole, items: [staff]}
          - {label: Knife, items: [dagger, adventuring_gear]}

moves:
  Trim the Wick:
    text: Take a quiet moment to tend your lamp, and hold Oil.
    phrases: ["(trims|trimming) [the|her|his|their] wick"]
    examples: [Lux trims her wick]
    counterexamples: [if Lux trims her wick we can go on]
    roll: wis
    success: {text: It burns clear., do: [gain: {pool: oil, amount: 3, reset: true}]}
    partial: {text: It smokes., do: [gain: {pool: oil, amount: 1, reset: true}]}
    pool:
      id: oil
      name: Oil
      spend:
        - label: Light the way
          text: a friend has advantage on their next roll
          do: [grant: {to: ally, bonus: {edge: advantage, lasts: once}}]
        - {label: Reveal, text: the GM shows one thing that the dark was hiding}

  Flare:
    text: Throw the shutter open in a foe's face.
    phrases: [(flares|dazzles)]
    examples: [Lux dazzles the Ogre]
    roll: dex
    success: {text: It reels., do: [mark: {name: dazzled, to: target}]}
    partial: {text: "It reels, but everything nearby has seen you.", do: [mark: {name: dazzled, to: target}]}

  Street Warden:
    text: You have +1 to Discern Realities in a town.
    bonuses: [{moves: [discern_realities], amount: 1, when: in a town}]

  Lighthouse Born:
    text: You grew up hauling oil up stairs, and have +2 Load.
    bonuses: [{to: load, amount: 2}]

  Warm Glow:
    text: Your lamp's warmth closes wounds.
    adds:
      - move: trim_the_wick
        options: [{label: Warmth, text: heal someone 1d6, do: [heal: {amount: 1d6, to: anyone}]}]

  Soot Cloak:
    text: While you hold Oil, you have +1 armor.
    bonuses: [{to: armor, amount: 1, needs: [holds oil]}]

  Burning Oil:
    text: You deal +1d4 damage to a dazzled foe.
    bonuses: [{to: damage, amount: 1d4, needs: [target_marked dazzled]}]

  # A move that everyone has.
  Feel Your Way:
    kind: special
    text: Cross a place with no light at all.
    phrases: ["(feel|feels) (her|his|their|my) way"]
    examples: [Avon feels his way]
    roll: wis
    success: {text: You get there.}
    partial: {text: "You get there, but drop something or make a noise."}

monsters:
  Wick Moth:
    hp: 4
    attack: smothering wings
    damage: d4
    tags: [horde, tiny, hand]
    instinct: to put out every flame
    moves: [Snuff a light, Fill the air with blinding dust]

items:
  storm lantern: {cost: 12, weight: 1, text: No wind or rain puts it out.}
