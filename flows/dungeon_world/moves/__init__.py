"""Making a move: the call, the roll, and what follows from it."""
