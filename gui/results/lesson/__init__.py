"""Paints a lesson's pseudocode, data structures and counts of work, for the window's panel and for exports alike."""
