source: Unlimited Dungeons, The Ranger

playbooks:
  Ranger:
    hp: 18
    load: 10
    damage: d6+1
    stats: {str: 0, dex: 2, con: 1, int: 0, wis: 1, cha: -1}
