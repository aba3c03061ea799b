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

import numpy as np

from lootpath.core.base.arrays import I32, I64, U8, Mask
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.jit.kernel import CHECK_EVERY, ReadI32, ReadI64, ReadU8, cancelled, helper, kernel, report, unsigned
from lootpath.core.model.map.tiles import NEEDS, look_up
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
MAX_LINKS = 8_000_000
MAX_CELL_VISITS = 600_000_000
FAR = 1 << 30
"""More steps than any shortest walk takes."""
UNSEEN, LIT, SHADOW = range(3)
DEEP_SHADOW = SHADOW + 12
"""A shadow is followed so far from the light. Light that gets round it only adds links that are of no use."""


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

    @property
    def tiles(self) -> U8:
        return self.ground[self.cells]

    @property
    def size(self) -> int:
        """The work of one search over every node, in links followed."""
        return len(self.link_nodes) + 8 * len(self.cells)

    def flooded(self, gives: I64, needs: I64, start: int, without: int, job: Job) -> tuple[int, Mask]:
        """The bits that can be held, and the nodes reached, by a walker who leaves those `without` where they are."""
        seen, todo = np.full(len(self.cells), -1, np.int64), np.empty(len(self.cells), np.int32)
        gather = gather_items.prepare(job, self.size * (1 + int(np.bitwise_or.reduce(gives)).bit_count() // 4))
        return gather(
            self.first_link, self.link_nodes, gives, needs, start, ~without, seen, todo, job.signals
        ), seen >= 0


def build_point_graph(board: Board, tiles: U8, query: RouteQuery, max_nodes: int, job: Job) -> PointGraph:
    """May raise `OverBudget`."""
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
    links = _links(board, ground, roles, cells, np.flatnonzero(~is_start).astype(np.int32), job)
    return PointGraph(board, ground, roles, cells, *links, tuple(np.flatnonzero(is_start).tolist()))


def cells_of_interest(ground: U8, roles: U8, most: int, job: Job) -> I32:
    """The targets and landmarks. Taken by slices, so that a map full of them is turned down before memory fills."""
    pieces, count, of_interest = [], 0, (roles == TARGET) | (roles == LANDMARK)
    for piece in job.pieces(len(ground), 1 << 18):
        pieces.append(np.flatnonzero(look_up(of_interest, ground[piece])).astype(np.int32) + piece.start)
        count += len(pieces[-1])
        if count > most:
            raise OverBudget(for_good=True)
    return np.concatenate(pieces)


def _links(board: Board, ground: U8, roles: U8, cells: I32, ends: I32, job: Job) -> tuple[I32, I32, I32]:
    """The searches run backwards from the nodes `ends`, so the starts need none of their own."""
    first_found = np.empty(len(ends) + 1, np.int32)
    found, found_steps = np.empty((2, min(MAX_LINKS, len(cells) ** 2)), np.int32)
    job.begin(tr("Measuring between keys and doors"), len(ends))
    outcome = search_links.prepare(job, min(len(ends), 32) * board.size)(
        ground, board.stride, roles, cells[ends], MAX_CELL_VISITS * job.effort, first_found, found, found_steps,
        np.zeros(board.size, np.uint8), board.queue(), job.signals,
    )  # fmt: skip
    if outcome != FINISHED:
        raise OverBudget(for_good=outcome == OUT_OF_ROOM)
    count = int(first_found[-1])
    first_link = np.zeros(len(cells) + 2, np.int32)
    link_nodes, link_steps = np.empty((2, count), np.int32)
    for piece in job.pieces(count, 1 << 17):
        found[piece] = np.searchsorted(cells, found[piece])
    list_out_links.prepare(job, count)(
        ends, first_found, found[:count], found_steps, first_link, link_nodes, link_steps, job.signals
    )
    return first_link[:-1], link_nodes, link_steps


@helper
def _spread(
    ground: ReadU8, stride: int, roles: ReadU8, light: U8, queue: I32, tail: int, cell: int, passed_on: int
) -> int:
    """Pass light or shadow to the cells from which a step leads to this one. Returns the queue's new tail."""
    way = 4
    for neighbour in neighbours(cell, stride):
        way -= 1
        there = light[unsigned(neighbour)]
        if there == UNSEEN or (there == LIT and passed_on != LIT):
            tile = ground[unsigned(neighbour)]
            if roles[tile] != SHUT and arrows_allow(tile, ground[unsigned(cell)], way):
                light[unsigned(neighbour)] = SHADOW if there == LIT else passed_on
                queue[unsigned(tail)] = neighbour
                tail += there == UNSEEN
    return tail


@kernel
def search_links(
    ground: ReadU8,
    stride: int,
    roles: ReadU8,
    ends: ReadI32,
    budget: int,
    first_link: I32,
    link_cells: I32,
    link_steps: I32,
    light: U8,
    queue: I32,
    signals: I64,
) -> int:
    """Search backwards from each of the `ends`, and list the targets and landmarks that have a link to it.

    The nearest cell of the ring is listed as the ring's first. The outcome is `OUT_OF_ROOM` when the links do not
    fit, and `STUCK` when cells are being visited at a rate that would overrun `budget`.
    """
    links = visited = 0
    for number in range(len(ends)):
        first_link[number] = links
        queue[0] = ends[number]
        light[queue[0]] = LIT
        head, tail, steps, met_ring, any_light = 0, 1, 0, False, True
        while any_light:
            level_end, any_light = tail, False
            for position in range(head, level_end):
                if position % CHECK_EVERY == 0 and cancelled(signals):
                    return STUCK
                cell = queue[unsigned(position)]
                if light[unsigned(cell)] != LIT:
                    continue
                role = roles[ground[unsigned(cell)]] if steps else OPEN
                if role != OPEN and not (role == RING and met_ring):
                    met_ring |= role == RING
                    if links == len(link_cells):
                        return OUT_OF_ROOM
                    link_cells[links] = stride + 1 if role == RING else cell
                    link_steps[links] = steps
                    links += 1
                if role == TARGET:
                    light[unsigned(cell)] = SHADOW
                else:
                    tail, any_light = _spread(ground, stride, roles, light, queue, tail, cell, LIT), True
            for position in range(head, level_end if any_light else head):
                cell = queue[unsigned(position)]
                depth, tile = light[unsigned(cell)], ground[unsigned(cell)]
                if SHADOW <= depth < DEEP_SHADOW and not (roles[tile] == TARGET and key_for(tile)):
                    tail = _spread(ground, stride, roles, light, queue, tail, cell, depth + 1)
            head = level_end
            steps += 1
        for position in range(tail):
            light[unsigned(queue[position])] = UNSEEN
        visited += tail
        report(signals, number + 1)
        if visited > budget // 4 + budget * (number + 1) // len(ends):
            return STUCK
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
