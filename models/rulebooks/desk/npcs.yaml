name: [Mara, Odo, Tamsin, Berrick, Ysolde, Hob, Nessa, Corvin, Wren, Dunstan]
about: [the ferrywoman, a weary gate guard, a pedlar of relics, the miller's heir, a hedge witch]
wants: [to clear a debt, to be left alone, to find a lost brother, to be owed a favor, to get away]
fate: [
  dead, killed, slain, murdered, executed, drowned, missing, gone, lost, captured, kidnapped,
  imprisoned, arrested, in prison, in jail, exiled, banished, fled, in hiding, rescued, undead,
]
