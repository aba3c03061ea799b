"""Paints a map, and the parts that results over a map are made of. Nothing here needs a widget."""
