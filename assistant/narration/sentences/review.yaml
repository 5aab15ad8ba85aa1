# The review, and what `why` says of earlier lines.

caught: 'Heard "{said}". Nothing has changed.'
place_actor: "  Whose? {keys}"
place_move: "  Which move? {keys}"
place_target: "  On whom? {keys}"
waits_actor: whose?
waits_move: which move?
waits_target: on whom?
review_hint: '"forget {number}" takes one back. "{number} was" and a name or a move puts it right.'
nothing_to_review: Nothing has been overheard that needs a second look.
no_such_entry: The review has no such entry now. "review" lists them.
waiting_dropped: "No longer waiting: {count}."
overtaken: >-
  Later play has built on what that did to {who}, so it stands.
  To mend the number: "set {who} {field} to {value}".
entry_built_on: Later play has changed the same things, so it stands. "set" mends a number.
foe_unknown: '{name} has no sheet. Give it one first: "add monster {name} with 6 hp".'
overheard_bonus: "{who}: {what}? It is not on the sheet yet."

because_move_called: 'the move: "{words}" called it, {ago}'
because_move_deed: 'the move: "{words}" suggested it, {ago}'
because_move_named: 'the move: "{words}" brought it up, {ago}'
because_move_everyday: 'the move: "{words}" hinted at it, {ago}'
because_actor_spotlight: "the actor: {subject} was given the spotlight, {ago}"
because_actor_addressed: 'the actor: {subject} was spoken to, {ago}: "{words}"'
because_actor_named: 'the actor: {subject} was named, {ago}: "{words}"'
because_actor_named_by_player: 'the actor: {subject} was named, {ago}: "{words}"'
because_actor_rolled: "the actor: {subject} made the last roll, {ago}"
because_actor_has_the_move: 'the actor: only {subject} has the move in "{words}", {ago}'
because_actor_declared: 'the actor: {subject} said what they do, {ago}: "{words}"'
because_actor_spoke_of_self: 'the actor: {subject} was talking, {ago}: "{words}"'
because_move_hinted: 'the move: "{words}" called it, {ago}'
because_afterword: "the table is still on the roll that it made {ago}"
because_actor_spoke: 'the actor: {subject} was talking, {ago}: "{words}"'
because_actor_murmured: 'the actor: {subject} was talking, {ago}: "{words}"'
because_actor_said_total: "the actor: {subject} gave the total"
because_actor_claimed_total: "the actor: {subject} said that the dice were theirs"
because_echo: "it repeats the total of {subject}, said {ago}"
because_mends: "it mends the total of {subject}, said {ago}"
because_echo_change: "it repeats what was applied to {subject}, {ago}"
because_after_armor: "it is the blow to {subject} of {ago}, less armor"
because_harm_talk: "the talk turned to damage {ago}, so the number is no move's total"
because_how_many: "it answers a question of how many, so it is no move's total"
because_gms_dice: "the dice are the GM's, so they are no move's total"
because_reading: "the rules have been read aloud since {ago}"
because_tier: "what a tier brings was being told, {ago}"
because_plan: "it follows a plan or a price, from {ago}"
because_agreed: "it agrees to the total of {subject} that was proposed {ago}"
because_waived: "it waives the wound to {subject}, from {ago}"
because_hunch_total: "the second opinion takes it for a total: {subject}"
because_hunch_no_total: "the second opinion says that it is no total: {subject}"
because_hunch_fix: "the second opinion takes it for a mended total: {subject}"
because_hunch_wound: "the second opinion takes it for a character's HP lost or gained: {subject}"
because_hunch_no_wound: "the second opinion doubts that it changes anyone's HP: {subject}"
because_too_late: "nothing has changed lately for it to correct"
ago: "{count} words ago"
just_now: just now
