# What Squire says has happened, in the survival game.

gm_only: "[GM only] {text}"

# Why stress or exhaustion changed
rerolled: reroll
rested: rest
no_food: no food
no_water: no water
no_sleep: no sleep
no_shelter: no shelter
short_sleep: under 8 hours of sleep
week_on_the_road: a week's travel without rest
forced_march: forced march
heavy_load: heavy load
gallop: gallop
artifacts: artifacts beyond Grace
exhaustion_2: "  {who} has disadvantage on saves."
exhaustion_3: "  {who} has disadvantage on saves, and takes double damage."
exhaustion_4: "  {who} has disadvantage on saves, takes double damage, and travels at half speed."
exhaustion_5: "  {who} can only crawl. One more level is death."
exhaustion_6: "  That is more than {who} can bear."

# Fighting
critical: "  A critical: twice the dice, and at least {least}."
scaled: "  {before} damage comes to {after}."
score_moved: "{who}: {stat} {before} -> {after}"
hands_full: "  {who} needs both hands for the {item}, so the shield does not count: AC {ac}."
shield_back: "  {who} has a hand for the shield again: AC {ac}."
in_the_lamp: 'The only oil that {who} has is burning in the lamp. "{who} puts out the lamp" frees what is left.'
left_the_hand: '  {who}: {item} thrown, {left} left. "{who} picks up the {item}" gets it back.'
still_dead: '  {who} is still dead. "revive {who}" brings them back.'
wall: "Shield wall: {who}. Shields count twice from the front."
no_wall: There is no shield wall now.
opening_round: "Round {round}, the opening: {who}."
enemies_act: "Round {round}, enemies: {who}."
party_acts: "Round {round}, the party: {who}."
used_action: "{who} has acted."
used_movement: "{who} has used this turn's movement."
second_action: "{who} had acted this turn already."
second_movement: "{who} had used this turn's movement already."
out_of_turn: "{who} is acting out of turn."
joins: "{who}: in the fight from now."
flees: "{who} is out of the fight."
morale: "Morale: {lost} of {met} enemies are gone. Do the rest break? It is your call, with no roll."
fight_over: "The fight is over. Rounds: {rounds}."

# Time
time_now: "It is {time}."
surroundings: "It is {time}. Place: {place}. Light: {light}."
light_now: "Light: {light}."
encounter: "ENCOUNTER at {time}: {mood}."
mood_danger: danger. They mean harm
mood_neutral: neutral. They could go either way
mood_friendly: friendly. They mean well
more_encounters: And {count} more encounters, {dangerous} of them dangerous.
no_encounter: No encounter (a {face}; it takes a {needed}).
met_by: "That one is for {who}."
encounter_odds: "Encounters ({place}): {chances}. Mood: {moods}."
nothing_happens: Nothing has happened.
light_lasts: That light lasts until {time}.
moonlit: Tonight is bright, until dawn.
moonless: Tonight is dim.
sleeps_for: "{who}: {hours} hours of sleep tonight."
sleep_owed: "{who}: under 8 hours of sleep so far, which costs 1 exhaustion at dawn."
sleep_charged: "{who} has paid for that night's sleep already."
burning_low: "{who}: the {item} is burning low. Minutes left: {minutes}."
checks_every: "Turns between encounter checks in a dungeon: {turns}."
dry: There is no water here. Each waterskin lasts one day.
watered: There is water here, and waterskins are refilled.
short_rest: Less than a full day's rest restores nothing.
camp_made: The party spends a watch making camp.
goes_without: "{who} goes without {needs} today."
board: 'Food is bought for {who}, at {price} coins a day. The rules set no price for a bed.'
board_too_dear: 'Food for that long costs {price} coins, and the party has {held}. They would go hungry.'
out_of_the_dungeon: The party leaves the dungeon for the open country.
still_in_the_dungeon: 'This is all inside the dungeon. If they came out first, "undo" and say "we leave the dungeon".'
no_save_to_change: 'There is no save to change. Call one like "make a con save against 15".'
in_town: The party is in town.
now_a_town: '{name} counts as a town from now on.'
ruled_a_hit: '{who} hits, with no roll.'
out_of_food: '{who} went hungry. If there was food to be had, "undo", and buy or give rations first.'
burned_out: "{who}: the {item} has burned out."
spoiled: "{who}: {count} {item} spoiled."
remedy: "{who}: {remedy}, d6 = {amount}"
disease: "{who} has caught a {severity} disease (2d6 = {total}). Days that it lasts: {days}."
deadly_disease: "{who} has caught a deadly disease (2d6 = {total}), which needs treatment."
disease_over: "{who} is over the disease."

# Exploring
travelled: "The party covers {miles} miles. It is {time}."
halted: "The party can go no further, after {miles} miles. It is {time}."
travelled_apart: "{who}, without the others: the journey covers {miles} miles. It is {time}."
parted: 'The party splits. Play follows {who}, without {others}. Later: "cut to {other}", or "we regroup".'
went_along: '  {who} went too. To split the party, end the line with "alone".'
cut_to: "Play follows {who}."
together: "Together: {who}."
rides: "{who} rides {mount}, which carries {weight} of {most} stones."
dismounts: "{who}: on foot."
keeps_until: "  Raw, and it keeps until {time}."
searched: "Light is {light} ({level}), so they find anything with concealment up to {level}."
listened: That took a turn. What they hear is for you to say.
found: "Found: light {level} ({light}) reaches concealment {concealment}."
not_found: "Not found: light {level} ({light}) is short of concealment {concealment}."
stays_hidden: "{who}: hidden. Concealment {cover}, {pace:+} pace = {concealment}, over light {level} ({light})."
is_seen: "{who}: found by any search. Concealment {cover}, {pace:+} pace = {concealment}, light {level} ({light})."
stash_made: '{name} is ready. "{who} stashes a rope" puts things in.'

# Gear
price_list: "In silver: {wares}."
lit: "{who}: {item} lit, until {time}. Light: {light}."
doused: "{who}: {item} put out, with {minutes} minutes left."
donned: "{who}: {item} on"
worn_already: "{who} has the {item} on already."
wields: "{who}: {item} in hand"
flame_handed: "{who} hands {to} the lit {item}, which burns until {time}."
has_drunk: "{who} has had water for today."
doffed: "{who}: {item} stowed"
takes_rounds: That takes {rounds} rounds.
takes_seconds: That takes {seconds} seconds.
cooked: "{who}: {count} {item} cooked."
has_eaten: "{who} has eaten for today."
treated: "{who}: {remedy}, for the next day of rest."
artifact_stat: No score was named, so Squire has drawn +1 {stat}.
artifact_gives: "  It gives {gifts}, and has one more power for the GM to invent."
beyond_grace: "{who} is past their Grace: +{toll} exhaustion a watch, and dead in {watches} watches."
