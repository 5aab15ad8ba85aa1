"""Reading a typed line from what is in it, where no phrase reads all of it."""
