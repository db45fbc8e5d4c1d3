"""From a folder to a `Campaign`."""
