prep_added: "Added from {file}: {what}."
prep_updated: "Updated from {file}: {what}."
prep_unchanged: "{file} has nothing new."
prep_dropped: "Dropped, since the file has dropped it: {what}."
prep_kept: "Kept as play has left it: {what}."
prep_left: 'No longer in the file, but still on the desk until you "remove" it: {what}.'
prep_strays: "Text that fitted nowhere else is kept as {notes}: see {where} {lines} of the file."
prep_misfit: 'Line {line}, "{text}", is a note for this reason.'
prep_said_twice: "{name} already has another {what}. Keep one of them."

# Each of these follows the file's name.
prep_too_deep: "line {line}: lists and quotes are nested more than {most} deep. Flatten them."
prep_bad_name: "line {line}: a name needs 1 to {most} letters. Put the rest on the next line."
prep_too_many_papers: "line {line}: the file names more than {most} things. Split it up."
prep_too_many_notes: "line {line}: the file has more than {most} notes. Split it up."
prep_name_taken: "line {line}: {name} is a character's name. Give this one another."
prep_line_too_long: "line {line}: it is longer than {most} letters. Break it up."
prep_too_much: 'line {line}: {name} has more than {most} facts. Put some under "# Notes".'
prep_overfull: "line {line}: {name} has {filled} filled, so it needs at least that many segments."
