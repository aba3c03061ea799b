"""The network editor's part of the side bar, and its tables."""
