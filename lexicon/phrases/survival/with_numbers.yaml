# An NPC who is given numbers needs a sheet, so this outweighs the desk's "add npc".
Sheets:
  add:
    typed_phrases:
      - "^ add [<a>] npc [named|called] {title} [with] ({value} {field}|{field} {value}) => tags=own"
    examples: {"add npc Guard with 6 hp, 12 ac": title=Guard}
