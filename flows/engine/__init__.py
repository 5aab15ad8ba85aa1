"""The machinery that every game's flows run on."""
