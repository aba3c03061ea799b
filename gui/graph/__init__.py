"""The graph editor: its canvas, gestures and side panel, and the picture of a drop and its result."""
