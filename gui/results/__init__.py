"""Solving in the background, and the panel that shows the result."""
