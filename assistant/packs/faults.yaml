# Each says what is wrong, and then the cure.

# The file
not_a_pack: 'this is not a pack. A pack is one YAML document that starts with "format: 2" and "name:".'
no_format: 'a pack must say which format it is in. Put "format: 2" at the top.'
newer_format: this pack is in format {value}, and this Squire reads formats 1 and 2. Update Squire.
empty_pack: this pack holds nothing. Add moves, playbooks, monsters or items.
unknown_game: 'there is no game "{value}". Use one of: {among}.'
other_game: "this pack is for {among}. Add {value} to its games, if it suits that game too."
not_in_game: this game takes only items from a pack. Remove the {value}, or use another game.
too_much: there are over {value} values. Split the pack up.
too_long: this text is over 2000 characters. Shorten it.
too_large: "{value} is out of range. Use a number no larger than a million."
control: there is a control character here. Delete it.
not_plain: this is not plain text, a number or a list. Remove its !! tag.

# The schema
unknown_field: 'there is no field "{value}" here. Check its indent, or use one of: {among}.'
missing_field: '"{value}" is missing. Add it.'
not_a_list: 'this must be a list. Put it in brackets, or start each line with "- ".'
not_fields: 'this must hold fields. Write them as "name: value", indented beneath it.'
not_text: this must be text. Write some, in quotes if it holds a colon or starts with a bracket.
not_a_number: '"{value}" is not a whole number. Write one, such as 2.'
too_small: "{value} is too small. Use 1 or more."
invalid: "{value}. Change it to fit."
nameless: '"{value}" is no name. Give it a letter or a digit.'

# What records mention
unknown_move: 'no move has the id "{value}". Define it, or use one such as: {among}.'
unknown_playbook: 'no playbook has the id "{value}". Define it, or use one such as: {among}.'
unknown_item: 'no item has the id "{value}". Define it, or use one such as: {among}.'
unknown_spell: 'this game has no spell or list "{value}". Use one such as: {among}.'
unknown_race: the race "{value}" needs both an occupation and a move. Add the one that it lacks.
unknown_stat: '"{value}" is no stat. Use one of: {among}.'
unknown_pool: 'no move has a pool "{value}". Give one that pool, or use one such as: {among}.'
unknown_pick: 'no move has a pick "{value}". Give one that pick, or use one such as: {among}.'
unknown_label: 'no option there is labelled "{value}". Use one such as: {among}.'
unknown_fact: 'Squire cannot judge "{value}". Leave it to the GM with "when", or use a fact such as: {among}.'
unknown_tier: '"{value}" is no tier. Use one of: {among}.'
unknown_ward: 'nothing sets the ward "{value}". Add a "ward" operation, or use one such as: {among}.'
unknown_one_off: 'Squire has no one-off "{value}". Use "remind", or one such as: {among}.'
unknown_procedure: 'Squire has no procedure "{value}". Remove it, or use one of: {among}.'
unknown_name: '"{value}" is no stat, pool or pick. Use a number, dice, or a name such as: {among}.'
never_marked: 'nothing marks the condition "{value}". Add a "mark" operation, or use one such as: {among}.'
bad_arguments: '"{value}" has the wrong number of words after it. Give it these: {among}.'
needs_a_number: this fact ends in a number. Write one, as in "level 3".
orphan: 'nobody can have this move. List {value} in a playbook, or give it "kind: basic".'
via_again: '"{value}" itself goes via another move. Name the move that is rolled.'
defined_twice: the id "{value}" is defined twice. Rename one.
label_twice: the label "{value}" is in this list twice. Rename one.
bad_dice: '"{value}" is not dice that Squire can roll. Write it like d8, 2d6+1 or b[2d10], with at most 100 dice.'
bad_bond: a bond may have only {{name}} in braces. Remove the others.
bad_change: this does not make a valid item. Use only an item's fields, such as weight and tags.
coins_uncounted: coins need a count. Add one, such as 10 or 2d6.
not_one_thing: an operation does one thing, and this does {value}. Give each its own "- " entry.
nothing_to_pick: there are no options to pick from, or too few. Add "options", or change "pick".

# Phrases
bad_pattern: '"{value}" is not a pattern. Use only words, (a|b) and [a|b], with the brackets paired.'
empty_pattern: '"{value}" can match no words at all. Put a word outside the square brackets.'
unmatchable: '"{value}" can never match. Write it as Squire reads it: {among}.'
long_pattern: this pattern is over {value} characters. Split it in two.
many_spellings: this can be said in over {value} ways. Use fewer brackets and alternatives.
many_examples: a move may have {value} examples and counterexamples. Remove some.
no_example: 'a move with phrases needs an example. Add "examples: [Lux ...]" with a line that calls it.'
unread: '"{value}" is not understood. Use one of the move''s phrases, and the names Lux, Avon and the Ogre.'
misread: '"{value}" reads as {among}. Change it, or give the move a phrase of its own.'
acted_on: '"{value}" would be acted on if overheard. Move the phrase to "plain" or "fiction", or change the line.'
steals: '"{value}" would no longer mean {among}. Change the name or phrase that takes its words.'
