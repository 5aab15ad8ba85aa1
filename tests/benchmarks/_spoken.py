"""What the speech benchmark says. The lines and their labels are model-written."""

from typing import NamedTuple

from tests.helpers import seated

# What was typed before the line is spoken.
SCENES = {
    "idle": ["Lux, what do you do?"],
    "roll": ["Lux defies danger with dex"],
    "hurt": ["Lux, what do you do?", "everyone takes 8 damage"],
    "rolled": ["Lux defies danger with dex", "8"],
    "hit": ["Lux takes 5 damage"],
    "stat": ["Lux defies danger"],
    "offered": ["heard: Brianne shoots the Ogre"],
}

# Each heading is a scene and the intent that its lines must yield.
_COMMANDS = """
idle move
  They defy danger with dex. | Lux defies danger with strength. | Avon, defy danger with wisdom.
  Brianne, roll defy danger plus dex. | Give me a defy danger with con.
  That's a defy danger with charisma. | Avon defies danger with intelligence.
  Brianne defies danger with constitution. | Roll defy danger with dexterity.
  Lux, hack and slash. | Lux hacks and slashes the ogre. | That's a hack and slash.
  Roll hack and slash. | Brianne volleys the ogre. | Brianne, roll volley. | Give me a volley.
  Avon spouts lore. | Avon, roll spout lore. | That sounds like spout lore.
  Brianne discerns realities. | Roll discern realities. | Avon, give me a discern realities.
  Lux, roll parley. | Avon parleys with the ogre. | Lux, roll defend. | Avon aids Lux.
  Brianne, roll to aid. | Brianne volleys with advantage. | Lux, go ahead and hack and slash.
  Okay Avon, that's a parley.
roll result
  That's an eight. | That's a seven. | I got a nine. | I rolled a ten. | That's an eleven.
  That's a twelve. | I got a six. | It's a five. | I rolled a four. | Four and three.
  Six and five. | Two and two. | Five and one. | Lux got a nine. | Lux rolled an eight.
  Snake eyes. | Double six. | Seven on the dice. | That makes ten. | Oh no, I got a three.
  That's a thirteen. | Nine total. | I rolled a seven. | Three and six.
idle damage
  Lux takes seven damage. | Avon takes three damage. | Brianne takes five damage.
  The ogre takes six damage. | Take four damage. | You take two damage.
  Lux takes nine damage, ignoring armor. | Everyone takes three damage.
  Brianne takes eight damage. | Lux deals five damage to the ogre. | Avon loses two hit points.
  Lux takes six damage, two piercing. | Avon, take one damage. | Lux takes twelve damage.
  Brianne deals four damage to the ogre. | Lux and Avon take two damage.
  Brianne takes ten damage. | The ogre takes three damage.
hurt heal
  Lux heals four. | Avon heals three hit points. | Brianne heals five. | Avon heals Lux for six.
  Brianne regains two hit points. | Lux recovers five hit points.
idle xp
  Lux marks XP. | Avon, mark experience. | Everyone marks XP.
idle spotlight
  Avon, what do you do? | Brianne, what do you do? | Okay Brianne, what are you doing?
stat answer
  The second one. | Dexterity. | The first one. | Wisdom. | The third one. | Strength.
offered move
  Yes. | Yes, do it. | Yes, please.
hit undo
  Undo. | Undo that. | Undo the last one.
roll cancel
  Cancel. | Cancel that.
hit amend
  That ignores armor. | That was two piercing.
hit reassign
  No, that was Brianne. | Sorry, that was Avon.
rolled forget
  Forget that roll. | Scratch the last roll.
"""

_CHATTER = """
Can you pass the chips? | Who ordered the pizza? | I have to leave at ten. | Is there more coffee?
My train was late again. | Did anyone feed the cat? | That was so funny. | Where is my pencil?
We played until two last week. | It costs about eight dollars. | I have three kids at home.
What time is it? | Hang on, my phone is ringing. | The bathroom is down the hall.
I think it's going to rain. | Are we playing next Tuesday? | I love this song. | Bless you.
The door creaks open. | You see a long dark corridor. | There are four doors in this room.
The innkeeper looks nervous. | It smells of smoke and wet fur. | A cold wind blows from the north.
The tower is nine stories high. | Two guards stand at the gate. | The bridge looks very old.
The ogre scratches his head. | Lux is the tallest of you. | Avon grew up in the city.
Brianne has a pet wolf. | The village is three days away. | You hear drums in the distance.
The map shows a river. | The king has been dead for years. | Nobody answers the bell.
How does volley work? | What is hack and slash again? | Do I need to defy danger for that?
If you fail, you take damage. | On a seven to nine you choose one. | Don't roll yet.
You don't have to defy danger. | Last time I rolled really badly. | Spout lore is my favorite move.
That's not a hack and slash. | Would that be a parley? | Volley is for ranged attacks.
How much damage does it do? | How many hit points do you have? | I'm on five hit points.
That potion would heal ten. | It will take four days. | Take one step back. | Take your time.
That's a ten foot pole. | We had to cancel last week. | They undo the ropes. | That was so random.
We go back to the inn. | My dice hate me. | These dice were a present. | I need a new eraser.
What's your armor? | My strength is pretty low. | I forgot my character sheet. | Whose turn is it?
Let me look that up. | It's on page twelve. | I never read that chapter. | Give me a second.
Can we take a break? | Five more minutes, please. | I'll be right back. | Anyone want tea?
The oven is still on. | I parked across the street. | Her birthday is in June. | He works nights.
Did you see the game last night? | They lost by six points. | That movie was terrible.
I haven't slept all week. | The dog ate my sandwich. | This chair is broken. | Turn the lights down.
Is the window open? | It's freezing in here. | Could you speak up a bit? | I didn't catch that.
What was his name again? | I wrote it down somewhere. | We should trust the merchant.
I don't trust him at all. | Maybe there is another way in. | We could wait until dark.
Who has the rope? | I thought you had the torch. | That seems like a bad idea.
What could go wrong?
My character would never do that. | She owes me a favor. | Remember the goblin wedding?
That was three sessions ago. | The dragon is just a rumor. | The road winds through the hills.
The water is black and still. | An old woman sells apples. | The walls are covered in moss.
There is a chest in the corner. | The candle has almost burned out. | Snow begins to fall.
The market is crowded today. | A crow watches from the roof. | The stairs go down a long way.
He offers you twenty coins. | She laughs and walks away. | The priest shakes his head.
The ship leaves at dawn. | It is about six feet wide. | There were seven of them once.
I painted this miniature myself. | The new edition comes out soon. | Who drew this map?
My brother wants to join us. | We need a bigger table. | Watch out for the drinks.
Sorry, I spilled some. | Are there any napkins? | The delivery is here. | I'll pay you back.
Do you have change for a ten? | The meeting ran for two hours. | My laptop needs charging.
What's the wifi password? | I left my coat in the car. | See you all next week.
Thanks for having us. | That was a great session. | I almost died back there.
The ogre could have killed you. | Avon nearly took eight damage. | Imagine if Lux had missed.
Healing is really expensive. | Experience is the best teacher. | The damage to my car was awful.
It's a good deal for the money. | Mark is coming later. | I'd like a cheese roll.
The valley is full of fog. | It's only partly my fault. | We need two decks of cards.
One of these days I'll win. | Is that a six or a nine? | I can't read my own writing.
Let's not split the party. | Where did we leave the horses? | My foot has gone to sleep.
Somebody is at the door. | The moon is nearly full.
"""


class Command(NamedTuple):
    text: str
    scene: str
    intent: str
    held_out: bool  # every third one; nothing may be tuned on these


def _split(text):
    return [line.strip() for row in text.splitlines() for line in row.split("|") if line.strip()]


def _commands():
    for row in _COMMANDS.strip().splitlines():
        if not row.startswith(" "):
            scene, intent = row.split()
        else:
            yield from ((text, scene, intent) for text in _split(row))


COMMANDS = [Command(*each, held_out=n % 3 == 2) for n, each in enumerate(_commands())]
CHATTER = _split(_CHATTER)


def table_for(scene):
    gm = seated()
    for line in SCENES[scene]:
        gm.table.say(line)
    return gm.table


def as_written(command):
    """The table's reply to a perfect transcript, which gives the slots to expect."""
    with table_for(command.scene) as table:
        return table.say(f"heard: {command.text}")
