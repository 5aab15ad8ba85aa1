"""Looking back: the journal and the desk as stories, briefings and search results."""
