"""A game, a campaign and what players may know of it, as plain values over the engine. Nothing here reads a file."""
