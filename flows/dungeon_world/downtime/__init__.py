"""Between the fights."""
