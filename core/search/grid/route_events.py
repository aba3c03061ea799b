"""What happens along one walk: where it goes, and when it takes each key and document."""

from dataclasses import dataclass

import numpy as np

from lootpath.core.base.arrays import I32, frozen
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.map.tiles import DOCUMENT, LETTERED, look_up
from lootpath.core.search.grid.key_ledger import KeyLedger, single_use_tiles
from lootpath.core.search.grid.walk import Walk, pickups_among


@dataclass(frozen=True, eq=False)
class RouteEvents:
    first_visit: I32
    """For each cell, the step at which the route first stands on it, or -1."""
    keys: tuple[tuple[int, str], ...]
    """The step at which each key not held from the start is first picked up, in order."""
    documents: I32
    """The steps at which a document is taken, in order."""
    ledger: KeyLedger


def events_along(puzzle: MapPuzzle, walk: Walk | None) -> RouteEvents:
    cells = walk.flat() if walk else np.empty(0, np.int32)
    ringed = np.full((puzzle.height + 2, puzzle.width + 2), -1, np.int32)
    # Without its sign, -1 is later than any step.
    np.minimum.at(ringed.reshape(-1).view(np.uint32), cells, np.arange(len(cells), dtype=np.uint32))
    tiles = np.pad(puzzle.tiles, 1).reshape(-1)[cells]
    on_documents = np.flatnonzero(tiles == DOCUMENT)
    documents = on_documents[ringed.reshape(-1)[cells[on_documents]] == on_documents]
    lettered = np.flatnonzero(look_up(LETTERED, tiles))
    keys = tuple((each.step, each.letter) for each in pickups_among(lettered, tiles[lettered], puzzle.keys))
    counted = lettered[look_up(single_use_tiles(puzzle), tiles[lettered])]
    ledger = KeyLedger.among(puzzle, counted, cells[counted])
    return RouteEvents(frozen(ringed[1:-1, 1:-1], np.int32), keys, frozen(documents, np.int32), ledger)
