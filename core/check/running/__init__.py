"""Building and running someone's program. Nothing here knows of puzzles."""
