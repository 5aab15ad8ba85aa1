"""Prep as labelled facts, which typed lines, edits, prep files and searches all go by."""
