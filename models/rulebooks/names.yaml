# For characters made at random: short, far apart in sound and spelling, and not English words.
rules:
  names:
    male: [
      Aldric, Anselm, Baldwin, Bruno, Clovis, Cosmo, Dunstan, Drogo, Egbert, Emeric,
      Fergus, Finbar, Gawain, Gustav, Hamish, Hugo, Igor, Isidor, Jethro, Joachim,
      Kasper, Konrad, Leopold, Ludo, Magnus, Murdoch, Nestor, Nikos, Oswald, Otto,
      Pavel, Quentin, Rufus, Sigmund, Tancred, Tobias, Ulf, Vasily, Wystan, Zoltan,
    ]
    female: [
      Anouk, Amabel, Beatrix, Bronwen, Clotild, Cressida, Dagmar, Delphine, Edith, Elspeth,
      Flavia, Freya, Gudrun, Greta, Hedwig, Hilda, Imogen, Ingrid, Jocasta, Jemima,
      Katrin, Kezia, Leila, Lorna, Morag, Mildred, Nadia, Nimue, Odile, Orsola,
      Petra, Prisca, Ruta, Sabine, Solveig, Thora, Una, Vesna, Winifred, Yvette,
    ]
