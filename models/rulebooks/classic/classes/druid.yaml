source: Dungeon World, The Druid

playbooks:
  Druid:
    hp: 6
    load: 6
    damage: d6
    stats: {str: 12, dex: 13, con: 15, int: 9, wis: 16, cha: 8}
