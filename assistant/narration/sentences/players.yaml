# What only a player is told.

no_such_player: 'Nobody called "{name}" plays here. The GM can say "Lux is played by {name}".'
gm_calls: That is for the GM to say.
not_yours: "{name} is not your character."
which_of_yours: "Which of yours: {names}? Start with the name."
not_your_line: The last lines were not yours, so there is nothing of yours to take back.
played_on: "Play has gone on from {player}'s last line, so it cannot be taken back alone. The GM can correct it, or undo the {count} lines back to it."
tell_the_gm: That could not be done, and nothing has changed. Tell the GM.
struck: "{who}: {amount} damage"
arrives: "{who}: in the scene."
no_character_yet: 'You have no character yet. Say "create a character".'
finish_first: 'Answer your open question first, or say "cancel".'
own_villagers: You can roll up to {most} villagers once you have nobody to play. Ask the GM for more.
job_not_open: Only the GM can change who is the {job}.
players_own: "({player}'s own) {text}"
stepped_theirs: "{player}'s last line was taken back."
no_line_of: "None of the last {most} lines is {player}'s."
