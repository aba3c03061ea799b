"""The window. It imports the core, never the reverse."""
