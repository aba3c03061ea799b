"""The small edits that might mend a trap or bring something within reach, the likeliest first."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from itertools import islice

import numpy as np

from lootpath.core.base.arrays import Indices, Mask, first_places
from lootpath.core.base.translation import tr, trn
from lootpath.core.model.map.areas import Box
from lootpath.core.model.map.map_edits import move_item, paint
from lootpath.core.model.map.puzzle import Cell
from lootpath.core.model.map.tiles import FLOOR, KEY_CODES, WALL, is_door
from lootpath.core.reviewing.findings import Mend
from lootpath.core.search.choices.floorplan import NO_PART
from lootpath.core.search.choices.room_graph import RoomGraph, each, next_to, union

_MOST_OF_A_SORT = 40
_MOST_SPOTS = 6
_THICKEST_WALL = 3


def _where(cell: Cell) -> dict[str, int]:
    return {"row": cell[0], "column": cell[1]}


def _painting(cells: Sequence[Cell], tile: int, text: str) -> Mend:
    return Mend(text, partial(paint, area=[Box(*cell) for cell in cells], tile=tile), tuple(cells))


class SmallEdits:
    def __init__(self, graph: RoomGraph, inside: Mask, focus: Cell, walk: Sequence[Cell]) -> None:
        """`inside` are the cells that the walker is left with, and `walk` is how they got there, if that matters."""
        self._graph, self._focus, self._walk = graph, focus, walk
        self._floorplan, self._puzzle = graph.floorplan, graph.floorplan.quest.puzzle
        self._inside = graph.floorplan.board.framed(0).view(np.bool_)
        graph.floorplan.board.inside(self._inside)[:] = inside
        if None in graph.floorplan.quest.starts.values() and not walk:
            self._inside[graph.floorplan.board.ring()] = True
        places = union(1 << place for place in np.flatnonzero(self._inside[graph.first_cells]).tolist())
        self._walked = union(1 << place for place in set(map(graph.place_at, walk)))
        self._rim = (next_to(graph.ahead, places) | next_to(graph.behind, places)) & ~places

    def sorts(self) -> list[Iterator[Mend]]:
        """The gentlest sort of edit first."""
        sorts = self._moved_keys(), self._added_keys(), self._removed(), self._opened_walls()
        return [islice(edits, _MOST_OF_A_SORT) for edits in sorts]

    def _distances(self, cells: Indices) -> Indices:
        rows, columns = np.divmod(cells, self._floorplan.board.stride)
        row, column = divmod(self._floorplan.board.index(self._focus), self._floorplan.board.stride)
        distances: Indices = abs(rows - row) + abs(columns - column)
        return distances

    def _nearest_of_each(self, cells: Indices, groups: Indices) -> Indices:
        """The index of the cell nearest to the focus in each group, the nearest first."""
        order = np.argsort(self._distances(cells), kind="stable")
        firsts: Indices = order[first_places(groups[order])]
        return firsts

    @cached_property
    def _spots_for_a_key(self) -> list[Cell]:
        """Floor in the rooms that the walker is left with, and on their way there, where it may not be missed."""
        board, taken = self._floorplan.board, {*self._puzzle.marker_cells}
        free = self._inside & (board.ground(self._puzzle.tiles) == FLOOR)
        free[board.indices(taken)] = False
        cells = np.flatnonzero(free)
        in_rooms = cells[self._nearest_of_each(cells, self._floorplan.parts[cells])[:_MOST_SPOTS]].tolist()
        on_way = (cell for cell in reversed(self._walk) if self._puzzle.contains(cell) and cell not in taken)
        last = islice((cell for cell in on_way if self._puzzle.tiles[cell] == FLOOR), 2)
        return list(dict.fromkeys([*map(board.cell, in_rooms[:2]), *last, *map(board.cell, in_rooms)]))

    def _letters(self) -> list[str]:
        """Those of the doors that stop the walker, then of those that they have spent keys on, then the rest."""
        locks = [lock for lock in self._graph.locks if lock.doors]
        locks.sort(key=lambda lock: (not lock.doors & self._rim, not lock.doors & self._walked))
        return [lock.letter for lock in locks]

    def _moved_keys(self) -> Iterator[Mend]:
        graph, spots = self._graph, self._spots_for_a_key
        keys = {lock.letter: lock.keys for lock in graph.locks}
        for letter in self._letters():
            sources = sorted(each(keys[letter]), key=lambda key: self._inside[graph.first_cells[key]])
            for source, target in ((graph.cell(key), spot) for key in sources for spot in spots):
                text = tr(
                    "Move key {key} from row {row}, column {column} to row {to_row}, column {to_column}",
                    key=letter, to_row=target[0], to_column=target[1], **_where(source),
                )  # fmt: skip
                yield Mend(text, partial(move_item, source=source, target=target), (source, target))

    def _added_keys(self) -> Iterator[Mend]:
        spots = self._spots_for_a_key
        for letter, spot in ((letter, spot) for letter in self._letters() for spot in spots):
            text = tr("Add a key {key} at row {row}, column {column}", key=letter, **_where(spot))
            yield _painting([spot], KEY_CODES[letter], text)

    def _removed(self) -> Iterator[Mend]:
        graph, distances = self._graph, self._distances(self._graph.first_cells)
        groups = graph.groups_of(graph.doors | graph.arrows)
        groups.sort(key=lambda group: (not group & (self._rim | self._walked), min(distances[list(each(group))])))
        for cells in map(graph.cells, groups):
            if is_door(tile := int(self._puzzle.tiles[cells[0]])):
                text = tr("Remove door {door} at row {row}, column {column}", door=chr(tile), **_where(cells[0]))
            else:
                text = trn(
                    "Remove the arrow at row {row}, column {column}",
                    "Remove the {count} arrows at row {row}, column {column}",
                    len(cells), **_where(cells[0]),
                )  # fmt: skip
            yield _painting(cells, FLOOR, text)

    def _opened_walls(self) -> Iterator[Mend]:
        """Straight through the wall, from where the walker is left to a part where they are not."""
        board, parts, ground = self._floorplan.board, self._floorplan.parts, self._floorplan.ground
        inside = np.flatnonzero(self._inside)
        for thickness in range(1, _THICKEST_WALL + 1):
            cells, offsets = [], []
            for offset in (-board.stride, -1, 1, board.stride):
                begins = inside
                for depth in range(1, thickness + 1):
                    begins = begins[ground.take(begins + depth * offset, mode="clip") == WALL]
                ends = (begins + (thickness + 1) * offset).clip(0, board.size - 1)
                cells.append(begins[(parts[ends] != NO_PART) & ~self._inside[ends]])
                offsets.append(np.full(len(cells[-1]), offset))
            begins, ways = np.concatenate(cells), np.concatenate(offsets)
            pairs = parts[begins].astype(np.int64) * board.size + parts[begins + (thickness + 1) * ways]
            for index in self._nearest_of_each(begins + ways, pairs).tolist():
                wall = [board.cell(int(begins[index] + depth * ways[index])) for depth in range(1, thickness + 1)]
                if all(map(self._puzzle.contains, wall)):
                    yield _painting(wall, FLOOR, tr("Open the wall at row {row}, column {column}", **_where(wall[0])))
