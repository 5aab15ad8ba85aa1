# An evening, as the recap tells it.
scene_fight: Against {foes}
scene_journey: On the road
scene_treasure: The spoils
scene_trade: Trading
scene_camp: In camp
scene_first: To begin with
scene_later: Later
told_again: "{place} (again)"
told_note: "Note: {text}"
told_treasure_found: "Treasure: {text}."
told_treasure_also: And {text}.
told_treasure_coins: It comes to {coins} coins.
told_treasure_worth: It is worth {coins} coins.
told_set_out: The party sets out on a perilous journey.
told_arrived: The journey is over.
told_camp: The party makes camp.
told_gain: "{who} gains {what}."
told_stored: "{store} gains {what}."
told_bought: "{who} spends {coins} on {what}."
told_bought_together: "{who} spend {coins} on {what}."
told_sold: "{who} gets {coins} for {what}."
told_sold_together: "{who} get {coins} for {what}."
told_spent: "{who} parts with {coins}."
told_spent_together: "{who} part with {coins}."
told_level: "{who} is now a level {level} {playbook}."
told_joins: "{who} joins the story."
told_debility: "{who} is {debility}."
told_heals: "{who} heals {healed} HP."
told_hurt: "{who} takes {taken} damage, and is down to {left}."
told_mended: "{who} takes {taken} damage and heals {healed} HP, ending on {left}."
told_up: "{who} is back on their feet."
told_dying: "{who} is dying."
told_stable: "{who} is out cold, but alive."
told_doomed: "{who} is doomed."
told_dead: "{who} dies."
told_all_dead: "{who} die."
told_fight: "A fight with {foes}:"
told_foe_hurt: "{who} takes {taken} damage."
told_foes_hurt: "{who} take {taken} damage in all."
nothing_yet: Nothing has happened yet.
recap_so_far: This evening so far
recap_of: The evening of {day}
recap_quiet: "  Some rolls were made, and nothing notable came of them."
recap_cut: '  This is its end. After you leave the table, "squire recap" prints it all.'

# The briefing.
story_so_far: The story so far.
last_played: Last played {when}.
today: today
yesterday: yesterday
days_ago: "{day}, {days} days ago"
and_more: "{count} more"
brief_setting: "{time}; {place}, {light}"
brief_journey: a perilous journey
brief_went: went to {places}
brief_went_far: went to {count} places, ending with {places}
brief_fought: fought {foes}
brief_others: "{count} more"
brief_rolled: rolled {moves}
brief_camp: made camp
brief_died: "{who} died"
brief_level: "{who} reached level {level}"
brief_gained: gained {goods}
brief_count: "{name} {passed} of {of}"
more_threads: '  "threads" has {count} more.'

# Threads.
open_threads: Open threads
closing_hint: '  When one is settled: "close thread 1"'
thread_opened: "Open thread: {text}"
thread_closed: "Thread closed: {text}"
thread_needs_words: 'Say what it is, as in "thread: the stolen bell".'
no_threads: 'No threads are open. Try "thread: the stolen bell".'
no_such_thread: 'There is no such thread; {count} are open. "threads" shows their numbers.'
no_thread_fits: 'No open thread has the words "{said}". "threads" lists them.'
no_closed_thread: 'No closed thread fits that. Name one by its words, as in "reopen the bell thread".'
which_thread: 'That fits {texts}. Say more of its words, or close it by its number in "threads".'

# Searching.
search_what: 'Say what to look for, as in "search ferryman".'
nothing_found: 'Nothing in the notes, the prep or past evenings has "{words}".'
party_searches: '  For the party to look around: "we search"'
more_found: "  And {count} more. Add a word to narrow it."
earlier_lines: "  And earlier lines. Add a word to narrow it."
came_up: "  Last came up {when}: {said}"
never_came_up: "  Has not come up in play yet."
