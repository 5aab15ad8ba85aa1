"""Types, dice, pure rules and the rulebooks. Imports nothing else of Squire's."""
