"""Finding a map's cells again after its tiles were replaced all at once, as by an edit of its text."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from lootpath.core.base.arrays import U8
from lootpath.core.model.map.map_edits import move_annotations, move_markers
from lootpath.core.model.map.puzzle import Cell, Label, MapPuzzle
from lootpath.core.model.map.tiles import FLOOR


def with_annotations_of(old: MapPuzzle, new: MapPuzzle) -> MapPuzzle:
    """`new` with the old labels and dismissed findings. A label whose cell is gone takes the next, if that is free."""
    if not old.labels and not old.intended:
        return new
    find = _finder(old.tiles, new.tiles)
    kept = move_annotations(old, lambda cell: find(cell)[0] if find(cell)[1] else None)
    labels = [*(Label(find(label.at)[0], label.text) for label in old.labels), *kept.labels]
    return replace(new, labels=tuple({label.at: label for label in labels}.values()), intended=kept.intended)


def with_markers_of(old: MapPuzzle, new: MapPuzzle) -> MapPuzzle:
    """A marker whose cell is gone or no longer floor steps to the nearest floor. With no floor left, it goes."""
    if not old.marker_cells or FLOOR not in new.tiles:
        return new
    find = _finder(old.tiles, new.tiles)

    def footing(before: Cell) -> Cell:
        if new.tiles[cell := find(before)[0]] == FLOOR:
            return cell
        rows, columns = np.nonzero(new.tiles == FLOOR)
        nearest = (np.abs(rows - cell[0]) + np.abs(columns - cell[1])).argmin()
        return int(rows[nearest]), int(columns[nearest])

    moved = move_markers(old, footing)
    return replace(new, boss=moved.boss, players=moved.players)


def _finder(old: U8, new: U8) -> Callable[[Cell], tuple[Cell, bool]]:
    """For an old cell: where it is now or else the nearest that is left, and whether it is still there."""
    cuts = _cut(old, new), _cut(old.T, new.T)

    def along(axis: int, index: int) -> tuple[int, bool]:
        moved = index + new.shape[axis] - old.shape[axis]
        if index < cuts[axis]:
            return index, True
        return (moved, True) if moved >= cuts[axis] else (min(cuts[axis], new.shape[axis] - 1), False)

    def find(cell: Cell) -> tuple[Cell, bool]:
        (row, row_kept), (column, column_kept) = along(0, cell[0]), along(1, cell[1])
        return (row, column), row_kept and column_kept

    return find


def _cut(old: U8, new: U8) -> int:
    """Where one run of rows was added or removed: where most tiles then agree, and as late as possible."""
    smaller, larger = sorted((old, new), key=len)
    count, width = len(smaller), min(old.shape[1], new.shape[1])
    in_place, shifted = ((smaller[:, :width] == rows[:, :width]).sum(1) for rows in (larger[:count], larger[-count:]))
    agreement = np.concatenate([[0], (in_place - shifted).cumsum()])
    return count - int(agreement[::-1].argmax())
