"""The map editor for raids and heists: its canvas, tools and overlays."""
