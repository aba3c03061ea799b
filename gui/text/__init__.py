"""The puzzle in words: its judge text, and the list of what is wrong with it."""
