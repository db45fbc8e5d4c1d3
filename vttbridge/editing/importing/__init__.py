"""Dropped files: what they are, what they would change, and where they go."""
