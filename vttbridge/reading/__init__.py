"""From the files that people keep to validated tables and characters."""
