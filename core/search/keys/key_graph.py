"""The points of interest as the search over orders sees them, with items to pick up.

An item is a letter, however many copies of its key there are, or one document. A fastest walk is then a shortest path
over states (node, items held).
"""

from dataclasses import dataclass, replace

import numpy as np

from lootpath.core.base.arrays import I64, U8
from lootpath.core.base.job import Job
from lootpath.core.jit.kernel import CHECK_EVERY, ReadI32, ReadU8, cancelled, helper, kernel
from lootpath.core.model.map.tiles import GIVES, NEEDS, renumbered, single_bits
from lootpath.core.search.budget import OverBudget
from lootpath.core.search.grid.board import Board
from lootpath.core.search.grid.tile_lookups import PRIZE_MARK, neighbours
from lootpath.core.search.grid.walker import SHUT, TARGET
from lootpath.core.search.keys.point_graph import PointGraph, RouteQuery, build_point_graph

NO_GOAL = -1
MAX_ITEMS = 62
"""A set of items is the bits of one machine word."""
NO_DEAD_END = 63
"""In place of an item's number, for a cell on no item's dead end."""


@dataclass(frozen=True)
class Itinerary:
    """A walk in outline. Between one stop and the next it is any shortest way that the keys held allow."""

    steps: int
    stops: tuple[int, ...]
    """Cells: the start, each item where it is picked up, and the goal."""


@dataclass(frozen=True, eq=False)
class KeyGraph(PointGraph):
    gives: I64
    needs: I64
    """For each node, as item bits, what lies there and the keys that it takes to step there."""
    dead_ends: I64
    """For each item, the length of the dead end that leads to it alone. It is 0 for a key with several copies."""
    dead_end_owners: U8
    """For each node, the number of the item on whose dead end it lies, or `NO_DEAD_END`."""
    items: int
    wanted: int
    goal: int
    """A walk is finished on this node (on any, for `NO_GOAL`) once it holds the `wanted` items."""

    def node_at(self, cell: int) -> int:
        return int(np.searchsorted(self.cells, cell))

    def can_finish(self, start: int, job: Job, without: int = 0) -> bool:
        """Whether any walk from the node `start` finishes, if it leaves the items `without` where they are."""
        held, reached = self.flooded(self.gives, self.needs, start, without, job)
        return not self.wanted & ~held and (self.goal == NO_GOAL or bool(reached[self.goal]))

    def with_implied_needs(self, job: Job) -> "KeyGraph":
        """Each item, and each door, also asks for the keys that it takes to get it or its key, from every start.

        No walk changes, but a bound that leaves out the middle of a chain of keys still knows the order of the rest.
        """
        needs = self.needs.copy()
        for key in np.unique(self.needs[self.needs != 0]).tolist():
            obtainable = 0
            for start in self.starts:
                obtainable |= self.flooded(self.gives, self.needs, start, key, job)[0]
            needs[(self.needs | self.gives) & ~obtainable & ~key != 0] |= key
        return replace(self, needs=needs)


def build_key_graph(board: Board, tiles: U8, query: RouteQuery, max_nodes: int, job: Job) -> KeyGraph:
    """May raise `OverBudget`."""
    letters = single_bits(query.letters)
    items = len(letters) + len(query.documents)
    if items > MAX_ITEMS:
        raise OverBudget(for_good=True)
    points = build_point_graph(board, tiles, query, max_nodes, job)
    gives, needs = renumbered(GIVES, letters)[points.tiles], renumbered(NEEDS, letters)[points.tiles]
    gives[points.tiles == PRIZE_MARK] = 1 << np.arange(len(letters), items)
    wanted = sum(1 << item for item in range(items) if item >= len(letters) or letters[item] & query.wanted_keys)
    goal = NO_GOAL if query.goal is None else int(np.searchsorted(points.cells, query.goal))
    dead_ends, owners = _dead_ends(points, gives, job)
    return KeyGraph(
        **vars(points), gives=gives, needs=needs, dead_ends=dead_ends, dead_end_owners=owners, items=items,
        wanted=wanted, goal=goal,
    )  # fmt: skip


def _dead_ends(points: PointGraph, gives: I64, job: Job) -> tuple[I64, U8]:
    board, ground, roles, cells = points.board, points.ground, points.roles, points.cells
    kept = ((roles >= TARGET) & (NEEDS == 0)).astype(np.uint8)
    item_cells = np.zeros(NO_DEAD_END, np.int32)
    for bit, node, copies in zip(*np.unique(gives, return_index=True, return_counts=True), strict=True):
        if bit and copies == 1:
            item_cells[int(bit).bit_length() - 1] = cells[node]
    dead_ends, owners = np.zeros(NO_DEAD_END + 1, np.int64), np.full(board.size, NO_DEAD_END, np.uint8)
    measure_dead_ends.prepare(job, 4 * board.size)(
        ground, board.stride, roles, np.empty(board.size, np.uint8), kept, item_cells, dead_ends, owners, job.signals
    )
    return dead_ends, owners[cells]


@helper
def _only_way_on(is_open: U8, stride: int, cell: int, came_from: int) -> int:
    """The one neighbour to go on to, or 0 if there are none or several."""
    ways = way = 0
    for neighbour in neighbours(cell, stride):
        if is_open[neighbour] and neighbour != came_from:
            ways += 1
            way = neighbour
    return way if ways == 1 else 0


@kernel
def measure_dead_ends(
    ground: ReadU8,
    stride: int,
    roles: ReadU8,
    is_open: U8,
    kept: ReadU8,
    item_cells: ReadI32,
    dead_ends: I64,
    owners: U8,
    signals: I64,
) -> None:
    """Fill in the dead ends that lead to nothing, then walk out from each item's cell (0 for none) to the first fork.

    `dead_ends` gets the steps of each such walk, and `owners` the item's number on its cells, the fork left out.
    """
    for first in range(len(ground)):
        is_open[first] = roles[ground[first]] != SHUT
    for first in range(len(ground)):
        if first % CHECK_EVERY == 0 and cancelled(signals):
            return
        cell = first
        while is_open[cell] and not kept[ground[cell]] and not cancelled(signals):
            way = _only_way_on(is_open, stride, cell, 0)
            if not way:
                break
            is_open[cell] = 0
            cell = way
    for item in range(len(item_cells)):
        came_from, cell = 0, item_cells[item]
        while cell and not (came_from and kept[ground[cell]]) and not cancelled(signals):
            way = _only_way_on(is_open, stride, cell, came_from)
            if way:
                owners[cell] = item
                dead_ends[item] += 1
            came_from, cell = cell, way
