source: Dungeon World, The Ranger

playbooks:
  Ranger:
    hp: 8
    load: 11
    damage: d8
    stats: {str: 12, dex: 16, con: 13, int: 9, wis: 15, cha: 8}
