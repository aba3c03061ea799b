"""The names for "any puzzle"."""

from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.network.puzzle import DropPuzzle

Puzzle = MapPuzzle | DropPuzzle
Subject = str | Cell | int
"""Something in a puzzle that can be pointed at: a player by id, a cell, or a region by index."""
