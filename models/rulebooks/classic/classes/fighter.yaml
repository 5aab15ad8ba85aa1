source: Dungeon World, The Fighter

playbooks:
  Fighter:
    hp: 10
    load: 12
    damage: d10
    stats: {str: 16, dex: 13, con: 15, int: 9, wis: 12, cha: 8}
    starting: [armored]

moves:
  Armored:
    text: Clumsy armor does not hinder you.
    bonuses: [ignores: clumsy]
