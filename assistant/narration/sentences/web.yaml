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
