"""What the map and network editors share: the canvas widget, and the base classes of scenes, tools and editors."""
