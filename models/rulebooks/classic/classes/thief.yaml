source: Dungeon World, The Thief

playbooks:
  Thief:
    hp: 6
    load: 9
    damage: d8
    stats: {str: 8, dex: 16, con: 9, int: 12, wis: 13, cha: 15}
