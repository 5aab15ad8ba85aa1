"""Campaign files, and where they are kept."""
