"""The last few hundred words of talk, and what fitted weights make of a number among them."""
