"""Puzzles as one HTML file that plays offline. The page's own sources are in `resources/web`."""

from lootpath.gui.export.web_page.pack import web_page

__all__ = ["web_page"]
