"""The docks, bars and drawer panes around the canvas. Each follows the page in front."""
