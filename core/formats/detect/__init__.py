"""Finding the puzzles in a text, and decisive_extensions their format."""
