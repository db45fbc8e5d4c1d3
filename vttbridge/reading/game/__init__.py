"""From a game's folder to a `Stock`."""
