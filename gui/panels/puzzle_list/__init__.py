"""The list of a file's puzzles."""
