"""The canvases on which a puzzle is played. They show a game of the core, and never touch the document."""
