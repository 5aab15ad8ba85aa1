"""Reading, checking and explaining packs of house rules."""
