# The procedure and its terms are Dungeon World's (CC BY 3.0); the other words are Squire's own.
scopes:
  - {label: Adventure, text: "one trouble, for a few evenings"}
  - {label: Campaign, text: the slow threat behind many adventures}
portents: {adventure: [1, 3], campaign: [3, 5]}
most_dangers: 3
most_stakes: 3

types:
  Ambitious organization:
    forms:
      Misguided good: to do right, whoever pays for it
      Thieves guild: to get by stealth what others own
      Cult: to rot a place from the inside
      Religious organization: to lay down a creed and keep it
      Corrupt government: to keep things as they are
      Cabal: to draw in the mighty, and grow
    moves:
      - Strike at someone in secret
      - Send thugs to strike in the open
      - Buy or win over someone who matters
      - Lean on a court, a temple or a council
      - Give its members a new law
      - Seize land or goods
      - Offer terms
      - Have a likely enemy watched closely
  Planar force:
    forms:
      God: to be worshipped by more
      Demon prince: to let hell loose
      Elemental lord: to break the world into its raw stuff
      Force of chaos: to leave no order standing
      Choir of angels: to sit in judgement
      Construct of law: to stamp out what looks like disorder
    moves:
      - Worm its way into an organization
      - Send a dream of what is to come
      - Curse an enemy
      - Grant a favor, for a vow
      - Strike through go-betweens
      - Strike in person, if the rare hour has come
      - Stir up a feud with a rival power
      - Show someone a truth, welcome or not
  Arcane enemy:
    forms:
      Lord of the undead: to be past all dying
      Power-mad wizard: to master more magic
      Sentient artifact: to be held by someone worthy
      Ancient curse: to catch and to keep
      Chosen one: to meet a destiny, or rage at it
      Dragon: to heap up treasure and guard its eggs
    moves:
      - Uncover lore that was meant to stay lost
      - Work a spell from far away or long ago
      - Turn magic on an enemy
      - Watch someone from afar
      - Take on a new servant
      - Dangle what someone longs for
      - Call for a sacrifice
  Horde:
    forms:
      Wandering barbarians: to gain strength and scatter all foes
      Humanoid vermin: to breed and devour
      Underground dwellers: to keep strangers out of the deeps
      Plague of the undead: to reach ever more of the living
    moves:
      - Storm a settled place
      - Fall to fighting among themselves
      - Veer off without warning
      - Crush a smaller force
      - Make an example of someone
      - Leave one home for another
      - Swell by birth or conquest
      - Raise up a champion
      - Go to war on the instant
  Cursed place:
    forms:
      Abandoned tower: to lure the easily led
      Unholy ground: to breed wicked things
      Elemental vortex: to widen until the world tears
      Dark portal: to let demons through
      Shadowland: to taint or swallow what lives
      Place of power: to find a master
    moves:
      - Spit out a lesser monster
      - Creep into the land next to it
      - Call someone closer
      - Deepen, or grow fiercer
      - Leave its mark on someone who was there
      - Keep something out of sight
      - Hold out power
      - Smother magic, or swell it
      - Muddle the way, or the truth
      - Bend a law of nature

dooms:
  - {label: Tyranny, text: the few or the strong rule all the rest}
  - {label: Pestilence, text: sickness runs through the land}
  - {label: Destruction, text: it all ends in ruin}
  - {label: Usurpation, text: someone rightful is thrown down}
  - {label: Impoverishment, text: "want, bondage and the end of decency"}
  - {label: Rampant chaos, text: the laws of folk or of nature fail}

examples:
  front: [The Long Thaw, The Salt Road, The Hollow Crown, The Drowned Bell, The Ash Harvest]
  danger: [The Grey Hand, The Sleeper, The Red Tide, The Ninth Stair, The Pale Host, The Gnawing]
  portent:
    - Travellers stop arriving
    - A trusted voice changes sides
    - The old ward is broken
    - An outlying farm is found empty
    - The granary burns
    - The gates are opened by night
  stake:
    - Who will be first to break faith?
    - Will the village stand or scatter?
    - What will the party give up to stop it?
    - Who profits if it all goes wrong?
  cast: [A frightened reeve and her rash son, A turncoat priest, A smuggler who knows the way in]
