dungeon_world:
  tiers: Roll 2d6 and add a stat. 10+ succeeds, 7-9 succeeds at a cost, and 6 or less is a miss.
  dice notation: >-
    2d6 is two ordinary six-sided dice, added up, and every move rolls those. A d4 has four sides,
    a d8 eight, and so on. b[2d6] keeps the best die, and w[2d6] the worst. If you lack a die, say "roll" and Squire rolls it.
  modifiers: >-
    The signed number beside a stat, such as +1, is added to rolls that use that stat. Squire shows
    it with each roll, and adds it if you give the dice, as in "four and three".
  hit points: HP is how much damage someone can take. At 0 a monster dies, and a character is dying.
  healing: Making camp gives back half of a character's maximum HP. Potions and bandages heal too.
  dying: At 0 HP a character rolls Last Breath, and may live, be offered a bargain, or die.
  miss: A total of 6 or less. The character marks 1 XP, and the GM makes a move.
  advantage: Roll one die more than usual and drop the lowest. It never stacks.
  disadvantage: Roll one die more than usual and drop the highest. Any advantage cancels it.
  forward: A bonus to the next roll only.
  ongoing: A bonus to every roll, until whatever caused it ends.
  hold: Points from a move, spent later on that move's options.
  armor: Taken off each blow. Only the best suit counts, and a shield adds to it.
  piercing: Each point lets the blow ignore a point of armor.
  ignores armor: No armor comes off. Use it for magic, poison and huge things.
  cover: 1 armor for partial cover and 2 for major. It stands in for worse armor.
  stun: No HP are lost, but a character must Defy Danger to do anything until it clears.
  hazards: d4 for bruises, d6 for blood, d8 for broken bones, d10 for what would kill a commoner.
  several attackers: Roll the strongest attack once, +1 for each other attacker.
  stable: Alive at 0 HP and out cold. Healing wakes them, and damage means Last Breath again.
  doomed: Death has a claim on them. They play on until the GM says that the time has come.
  bonds: Each bond with someone is +1 to aid or hinder them. Resolving one is worth 1 XP.
  spotlight: Whose turn it is to be asked "what do you do?". There is no turn order.
  turn order: >-
    There is no initiative. Describe the danger, ask one player "what do you do?", and then turn to
    whoever is in trouble or has waited longest.
  fighting: >-
    Say what a character does. Trading blows is Hack and Slash, shooting is Volley, guarding is Defend,
    and getting out of the way is Defy Danger. A foe hurts them on a 7-9 or a miss, with no roll to hit.
  when to roll: Only when what a character does sets off a move. Otherwise the GM says what happens.
  monster rolls: Monsters roll only damage. They act when a player misses, or ignores a threat.
  first playbook: >-
    Go by the best stat: STR suits a fighter, DEX a thief or a ranger, INT a wizard, WIS a cleric or
    a druid, and CHA a bard. The fighter has least to keep track of. "help playbooks" lists them all.
  starting gear: >-
    It is picked as a character is made. A villager who graduates keeps what they had, and gets no more.
  danger: >-
    One threat in a front, with grim portents that lead to its doom. Try "add a danger" and "fronts".
  autosave: &autosave Every line is saved as it is played. There is nothing to do before you quit.
  ammo: Not single arrows, but how much longer they will last. A 7-9 on Volley may spend one.
  uses: How many times a thing can be used before it is gone.
  load: How much weight a character can carry with ease. Past it, they are encumbered.
  weight: Counts against Load. A hundred coins weigh 1.
  hand: A weapon for foes near enough to touch.
  close: A weapon for foes about a pace away.
  reach: A weapon for foes a few paces away.
  near: A weapon for foes whose faces you can make out.
  far: A weapon for foes who would hear a shout.
  thrown: It can be used to Volley, and is then gone until it is fetched. It has no ammo to spend.
  precise: Hack and Slash with it adds DEX.
  reload: Readying the next shot takes a while.
  forceful: The blow can drive a foe back or knock them down.
  messy: The blow tears and ruins whatever it hits.
  two-handed: It needs both hands.
  awkward: It is hard to use well.
  slow: Using it takes minutes.
  dangerous: Careless handling invites a GM move.
  applied: It must be put on someone with care, or into their food or drink.
  touch: It works on contact with skin.
  worn: It works only while it is worn.

unlimited:
  debility: Weak, shaky, sick, stunned, confused or scarred. Rolls with its stat have disadvantage.
  clumsy: Disadvantage on moves while it is worn, unless a move says otherwise.
  encumbrance: Over Load is disadvantage. More than 2 over, drop something or fail.
  xp: Earned by missing, and at the end of a session. A level costs the current level + 10.
  funnel: >-
    A first adventure for a crowd of villagers, three or four to a player. Most of them die. When
    the rest are safe, say "the funnel is over", and each with 5 XP may graduate to a playbook.
  dying: >-
    At 0 HP a villager is dead, and their player goes on with the others. Any other character rolls
    Last Breath, and may live, be offered a bargain, or die.

classic:
  debility: Weak, shaky, sick, stunned, confused or scarred. Each is -1 to its stat's modifier.
  clumsy: -1 on moves for each such thing worn, unless a move says otherwise.
  encumbrance: Over Load is -1. More than 2 over, drop something or fail.
  xp: Earned by missing, and at the end of a session. A level costs the current level + 7.
  hirelings: Paid help, with skills and a loyalty. "help recruit" and "help order hirelings" have the moves.
  alignment: A goal. Meeting it during a session is worth 1 XP.

survival:
  dice notation: >-
    A d20 is a die of twenty sides, and 2d6 is two of six sides, added up. If you lack a die, say
    "roll" and Squire rolls it.
  autosave: *autosave
  fighting: '"roll initiative" begins it. An attack is a save against the foe''s AC, and a hit rolls damage.'
  saves: Roll a d20 and add a score. 10 passes.
  modifiers: >-
    A score is added whole to its saves. Squire shows it with each roll, and adds it if you say
    "12 on the die".
  advantage: Roll two d20 and keep the better. Disadvantage keeps the worse, and they cancel.
  stress: Taken to reroll a save. Each point above CON is -1 to saves. A day's rest halves it.
  exhaustion: >-
    At 2, disadvantage on saves. At 3, double damage. At 4, half speed. At 5, no travel. At 6,
    death. A day's rest with food, water and sleep takes off one.
  hit points: They run out first. Further damage comes off CON, and 0 CON is death.
  healing: A night's sleep restores nothing. A whole day of rest doubles HP, and heals 0 HP to 1.
  turn order: >-
    Those who pass the initiative save have round 1 to themselves. After that, each round is the
    enemies and then the party, and "next side" moves it on.
  armor class: 10, plus what is worn and carried. An attack must reach it.
  mood: How those who are met react, as danger, neutral or friendly. "roll the mood" rolls it.
  critical: A natural 20 hits, rolls twice the dice, and deals at least the usual maximum.
  heavy: Roll two damage dice and keep the higher.
  light weapon: Roll two damage dice and keep the lower.
  stones: Weight. A character carries 5, or 10 with a backpack.
  encumbrance: Over capacity, DEX saves have disadvantage and each watch of travel risks exhaustion.
  watch: Four hours. A turn is ten minutes, and a round ten seconds.
  forced march: Each watch of travel past the second in a day is a level of exhaustion.
  concealment: The least light, from 0 to 4, by which a hidden thing can be found.
  grace: How many artifacts can be borne without exhaustion. It rises by bearing too many.
  morale: Enemies flee or yield when a fight goes badly. The GM decides when.
