"""A lesson in the window: its actions, the panel beside the drawing, and the bar under it that asks questions."""
