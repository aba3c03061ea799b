"""The map: its tiles, the rules of a step, and its edits."""
