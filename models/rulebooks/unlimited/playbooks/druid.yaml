source: Unlimited Dungeons, The Druid

playbooks:
  Druid:
    hp: 16
    load: 7
    damage: d6
    stats: {str: 0, dex: 1, con: 1, int: 0, wis: 2, cha: -1}
