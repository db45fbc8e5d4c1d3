"""Changes to a game that is the campaign’s own."""
