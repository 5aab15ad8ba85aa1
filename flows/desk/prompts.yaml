front_name:
  ask: "What is the front called?"
  why: A front is a set of linked dangers that grow unless the party acts.
  example: random
front_scope:
  ask: "{name}: how far does it reach?"
  why: A campaign front's dangers take more steps to reach their doom.
  example: random
front_danger:
  ask: "{name}: name a danger."
  why: A person, group, place or thing that means harm, such as The Cult.
  example: random
front_next_danger:
  ask: "{name}: name another danger, or say done."
  why: Two or three make a front.
  example: random
danger_type:
  ask: "{name}: what type of danger is it?"
  why: Its type gives you GM moves to make on a miss.
  example: random
danger_form:
  ask: "{name}: which is it most like?"
  why: This gives its impulse, which it follows when in doubt.
  example: random
danger_portent:
  ask: "{name}: grim portent {number}, of {fewest} to {most}. What happens if nobody stops it?"
  why: One step toward its doom, such as The granary burns.
  example: random
danger_doom:
  ask: "{name}: what is its doom?"
  why: This comes to pass when its last portent is ticked.
  example: random
front_stake:
  ask: "{name}: stakes question {number}. What do you want to find out?"
  why: Up to three questions that play will answer, and you will not.
  example: random
front_cast:
  ask: "{name}: who is in its cast?"
  why: A line about the people caught up in it.
  example: random
steading_name:
  ask: "What is the steading called?"
  why: A steading is any settled place.
  example: random
steading_size:
  ask: "{name}: what is it?"
  why: This sets its prosperity, population and defenses.
  example: random
steading_feature:
  ask: "{name}: if {when}, pick a feature."
  why: A well connected place has something in its favor.
  example: random
steading_problem:
  ask: "{name}: what is its problem?"
  why: Every steading has one.
  example: random
steading_tag:
  ask: "{name}: {what}"
  why: A word or two, or none to leave it open.
  example: random
npc_name:
  ask: "What is the NPC called?"
  why: Somebody with a name and no numbers.
  example: random
npc_about:
  ask: "{name}: who are they?"
  why: A few words, such as the ferrywoman.
  example: random
npc_wants:
  ask: "{name}: what do they want?"
  why: It tells you what they do next, and what would sway them.
  example: random
note_text:
  ask: What is the note?
  why: It is kept with the campaign.
  example: the bridge is out
