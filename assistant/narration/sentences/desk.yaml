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
steading_ratings: "{name} ({size}): prosperity {prosperity}, population {population}, defenses {defenses}"
no_fronts: 'No fronts yet. Try "make a front".'
no_steadings: 'No steadings yet. Try "make a steading".'
no_npcs: 'No NPCs yet. Try "add npc Mara: the ferrywoman".'
no_notes: 'No notes yet. Try "note the bridge is out".'

desk_which: "That fits {names}. Say the whole name."
desk_unknown: 'There is nothing called "{name}". Try "scene", "fronts", "steadings" or "npcs".'
desk_unknown_near: 'There is nothing called "{name}". Nearest: {near}.'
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
