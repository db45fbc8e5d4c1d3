"""What other tools and books hold: nested JSON, read through a game's mappings, and stat blocks as text."""
