"""A five-minute scene that teaches Squire by playing it."""
