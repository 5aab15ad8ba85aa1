name: [Mara, Odo, Tamsin, Berrick, Ysolde, Hob, Nessa, Corvin, Wren, Dunstan]
about: [the ferrywoman, a weary gate guard, a pedlar of relics, the miller's heir, a hedge witch]
wants: [to clear a debt, to be left alone, to find a lost brother, to be owed a favor, to get away]

# Words that settle an NPC's fate, as in "Mara is missing".
fates: [
  dead, missing, gone, lost, captured, kidnapped, imprisoned, arrested, in prison, in jail, exiled,
  banished, fled, left, in hiding, rescued, undead,
]
deaths: [killed, slain, murdered, executed, drowned, hanged, eaten]

# Nouns that make a new name an NPC's, as in "Bram is the miller".
trades: [
  abbess, abbot, acolyte, alchemist, apothecary, apprentice, baker, barkeep, barmaid, baron,
  baroness, bartender, beggar, bishop, boatman, brewer, butcher, captain, chief, constable, cook,
  count, countess, duchess, duke, elder, farmer, fence, ferryman, ferrywoman, fisherman,
  gravedigger, guard, guildmaster, healer, herbalist, hermit, hunter, innkeep, king, knight, lady,
  landlady, landlord, librarian, lord, magistrate, mayor, merchant, midwife, miller, miner, monk,
  noble, npc, nun, pedlar, peddler, priest, priestess, prince, princess, queen, reeve, sage, sailor,
  scholar, scribe, sergeant, servant, shepherd, sheriff, smuggler, spy, steward, tailor, tanner,
  trader, trapper, widow, witch, woodcutter,
]

# Names to give on request, beside the game's own for men and women.
dwarf_male: [Borrik, Dolgan, Grumbold, Harnak, Keldrun, Morgrim, Orsik, Thrandor, Ulgar, Vondal]
dwarf_female: [Brynja, Dorga, Eldrid, Gunnhild, Hekla, Kathra, Ragna, Sigrun, Torvi, Yrsa]
elf_male: [Aelric, Caelith, Erevan, Faelar, Ilyrion, Lathien, Naerys, Orlith, Sylvar, Thaliel]
elf_female: [Aeliss, Caerwyn, Elowen, Ilmare, Lirael, Maelis, Nimriel, Saelith, Vaelora, Yselle]
halfling_male: [Alby, Bodkin, Corby, Dob, Fennick, Jory, Milo, Osk, Perrin, Wilkin]
halfling_female: [Bree, Cissy, Dilly, Hetty, Kitsy, Lottie, Nell, Posy, Tansy, Winnie]
