"""The pure rules of the d20 survival game."""
