"""From characters to tokens, and the pattern language that phrases are written in."""
