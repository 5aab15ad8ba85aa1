# What the trainer puts in the slots of the typed lines.

characters: [Lux, Avon, Brianne, Omar, Rath]
foes: [Ogre, Imp, Warlord, Cave Bear]
family: Kobold
name: [Grik, Old Tom, Sella, Bosun Hark, Vex, Mother Ash, Sam, Priya, Dolan, Iron Meg, Kit, Zarn]
condition: >-
  pinned prone grappled restrained poisoned blinded deafened bleeding burning asleep paralyzed
  frightened charmed hidden invisible trapped entangled disarmed cursed soaked drunk frozen
pcs: [everyone, the party, Lux and Avon, Omar and Rath]
dice: [d6, d8, 2d6, 1d10+2, d4]
mod: ["+1", "+1", "+2", "-1", "-2"]
weapon: [dagger, spear, mace, halberd, rapier, staff, club, warhammer, crossbow, sword, axe, bow]
money: [coins, coins, coins, gold, gp, silver, gold pieces]
units: [minutes, turns, hours, hours, watches, days, days, rounds, weeks]
monsters: >-
  skeleton zombie orc spider rat bat wolf bandit cultist guard ghoul troll harpy gnoll lizardman
  wraith golem serpent boar hound drake imp brigand pirate mummy ooze beetle scorpion eel crab
  sentry wight shade hag minotaur basilisk leech wasp giant thug archer assassin knight lion ape
  worm toad gargoyle banshee raider smuggler vulture jackal centipede ghost demon elemental
  ogre goblin dragon bear warlord witch priest
monster_kinds: >-
  cave frost giant dire swamp fire bone plague sea shadow stone feral black war sand blood tomb
  rabid clockwork hill
things: >-
  key ring amulet crown mask idol map scroll letter gem ruby pearl locket compass whistle flute
  mirror candle bell skull feather tooth horn cloak hat boot glove belt goblet chalice statuette
  tome journal wand orb brooch necklace bracelet comb spoon kettle blanket ladder shovel hammock
  doll puppet banner seal lens vial jar bottle casket pouch charm talisman tiara sceptre pipe egg
  shard crystal fiddle drum saddle bucket ledger deed token medal quill hourglass tapestry pelt
  rope lantern book blade chain net stone lamp wine bread coat helm pick hook tent sack head
thing_kinds: >-
  iron brass silver golden jade old rusty tarnished cracked ancient strange tiny heavy wooden bone
  glass velvet cursed glowing ornate battered carved leather copper lucky magic dusty fine
thing_ends: [of fire, of the deep, of healing, of kings, of frost, of whispers]
