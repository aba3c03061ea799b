"""A walk over a map, stored compactly enough for millions of steps, and the keys that it picks up."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lootpath.core.base.arrays import I32, U8, Indices
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.map.tiles import KEY_CODES, LETTERED, look_up


@dataclass(frozen=True, eq=False)
class Walk:
    """The cells `pool[start:stop]` of each span in turn. Walks that merge share one pool, and so their memory.

    A cell is an index into the map with a ring of one cell around it, flattened: `(row + 1) * stride + column + 1`,
    where `stride` is the width plus two. The walks of one result all use the same pool.
    """

    pool: I32
    spans: tuple[tuple[int, int], ...]
    stride: int

    @cached_property
    def steps(self) -> int:
        return max(0, sum(stop - start for start, stop in self.spans) - 1)

    def at(self, second: int) -> Cell:
        """Where the walker is after so many steps. They stay on the last cell."""
        remaining = min(second, self.steps)
        for start, stop in self.spans:
            if remaining < stop - start:
                row, column = divmod(int(self.pool[start + remaining]), self.stride)
                return row - 1, column - 1
            remaining -= stop - start
        raise IndexError("an empty walk has no cells")

    def passing(self, chosen: Indices) -> tuple[Indices, Indices]:
        """Where in `chosen`, which are ascending indices of the pool, the walk is at which steps. Both in its order."""
        spans = np.array(self.spans, np.intp).reshape(-1, 2)
        firsts, lasts = np.searchsorted(chosen, spans).T
        counts = lasts - firsts
        places = np.arange(counts.sum()) + np.repeat(lasts - np.cumsum(counts), counts)
        return places, chosen[places] + np.repeat(np.cumsum(spans[:, 1] - spans[:, 0]) - spans[:, 1], counts)

    def flat(self) -> I32:
        return np.concatenate([self.pool[:0], *(self.pool[start:stop] for start, stop in self.spans)])

    def cells(self) -> I32:
        """Every `[row, column]`, the first included."""
        cells: I32 = np.stack(np.divmod(self.flat(), np.int32(self.stride)), axis=1) - np.int32(1)
        return cells


@dataclass(frozen=True)
class Pickup:
    step: int
    letter: str
    used: bool
    """Whether the walk passes through one of the key's doors."""


def pickups_among(steps: Indices, tiles: U8, held: str) -> tuple[Pickup, ...]:
    """In order, for a walk that is on these keys and doors at these steps, and starts with the keys `held`."""
    codes, firsts = np.unique(tiles, return_index=True)
    met = {chr(code): step for code, step in zip(codes.tolist(), steps[firsts].tolist(), strict=True)}
    found = [Pickup(step, key, key.upper() in met) for key, step in met.items() if key in KEY_CODES and key not in held]
    return tuple(sorted(found, key=lambda pickup: pickup.step))


def pickups_of(puzzle: MapPuzzle, walks: Sequence[Walk]) -> list[tuple[Pickup, ...]]:
    """For each of a result's walks. Their pool is read once, however much of it they share."""
    if not walks or not LETTERED[: int(puzzle.tiles.max()) + 1].any():
        return [() for _ in walks]
    tiles = np.pad(puzzle.tiles, 1).reshape(-1)[walks[0].pool]
    lettered = np.flatnonzero(look_up(LETTERED, tiles))
    found = (walk.passing(lettered) for walk in walks)
    return [pickups_among(steps, tiles[lettered[places]], puzzle.keys) for places, steps in found]
