"""The Help window: the rules of each puzzle, the words that Lootpath uses, and the manual."""
