source: Dungeon World, The Cleric

playbooks:
  Cleric:
    hp: 8
    load: 10
    damage: d6
    stats: {str: 13, dex: 8, con: 15, int: 9, wis: 16, cha: 12}
