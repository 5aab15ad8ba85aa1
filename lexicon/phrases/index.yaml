# The files of commands, in order of precedence: of two phrases that cover the same words, the
# earlier wins. A later file may add phrases to a command of an earlier one.
common: [dice, scene, money, harm, numbers, places, desk, memory, prep, clocks, changes, words, packs, teaching, wearing, bestiary, people]
dungeon_world: [harm, monsters, moves, sheets, training, with_numbers, wizardry, places]
survival: [fighting, exploring, sheets, with_numbers, people, places]

# Intents that answer a question or an offer, and so have no phrases.
replies: [answer, take, accept, decline]

# Tags that code sets, beside those that phrases and terms do.
switches: [anyway, "yes", "no", game_named, unnamed, unsure, offered, paraphrased, shared, found]
