"""The single-use keys that a walk picks up and spends. `pickups_of` has the first key of each letter."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from lootpath.core.base.arrays import U8, Indices, Mask, first_places
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.map.tiles import DOOR_CODES, GIVES, KEY_CODES, NEEDS, key_bits, look_up
from lootpath.core.search.grid.walk import Pickup, Walk

MOST_NUMBERED = 999


def single_use_tiles(puzzle: MapPuzzle) -> Mask:
    """By tile, whether it is a single-use key or door."""
    chosen: Mask = (GIVES | NEEDS) & key_bits(puzzle.single_use) != 0
    return chosen


@dataclass(frozen=True, eq=False)
class KeyLedger:
    """An entry for the first step onto each single-use key and door, in order. The walk must be legal."""

    held: str
    """The single-use letters of which one key is in hand at the start."""
    steps: Indices
    tiles: U8
    cells: Indices
    """Each entry's `[row, column]`."""

    @classmethod
    def among(cls, puzzle: MapPuzzle, steps: Indices, cells: Indices) -> Self:
        """For a walk that is on single-use tiles at these ascending steps. `cells` are numbered as in a `Walk`."""
        firsts = first_places(cells)
        places = np.stack(np.divmod(cells[firsts], puzzle.width + 2), axis=1) - 1
        held = "".join(letter for letter in puzzle.keys if letter in puzzle.single_use)
        return cls(held, steps[firsts], puzzle.tiles[places[:, 0], places[:, 1]], places)

    @cached_property
    def _steps_by_tile(self) -> dict[int, Indices]:
        return {tile: self.steps[self.tiles == tile] for tile in np.unique(self.tiles).tolist()}

    @cached_property
    def letters(self) -> str:
        """Those of which a key is in hand at some time."""
        return "".join(key for key, code in KEY_CODES.items() if key in self.held or code in self._steps_by_tile)

    def _met(self, tile: int, step: int) -> Indices:
        steps = self._steps_by_tile.get(tile, self.steps[:0])
        return steps[: steps.searchsorted(step, "right")]

    def spent(self, letter: str, step: int) -> int:
        """By the end of a step. It is also the number of the letter's doors that are open."""
        return len(self._met(DOOR_CODES[letter], step))

    def in_hand(self, letter: str, step: int) -> int:
        return (letter in self.held) + len(self._met(KEY_CODES[letter], step)) - self.spent(letter, step)

    def last_found(self, letter: str, step: int) -> int:
        """The step at which a key of the letter was last picked up, or 0."""
        found = self._met(KEY_CODES[letter], step)
        return int(found[-1]) if len(found) else 0


def ledgers_of(puzzle: MapPuzzle, walks: Sequence[Walk]) -> list[KeyLedger]:
    """For each of a result's walks. Their pool is read once, and not at all if no letter is single-use."""
    if not walks or not puzzle.single_use:
        return [KeyLedger.among(puzzle, *np.empty((2, 0), np.intp))] * len(walks)
    pool = walks[0].pool
    chosen = np.flatnonzero(look_up(single_use_tiles(puzzle), np.pad(puzzle.tiles, 1).reshape(-1)[pool]))
    found = (walk.passing(chosen) for walk in walks)
    return [KeyLedger.among(puzzle, steps, pool[chosen[places]]) for places, steps in found]


def keys_in_hand(puzzle: MapPuzzle, firsts: Sequence[tuple[int, str]], ledger: KeyLedger, step: int) -> dict[str, int]:
    """How many of each letter after a step, the latest found last. `firsts` are the steps of each one's first key."""
    lasting = [(0, letter) for letter in puzzle.keys] + [first for first in firsts if first[0] <= step]
    found = [(when, letter, 1) for when, letter in lasting if letter not in puzzle.single_use]
    found += [(ledger.last_found(letter, step), letter, ledger.in_hand(letter, step)) for letter in ledger.letters]
    return {letter: count for _, letter, count in sorted(found) if count}


def keys_fetched(walk: Walk, pickups: Sequence[Pickup], ledger: KeyLedger, as_prizes: bool = False) -> list[Cell]:
    """In order, the first `MOST_NUMBERED` keys of the letters whose doors the walk passes, or of every letter."""
    counted = [KEY_CODES[letter] for letter in ledger.letters if as_prizes or ledger.spent(letter, walk.steps)]
    steps = [key.step for key in pickups if (as_prizes or key.used) and key.letter not in ledger.letters]
    steps += ledger.steps[np.isin(ledger.tiles, counted)][:MOST_NUMBERED].tolist()
    return [walk.at(step) for step in sorted(steps)[:MOST_NUMBERED]]
