"""Edits to entries and characters, in whichever file holds them."""
