"""The map, the road network, their edits and their validation."""
