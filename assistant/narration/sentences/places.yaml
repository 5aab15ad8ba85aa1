entered: "Now at {place}."
entered_again: "Back at {place}."

bad_encounters: >-
  "{said}" gives no odds of an encounter. Try "2 in 6", "none", "dangerous" or "every 3 turns".
  Monsters go under "foes:".

at_place: "At {place}."
left_place: "The party leaves {place}."
as_left: "Here: {foes}."
left_behind: "Left in {place}: {who}."
came_along: 'Still in the scene: {who}. "remove" takes out whoever did not come along.'
foe_not_added: 'No sheet could be made for "{words}". Use "add", or change the foes of this place.'
site_made: "{name} is new, and is kept as a site."
maybe_foes: '"{words}" is kept as description. If they are foes, say "foes: {words}".'
room_hint: '  Give it rooms: "room 1: Gatehouse, rusted bars, 2 goblins"'
no_places: 'None yet. Try "new dungeon: the Salt Mine" or "new site: the Old Mill".'
set_out_for: "The party sets out for {place}."
short_of: 'They have not reached {place}. "we travel to {place}" goes on.'
split_hint: '"split the loot" shares it out.'
taken_here: "From this place's loot: {what}."
loot_rolled: "{what}: {count}."
trap_now: "Trap {state}: {trap}"
local_price: '{tag}: {item} would be {price} here. To set a price, end the line with "for 5 coins".'

place_unknown: 'No place is called "{name}". "places" lists them; overruling makes it a new site.'
place_unknown_near: 'No place is called "{name}". Nearest: {near}. Overruling makes it a new site.'
no_such_room: '"{said}" is not on the map from here. "rooms" lists those that are.'
no_such_dungeon: 'No dungeon, site or steading is called "{name}". "places" lists them.'
no_dungeon: 'A room needs a dungeon. First say "new dungeon: the Salt Mine".'
place_needs_name: 'Give it a name, as in "new {kind}: the Old Cellar".'
room_name_taken: "{dungeon} has another room called {name}. Choose a different name."
room_number_taken: 'Room {number} of {dungeon} is {name}. For another dungeon, say "room {number} of NAME: ...". Overruling replaces it.'
nowhere_yet: 'The party is at no place on the desk. Say "we enter" and its name; "places" lists them.'
nowhere_back: 'The party has come from no place on the desk. Name one, as in "we go to the mill".'
not_there: 'The party is at {place}, not "{said}".'
nobody_follows: 'No living foe called "{name}" was left in the last place. "add" brings in a new one.'
not_in_holder: "No loot is written down for the {holder}. Overruling takes all that is here: {loot}."
nothing_to_take: 'There is no loot left in {place}. For something else, say "the party finds 20 coins".'
no_such_trap: 'That is no trap of {place}, which has: {traps}. "trap: a pit" adds one.'
which_trap: 'Which trap: {traps}? Use a word of it, as in "the pit trap is sprung".'
trap_already: "That trap is already {state}: {trap}."
not_sold: "Not for sale in {place}, whose prosperity is {prosperity}: {items}."
not_sold_roll: "Not for sale in {place}, whose prosperity is {prosperity}: {items}. A Supply roll may find it."
own_encounters: '{place} has its own odds ({odds}). Change them with "set the encounters of {place} to 2 in 6".'
already_there: "They are in {place} already, with the party."
