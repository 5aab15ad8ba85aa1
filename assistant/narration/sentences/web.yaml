web_foreign: Squire answers only its own pages. Use the address that it printed.
web_wrong_code: That is not this table's code. Ask the GM for it.
web_too_many_codes: Too many wrong codes. Wait a minute, and try again.
web_too_often: That is too many at once. Wait a second.
web_seat_taken: "{name}'s seat is taken. The GM can free it."
web_table_full: Every seat is taken. The GM can free one.
web_no_seat: You have no seat at this table. Join with its code.
web_bad_body: "Send a JSON object with: {fields}."
web_restarted: Squire has restarted since that tap, so it was not played. Look at the log, and tap again if need be.
asked_no_more: That was answered, or has changed. Nothing was done.
terminal_only: That is for the terminal where Squire was started.
no_door: 'Phones can join only a table that was opened with "squire" or "squire serve".'
seat_is_free: "{name}'s seat is free already."
seat_freed: "{name}'s seat is free, and can be taken again with the table's code."
web_bad_name: Join under a name of your own, with a letter in it.
web_screen: "The GM's screen: {link}"
shared: "Players scan this, or open {url} and enter {code}."
shared_warning: A shared table is not encrypted. Share it only on a network that you trust.
web_readings: Tap what you meant, or say it another way.
web_idea_offers: An offer comes as a button. Tap it to take it, or carry on and it lapses.
