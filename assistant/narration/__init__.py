"""Turning events, questions and refusals into sentences."""
