source: Dungeon World, The Wizard

playbooks:
  Wizard:
    hp: 4
    load: 7
    damage: d4
    stats: {str: 8, dex: 13, con: 12, int: 16, wis: 15, cha: 9}
