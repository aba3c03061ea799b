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
from lootpath.core.model.map.tiles import GIVES, NEEDS, look_up, single_bits
from lootpath.core.search.grid.board import Board
from lootpath.core.search.grid.nearby_kernels import FINISHED, LANDMARK, OUT_OF_ROOM, RING, TARGET, link_targets
from lootpath.core.search.grid.tile_kernels import GOAL_MARK, PRIZE_MARK, RING_MARK, START_MARK
from lootpath.core.search.grid.walker import tile_roles
from lootpath.core.search.keys.bound_kernels import MAX_ITEMS, NO_GOAL
from lootpath.core.search.keys.dead_end_kernels import NO_STEM, measure_stems
from lootpath.core.search.keys.key_graph_kernels import FINISHES, gather_items, list_out_links

MAX_NODES = 500_000
MAX_LINKS = 4_000_000
MAX_CELL_VISITS = 600_000_000


@dataclass(frozen=True)
class Itinerary:
    """A walk in outline. Between one stop and the next it is any shortest way that the keys held allow."""

    steps: int
    stops: tuple[int, ...]
    """Cells: the start, each item where it is picked up, and the goal."""


class OverBudget(Exception):
    """A map is too much for a method. It is so `for_good` if more effort would not change that."""

    def __init__(self, for_good: bool) -> None:
        super().__init__()
        self.for_good = for_good


@dataclass(frozen=True)
class Errand:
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
    link_nodes: I32
    link_steps: I32
    stems: I64
    """For each item, the length of the dead end that leads to it alone. It is 0 for a key with several copies."""
    stem_owners: U8
    """For each node, the number of the item on whose stem it lies, or `NO_STEM`."""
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


def build_key_graph(board: Board, tiles: U8, errand: Errand, max_nodes: int, job: Job) -> KeyGraph:
    """May raise `OverBudget`."""
    letters = single_bits(errand.letters)
    items = len(letters) + len(errand.documents)
    if items > MAX_ITEMS:
        raise OverBudget(for_good=True)
    ground = board.ground(tiles)
    if not errand.starts:
        ground[board.ring()] = RING_MARK
    ground[list(errand.starts) or board.index((-1, -1))] = START_MARK
    ground[list(errand.documents)] = PRIZE_MARK
    if errand.goal is not None:
        ground[errand.goal] = GOAL_MARK
    roles = tile_roles(errand.held, errand.letters)
    roles[[RING_MARK, START_MARK, PRIZE_MARK]] = RING, LANDMARK, TARGET
    given, needed = np.zeros((2, 256), np.int64)
    wanted = (1 << items) - (1 << len(letters))
    for item, key in enumerate(letters):
        roles[NEEDS & key != 0] = TARGET
        given[GIVES & key != 0] = needed[NEEDS & key != 0] = 1 << item
        wanted |= bool(errand.wanted_keys & key) << item
    cells = cells_of_interest(ground, roles, max_nodes, job)
    gives = given[ground[cells]]
    gives[ground[cells] == PRIZE_MARK] = 1 << np.arange(len(letters), items)
    goal = NO_GOAL if errand.goal is None else int(np.searchsorted(cells, errand.goal))
    starts = tuple(np.flatnonzero(ground[cells] == START_MARK).tolist())
    links = _links(board, ground, roles, cells, job)
    stems = _stems(board, ground, roles, cells, gives, job)
    return KeyGraph(cells, gives, needed[ground[cells]], *links, *stems, starts, items, wanted, goal)


def _stems(board: Board, ground: U8, roles: U8, cells: I32, gives: I64, job: Job) -> tuple[I64, U8]:
    kept = ((roles >= TARGET) & (NEEDS == 0)).astype(np.uint8)
    item_cells = np.zeros(NO_STEM, np.int32)
    for bit, node, copies in zip(*np.unique(gives, return_index=True, return_counts=True), strict=True):
        if bit and copies == 1:
            item_cells[int(bit).bit_length() - 1] = cells[node]
    stems, owners = np.zeros(NO_STEM + 1, np.int64), np.full(board.size, NO_STEM, np.uint8)
    measure_stems.prepare(job, 4 * board.size)(
        ground, board.stride, roles, np.empty(board.size, np.uint8), kept, item_cells, stems, owners, job.signals
    )
    return stems, owners[cells]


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
    list_out_links.prepare(job, count)(
        cells, source_nodes, first_found, found[:count], found_steps, first_link, link_nodes, link_steps, job.signals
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
