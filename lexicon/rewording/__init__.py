"""Whole sentences that no phrase reads, taken apart into lines that the phrases do."""
