"""Small changes to a list of heists."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

import numpy as np

from lootpath.core.base.translation import tr
from lootpath.core.check.checker import TRIVIAL, Marks, Variation
from lootpath.core.check.map_variations import FEW, MapChange, cells_of, cleared, fewer_walls, resized, turned_over
from lootpath.core.check.shrinking import replaced, without
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.map.tiles import DOCUMENT, FLOOR, LETTERS
from lootpath.core.puzzles.heist.check.cases import Heists, renamed


def variations(case: Heists, text: str) -> Iterator[Variation]:
    indices = range(len(case))[-3:]
    if len(case) > 1:
        yield Variation("order", tr("with the maps in reverse order"), case[::-1])
        for index in indices:
            fewer = without(case, range(index, index + 1))
            yield Variation("map", tr("without map {number}", number=index + 1), fewer)
    for index in reversed(indices):
        heist = case[index]
        changes = _removed(heist), _held(heist), _renamed(heist), turned_over(heist), _ringed(heist), resized(heist)
        for family, change, changed, cells in chain(*changes, fewer_walls(heist)):
            where = tr("{change} in map {number}", change=change, number=index + 1) if len(case) > 1 else change
            yield Variation(family, where, replaced(case, index, changed), Marks(cells, puzzle=index))


def _removed(heist: MapPuzzle) -> Iterator[MapChange]:
    """Like things are counted in reading order, and the later ones go first: it is the extra one that is telling."""
    letters = sorted(heist.letters_in_use)
    things = [
        *(("door", ord(each.upper()), tr("door {letter}", letter=each.upper())) for each in letters),
        *(("key", ord(each), tr("key {letter}", letter=each)) for each in letters),
        ("document" if len(cells_of(heist, DOCUMENT)) > 1 else TRIVIAL, DOCUMENT, tr("document")),
    ]
    for family, tile, thing in things:
        cells = cells_of(heist, tile)
        for place, (row, column) in list(enumerate(cells))[: -FEW - 1 : -1]:
            by_place = (
                tr("without the first {thing}", thing=thing),
                tr("without the second {thing}", thing=thing),
                tr("without the third {thing}", thing=thing),
            )
            if len(cells) == 1:
                change = tr("without the {thing}", thing=thing)
            elif len(cells) <= len(by_place):
                change = by_place[place]
            else:
                change = tr("without the {thing} at row {row}, column {column}", thing=thing, row=row, column=column)
            yield family, change, cleared(heist, (row, column)), ((row, column),)


def _held(heist: MapPuzzle) -> Iterator[MapChange]:
    for letter in sorted(heist.letters_in_use)[:FEW]:
        doors = tuple(cells_of(heist, ord(letter.upper())))
        if letter in heist.keys:
            changed = replace(heist, keys=heist.keys.replace(letter, ""))
            yield "held", tr("when key {letter} is not held at the start", letter=letter), changed, doors
        elif doors:
            changed = replace(heist, keys=heist.keys + letter)
            yield "held", tr("when key {letter} is held from the start", letter=letter), changed, doors


def _renamed(heist: MapPuzzle) -> Iterator[MapChange]:
    free = [letter for letter in LETTERS if letter not in heist.letters_in_use]
    for letter in sorted(heist.letters_in_use)[-FEW // 2 :]:
        cells = (*cells_of(heist, ord(letter)), *cells_of(heist, ord(letter.upper())))
        for new in dict.fromkeys(free[:1] + free[-1:]):
            change = tr("with the letter {old} renamed {new}", old=letter, new=new)
            yield "name", change, renamed(heist, letter, new), cells


def _ringed(heist: MapPuzzle) -> Iterator[MapChange]:
    ringed = replace(heist, tiles=np.pad(heist.tiles, 1, constant_values=FLOOR))
    yield "size", tr("with a ring of floor around the map"), ringed, ()
