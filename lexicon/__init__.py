"""Words to intents. The lexicon changes nothing."""
