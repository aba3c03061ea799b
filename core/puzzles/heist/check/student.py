"""A heist solver as a student writes it, with a switch for each known mistake."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.map.rules import Move

STEPS = tuple(move.value for move in (Move.UP, Move.DOWN, Move.LEFT, Move.RIGHT))
# Sort keys, from a cell's row and column and whether it lies in the first or last row, and in such a column.
BORDER_ORDERS: tuple[Callable[[int, int, bool, bool], tuple[int, ...]], ...] = (
    lambda row, column, end, side: (row, column),
    lambda row, column, end, side: (not end, row, column),
    lambda row, column, end, side: (0, column, row) if end else (1, row, column),
    lambda row, column, end, side: (0, row, column) if side else (1, column, row),
    lambda row, column, end, side: (0, row, column) if end else (1, column, row),
    lambda row, column, end, side: (0, column, row) if side else (1, row, column),
)


class Building:
    def __init__(self, heist: MapPuzzle) -> None:
        self.heist = heist
        self.tiles = {
            (row, column): tile
            for row, text in enumerate(heist.rows)
            for column, tile in enumerate(text)
            if tile != "#"
        }
        sides = {cell: (cell[0] in (0, heist.height - 1), cell[1] in (0, heist.width - 1)) for cell in self.tiles}
        self.border = {cell: where for cell, where in sides.items() if any(where)}
        """The open cells on the border: whether each is in the first or last row, and whether in such a column."""


@dataclass(frozen=True)
class Student:
    takes_border_keys: bool = True
    takes_border_documents: bool = True
    border_doors: Literal["doors", "floor", "forgotten", "no entrances", "skipped"] = "doors"
    """One that is skipped while locked is no entrance, but can still be met from inside."""
    floor_entrances_only: bool = False
    corner_visits: int = 1
    comes_back: bool = True
    """Whether the thief may leave, and enter elsewhere with the keys."""
    locked_doors: Literal["wait", "forgotten", "not woken by border keys", "one pass", "one pass, met again"] = "wait"
    """One pass is a single search from a corner of the ring outside. It may meet a locked door from another side."""
    held: Literal["all", "first", "none"] = "all"
    zero_as_key: bool = False
    leftover: Literal["nothing", "keys", "documents"] = "nothing"
    steps: tuple[Cell, ...] = STEPS
    depth_first: bool = False
    border_order: int = 0
    """An index into `BORDER_ORDERS`. Like the two fields before it, it matters only if doors are forgotten."""

    def __call__(self, buildings: Sequence[Building]) -> list[int]:
        answers: list[int] = []
        keys: set[str] = set()
        for building in buildings:
            given = building.heist.keys
            # A shift by '0' - 'a' counts modulo 32 on most processors and in Java, which makes it the bit of p.
            held = {"all": given, "first": given[:1], "none": ""}[self.held] if given else "p" * self.zero_as_key
            keys = {*held, *(keys if self.leftover == "keys" else ())}
            answers.append(self._documents(building, keys) + sum(answers[-1:] if self.leftover == "documents" else ()))
        return answers

    def _documents(self, building: Building, keys: set[str]) -> int:
        tiles, entrances, order = dict(building.tiles), [], BORDER_ORDERS[self.border_order]
        so_far = set(keys)
        for cell, where in sorted(building.border.items(), key=lambda each: order(*each[0], *each[1])):
            tile = tiles[cell]
            so_far.add(tile)
            is_skipped = self.border_doors == "skipped" and tile.lower() not in so_far
            shut = (self.floor_entrances_only and tile != ".") or (
                tile.isupper() and (self.border_doors == "no entrances" or is_skipped)
            )
            entrances += [] if shut else [cell] * (self.corner_visits if all(where) else 1)
            if not shut and (
                (tile.islower() and not self.takes_border_keys)
                or (tile == "$" and not self.takes_border_documents)
                or (tile.isupper() and self.border_doors == "floor")
            ):
                tiles[cell] = "."
        if self.locked_doors.startswith("one pass"):
            return self._one_pass(building.heist, tiles, keys)
        if self.comes_back:
            return self._flood(building, tiles, entrances, keys)
        return max((self._flood(building, tiles, [cell], set(keys)) for cell in entrances), default=0)

    def _flood(self, building: Building, tiles: dict[Cell, str], starts: list[Cell], keys: set[str]) -> int:
        queue, met, documents = deque(starts), set(starts), 0
        waiting = defaultdict[str, list[Cell]](list)
        while queue:
            tile = tiles[cell := queue.popleft()]
            on_border = cell in building.border
            if tile.isupper() and tile.lower() not in keys:
                if self.locked_doors != "forgotten" and not (on_border and self.border_doors == "forgotten"):
                    waiting[tile.lower()].append(cell)
                continue
            documents += tile == "$"
            if tile.islower():
                keys.add(tile)
                if not (on_border and self.locked_doors == "not woken by border keys"):
                    queue += waiting.pop(tile, [])
            for step in _around(cell, self.steps):
                if step in tiles and step not in met:
                    met.add(step)
                    queue.append(step)
        return documents

    def _one_pass(self, heist: MapPuzzle, tiles: dict[Cell, str], keys: set[str]) -> int:
        unmet = {(row, column): "." for row in (-1, heist.height) for column in range(-1, heist.width + 1)}
        unmet |= {(row, column): "." for row in range(heist.height) for column in (-1, heist.width)}
        unmet |= tiles
        del unmet[-1, -1]
        queue, documents = deque([(-1, -1)]), 0
        while queue:
            for step in _around(queue.pop() if self.depth_first else queue.popleft(), self.steps):
                if (tile := unmet.pop(step, None)) is None:
                    continue
                if tile.isupper() and tile.lower() not in keys:
                    if self.locked_doors == "one pass, met again":
                        unmet[step] = tile
                    continue
                documents += tile == "$"
                if tile.islower():
                    keys.add(tile)
                queue.append(step)
        return documents


def _around(cell: Cell, steps: Iterable[Cell]) -> list[Cell]:
    return [(cell[0] + down, cell[1] + right) for down, right in steps]
