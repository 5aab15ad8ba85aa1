"""Commands that work the same in every game."""
