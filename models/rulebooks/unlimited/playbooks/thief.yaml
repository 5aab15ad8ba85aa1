source: Unlimited Dungeons, The Thief

playbooks:
  Thief:
    hp: 16
    load: 9
    damage: d6+1
    stats: {str: -1, dex: 2, con: 0, int: 0, wis: 1, cha: 1}
