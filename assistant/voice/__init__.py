"""Listening at the table. Nothing here is imported unless a microphone or a recording is used."""
