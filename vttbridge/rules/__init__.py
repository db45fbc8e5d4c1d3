"""The rules core: pure functions over validated tables. Every number that any output shows comes from here."""
