source: Unlimited Dungeons, The Wizard

playbooks:
  Wizard:
    hp: 12
    load: 7
    damage: d6-1
    stats: {str: -1, dex: 1, con: 0, int: 2, wis: 1, cha: 0}
