"""What the tables of regions and roads hold: their columns, and how each reads, sorts and is set."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from lootpath.core.base.arrays import I64, Indices
from lootpath.core.base.translation import tr
from lootpath.core.model.network import network_edits as edits
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.gui.network_editor.canvas import NetworkCanvas
from lootpath.gui.network_editor.fields import field_caption, field_text
from lootpath.gui.network_editor.paint.labels import Field
from lootpath.gui.network_editor.selection import Selection

_NUMBER = re.compile("0*([0-9]+)")


@dataclass(frozen=True)
class Column:
    title: str
    text: Callable[[DropPuzzle, int], str]
    sort_keys: Callable[[DropPuzzle], Indices]
    set: Callable[[NetworkCanvas, int, str], object]
    """Makes the edit, or raises `LootpathError`."""


@dataclass(frozen=True)
class ResultColumn:
    """A read-only column with a whole number for each region, which a kind takes from its result."""

    title: Callable[[], str]
    numbers: Callable[[Any], I64]


@dataclass(frozen=True)
class TableContent:
    columns: tuple[Column, ...]
    count: Callable[[DropPuzzle], int]
    selected: Callable[[Selection], frozenset[int]]
    with_selected: Callable[[Selection, frozenset[int]], Selection]


class NameRanks:
    """Each region's place when names are sorted as people do, with Pier 9 before Pier 10. Kept until one changes."""

    def __init__(self) -> None:
        self._names: tuple[str, ...] = ()
        self._ranks: Indices = np.empty(0, np.int64)

    def __call__(self, puzzle: DropPuzzle) -> Indices:
        if puzzle.names is not self._names:
            # Led by their count, digits compare as text the way that they do as numbers.
            keys = [_NUMBER.sub(lambda run: f"{len(run[1]):04}{run[1]}", name.casefold()) for name in puzzle.names]
            self._names, self._ranks = puzzle.names, np.argsort(sorted(range(len(keys)), key=keys.__getitem__))
        return self._ranks


def _field_column(
    field: Field, owner: Callable[[int], Selection], sort_keys: Callable[[DropPuzzle], Indices]
) -> Column:
    return Column(
        field_caption(field),
        lambda puzzle, row: field_text(puzzle, owner(row), field),
        sort_keys,
        lambda canvas, row, text: canvas.set_field(owner(row), field, text),
    )


def region_columns(ranks: NameRanks) -> TableContent:
    items = _field_column("items", Selection.of_region, lambda puzzle: puzzle.items)
    return TableContent(
        (_field_column("name", Selection.of_region, ranks), items),
        lambda puzzle: puzzle.region_count,
        lambda selection: selection.regions,
        lambda selection, regions: replace(selection, regions=regions),
    )


def road_columns(ranks: NameRanks) -> TableContent:
    def end(title: str, side: int) -> Column:
        return Column(
            title,
            lambda puzzle, road: str(puzzle.names[puzzle.ends[road, side]]),
            lambda puzzle: ranks(puzzle)[puzzle.ends[:, side]],
            partial(_set_end, side),
        )

    length = _field_column("length", Selection.of_road, lambda puzzle: puzzle.lengths)
    return TableContent(
        (end(tr("From"), 0), end(tr("To"), 1), length),
        lambda puzzle: puzzle.road_count,
        lambda selection: selection.roads,
        lambda selection, roads: replace(selection, roads=roads),
    )


def _set_end(side: int, canvas: NetworkCanvas, road: int, text: str) -> None:
    name = text if text in canvas.scene.drawing.names else text.strip()
    if canvas.edit_drawing(tr("Reconnect road"), lambda drawing: edits.set_road_end(drawing, road, side, name)):
        canvas.select(Selection.of_road(road))
