"""The Review pane: findings and the judge's limits on the left, mends and measures on the right."""
