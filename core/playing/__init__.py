"""A puzzle put to a person: its question, and a game in which they try it."""
