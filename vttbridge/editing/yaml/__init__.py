"""Changes one value of a YAML file, and leaves the rest as the GM wrote it."""
