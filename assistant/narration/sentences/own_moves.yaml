trigger_taken: '"{trigger}" already means something else, so call {name} by its name.'
move_too_long: "That move has {length} letters, and the most is {most}. Shorten it, or make it two moves."
move_unnamed: 'Give the move a name of up to {most} letters first, as in "new move: Ring the Bell. When you ring the bell, roll+WIS. On a 10+, ...".'
move_unwritten: 'Write the move on the same line, as in "new move: When you ring the bell, roll+WIS. On a 10+, hold 3. On a 7-9, hold 1."'
roll_unwritten: 'Say the roll and its tiers, as in "Lux, roll+WIS. On a 10+, take +1 forward. On a 7-9, it is only a hunch."'
move_name_taken: '"{name}" already means something else, so this move is called {instead}.'
many_own_moves: "A campaign can have {most} moves of its own. Remove one first."
no_moves_here: 'This game rolls d20 saves, and has no moves or 10+ and 7-9 tiers, so nothing was kept. Keep the text with "note: ...", and call for a save, as in "WIS save".'
prep_moves_noted: "This game has no moves, so what is written as one stays in the prep as text. See line {lines}."
move_twice: "{name} is also the name of the move on line {first}. Rename one."
prep_move_unfit: "line {line}: {problem}"
own_move_added: "New move for everyone: {name} ({roll})."
own_move_replaced: "{name} is replaced ({roll})."
own_move_applies: "  Applies {where}: {words}."
own_move_success: on a 10+
own_move_partial: on a 7-9
own_move_miss: on a miss
own_move_option: if chosen
own_move_spend: when hold is spent on it
own_move_always: each time
own_move_only_shown: "  Its text is shown, and none of it is applied."
own_move_shows: "  Only shown, for you to apply: {words}"
own_move_unadded: '  Squire cannot add "{words}" to the roll. Say the number when you call it, as in "with +2".'
own_move_lacks: "  It says nothing for a {tier}."
own_move_help: '"help {name}" shows the move, and a character who "uses {name}" makes it.'
own_move: "{name}: {text}."
own_moves_hint: '"help {name}" shows one, "remove move {name}" takes it out, and "new move" with its name replaces it.'
no_own_moves: 'This campaign has no moves of its own. Add one with "new move: When you ...".'
which_own_move: 'Which move? There is {names}. Say "remove move" and its name.'
own_move_removed: "{name} is removed."
own_hold_dropped: "{who} loses the {count} hold that it gave."
