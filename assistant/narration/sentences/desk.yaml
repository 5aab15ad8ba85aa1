note: "Noted: {text}"
note_removed: "Note removed: {text}"
npc_added: "NPC {name}: {about}"
portent_passed: "{name}, portent {passed} of {of}: {text}"
portent_next: "Next: {text}"
portent_unticked: "{name}, no longer ticked: {text}"
doom_comes: "{name}: its doom comes to pass. {doom}."
doom_ahead: "{passed} of {of} portents toward {doom}"
doom_met: "{doom} has come to pass"
tick_hint: '  When a portent comes true: "tick {name}"'
no_fronts: 'No fronts yet. Try "make a front".'
no_steadings: 'No steadings yet. Try "make a steading".'
no_npcs: 'No NPCs yet. Try "add npc Mara: the ferrywoman".'
no_notes: 'No notes yet. Try "note the bridge is out".'

desk_which: "That fits {names}. Say the whole name."
desk_unknown: 'There is nothing called "{name}". Try "scene", "fronts", "steadings" or "npcs".'
desk_unknown_near: 'There is nothing called "{name}". Nearest: {near}.'
steading_unfinished: '{name} is still being made. Answer in a word or two, or say "none", and then change it.'
desk_bad_name: A name needs a letter or a digit, and at most {most} characters.
desk_name_taken: 'The name "{name}" is taken. Choose another, or remove what has it.'
no_such_note: 'There is no such note; there are {count}. "notes" shows their numbers.'
no_dangers: 'There are no dangers yet. Try "make a front".'
which_danger: 'Of which danger: {names}? Name it, as in "tick {first}" or "untick {first}".'
all_ticked: 'No portent is left to tick there. "fronts" shows how things stand.'
none_ticked: 'No portent is ticked there. "fronts" shows how things stand.'
no_such_portent: "{name}: that works only for portent {numbers}."
needs_a_danger: 'Name one danger first, or say "random" or "cancel".'
needs_a_portent: 'Write one portent first, or say "random".'
enough_dangers: "{name} has {count} dangers, which is as many as a front should."

front_written: '{name}: {scope} front. Go on with "danger: ..." and "grim portent: ...".'
fact_added: "{name}, {label}: {new}"
fact_changed: "{name}, {label}: {new} (was {old})"
fact_dropped: "{name}, {label} removed: {old}"
fact_listed: "  {label}: {text}"
fact_same: "{name} already has that."
paper_renamed: "{old} is now {name}."
renamed_in: "Also changed in {names}."
still_named: "Still named by {names}."
note_changed: "The note is now: {text}"
names_offered: '{names}. To keep one: "npc: {first}, ..."'
clock_stands: "{name} {face} {filled} of {of}"
clock_full: "{name} {face} {filled} of {of}: it is full."
clock_outcome: "Now: {text}"
doom_unwritten: "{name}: that was its last portent, and its doom comes to pass."
portents_passed: "{passed} of {of} portents"
when_full: ". When full: {text}"
unportended: no portents yet
doom_only: "Impending doom: {doom}"
no_clocks: 'No clocks yet. Try "add a clock called Alarm with 4 segments".'

no_such_fact: '{name} has no "{label}". It has: {labels}.'
no_such_item: '{name} has no {label} with that number; there are {count}. "show {name}" lists them.'
not_written: '"{said}" is no fact of {name}, so nothing is changed. To reword a description, set it again.'
nothing_takes: 'Nothing on the desk takes "{label}" yet. Start with a line such as "danger: ..." or "npc: ...".'
danger_first: '{name} has no danger yet. Write one first, as in "danger: the Cult".'
fact_blank: "{name} has no {label} to remove."
fact_needed: "{name} cannot do without its {label}. Set it to something else."
fact_unrated: "{name} has no rating for {label} to move. Try \"set {name}'s {label} to ...\"."
fact_at_end: "{name}'s {label} is {value}, and goes no further."
still_needed: "{name} is needed by {by}. Change that first."
overfull: "{name} cannot have {filled} of {segments} segments filled. Give it more, or fill fewer."
clock_is_full: '{name} is already full. "reset {name}" empties it.'
clock_is_empty: "{name} is already empty."
clock_unnamed: 'A clock needs a name, as in "add a clock called Alarm with 4 segments".'
no_ticks: Give a number of ticks from 1 up.
no_portents: 'There is no portent there to tick. Write one, as in "grim portent: the well is fouled".'
none_written: 'No {label} has the words "{said}". Give its number, as in "remove portent 2 of the Cult".'
name_first: 'A name is wanted first, so that was not kept. Give one, or say "cancel".'
fact_and_deed: 'That describes {name} and also has the party act, so nothing was changed. Give each a line of its own.'
about_paper: 'I cannot tell what that changes about {name}. Try "{name} is ...", or keep it with "note ...".'
