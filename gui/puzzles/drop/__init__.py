"""The drop in the window."""
