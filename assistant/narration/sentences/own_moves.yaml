trigger_taken: '"{trigger}" already means something else, so call {name} by its name.'
move_too_long: "That move has {length} letters, and the most is {most}. Shorten it, or make it two moves."
move_unnamed: 'Give the move a name of up to {most} letters first, as in "new move: Ring the Bell. When you ring the bell, roll+WIS. On a 10+, ...".'
