# Answers to questions about the table.

none: none
unharmed: up and about, with no conditions
not_kept: no {what} is kept on this sheet
in_all: "In all: {count}"
none_has: 'Nobody has that: no sheet lists "{item}".'
stock: "{item}: {count} in all ({shares})"
days_of_food: "Days of food for {heads}: {days}. Rations: {count} in all ({shares})."
can_afford: "Yes: {item} costs {price} coins, and {who} has {purse}."
cannot_afford: "No: {item} costs {price} coins, and {who} has {purse}."
listed_at: "{item}: {price} coins in the price list."
price_unknown: No price is on record for that.
kept_secret: "{what} (GM only)"
none_sick: Nobody is known to be sick.
none_light: Nothing is burning.
none_hurt: Nobody is hurt.
none_encumbered: Nobody is encumbered.
none_can_level: Nobody has the XP to level up.
none_foes: No foe is left.
none_alive: Nobody is left in play.
only_asked: 'That is a question, so nothing was changed. "help" and a word explains a rule.'
no_answer: 'I cannot answer that from the sheets. "help" and a word explains a rule, and "search" looks in your notes.'
