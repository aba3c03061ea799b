"""From bytes to text, and from text to words, numbers and grids."""
