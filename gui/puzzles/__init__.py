"""What the window shows and edits differently for each kind of puzzle: one package a kind."""
