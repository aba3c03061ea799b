"""The road network, its exact lengths, and its edits."""
