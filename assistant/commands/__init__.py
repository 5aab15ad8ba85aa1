"""One module for each subcommand of `squire`, each with a `main`."""
