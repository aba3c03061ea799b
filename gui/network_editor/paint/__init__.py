"""Paints a network, and the parts that results over a network are made of. Nothing here needs a widget."""
