"""Decides what each column is, before any of its cells is read."""
