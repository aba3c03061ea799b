"""The names for "any puzzle"."""

from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.network.puzzle import DropPuzzle

Puzzle = MapPuzzle | DropPuzzle
Subject = str | Cell | int
"""Something in a puzzle that can be pointed at: a player by id, a cell, or a region by index."""


def only_moved(before: Puzzle, after: Puzzle) -> bool:
    """Whether it is plain at a glance that nothing but regions' positions changed, so that a result still holds."""
    if not isinstance(before, DropPuzzle) or not isinstance(after, DropPuzzle):
        return before is after
    columns = ("names", "items", "ends", "lengths")
    return before.range == after.range and all(getattr(before, name) is getattr(after, name) for name in columns)


def holds(before: Puzzle, after: Puzzle, subject: Subject) -> bool:
    """Whether something that was pointed at in one version of a puzzle is still that thing in the next."""
    if isinstance(after, MapPuzzle):
        return (
            bool(after.player(subject))
            if isinstance(subject, str)
            else isinstance(subject, tuple) and after.contains(subject)
        )
    if not isinstance(subject, int) or not isinstance(before, DropPuzzle) or subject >= after.region_count:
        return False
    return before.region_count <= after.region_count or before.names[subject] == after.names[subject]
