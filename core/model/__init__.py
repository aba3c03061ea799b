"""The immutable map and road network, their edits and their rules."""
