unknown_monster: 'The bestiary has no "{name}". Nearest: {near}.'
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
