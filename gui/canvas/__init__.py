"""What the map and graph editors share: the view, the canvas widget, and the shapes of tools and overlays."""
