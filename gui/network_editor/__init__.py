"""The editor of every puzzle that is played on a network of regions and roads."""
