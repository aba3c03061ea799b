"""Finding the puzzles in a text, and telling their format."""
