"""Dungeons with single-use keys and ledges: a tree of rooms, its locks, its ledges, its tiles, and then the proof."""
