source: Unlimited Dungeons, The Cleric

playbooks:
  Cleric:
    hp: 16
    load: 9
    damage: d6
    stats: {str: 1, dex: -1, con: 1, int: 0, wis: 2, cha: 0}
