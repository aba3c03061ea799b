"""Finding the puzzles in a text, and recognising their format."""
