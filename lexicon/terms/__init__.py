"""Spotting the things that a line can name: numbers, people, and the rulebook's own words."""
