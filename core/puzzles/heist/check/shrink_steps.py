"""Ways to simplify a list of heists."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from lootpath.core.check.shrinking import replaced, spans, without
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.map.tiles import DOCUMENT, FLOOR, LETTERS, WALL
from lootpath.core.puzzles.heist.advice import HEIST_SIDE
from lootpath.core.puzzles.heist.check.cases import Heists, drawn, renamed

_VAULTS = ("#A# #$# ###", "#A# #$# ##a", "a## #$# #A#", "#a# #$# ###", "aA# #$# ###")


def cost(case: Heists) -> tuple[int, ...]:
    counts = np.sum([np.bincount(heist.tiles.ravel(), minlength=128) for heist in case], axis=0)
    area, held = int(counts.sum()), "".join(heist.keys for heist in case)
    things = area - int(counts[FLOOR] + counts[WALL]) + len(held)
    lateness = sum(
        place * (int(counts[ord(key)] + counts[ord(key.upper())]) + held.count(key))
        for place, key in enumerate(LETTERS)
    )
    return len(case), area, things, things - int(counts[DOCUMENT]), int(counts[WALL]), lateness


def _letters(heist: MapPuzzle) -> set[str]:
    return set("".join(heist.rows).lower() + heist.keys) & set(LETTERS)


def _fewer_heists(case: Heists) -> Iterator[Heists]:
    return (without(case, span) for span in spans(len(case), 1))


def _blank_heists(case: Heists) -> Iterator[Heists]:
    """Replace heists by empty ones, for a failure that depends only on how many there are."""
    for span in spans(len(case)):
        yield tuple(drawn(".. ..") if index in span else heist for index, heist in enumerate(case))


def _smallest_maps(heist: MapPuzzle) -> Iterator[MapPuzzle]:
    """Jump to the smallest maps, which cutting seldom reaches: documents alone, or one behind one door."""
    text = "".join(heist.rows)
    for rows in (".. ..", "$. ..", "$# ##", "$# #$"):
        yield drawn(rows, heist.keys)
    yield drawn(".. ..", "".join(_letters(heist)))
    for key in sorted(key for key in LETTERS if key.upper() in text):
        for vault in _VAULTS if key in text else _VAULTS[:1]:
            yield drawn(vault.translate({ord("a"): key, ord("A"): key.upper()}), heist.keys)


def _cut(axis: int, heist: MapPuzzle) -> Iterator[MapPuzzle]:
    for band in spans(heist.tiles.shape[axis], HEIST_SIDE.least):
        yield replace(heist, tiles=np.delete(heist.tiles, slice(band.start, band.stop), axis))


def _fewer_held(heist: MapPuzzle) -> Iterator[MapPuzzle]:
    return (replace(heist, keys="".join(without(heist.keys, span))) for span in spans(len(heist.keys)))


def _fewer_letters(heist: MapPuzzle) -> Iterator[MapPuzzle]:
    """A key goes together with its doors, so that what it opened stays open."""
    letters = "".join(sorted(_letters(heist)))
    for span in spans(len(letters)):
        gone = letters[span.start : span.stop]
        tiles = np.where(np.isin(heist.tiles, list((gone + gone.upper()).encode())), np.uint8(FLOOR), heist.tiles)
        yield replace(heist, tiles=tiles, keys="".join(set(heist.keys) - set(gone)))


def _paint(tile: int, over_walls: bool, heist: MapPuzzle) -> Iterator[MapPuzzle]:
    walls = heist.tiles == WALL
    cells = np.flatnonzero(walls if over_walls else ~walls & (heist.tiles != FLOOR))
    for span in spans(len(cells)):
        tiles = heist.tiles.copy()
        tiles.flat[cells[span.start : span.stop]] = tile
        yield replace(heist, tiles=tiles)


def _in_each(change: Callable[[MapPuzzle], Iterator[MapPuzzle]], case: Heists) -> Iterator[Heists]:
    return (replaced(case, index, changed) for index, heist in enumerate(case) for changed in change(heist))


def _earlier_letters(case: Heists) -> Iterator[Heists]:
    """The same renaming in every heist, since a key left over from one must still fit the next one's door."""
    used = "".join(sorted(set[str]().union(*map(_letters, case))))
    yield tuple(renamed(heist, used, LETTERS[: len(used)]) for heist in case)


_CHANGES: tuple[Callable[[MapPuzzle], Iterator[MapPuzzle]], ...] = (
    _smallest_maps,
    partial(_cut, 0),
    partial(_cut, 1),
    _fewer_letters,
    _fewer_held,
    partial(_paint, FLOOR, False),
    partial(_paint, WALL, False),
    partial(_paint, FLOOR, True),
)
STEPS: tuple[Callable[[Heists], Iterator[Heists]], ...] = (
    _fewer_heists,
    _blank_heists,
    *(partial(_in_each, change) for change in _CHANGES),
    _earlier_letters,
)
