"""Knowing who is speaking, from voice prints that are made at the table."""
