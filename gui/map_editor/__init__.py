"""The editor of every puzzle that is played on a map of tiles."""
