"""Which keys a walk picks up, when, and whether it goes on to use them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lootpath.core.base.arrays import U8, Indices
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.map.tiles import LETTERED, any_of, is_key, look_up
from lootpath.core.search.grid.walk import Walk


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
    found = [Pickup(step, key, key.upper() in met) for key, step in met.items() if is_key(ord(key)) and key not in held]
    return tuple(sorted(found, key=lambda pickup: pickup.step))


def pickups_of(puzzle: MapPuzzle, walks: Sequence[Walk]) -> list[tuple[Pickup, ...]]:
    """For each of a result's walks. Their pool is read once, however much of it they share."""
    if not walks or not any_of(LETTERED, puzzle.tiles):
        return [() for _ in walks]
    tiles = np.pad(puzzle.tiles, 1).reshape(-1)[walks[0].pool]
    lettered = np.flatnonzero(look_up(LETTERED, tiles))
    found = (walk.passing(lettered) for walk in walks)
    return [pickups_among(steps, tiles[lettered[places]], puzzle.keys) for places, steps in found]
