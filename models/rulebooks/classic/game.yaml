name: Dungeon World
text: The original game, with ability scores, ten classes and spells.
order: 2
engine: dungeon_world
chapters:
  - names.yaml
  - dungeon_world/*.yaml
  - classic/moves.yaml
  - classic/between_fights.yaml
  - classic/spells/*.yaml
  - classic/casting.yaml
  - classic/classes/*.yaml
  - classic/hirelings.yaml
  - classic/alignments.yaml
  - classic/treasures.yaml
  - classic/supplements/*.yaml
rules:
  scores: true
  hindrance: {amount: "-1"}
  advancement:
    spread: [16, 15, 13, 12, 9, 8]
    level_cost: 7
    top_stat: 18
    move_and_stat: true
    keeps_body: true
    background_word: race
    drive_word: alignment
ready_party:
  - add Lux the fighter
  - give Lux scale mail, a long sword and 5 rations
  - add Avon the wizard
  - give Avon a staff and 5 rations
  - add Brianne the ranger
  - give Brianne leather armor, a hunter's bow, arrows and 5 rations
  - Lux, what do you do?
ready_foes:
  - add monster Ogre with 10 hp, 1 armor, d8+5 damage
first_tries: [they defy danger with dex, Brianne volleys the Ogre, the Ogre attacks Avon]
