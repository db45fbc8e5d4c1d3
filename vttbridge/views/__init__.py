"""Pages: what each printable shows, handed to the page engine."""
