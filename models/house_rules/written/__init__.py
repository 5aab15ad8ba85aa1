"""Reading a move as the book writes one: "When you ..., roll+WIS. On a 10+ ..."."""
