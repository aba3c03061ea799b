"""Where regions are drawn while the puzzle gives them no position. This is view state, and is never saved."""

from dataclasses import replace

import numpy as np

from lootpath.core.base.arrays import F64, same
from lootpath.core.model.network.puzzle import DropPuzzle


class Placement:
    """Remembers the last automatic layout, so that an undo back to a puzzle without positions moves nothing."""

    def __init__(self) -> None:
        self._laid_out = DropPuzzle(0)

    def remember(self, puzzle: DropPuzzle, xy: F64) -> None:
        self._laid_out = replace(puzzle, xy=xy)

    def recall(self, puzzle: DropPuzzle) -> DropPuzzle:
        """The puzzle with the remembered positions filled in. Regions that are new may still have none."""
        placed, known = puzzle.placed, self._laid_out
        if placed.all() or not known.names:
            return puzzle
        if known.region_count == puzzle.region_count and same(known.ends, puzzle.ends):
            xy = known.xy  # by index, which holds through a renaming
        else:
            index = {name: region for region, name in enumerate(known.names)}
            xy = np.vstack([known.xy, (np.nan, np.nan)])[[index.get(name, -1) for name in puzzle.names]]
        return replace(puzzle, xy=np.where(placed[:, None], puzzle.xy, xy))
