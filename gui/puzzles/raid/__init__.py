"""The raid in the window."""
