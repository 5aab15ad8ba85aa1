# Why a line was not carried out. Each names the cause and the cure.

# Not understood
line_too_long: That line has {length} characters, and the limit is {most}. Say it in parts.
monster_absent: 'No {name} is at the table yet. First say "add 1 {name}", or another number.'
unknown_word: 'I do not know "{word}". Try "{hint}".'
not_understood: 'I cannot make a command of "{line}". Try "{hint}".'
near_miss: 'I do not know "{word}". Did you mean "{line}"? Type yes.'
stray_word: 'I cannot place "{word}". Try it like "{hint}".'
unknown_item: '"{word}" is not in the price list. Did you mean {item}?'
one_is_absent: 'There is no "{name}" at the table, so nothing was done. "add" brings someone in.'
no_such_sheet: 'There is no "{name}" at the table. "scene" shows who is, and "add" brings someone in.'
no_help: 'There is no help on "{topic}". "help" lists the topics.'

bug: Squire hit a bug on that line, and nothing was changed.
bug_saved: Squire hit a bug on that line, and it was saved all the same.

# Dice
not_dice: '"{text}" is not dice. Try 2d6+1, b[2d8]+2 or w[2d6].'
too_many_dice: That is {count} dice, and the limit is {most}.
too_many_sides: That die has {sides} sides, and the limit is {most}.
no_such_face: A d{sides} has no {face}. Give the faces again, or just the total.
no_such_total: "{dice} gives {low} to {high}, not {total}. If there is a bonus, add it first: \"plus one\"."
face_count: That is {given} dice, and this roll needs {needed}. Give every die, or just the total.
negative: "The {what} cannot be less than nothing."

# Questions
nothing_asked: Nothing is being asked or offered right now.
not_yes_or_no: This question needs more than a yes or a no. "what now" explains it.
answer_first: Answer the open question first, or say "cancel".
number_not_tier: Say what the dice came to, and Squire will work out how it went.
too_many_picks: Pick only {pick}.
no_roll: No roll is awaited. Call a move first, or name the dice, as in "roll 2d6".
no_roll_for: "{who} has no roll waiting. Call the move for {who} first."
no_refusal: There is no refusal to overrule.
no_lines_to_step: 'That is no lines, so nothing has changed. Say "{command}" for one, or "{command} 3" for three.'
nothing_to_undo: There is nothing to undo.
nothing_to_redo: There is nothing to redo.

# Corrections
nothing_to_correct: There is no recent roll or hit to correct.
nothing_of_theirs: No recent roll or hit was about {who}, so nothing was changed.
no_hit_to_correct: There is no recent hit to correct.
built_on: Later events have built on that, so it stands. Use "undo", or "set" the numbers.
said_already: That is how it stands already.
counted_already: "{label} has been counted on that hit already."
no_bonuses: Nothing is added to that roll.

# Sheets
no_party: Nobody is at the table yet. Add a character, or say "add the ready-made party".
table_not_empty: The ready-made party is for an empty table. Use "add" for more characters.
one_at_a_time: That is for one character at a time.
not_oneself: "{who} needs somebody else for that. Name the other character."
bad_name: '"{name}" will not do as a name. It needs a letter, and at most {most} characters.'
name_taken: There is a {name} already. Choose another name, or rename that one.
copies: Add from 1 to {most} at a time.
add_what: >-
  What is {name}? Say "add {name} the {playbook}" (the playbooks are {playbooks}), or "add monster
  {name} with 6 hp, 1 armor, d8 damage".
no_such_field: "{who} has no {field} to set."
nothing_computed: Only a character's max HP, armor, load and damage can be reset.
out_of_range: "{field} runs from {low} to {high}, so it cannot be {value}."
over_max_hp: '{who} has at most {most} HP. "set {who} max hp" raises that.'
not_marked: "{who} is not marked that way. Marked now: {conditions}."
no_bond: "{who} has no bond with {other}."
has_move: "{who} has {move} already."

# Gear
nobody_carries: Nobody has any {item}.
not_carried: '{who} has no {item}. "show {who}" lists the gear.'
too_few: "{who} has only {held} {item}."
else_than_whom: 'Everyone but whom? Say it like "everyone but {name}".'
too_poor: "That is {price} coins, and {who} has {purse}."

# Moves
monsters_do_not_roll: 'Only characters make moves. For a blow, say "{who} attacks ...".'
cannot_act: "{who} is {status}, and cannot act."
lacks_move: '{who} does not have {move}. "{who} learns {move}" grants it.'
no_ammo: "{who} is out of ammo."
too_little_hold: "That takes {count} {pool}, and {who} has {held}."
not_picked: "{who} does not know {label}. Their {what}: {own}."
must_roll: '{move} has to be rolled. Call it again, or just say what comes of it.'
not_in_this_game: This game has no {move}. "help moves" lists the ones it has.
not_on_offer: '{who} cannot spend on {label} just now. "help {move}" says when they can.'
not_travelling: "{who} is not travelling with the party. Name who gets the rations."
not_their_ward: "{who} is guarding {ward}, and the last hit was on someone else."
no_bonus: '{who} has no such bonus. "show {who}" lists them.'

# Harm
how_much: How much? Give a number or dice, or say bruises, blood, bones or lethal.
is_dead: "{who} is dead."
is_up: "{who} is up already."
heal_the_dead: '{who} is dead. "revive {who}" brings them back.'
no_debility: "{who} does not have that debility. Debilities now: {debilities}."
not_dying: "{who} is not dying, and has {hp} HP."
no_last_breath: "{who} has no Last Breath to take."

# Journeys
journey_length: A journey takes from 1 to {most} days.
journey_under_way: A journey is under way. Finish it, or say "cancel".
no_journey: No journey is under way. Say "we undertake a perilous journey of 3 days".
one_job_each: "{who} is the {job} already, and nobody can have two jobs."
job_rolled: The {job} has rolled already. Say "forget that roll" first.

# Procedures
first_step: This is the first step. "cancel" leaves the procedure.
no_procedure: No procedure is open. "undo" takes back the last line.
not_by_chance: That one cannot be left to chance. Give an answer.

# Characters
too_little_xp: "{who} needs {cost} XP and has {xp}, which is {short} short."
already_training: "{who} is in the middle of that already. Answer the question, or say \"cancel\"."
no_levels: "{who} has no playbook, so gains no levels or moves."
not_a_villager: '{who} is no villager. Say "{who} levels up".'
villagers_are_rolled: Villagers are left to chance. Say "roll a villager".
no_funnel: This game has no funnel. Say "create a character".
requires_move: "{move} needs {needed} first, which {who} lacks."
no_such_identity: "That is no {what} for {who}. The choices: {names}."
no_such_pick: "{who} has no such pick to make. Their picks: {picks}."
too_many_of_pick: '{who} may have {most} {what} at this level. "{who} picks {what}" starts afresh.'
all_debilities: "{who} has every debility already."
no_way_out: "{who} can no longer pay for that. Say no, and roll."
nothing_to_reroll: There is no roll of theirs to throw again.
cannot_roll: '{who} cannot roll {move}. For a blow, say "{who} deals damage to ...".'
no_follower: There is no such {kind}. Say "add {kind} Wat" first.
which_follower: Which follower? Name one.
not_a_follower: "{who} is no follower. To hand over coins, say how many."

# Between the fights
stake_too_low: "{move} takes at least {stake} coins."
no_time: Rest takes at least a day.
too_short_to_prepare: Bolster takes a week or more.
no_price: '{item} has no list price. Add one, as in "for 10 coins".'
coins_for_coins: 'Name the goods first, and then the price, as in "a shield for 10 coins".'
still_loaded: '{who} is still loaded. Say "... takes {who}''s gear" first.'
nothing_to_loot: "{who} carries nothing to take."

# Other games
other_game: 'The {own} rules keep no track of that, though the {game} rules do. "note" keeps it in words.'
which_it: 'I cannot tell who or what "it" is. Say it again with the name.'
nothing_to_repeat: The last line cannot be done again for somebody else. Say it in full.
ruled_out: 'Nothing was picked, since that says no to something. If you do want {label}, say only that.'
not_optional: 'This question needs an answer. "random for the rest" leaves it to chance, and "cancel" stops.'
which_one: 'I cannot tell which foe "{said}" is. Say it again with the name.'
only_narrated: 'Nothing to record in that. If there is, say it more plainly, or try "help".'
other_game_instead: 'That is a command of {game}. In {own}, say something like "{instead}".'
does_not_apply: That has no effect in this game.

# The survival game
no_saves: "{who} has no scores, and makes no saves."
no_save_to_reroll: There is no recent save by a character to reroll.
rerolled_already: "{who} has rerolled that save, and the second roll stands."
how_much_plainly: How much? Give a number or dice.
three_scores: The scores here are STR, DEX and CON. Say "Lux makes a dexterity save".
whose_surprise: Which side? Say "the party is surprised" or "the enemies are surprised".
side_acts_already: It is the turn of the {side} already.
enemies_come_first: After the opening round the enemies act. Say "next side".
has_not_fled: "{who} has not left the fight."
one_unit: Give that in one unit, such as "6 hours".
too_heavy_to_trot: "{who} carries {weight} stones, and can trot with {most} at most."
no_armor_on: "{who} wears no armor."
no_armor_stowed: "{who} has no armor stowed."
stowed_already: "{who} has stowed the {item} already."
one_target_each: An attack has one target. Call one attack for each.
no_disease: "{who} has no disease."
no_shield: "{who} has no shield."
wall_of_one: A shield wall takes at least two, each with a shield.
no_fight: There is no fight. Say "roll initiative".
fight_under_way: A fight is under way. Say "next side", or "end combat".
initiative_first: Roll initiative first. "roll all" has Squire do it.
time_in_a_fight: A fight is under way, and time runs in rounds. Say "end combat" first.
not_a_journey: Travel is counted in miles and hours. For a short way, say "a turn passes".
time_span: Let some time pass, and at most 366 days at once.
travel_span: That is {hours} hours. Travel from 1 to {most} at a stretch, or give it in days.
travel_days: That is {days} days. Travel from 1 to {most} at once.
who_parts: 'Who goes which way? Say "{who} stays behind" or "{who} goes off alone".'
nobody_to_leave: It takes two in one place to split up.
not_split: The party is together. "stays behind" or "goes off alone", after a name, splits it.
elsewhere_in_a_fight: '{who} is away from the fight. Say "{who} joins the fight", or "end combat".'
mood_by_light: Light changes how often there is an encounter, and not its mood. Leave the light out.
too_exhausted: "{who} has exhaustion {level}, and at 5 can only crawl. Rest, or ride."
too_heavy: "{who} would carry {weight} stones, and can take {most} at the very most."
too_few_seats: The party has room afloat for {seats}, and there are {people} of them.
no_mount: '{who} has no mount. Say "{who} buys a horse".'
no_tool: "To {way}, {who} needs {needs}."
will_not_burn: "{item} gives no light. Light a torch or a lamp."
nothing_lit: Nothing is burning.
no_flame: '{who}: no such light is burning. Say "lights a torch" first.'
no_stash: There is no stash. Say "we make a stash".
nothing_raw: Nobody has raw food.
cannot_stow: A {item} must be carried in the hand.
treated_already: "{who} has had {remedy} for the next rest already."

# Spells and hirelings
no_such_spell: 'There is no spell "{name}". The nearest are {names}.'
spell_forgotten: "{who} has lost {spell}, until spells are next prepared."
spell_unprepared: "{who} has not prepared {spell}."
spell_unknown: "{spell} is a level {level} {lists} spell, which {who} does not have."
too_many_spells: "That is {asked} levels of spells, and {who} has room for {room}."
no_hirelings: This game has followers instead. Say "add follower Wat".
no_followers: This game has hirelings instead. Say "create a hireling".
no_such_hireling: 'Nobody here is a {skill}. Say "add hireling Wat with {skill} 2".'
lacks_skill: "{who} is no {skill}."
spell_bars_casting: '{who} cannot cast while {spell} lasts. Say "{who} ends {spell}".'
heal_how_much: 'By how much? Say "heal {names} for 4", "for d8" or "fully".'
