"""The lines and trainers that make the shipped weights. None of this is in the wheel."""
