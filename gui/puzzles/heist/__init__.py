"""The heist in the window."""
