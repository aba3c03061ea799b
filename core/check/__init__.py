"""Tries a user's own program against our answers, and finds the smallest input on which it fails."""
