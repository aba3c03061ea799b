"""Files from other tools: asking what they do not say, and remembering the answers."""
