# What only a player is told.

no_such_player: 'Nobody called "{name}" plays here. The GM can say "Lux is played by {name}".'
gm_calls: That is for the GM to say.
not_yours: "{name} is not your character."
which_of_yours: "Which of yours: {names}? Start with the name."
not_your_line: The last line was not yours. Ask the GM to take it back.
tell_the_gm: That could not be done, and nothing has changed. Tell the GM.
struck: "{who}: {amount} damage"
arrives: "{who}: in the scene."
