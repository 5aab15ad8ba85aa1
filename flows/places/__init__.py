"""Places on the desk, and the party's comings and goings among them."""
