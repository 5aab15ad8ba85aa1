# What Squire says has happened. The keys are the ids that flows use.

# The table
welcome: "Squire keeps the books for {game}. Say what you would say anyway."
offer_party: Start with a ready-made party? Type yes.
own_party: 'Or add your own: "{example}". "help" lists the rest.'
try_these: "Three things to try (then say what the dice show, or type roll):"
help_lead: "Say what you would say anyway. Some lines that work:"
help_more: 'More with "help harm", "help volley" or "help set". "anyway" overrules a rule.'
all_moves: "The moves: {moves}."
say_it: 'Say: "{example}"'
goodbye: Everything is saved.
negated: Nothing done.
undo: 'Took back "{said}"'
redo: 'Brought back "{said}"'
suggestion: "{what}? Say yes."
suggest_attack: attack
suggest_kill: dead
say_anyway: Type "anyway" to overrule.
more_questions: '{count} more are waiting. "cancel everything" drops them all.'
cancelled: "Cancelled: {flow}."
declined: Left as it is.
forgotten: "Forgotten: {what}, and all that came of it."
taken_back: "Taken back: {what}."
call_changed: "Dropped: {what}."
late_bonus: "{what} is worked out again, with the {label}."

# The scene and sheets
empty_table: Nobody is here yet. "help sheets" shows how to add someone.
spotlight: "{who} has the spotlight."
no_spotlight: Nobody has the spotlight.
scene_ended: The scene is over.
marked: "{who}: {condition}"
unmarked: "{who}: no longer {condition}"
removed: "{who} is off the table."
renamed: "{who} is now {name}."
played_by: "{who} is played by {player}."
set: "{who}: {field} is now {value}"
reset: "{who}: {field} is computed again"
stats_assumed: '  Stats that you did not give are assumed. "set {who} str to ..." corrects one.'
learned: "{who} learns {move}: {text}"
bond: "{who}: bonds with {other}, now {count}"
unlisted_item: "  It is not in the price list, so it has no weight or tags."
unrecorded: "{who}: mark off {count} {what} on paper; none is recorded here."

# Moves
gm_move: Make a GM move.
reminder: "{who}, {move}: {text}"
picks: "{who} picks {pick}:"
chose: "{who} picks {label}: {text}"
spend_on: "  Spend on: {options}"
overloaded: "{who} is more than 2 over Load, and must drop some weight or fail."
nothing_held: "{who} has no hold to lose."
no_hit_to_take: "{who} takes the attack instead. Deal any damage to {who}."
bonuses_cleared: "{who}: bonuses ended ({count})"
no_cover: "{who}: out of cover"

# Harm
no_target: '{amount} damage, no target yet. Say "that was on ..." to apply it.'
stunned_character: "{who}: stunned, no HP lost. Anything they do is Defy Danger until it clears."
stunned_monster: "{who}: stunned, no HP lost."
debility: "{who}: {debility}, which hinders {stat} rolls"
debility_again: "{who} is {debility} already, and it does not stack."
now_up: "{who} is up."
now_dying: "{who} is dying."
now_stable: "{who} is stable: out cold at 0 HP, until healed."
now_doomed: '{who} is doomed. Say "{who} is dead" when the time comes.'
now_dead: "{who} is dead."
was_dead: "{who} was dead already."
at_the_gates: "{who} is at Death's gates."

# Journeys
set_out: The party sets out on a perilous journey.
journey_days: The journey takes {days} days.
job: "{who} is the {job}."
job_left: Nobody is the {job}.
empty_job: "No {job}: that counts as a miss, so make a GM move. {text}"
short_of_food: "{who} runs out of food, {count} short."
arrived: The journey is over.
