"""Listening at the table. Nothing here is imported unless a microphone or a recording is used."""

import os

# NumPy reads this as it loads. Its sums here are tiny, and its idle threads would spin against
# the recogniser's, which slows Whisper badly on two cores.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
