# The party purse, loot, splitting and priced work.

empty: empty
loot_waits: '  Waiting to be handed out: {items}. Say who, as in "{who} takes the {item}".'
store_empty: 'The {store} is empty. To fill it, say "add 100 coins to the {store}".'
store_short: "That is {count} {item}, and the {store} holds {held}."
not_in_store: 'The {store} holds no {item}. "show the {store}" lists what it has.'
party_too_poor: "That is {price} coins, and they have {held} between them."
nothing_to_split: 'Say how much, as in "split 100 coins", or else "split the loot".'
split_ways: 'That is {ways} shares for {heads} people. Name them: "split 90 coins between {who}".'
bad_count: "Give a number of {what} from 1 to {most}."
priced: "{work}: {sum} = {price} coins"
work_on_what: 'The price depends on the item. Name it, as in "{example}", or add "for 10 coins".'
paid_for: "{who} paid for {what}."
