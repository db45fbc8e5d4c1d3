"""One cell as one value. Nothing is guessed here."""
