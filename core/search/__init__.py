"""The search algorithms that the puzzles share."""
