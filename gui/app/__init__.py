"""Starts the program: the Qt application, its services, the error log, and exporting without a window."""
