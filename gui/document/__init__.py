"""An open file with its undo history, and the worker that computes from its puzzles in the background."""
