"""Rules that are the same in every game: packs, pools and status."""
