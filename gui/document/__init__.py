"""The open file: its puzzles, undo history and revision, and the work done for it in the background."""
