"""Checking a user's program in a panel beside the failing puzzle, and grading a folder of programs."""
