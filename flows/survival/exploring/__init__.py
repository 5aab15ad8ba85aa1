"""Time, travel, foraging and searching."""
