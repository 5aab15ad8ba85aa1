"""The GM's own papers, which are the same in every game."""
