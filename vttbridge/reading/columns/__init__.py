"""Decides what each column or key of a file is, and whom it is for, before any value is read."""
