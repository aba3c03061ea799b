"""Pictures and animations of a solved puzzle, for files and the clipboard."""
