"""From rows and mappings to models."""
