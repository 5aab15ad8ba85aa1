"""Typed lines that lean on the ones before: "it", "the last one", "same for Lux"."""
