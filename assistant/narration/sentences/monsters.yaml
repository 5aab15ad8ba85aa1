unknown_monster: 'The bestiary has no "{name}". Nearest: {near}.'
here_already: 'In the scene already, from this place''s prep: {who}.'
no_monsters_found: 'No monster fits "{query}". "bestiary" lists the settings and the tags.'
name_each: "{count} of them cannot be {names}. Give each a different name, or one name for all."
no_numbers: >-
  The book gives {who} no HP or damage. If it comes to blows, say "set {who} hp to 6" and
  "set {who} damage to d6".
no_hp: '{who} has no HP to lose. Say "set {who} hp to 6" first, or "{who} is dead".'
bestiary_lead: "The bestiary: {count} monsters"
bestiary_tags: "  Tags: {tags}"
bestiary_more: 'Try "monsters of the swamp", "find monsters stealthy", "help dragon" or "add 3 goblins".'
bestiary_found: '"help {name}" describes one, and "add {name}" puts it on the table.'
bestiary_kin: "See also {names}."
bestiary_add: '"add {name}" puts it on the table.'
treasure_found: "Treasure {total}: {text}."
treasure_coins: "  {dice} = {coins} coins"
treasure_worth: "  worth {dice} = {coins} coins"
treasure_gems: "  {dice} = {gems} gems"
treasure_each: "  each worth {dice} = {coins} coins"
treasure_also: "And {text}."
monster_unnamed: 'A monster needs a name first, as in "new monster: Bog Hag, 12 HP, d8 damage".'
monster_name_long: >-
  "{name}..." is too long for a monster's name, which has at most {most} characters. Put a comma
  where the name ends.
stat_twice: "That gives {what} twice, as {one} and as {other}. Give one."
stat_block_long: "That stat block has {length} characters, and the most is {most}. Shorten its description."
monster_kept: "{name} is in your bestiary."
monster_replaced: '{name} takes the place of the one in your bestiary. "undo" brings that back.'
monster_restated: "{name} was in your bestiary. What you left out stays as it was."
not_a_monster: "{who} is no monster, so has no place in the bestiary."
no_own_monsters: 'You have no monsters of your own yet. Try "new monster: Bog Hag, 12 HP, d8 damage".'
bestiary_own: "  Your own: {names}"
bestiary_unused: "  Not used in this game: {figures}"
stat_muddled: '"{said}" is not clear. Give a monster''s numbers as in "12 HP, 1 armor, d8 damage".'
monster_forgotten: "{name} is out of your bestiary."
blocks_kept: "Added to your bestiary from {file}, {what}: {names}."
blocks_replaced: "In place of what you had: {names}."
blocks_without_hp: "No HP is given for {names}."
blocks_left: "Not carried over, as it is no stat block: the text at {lines}."
block_unnamed: 'The block that starts "{opening}" has no name. Put one on the line above it.'
block_without_hp: '{name} has no HP. Add it, as in "12 HP".'
block_twice: "{name} is in the file twice, and the two differ. Rename or remove one."
stray_bullet: >-
  That looks like a line of a stat block or a list, so nothing was done. Start a monster with
  "new monster: Bog Hag, 12 HP", or leave the bullet off a command.
monster_name_unclear: 'Where does the name end in "{name}"? Put a comma or a colon after it.'
gear_unnamed: '"{said}" names no gear. Write it as in "gear: a spear, 3 torches".'
