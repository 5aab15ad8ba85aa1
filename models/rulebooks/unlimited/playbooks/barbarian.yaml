source: Unlimited Dungeons, The Barbarian

playbooks:
  Barbarian:
    hp: 24
    load: 10
    damage: d6+2
    stats: {str: 2, dex: 1, con: 1, int: -1, wis: 0, cha: 0}
    starting: [ironhide]

moves:
  Ironhide:
    text: 1 armor while you wear none and are within your Load. A shield is allowed.
    bonuses: [{to: armor, amount: "1", base: true, needs: [not armored, not encumbered]}]
