"""Getting from one place to another."""
