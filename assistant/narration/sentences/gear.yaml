# What is worn and wielded.
in_hand: "{who}: {item} in hand"
lowered: "{who}: {item} lowered, since it takes both hands"
shield_idle: "  {who} has both hands full, so the shield does not count."
shield_up: "  {who} has a hand free, so the shield counts again."
armor_by_hand: '  The armor of {who} is set by hand. "reset {who} armor" lets gear decide it.'
armor_unlisted: '{who} has no armor listed as gear. Say "set {who} armor to 0".'
needs_both_hands: The {item} takes both hands.
cannot_wield: "{who} can hold no weapon in this shape."
no_weapon_now: "  {who} can hold no weapon in this shape, so none counts."
weapon_stowed: '  The {item} is stowed, and does not count until "{who} draws the {item}".'
weapon_thrown: '  The {item} was thrown, and does not count until "{who} picks up the {item}".'
thrown_away: '{who} has thrown the {item}. "{who} picks up the {item}" gets it back.'
threw: "{who}: {item} thrown, and gone until it is picked up"
threw_one: "{who}: {item} thrown, {left} left"
nothing_thrown: "{who} has thrown nothing."
has_it_already: "{who} has the {item} already."
must_reload: '  {who} must reload the {item} first, which takes more than a moment: "{who} reloads".'
reloaded: "{who}: {item} reloaded"
nothing_to_reload: "{who} has nothing that needs reloading."
like_which: 'Which of those counts as a {item}? Give that one in a line of its own.'
