"""Shortest ways over a road network."""
