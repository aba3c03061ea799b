"""A map cut into parts: its rooms, and one by one the keys, doors, prizes and arrows that lie between them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self

import numpy as np

from lootpath.core.base.arrays import I32, I64, U8, Mask
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.jit.kernel import CHECK_EVERY, ReadU8, cancelled, kernel, unsigned
from lootpath.core.model.map.puzzle import Cell, Collect, MapPuzzle
from lootpath.core.model.map.tiles import DOCUMENT, FLOOR, GIVES, NEEDS, POINTS, WALKABLE, WALL, key_bits
from lootpath.core.search.grid.board import Board
from lootpath.core.search.grid.flood import Contents
from lootpath.core.search.grid.tile_lookups import GOAL_MARK, neighbours

NO_PART = 0
"""The part number of every wall."""
_ALONE = 255


@dataclass(frozen=True, eq=False)
class Quest:
    """Who walks a map, and for what. Reaching `goal` counts as one prize, and ends the walk."""

    puzzle: MapPuzzle
    starts: Mapping[str, Cell | None]
    """By each walker's name. None is the ring around the map."""
    goal: Cell | None = None
    collect: Collect | None = None
    from_outside: bool = False
    """Whether the ring is open although nobody starts on it, as it is to a thief who came in from there."""
    in_hand: Mapping[str, int] = field(default_factory=dict)
    """For a walk that is under way: how many are left of the single-use letters among the puzzle's `keys`."""

    def held(self, letter: str) -> int:
        return self.in_hand.get(letter, int(letter in self.puzzle.keys))


@dataclass(frozen=True, eq=False)
class Floorplan:
    """A room is floor that hangs together. Touching doors that last are one part too, since one key opens them all."""

    quest: Quest
    board: Board
    ground: U8
    """The board's tiles, with the goal marked."""
    parts: I32
    """The part of each cell of the board."""
    first_cells: I32
    tiles: U8
    """The tile of each part. What does not matter to the quest, such as a raid's documents, is floor here."""

    @classmethod
    def of(cls, quest: Quest, job: Job) -> Self:
        puzzle, board = quest.puzzle, Board.of(quest.puzzle)
        job.begin(tr("Finding the rooms"))
        ground = board.ground(puzzle.tiles, open_ring=quest.from_outside or None in quest.starts.values())
        if quest.goal:
            ground[board.index(quest.goal)] = GOAL_MARK
        seen_as = _tiles_that_matter(quest, Contents.of(puzzle, job).doors)
        together = (seen_as == FLOOR) | (seen_as == WALL) | (NEEDS & ~key_bits(puzzle.single_use) != 0)
        family = np.where(together, seen_as, np.uint8(_ALONE))
        parts, first_cells = job.zeros(board.size, np.int32), board.queue()
        number = number_parts.prepare(job, board.size)
        count = number(ground, board.stride, family, parts, first_cells, board.queue(), job.signals)
        first_cells = first_cells[:count].copy()
        return cls(quest, board, ground, parts, first_cells, seen_as[ground[first_cells]])

    def start_cells(self, start: Cell | None) -> I32:
        return np.array([self.board.index(start)], np.int32) if start else self.board.ring()

    def part_at(self, cell: Cell | None) -> int:
        return int(self.parts[self.board.index(cell or (-1, -1))])

    def cells_of(self, chosen_parts: Mask) -> Mask:
        """The map's cells that lie in the chosen parts."""
        inside, chosen = self.board.inside(self.parts), np.empty(self.quest.puzzle.tiles.shape, np.bool_)
        for top in range(0, len(inside), 64):  # In bands, since NumPy copies the indices at twice their size.
            chosen[top : top + 64] = chosen_parts[inside[top : top + 64]]
        return chosen


def _tiles_that_matter(quest: Quest, doors: int) -> U8:
    matters = (NEEDS != 0) | (POINTS >= 0) | (GIVES & (-1 if quest.collect == "keys" else doors) != 0)
    matters[DOCUMENT], matters[GOAL_MARK] = quest.collect == "documents", True
    return np.where(matters, np.arange(256), np.where(WALKABLE, FLOOR, WALL)).astype(np.uint8)


@kernel
def number_parts(
    ground: ReadU8, stride: int, family: ReadU8, parts: I32, first_cells: I32, stack: I32, signals: I64
) -> int:
    """Number the parts from 1 in reading order, and return the next number. Neighbours of one `family` join."""
    count, visited = 1, 0
    first_cells[NO_PART] = 0
    for first in range(len(ground)):
        own = family[ground[unsigned(first)]]
        if own == WALL or parts[unsigned(first)]:
            continue
        parts[first], first_cells[count], stack[0] = count, first, first
        top = 0 if own == _ALONE else 1
        while top:
            top -= 1
            visited += 1
            if visited % CHECK_EVERY == 0 and cancelled(signals):
                return count
            for neighbour in neighbours(stack[unsigned(top)], stride):
                if not parts[unsigned(neighbour)] and family[ground[unsigned(neighbour)]] == own:
                    parts[unsigned(neighbour)], stack[unsigned(top)] = count, neighbour
                    top += 1
        count += 1
    return count
