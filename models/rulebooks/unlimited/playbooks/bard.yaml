source: Unlimited Dungeons, The Bard

playbooks:
  Bard:
    hp: 16
    load: 9
    damage: d6
    stats: {str: -1, dex: 1, con: 0, int: 1, wis: 0, cha: 2}
