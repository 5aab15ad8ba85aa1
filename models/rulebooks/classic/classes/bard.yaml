source: Dungeon World, The Bard

playbooks:
  Bard:
    hp: 6
    load: 9
    damage: d6
    stats: {str: 8, dex: 15, con: 12, int: 13, wis: 9, cha: 16}
