"""The page engine: templates in, checked PDF out. It knows no game, and is not a public API."""
