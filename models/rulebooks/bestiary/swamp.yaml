# Names and numbers are Dungeon World's (CC BY 3.0); the other words are Squire's own.
name: Swamp Denizens
words: [swamps, marsh, bog]

monsters:
  Bakunawa:
    hp: 16
    armor: 2
    attack: bite
    damage: d10+3
    piercing: 1
    tags: [solitary, large, intelligent, messy, forceful, close, reach]
    qualities: [at home in water]
    instinct: to gobble
    moves: [Bait with false images, Attack any lamp, Gulp down]
  Basilisk:
    hp: 12
    armor: 2
    attack: bite
    damage: d10
    tags: [solitary, hoarder, close]
    instinct: to add to its statues
    moves: [Petrify by staring, Withdraw among its stone victims]
  Black Pudding:
    hp: 15
    armor: 1
    attack: corrosive touch
    damage: d10
    tags: [solitary, amorphous, close, ignores_armor]
    qualities: [shapeless]
    instinct: to melt things
    moves: [Corrode nearly anything, Seep in where it is least wanted]
  Coutal:
    words: [couatl]
    hp: 12
    armor: 2
    attack: light ray
    damage: d8
    tags: [solitary, intelligent, devious, close, ignores_armor]
    qualities: [flies, haloed]
    instinct: to purify
    moves: [Pronounce a verdict, Call down holy scouring, Trade knowledge for a task]
  Crocodilian:
    hp: 10
    armor: 2
    attack: bite
    damage: d8+3
    tags: [group, large, close, reach]
    qualities: [at home in water, blends in]
    instinct: to feed
    moves: [Lunge from hiding, Slide under the surface, Clamp on and stay on]
  Doppelgänger:
    hp: 12
    armor: 0
    attack: dagger
    damage: d6
    tags: [solitary, devious, intelligent, close]
    qualities: [changes shape]
    instinct: to pass as another
    moves: [Copy anyone it has bitten, Exploit a stolen face, Ruin a good name]
  Dragon Turtle:
    hp: 20
    armor: 4
    attack: bite
    damage: d10+3
    tags: [solitary, huge, cautious, reach]
    qualities: [shelled, at home in water]
    instinct: to keep things as they are
    moves: [Plod on regardless, Crush with its weight, Knock down walls]
  Dragon Whelp:
    hp: 16
    armor: 3
    attack: elemental breath
    damage: d10+2
    tags: [solitary, small, intelligent, cautious, hoarder, close, near]
    qualities: [flies, an element in its veins]
    instinct: to become mighty
    moves: [Stake out a den, Invoke its elders, Exact vows of service]
  Ekek:
    hp: 3
    armor: 1
    attack: talons
    damage: d6
    tags: [horde, close]
    qualities: [wings for arms]
    instinct: to hurt something
    moves: [Swoop, Run errands for a stronger master]
  Fire Eels:
    words: [fire eel]
    hp: 3
    armor: 0
    attack: burning touch
    damage: d6-2
    tags: [horde, tiny, hand, ignores_armor]
    qualities: [leaks oil that burns, lives in water]
    instinct: to kindle
    moves: ["Set a target ablaze, wet or dry", Feed on what burns]
  Frogman:
    hp: 7
    armor: 1
    attack: spear
    damage: d6
    tags: [horde, small, intelligent, close]
    qualities: [at home in water]
    instinct: to make war
    moves: [Raid from the water, Mend very fast]
  Hydra:
    hp: 16
    armor: 2
    attack: bite
    damage: d10+3
    tags: [solitary, large, close, reach]
    qualities: [many-headed, dies only if its heart is struck]
    instinct: to get bigger
    moves: [Bite several foes together, Regrow a head or limb]
  Kobold:
    hp: 3
    armor: 1
    attack: spear
    damage: d6
    tags: [horde, small, stealthy, intelligent, organized, close, reach]
    qualities: [linked to dragons]
    instinct: to please dragons
    moves: [Rig a snare, Appeal to scaly patrons, Fall back and rally]
  Lizardman:
    hp: 6
    armor: 2
    attack: spear
    damage: d8
    tags: [group, stealthy, intelligent, organized, close, reach]
    qualities: [at home in water]
    instinct: to tear down cities
    moves: [Spring from cover, Raid from the water]
  Medusa:
    words: [medusae]
    hp: 12
    armor: 0
    attack: claws
    damage: d6
    tags: [solitary, devious, intelligent, hoarder, close]
    qualities: [petrifying stare]
    instinct: to add to a collection
    moves: [Petrify a limb by glancing, Catch their eye, Unveil an awful loveliness]
  Sahuagin:
    hp: 3
    armor: 2
    attack: endless teeth
    damage: d6+4
    piercing: 1
    tags: [horde, intelligent, close, forceful, messy]
    qualities: [at home in water]
    instinct: to draw blood
    moves: [Sever an arm or leg, Throw a venomed spear, Go wild when someone bleeds]
  Sauropod:
    hp: 18
    armor: 4
    attack: trample
    damage: d10+5
    tags: [group, huge, cautious, reach]
    qualities: [plated]
    instinct: to outlast
    moves: [Charge blindly, Topple something, Roar to split ears]
  Swamp Shambler:
    hp: 23
    armor: 1
    attack: lash
    damage: d10+1
    tags: [solitary, large, magical, close, reach, forceful]
    qualities: [made of marsh]
    instinct: to spread the marsh
    moves: [Rouse the bog to help, Sink into the mire, Take another shape]
  Troll:
    hp: 20
    armor: 1
    attack: club
    damage: d10+3
    tags: [solitary, large, close, reach, forceful]
    qualities: [regrows]
    instinct: to flatten
    moves: ["Heal a wound, unless from its bane", Throw whatever is to hand]
  Will-o-wisp:
    words: [will o the wisp, wisp]
    hp: 12
    armor: 0
    attack: ray
    damage: w[2d8]-2
    tags: [solitary, tiny, magical, near]
    qualities: [made of light]
    instinct: to mislead
    moves: [Draw a traveller off the path, Light the way to disaster]
