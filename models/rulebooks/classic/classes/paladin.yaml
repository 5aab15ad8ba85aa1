source: Dungeon World, The Paladin

playbooks:
  Paladin:
    hp: 10
    load: 12
    damage: d10
    stats: {str: 16, dex: 8, con: 13, int: 9, wis: 12, cha: 15}
    starting: [armored]
