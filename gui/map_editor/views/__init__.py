"""Replays and design views of a map that more than one kind shows."""
