"""The map editor's part of the side bar."""
