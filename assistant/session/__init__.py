"""An open table: the conversation, and the ledger that plays and saves its lines."""
