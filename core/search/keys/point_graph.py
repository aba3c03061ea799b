"""A map reduced to its points of interest.

The nodes are the keys, doors and documents that matter, the goal, and the cells where walkers start. A link is a
shortest walk that crosses no other node but a start, so it is free to anyone.

A walk that could pass a key or a document without a detour is two links, and needs none of its own. So the search for
links lets such a node cast a shadow, on the cells whose shortest way may as well lead over it, and ends once all that
is left lies in shadow. That leaves each node a few links, found nearby, however many nodes there are. A door may be
locked, so it casts none.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lootpath.core.base.arrays import I32, I64, U8, Mask
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.jit.kernel import CHECK_EVERY, ReadI32, ReadI64, ReadU8, cancelled, kernel, report, unsigned
from lootpath.core.model.map.tiles import NEEDS, has_arrows, look_up
from lootpath.core.search.budget import OverBudget
from lootpath.core.search.grid.board import Board
from lootpath.core.search.grid.tile_lookups import (
    GOAL_MARK,
    PRIZE_MARK,
    RING_MARK,
    START_MARK,
    arrows_allow,
    key_for,
    neighbours,
)
from lootpath.core.search.grid.walker import (
    FINISHED,
    LANDMARK,
    OPEN,
    OUT_OF_ROOM,
    RING,
    SHUT,
    STUCK,
    TARGET,
    tile_roles,
)

MAX_NODES = 500_000
MAX_LINKS = 4_000_000
MAX_CELL_VISITS = 600_000_000
_NEAR_SEARCHES = 12
"""How often a graph that need not be whole may cover the largest maps."""
FAR = 1 << 30
"""More steps than any shortest walk takes."""
UNSEEN, LIT, SHADOW = range(3)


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
    documents: Sequence[int] | I32 = ()


@dataclass(frozen=True, eq=False)
class PointGraph:
    board: Board
    ground: U8
    """The board's tiles, with marks on the starts, the documents and the goal."""
    roles: U8
    cells: I32
    """For each node its cell, in ascending order. The ring is its first cell, and so node 0."""
    first_link: I32
    """A node's links run from `first_link[node]` up to `first_link[node + 1]`."""
    link_nodes: I32
    link_steps: I32
    starts: tuple[int, ...]
    """Nodes. No link leads to one."""
    horizons: I32
    """For each node, the steps from which on links to it may be missing. They are `FAR` in a whole graph."""

    @property
    def tiles(self) -> U8:
        return self.ground[self.cells]

    @property
    def size(self) -> int:
        """The work of one search over every node, in links followed."""
        return len(self.link_nodes) + 8 * len(self.cells)

    @property
    def is_whole(self) -> bool:
        return bool(self.horizons.min() == FAR)

    @cached_property
    def link_origins(self) -> I32:
        """For each link, the node that it leaves."""
        return np.repeat(np.arange(len(self.cells), dtype=np.int32), np.diff(self.first_link))

    def flooded(self, gives: I64, needs: I64, start: int, without: int, job: Job) -> tuple[int, Mask]:
        """The bits that can be held, and the nodes reached, by a walker who leaves those `without` where they are."""
        seen, todo = np.full(len(self.cells), -1, np.int64), np.empty(len(self.cells), np.int32)
        gather = gather_items.prepare(job, self.size * (1 + int(np.bitwise_or.reduce(gives)).bit_count() // 4))
        return gather(
            self.first_link, self.link_nodes, gives, needs, start, ~without, seen, todo, job.signals
        ), seen >= 0


def build_point_graph(
    board: Board, tiles: U8, query: RouteQuery, max_nodes: int, job: Job, whole: bool = True
) -> PointGraph:
    """May raise `OverBudget`. Unless it must be `whole`, a large map gets only the shorter links instead."""
    ground = board.ground(tiles)
    if not query.starts:
        ground[board.ring()] = RING_MARK
    ground[list(query.starts) or board.index((-1, -1))] = START_MARK
    ground[np.asarray(query.documents, np.intp)] = PRIZE_MARK
    if query.goal is not None:
        ground[query.goal] = GOAL_MARK
    roles = tile_roles(query.held, query.letters)
    roles[[RING_MARK, START_MARK, PRIZE_MARK]] = RING, LANDMARK, TARGET
    roles[NEEDS & query.letters != 0] = TARGET
    cells = cells_of_interest(ground, roles, max_nodes, job)
    is_start = ground[cells] == START_MARK
    ends, horizons = np.flatnonzero(~is_start).astype(np.int32), np.full(len(cells), FAR, np.int32)
    first_found = np.empty(len(ends) + 1, np.int32)
    found, found_steps = np.empty((2, min(MAX_LINKS, len(cells) ** 2)), np.int32)
    budget = MAX_CELL_VISITS if whole else max(MAX_CELL_VISITS // 20, _NEAR_SEARCHES * board.size)
    job.begin(tr("Measuring between keys and doors"), len(ends))
    outcome = search_links.prepare(job, len(ends) * board.size)(
        ground, board.stride, roles, has_arrows(ground), cells, ends, budget * job.effort, whole, horizons,
        first_found, found, found_steps, np.zeros(board.size, np.uint8), board.queue(), job.signals,
    )  # fmt: skip
    if outcome != FINISHED:
        raise OverBudget(for_good=outcome == OUT_OF_ROOM)
    links = _listed_out(cells, ends, first_found, found[: first_found[-1]], found_steps, job)
    return PointGraph(board, ground, roles, cells, *links, tuple(np.flatnonzero(is_start).tolist()), horizons)


def cells_of_interest(ground: U8, roles: U8, most: int, job: Job) -> I32:
    """The targets and landmarks. Taken by slices, so that a map full of them is turned down before memory fills."""
    pieces, count, of_interest = [], 0, (roles == TARGET) | (roles == LANDMARK)
    for piece in job.pieces(len(ground), 1 << 18):
        pieces.append(np.flatnonzero(look_up(of_interest, ground[piece])).astype(np.int32) + piece.start)
        count += len(pieces[-1])
        if count > most:
            raise OverBudget(for_good=True)
    return np.concatenate(pieces)


def _listed_out(cells: I32, ends: I32, first_found: I32, found: I32, steps: I32, job: Job) -> tuple[I32, I32, I32]:
    first_link = np.zeros(len(cells) + 2, np.int32)
    link_nodes, link_steps = np.empty((2, len(found)), np.int32)
    for piece in job.pieces(len(found), 1 << 17):
        found[piece] = np.searchsorted(cells, found[piece])
    list_out = list_out_links.prepare(job, len(found))
    list_out(ends, first_found, found, steps, first_link, link_nodes, link_steps, job.signals)
    return first_link[:-1], link_nodes, link_steps


@kernel
def search_links(
    ground: ReadU8,
    stride: int,
    roles: ReadU8,
    with_arrows: bool,
    cells: ReadI32,
    ends: ReadI32,
    budget: int,
    whole: bool,
    horizons: I32,
    first_link: I32,
    link_cells: I32,
    link_steps: I32,
    light: U8,
    queue: I32,
    signals: I64,
) -> int:
    """Search backwards from each of the nodes `ends`, and list the targets and landmarks that have a link to it.

    The nearest cell of the ring is listed as the ring's first. The outcome is `OUT_OF_ROOM` when the links do not fit.
    A search that has used up its share of the `budget` of cells stops at a horizon, or if all must be `whole`, ends
    them all as `STUCK`. Those may draw on a quarter of the budget ahead of their turn.
    """
    links = visited = 0
    for number in range(len(ends)):
        first_link[number], queue[0] = links, cells[ends[number]]
        light[queue[0]] = LIT
        share = whole * budget // 4 + budget * (number + 1) // len(ends) - visited
        head, tail, level_end, steps, lit, met_ring = 0, 1, 1, 0, 1, False
        while lit and head < share:
            if head % CHECK_EVERY == 0 and cancelled(signals):
                return STUCK
            if head == level_end:
                level_end, steps = tail, steps + 1
            cell = queue[unsigned(head)]
            head += 1
            shine, tile = int(light[unsigned(cell)]), ground[unsigned(cell)]
            light[unsigned(cell)], lit = SHADOW, lit - (shine == LIT)
            role = roles[tile]
            if role != OPEN and steps:
                if shine == LIT and not (role == RING and met_ring):
                    if links == len(link_cells):
                        return OUT_OF_ROOM
                    link_cells[links], link_steps[links] = stride + 1 if role == RING else cell, steps
                    links, met_ring = links + 1, met_ring or role == RING
                if role == TARGET and key_for(tile):
                    continue
                shine = SHADOW if role == TARGET else shine
            way = 4
            for neighbour in neighbours(cell, stride):
                way -= 1
                # Without branches, which scattered walls would make unpredictable.
                before, there = int(light[unsigned(neighbour)]), ground[unsigned(neighbour)]
                is_open = roles[there] != SHUT
                if with_arrows:
                    is_open &= arrows_allow(there, tile, way)
                after = max(before, shine * is_open)
                light[unsigned(neighbour)], queue[unsigned(tail)] = after, neighbour
                tail += (before == UNSEEN) & is_open
                lit += int(after == LIT) - int(before == LIT)
        if lit and whole:
            return STUCK
        horizons[ends[number]] = steps if lit else FAR
        for position in range(tail):
            light[unsigned(queue[position])] = UNSEEN
        visited += head
        report(signals, number + 1)
    first_link[len(ends)] = links
    return FINISHED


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
    usable: int,
    seen: I64,
    todo: I32,
    signals: I64,
) -> int:
    """Flood the graph again with each new set of `usable` items, and return the last. That tries no order."""
    held, flooded_with = 0, -1
    while held != flooded_with:
        flooded_with = held
        todo[0] = start
        count = 1
        while count and not cancelled(signals):
            count -= 1
            node = todo[count]
            held |= gives[node] & usable
            for link in range(first_link[node], first_link[node + 1]):
                neighbour = link_nodes[link]
                if seen[neighbour] != flooded_with and not needs[neighbour] & ~held:
                    seen[neighbour] = flooded_with
                    todo[count] = neighbour
                    count += 1
    return held
