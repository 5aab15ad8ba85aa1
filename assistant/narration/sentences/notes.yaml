# What Squire says has happened. The keys are the ids that flows use.

# The table
welcome: "Squire keeps the books for {game}. Say what you would say anyway."
offer_party: Start with a ready-made party? Type yes.
offer_teaching: 'New to this? "tutorial" takes five minutes, and "first evening" sets up a game.'
own_party: 'Or bring your own: "{example}", or "create a character". "help" lists the rest.'
try_these: "Three things to try (then say what the dice show, or type roll):"
help_lead: "Say what you would say anyway. Some lines that work:"
help_more: 'More with "help harm", "help volley" or "help set". "anyway" overrules a rule.'
all_moves: "The moves: {moves}."
say_it: 'Say: "{example}"'
goodbye: Everything is saved.
negated: Nothing done.
unread: 'Not recorded: "{words}".'
undo: 'Took back "{said}"'
had_said: 'It had said: {gist}'
redo: 'Brought back "{said}"'
suggestion: "{what}? Say yes."
suggest_amend: Make the roll {total}
suggest_attack: attack
suggest_camp: make camp
suggest_light: light a flame
suggest_kill: dead
say_anyway: Type "anyway" to overrule.
more_questions: 'And {count} more. "cancel everything" drops them all.'
cancelled: &cancelled "Cancelled: {flow}."
left_off: *cancelled  # for the GM alone
declined: Left as it is.
forgotten: "Forgotten: {what}, and all that came of it."
roll_again: "{what} now needs other dice, so the total cannot stand."
put_right: The last line is taken back, and instead
counted_as: "With no number, that counts as {total}."
foe_assumed: '  Its numbers are a guess. "set {who} hp to 12" or "set {who} damage to d8" changes them.'
supposing: "Nothing has changed. If it did happen:"
would_ask: "  Squire would then ask for dice or a choice."
stepped_back: Back one step.
rolls_set_aside: 'Not rolled: {what}. "scene" shows what is open, and "cancel the rolls" drops it.'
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
weighs_now: "{item}: weight {weight}"
worth_now: "{item}: worth {worth}"
unlisted_item: "  It is not in the price list, so it weighs {weight} and has no tags."
unrecorded: "{who}: {what} not recorded here, so mark off {count} on paper."

# Moves
reminder: "{who}, {move}: {text}"
picks: "{who} may have {pick} of these (no need to tell Squire which):"
gm_picks: "{who}: the GM chooses {pick} of these (no need to tell Squire which):"
chose: "{who} picks {label}: {text}"
gm_chose: "For {who}, the GM picks {label}: {text}"
reaches: "{who}, {move}: it reaches {reached}."
reaches_only: "{who}, {move}: it reaches only {reached}, and not {spared}."
spend_on: "  Spend on: {options}"
overloaded: "{who} is more than 2 over Load, and must drop some weight or fail."
nothing_held: "{who} has no hold to lose."
no_hit_to_take: "{who} takes the attack instead. Deal any damage to {who}."
no_cover: "{who}: out of cover"

# Harm
no_target: '{amount} damage, no target yet. Say "that was on ..." to apply it.'
no_target_from: '{who}: {amount} damage, no target yet. Say "that was on ..." to apply it.'
stunned_character: "{who}: stunned, no HP lost. Anything they do is Defy Danger until it clears."
acts_stunned: '{who} is stunned, and must Defy Danger to do this. "{who} is no longer stunned" ends it.'
debility_stays: '  The debility stays. "{who} is no longer {debility}" again ends that too.'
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
needs_no_food: "{who} needs no rations ({why})."

# Characters
passed_over: 'Squire keeps no "{words}" on a sheet of that playbook.'
show_one: '"show {name}" gives the gear and the bond.'
levelled: "{who} is a level {level} {playbook}, with {xp} XP left."
may_level: '{who} has the XP to level up, given some hours: "{who} levels up".'
may_graduate: '{who} has the XP to graduate. For a survivor of the funnel, say "{who} graduates".'
career_ends: '{who}: {condition}. "create a character" makes the next one.'
picked: "{who}, {what}: {labels}"
unlearned: "{who} no longer has {move}."
lacks_pool: "{who} has no {pool}, which {move} needs."
ministry: "The priest tends {who}, for up to {skill} HP more."
heros_welcome: "The minstrel gets {off} off the price: {item}."
paid: "{who} has been paid."
follower_leaves: '{who} has had enough, and leaves. "remove {who}" when they have gone.'

# Effects
nothing_to_cure: "{who} has no debility to heal."
no_poison: "{who} is cured of one poison, though none is marked here."
affliction_taken: "{who} takes on the poison or disease."
unrecorded_foe: "{move}: the foe has no sheet here, so keep that in mind yourself."
worn_down: "{who}: {item} is down to {armor} armor"
ruined: "{who}: {item} is ruined"

# Between the fights
camp: The party makes camp.
recovery: "The party rests. Days passed: {days}."
write_a_bond: '{who} writes a new bond: "{who} has a bond with ...: ..."'
session_ended: The session is over.
service: "{who} has paid for {item}: {text}"
list_price: '  That is the list price. For another, undo and say "for 10 coins".'
after_death: '  "create a character" makes another. If the price is ever paid, "revive {who}".'

# Spells
spells_ready: "{who} has prepared {spells}, besides {free}."
spell_lost: "{who} has lost {spell}, until spells are next prepared."
spell_roll: "  {dice} = {total} {what}"
moves_left_behind: '{who} gives up {moves}. To keep one that is part of who they are: "{who} learns {move}".'
