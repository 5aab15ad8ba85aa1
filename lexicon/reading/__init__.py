"""From a line with its terms spotted to intents and a verdict."""
