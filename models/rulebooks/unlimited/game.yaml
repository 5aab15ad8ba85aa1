name: Unlimited Dungeons
text: A Dungeon World hack with advantage dice, nine playbooks and a funnel.
order: 1
engine: dungeon_world
chapters:
  - names.yaml
  - dungeon_world/*.yaml
  - unlimited/moves.yaml
  - unlimited/between_fights.yaml
  - unlimited/playbooks/*.yaml
  - unlimited/funnel.yaml
rules:
  hindrance: {edge: disadvantage}
  advancement:
    spread: [2, 1, 1, 0, 0, -1]
    level_cost: 10
    top_stat: 2
    peak_from_level: 6
    starting_advanced: 1
ready_party:
  - add Lux the fighter
  - give Lux scale mail, a long sword and 5 rations
  - add Avon the wizard
  - give Avon a staff and 5 rations
  - add Brianne the ranger
  - give Brianne leather armor, a fine bow, arrows and 5 rations
  - Lux, what do you do?
ready_foes:
  - add monster Ogre with 10 hp, 1 armor, d8+5 damage
first_tries: [they defy danger with dex, Brianne volleys the Ogre, the Ogre attacks Avon]
