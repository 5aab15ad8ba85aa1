source: Unlimited Dungeons, The Fighter

playbooks:
  Fighter:
    hp: 20
    load: 12
    damage: d6+2
    stats: {str: 2, dex: 1, con: 1, int: 0, wis: 0, cha: -1}
    starting: [armored]

moves:
  Armored:
    text: Clumsy armor does not hinder you.
    bonuses: [ignores: clumsy]
