"""Searches over the cells of a map: floods and walks."""
