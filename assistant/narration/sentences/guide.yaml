# Guided mode, "what now", the first evening and the odds.

guide_on: 'Guided mode is on, and each idea will be explained afresh. "guide off" ends it.'
guide_off: 'Guided mode is off. "what now" still helps, and "guide on" brings it back.'
ask_them: "  Ask: {text}"
try_answer: '  Try: "{example}"'
try_roll: '  Say the faces ("four and three"), or the total with its bonus. Or try: "{example}"'
try_die: '  Say the face ("4 on the die"), or the total with its bonus. Or try: "{example}"'

idea_miss: A miss never means that nothing happens. Say how things get worse, then ask someone.
idea_partial: On a 7-9 they get what they were after, or most of it, and it costs them something.
idea_fail: Say what goes wrong. The player may first roll again, once, for 1 stress.
idea_damage: 'A slip is easy to mend: "undo", or "no, that was" and another name.'
idea_no_hp: At 0 HP they can still act, but more damage comes off CON, and at 0 CON they die.
idea_stress: Stress above CON is a penalty on every save. A day of rest halves it.
idea_exhaustion: Exhaustion piles up, and kills at 6. A day's rest with all needs met takes off one.
idea_hold: Those points are kept until they are spent. Say who "spends a hold", or names the points.
idea_forward: Squire adds this by itself. Forward is for one roll, and ongoing for all of them.
idea_spotlight: From now on, "they" and "you" mean this character.
idea_encounter: Something turns up. Say what it is, and "add" it if it might come to blows.
idea_offers: A line such as [a] is an offer. Type its letter to take it, or carry on and it lapses.

now_answer: Squire is waiting for the answer below. "cancel" drops it.
now_start: 'Nobody is at the table yet. To set up a game with friends, try: "first evening"'
now_tutorial: '"tutorial" teaches Squire in five minutes, and changes nothing here.'
now_ready: '"add the ready-made party" gives you characters to try things on.'
now_dying_advice: '{who} is dying. Try: "{who} takes their last breath"'
now_stable_advice: '{who} is out cold, and any healing wakes them. Try: "{who} heals 1"'
now_doomed_advice: '{who} is doomed. When the moment is right, say "{who} is dead".'
now_turn: 'It is the turn of {who}. Say whom they attack, or try: "{who} is done"'
now_next_side: 'Everyone on this side has acted. Try: "next side"'
now_foes: 'Say what {foe} is about to do. If nobody stops it, try: "{foe} attacks {who}"'
now_spotlight: 'Describe what is happening, then ask whoever has waited longest: "{who}, what do you do?"'
now_rest_dungeon_world: '{who} is hurt. When there is a safe moment: "we make camp"'
now_rest_survival: '{who} is worn down. When there is a safe place: "we rest for a day"'
now_call_dungeon_world: 'When their answer is risky, call a move: "{who} defies danger with dex"'
now_call_survival: 'When their answer is risky, call a save: "{who} makes a dexterity save"'

gm_turn: "Make a GM move, such as:"
least_seen: "  {who} has had the spotlight least."
read_aloud: "Read aloud: {text}"
adventure_begun: 'Now ask "{who}, what do you do?". "fronts", "npcs" and "notes" have the rest. To look ahead, try: "{line}"'
evening_begun: 'Now ask "{who}, what do you do?". If the answer is risky, try: "{line}"'
no_odds: 'Name one roll in full, as in "odds Lux defy danger dex" or "odds Lux dex save".'

tutorial_over: That is the whole of it. You are back at your own table, where nothing has changed.
tutorial_left: The tutorial is closed, and you are back at your own table.
tutorial_lesson: "Lesson {number} of {count}: {title}"
tutorial_try: 'Try: "{line}"'
tutorial_keys: '"skip" passes a lesson, and "quit" leaves the tutorial.'
