"""Copies of unsaved work, which the next start offers to restore after a crash."""
