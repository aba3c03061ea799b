"""A map reduced to its points of interest.

The nodes are the keys, doors and documents that matter, the goal, and the cells where walkers start. A link is a
shortest walk that crosses no other node but a start, so it is free to anyone. An item is a letter, however many copies
of its key there are, or one document. A fastest walk is then a shortest path over states (node, items held).
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from lootpath.core.base.arrays import I32, I64, U8
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.jit.kernel import CHECK_EVERY, ReadI32, ReadI64, ReadU8, cancelled, helper, kernel
from lootpath.core.model.map.tiles import GIVES, NEEDS, look_up, renumbered, single_bits
from lootpath.core.search.grid.board import Board
from lootpath.core.search.grid.tile_lookups import GOAL_MARK, PRIZE_MARK, RING_MARK, START_MARK, neighbours
from lootpath.core.search.grid.walker import (
    FINISHED,
    LANDMARK,
    OUT_OF_ROOM,
    RING,
    SHUT,
    TARGET,
    link_targets,
    tile_roles,
)

MAX_NODES = 500_000
MAX_LINKS = 4_000_000
MAX_CELL_VISITS = 600_000_000
FAR = 1 << 30
"""More steps than any shortest walk takes."""
NO_GOAL = -1
MAX_ITEMS = 62
"""A set of items is the bits of one machine word."""
FINISHES = -1
"""What `gather_items` returns when a walk can finish. As item bits, it is every item."""
NO_DEAD_END = 63
"""In place of an item's number, for a cell on no item's dead end."""


@dataclass(frozen=True)
class Itinerary:
    """A walk in outline. Between one stop and the next it is any shortest way that the keys held allow."""

    steps: int
    stops: tuple[int, ...]
    """Cells: the start, each item where it is picked up, and the goal."""


class OverBudget(Exception):
    """Raised when a map is too large for a method. `for_good` means that more effort would not help."""

    def __init__(self, for_good: bool) -> None:
        super().__init__()
        self.for_good = for_good


@dataclass(frozen=True)
class RouteQuery:
    """Where walks start and what they have to do. Keys are key bits, and places are cells."""

    held: int
    letters: int
    """The keys worth picking up. Their doors are nodes, those of `held` keys are floor, and the rest are walls."""
    starts: Sequence[int]
    """Empty for a walk that starts anywhere on the ring."""
    goal: int | None = None
    wanted_keys: int = 0
    documents: Sequence[int] = ()


@dataclass(frozen=True, eq=False)
class KeyGraph:
    cells: I32
    """For each node its cell, in ascending order. The ring is its first cell, and so node 0."""
    gives: I64
    needs: I64
    """For each node, as item bits, what lies there and the keys that it takes to step there."""
    first_link: I32
    """A node's links run from `first_link[node]` up to `first_link[node + 1]`."""
    link_nodes: I32
    link_steps: I32
    dead_ends: I64
    """For each item, the length of the dead end that leads to it alone. It is 0 for a key with several copies."""
    dead_end_owners: U8
    """For each node, the number of the item on whose dead end it lies, or `NO_DEAD_END`."""
    starts: tuple[int, ...]
    """Nodes. No link leads to one."""
    items: int
    wanted: int
    goal: int
    """A walk is finished on this node (on any, for `NO_GOAL`) once it holds the `wanted` items."""

    @property
    def size(self) -> int:
        """The work of one search over every node, in links followed."""
        return len(self.link_nodes) + 8 * len(self.cells)

    def node_at(self, cell: int) -> int:
        return int(np.searchsorted(self.cells, cell))

    def can_finish(self, start: int, job: Job, without: int = 0) -> bool:
        """Whether any walk from the node `start` finishes, if it leaves the items `without` where they are."""
        return self._gather(start, self.goal, self.wanted, without, job) == FINISHES

    def with_implied_needs(self, job: Job) -> "KeyGraph":
        """Each item, and each door, also asks for the keys that it takes to get it or its key, from every start.

        No walk changes, but a bound that leaves out the middle of a chain of keys still knows the order of the rest.
        """
        needs, everything = self.needs.copy(), (1 << self.items) - 1
        for key in np.unique(self.needs[self.needs != 0]).tolist():
            obtainable = 0
            for start in self.starts:
                obtainable |= self._gather(start, NO_GOAL, everything, key, job)
            needs[(self.needs | self.gives) & ~obtainable & ~key != 0] |= key
        return replace(self, needs=needs)

    def _gather(self, start: int, goal: int, wanted: int, without: int, job: Job) -> int:
        seen, todo = np.empty(len(self.cells), np.int64), np.empty(len(self.cells), np.int32)
        return gather_items.prepare(job, self.size * (1 + self.items // 4))(
            self.first_link, self.link_nodes, self.gives, self.needs, start, goal, wanted, ~without,
            seen, todo, job.signals,
        )  # fmt: skip


def build_key_graph(board: Board, tiles: U8, query: RouteQuery, max_nodes: int, job: Job) -> KeyGraph:
    """May raise `OverBudget`."""
    letters = single_bits(query.letters)
    items = len(letters) + len(query.documents)
    if items > MAX_ITEMS:
        raise OverBudget(for_good=True)
    ground = board.ground(tiles)
    if not query.starts:
        ground[board.ring()] = RING_MARK
    ground[list(query.starts) or board.index((-1, -1))] = START_MARK
    ground[list(query.documents)] = PRIZE_MARK
    if query.goal is not None:
        ground[query.goal] = GOAL_MARK
    roles = tile_roles(query.held, query.letters)
    roles[[RING_MARK, START_MARK, PRIZE_MARK]] = RING, LANDMARK, TARGET
    given, needed = renumbered(GIVES, letters), renumbered(NEEDS, letters)
    roles[needed != 0] = TARGET
    wanted = sum(1 << item for item in range(items) if item >= len(letters) or letters[item] & query.wanted_keys)
    cells = cells_of_interest(ground, roles, max_nodes, job)
    gives = given[ground[cells]]
    gives[ground[cells] == PRIZE_MARK] = 1 << np.arange(len(letters), items)
    goal = NO_GOAL if query.goal is None else int(np.searchsorted(cells, query.goal))
    starts = tuple(np.flatnonzero(ground[cells] == START_MARK).tolist())
    links = _links(board, ground, roles, cells, job)
    dead_ends = _dead_ends(board, ground, roles, cells, gives, job)
    return KeyGraph(cells, gives, needed[ground[cells]], *links, *dead_ends, starts, items, wanted, goal)


def _dead_ends(board: Board, ground: U8, roles: U8, cells: I32, gives: I64, job: Job) -> tuple[I64, U8]:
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


def _links(board: Board, ground: U8, roles: U8, cells: I32, job: Job) -> tuple[I32, I32, I32]:
    # Links are the same both ways, so the starts need no search of their own.
    source_nodes = np.flatnonzero(ground[cells] != START_MARK).astype(np.int32)
    first_found = np.empty(len(source_nodes) + 1, np.int32)
    found, found_steps = np.empty((2, min(MAX_LINKS, len(cells) ** 2)), np.int32)
    job.begin(tr("Measuring between keys and doors"), len(source_nodes))
    outcome = link_targets.prepare(job, len(source_nodes) * board.size)(
        ground, board.stride, roles, cells[source_nodes], MAX_CELL_VISITS * job.effort, first_found, found,
        found_steps, np.zeros(board.size, np.uint8), board.queue(), job.signals,
    )  # fmt: skip
    if outcome != FINISHED:
        raise OverBudget(for_good=outcome == OUT_OF_ROOM)
    count = int(first_found[-1])
    first_link = np.zeros(len(cells) + 2, np.int32)
    link_nodes, link_steps = np.empty((2, count), np.int32)
    for piece in job.pieces(count, 1 << 17):
        found[piece] = np.searchsorted(cells, found[piece])
    list_out_links.prepare(job, count)(
        source_nodes, first_found, found[:count], found_steps, first_link, link_nodes, link_steps, job.signals
    )
    return first_link, link_nodes, link_steps


def cells_of_interest(ground: U8, roles: U8, most: int, job: Job) -> I32:
    """The targets and landmarks. Taken by slices, so that a map full of them is turned down before memory fills."""
    pieces, count, of_interest = [], 0, (roles == TARGET) | (roles == LANDMARK)
    for piece in job.pieces(len(ground), 1 << 18):
        pieces.append(np.flatnonzero(look_up(of_interest, ground[piece])).astype(np.int32) + piece.start)
        count += len(pieces[-1])
        if count > most:
            raise OverBudget(for_good=True)
    return np.concatenate(pieces)


@kernel
def list_out_links(
    sources: ReadI32,
    first_found: ReadI32,
    found: ReadI32,
    found_steps: ReadI32,
    first_link: I32,
    link_nodes: I32,
    link_steps: I32,
    signals: I64,
) -> None:
    """Turn the nodes that each source found into links from those nodes back to the source."""
    for link in range(len(found)):
        first_link[found[link] + 2] += 1
        if cancelled(signals):
            return
    for node in range(2, len(first_link)):
        first_link[node] += first_link[node - 1]
    for number in range(len(sources)):
        for link in range(first_found[number], first_found[number + 1]):
            place = first_link[found[link] + 1]
            first_link[found[link] + 1] += 1
            link_nodes[place] = sources[number]
            link_steps[place] = found_steps[link]


@kernel
def gather_items(
    first_link: ReadI32,
    link_nodes: ReadI32,
    gives: ReadI64,
    needs: ReadI64,
    start: int,
    goal: int,
    wanted: int,
    usable: int,
    seen: I64,
    todo: I32,
    signals: I64,
) -> int:
    """Flood the graph again with each new set of `usable` items, which rules a walk out without trying any order.

    Returns the items that can be held, or `FINISHES` as soon as it is plain that a walk can finish.
    """
    for node in range(len(gives)):
        seen[node] = -1
    held, flooded_with, arrived = 0, -1, goal == NO_GOAL
    while held != flooded_with:
        flooded_with = held
        todo[0] = start
        count = 1
        while count and not cancelled(signals):
            count -= 1
            node = todo[count]
            held |= gives[node] & usable
            arrived |= node == goal
            if arrived and not wanted & ~held:
                return FINISHES
            for link in range(first_link[node], first_link[node + 1]):
                neighbour = link_nodes[link]
                if seen[neighbour] != flooded_with and not needs[neighbour] & ~held:
                    seen[neighbour] = flooded_with
                    todo[count] = neighbour
                    count += 1
    return held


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
