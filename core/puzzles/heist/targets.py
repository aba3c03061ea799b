"""What a heist's route must visit: where the thief may start, and the prizes and keys within reach."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lootpath.core.base.arrays import I32, I64, U8
from lootpath.core.base.job import Job
from lootpath.core.jit.kernel import CHECK_EVERY, ReadU8, cancelled, kernel, unsigned
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.map.tiles import CODE_LIMIT, DOCUMENT, FLOOR, GIVES, WALL, is_key, key_bits
from lootpath.core.search.grid.board import Board
from lootpath.core.search.grid.flood import Flood
from lootpath.core.search.grid.straightening import Straightener
from lootpath.core.search.grid.tile_lookups import FLOODED, neighbours
from lootpath.core.search.grid.walker import SHUT, TARGET, Walker, pick_up_key, tile_roles
from lootpath.core.search.keys.point_graph import cells_of_interest
from lootpath.core.search.union_find import root_of


@dataclass(frozen=True, eq=False)
class Targets:
    puzzle: MapPuzzle
    reach: Flood
    prizes: int
    job: Job

    @cached_property
    def board(self) -> Board:
        return Board.of(self.puzzle)

    @cached_property
    def starts(self) -> I32:
        thief = self.puzzle.thief
        return np.array([self.board.index(thief.at)], np.int32) if thief else self.board.ring()

    @cached_property
    def held(self) -> int:
        return key_bits(self.puzzle.keys)

    @property
    def unlocked(self) -> int:
        """The keys that are picked up and open something."""
        return self.reach.opened_doors & ~self.held

    @property
    def wanted_keys(self) -> int:
        return self.reach.keys & ~self.held if self.puzzle.collect == "keys" else 0

    @cached_property
    def ground(self) -> U8:
        """The board's tiles, with walls wherever the thief never gets to. Copy it before changing it."""
        ground = np.empty_like(self.reach.ground)
        for piece in self.job.pieces(len(ground)):
            flooded = self.reach.ground[piece]
            ground[piece] = np.where(flooded >= FLOODED, flooded - np.uint8(FLOODED), np.uint8(WALL))
        return ground

    @property
    def tiles(self) -> U8:
        """The map's own part of the `ground`."""
        return self.board.inside(self.ground)

    @cached_property
    def prize_cells(self) -> I32:
        """The documents, or every copy of the wanted keys."""
        roles = tile_roles(self.held, self.wanted_keys)
        if self.puzzle.collect == "documents":
            roles[DOCUMENT] = TARGET
        return cells_of_interest(self.ground, roles, self.board.size, self.job)

    @cached_property
    def spanning_bound(self) -> int:
        """No route is shorter than a tree that joins the start and the prizes with every door open.

        The ring counts as one place, and so do the copies of a key.
        """
        board, cells = self.board, self.prize_cells
        groups, levels = self.job.zeros(board.size, np.int32), self.job.zeros(board.size, np.int32)
        queue = board.queue()
        groups[self.starts], levels[self.starts] = self.starts[0], 1
        one_copy = np.empty(256, np.int32)
        for piece in self.job.pieces(len(cells)):
            one_copy[self.ground[cells[piece]]] = cells[piece]
        for piece in self.job.pieces(len(cells)):
            groups[cells[piece]] = one_copy[self.ground[cells[piece]]] if self.wanted_keys else cells[piece]
            levels[cells[piece]] = 1
        seeds = len(cells) + len(self.starts)
        np.concatenate([cells, self.starts], out=queue[:seeds])
        span = span_prizes.prepare(self.job, 4 * board.size)
        roles = tile_roles(self.reach.keys)
        return span(self.ground, board.stride, roles, seeds, groups, levels, queue, self.job.signals)

    def pickups(self, route: I32) -> I32:
        """The seconds at which a route gets a prize, or a key that opens something."""
        matters = GIVES & (self.unlocked | self.wanted_keys) != 0
        matters[DOCUMENT] = self.puzzle.collect == "documents"
        found, taken = [], np.zeros(self.board.size + CODE_LIMIT, np.bool_)
        for stretch in self.job.pieces(len(route), 1 << 17):
            piece = route[stretch]
            seconds = np.flatnonzero(matters[self.ground[piece]])
            tiles = self.ground[piece[seconds]]
            # A document goes by its cell, and a key by its code, counted back from the end of `taken`.
            things = np.where(tiles == DOCUMENT, piece[seconds], np.int32(-1) - tiles)
            things, firsts = np.unique(things, return_index=True)
            found.append(np.sort(seconds[firsts[~taken[things]]]) + stretch.start)
            taken[things] = True
        return np.concatenate(found).astype(np.int32)

    def walk_through(self, stops: Sequence[int]) -> I32:
        """The cells of a shortest walk over these stops in turn, but for documents it has taken in passing."""
        ground = self.ground.copy()
        walker = Walker(self.board, ground, self.job, len(stops).bit_length() + self.unlocked.bit_count())
        roles, starts = tile_roles(self.held), self.starts
        legs: list[I32] = []
        for stop in stops:
            if ground[stop] != FLOOR:
                leg = walker.to_goal(starts, stop, roles)
                assert leg is not None
                legs.append(leg[bool(legs) :])
                starts = leg[-1:]
                pick_up_key(roles, ground[stop])
                if not is_key(ground[stop]):
                    ground[stop] = FLOOR
        route = np.concatenate(legs)
        return route[: self._prize_seconds(route)[-1] + 1]

    def straightened(self, route: I32) -> I32:
        """The route with fewer turns. An unproven one may also get shorter, if it now passes its last prize sooner."""
        straightener = Straightener(self.board, self.ground, self.puzzle.keys, self.job)
        if not self.prizes or not straightener.affords(len(route)):
            return route
        route = straightener.straightened(route, straightener.stops(route, self._prize_seconds(route)))
        return route[: self._prize_seconds(route)[-1] + 1]

    def _prize_seconds(self, route: I32) -> I32:
        seconds = self.pickups(route)
        return seconds if self.wanted_keys else seconds[self.ground[route[seconds]] == DOCUMENT]


@kernel
def span_prizes(
    ground: ReadU8, stride: int, roles: ReadU8, seeds: int, groups: I32, levels: I32, queue: I32, signals: I64
) -> int:
    """The length of the shortest tree of walks between the groups of the first `seeds` cells in the queue.

    Waves spread from all seeds at once, so they meet in order of distance, as Kruskal's method needs. `levels` is 1 on
    the seeds and 0 elsewhere, and `groups` leads from each seed to its group's first.
    """
    total, start, stop, level = 0, 0, seeds, 1
    while start < stop:
        tail = stop
        # Waves that meet within this level do so a step sooner than those that meet in the next.
        for ahead in range(2):
            for position in range(start, stop):
                if position % CHECK_EVERY == 0 and cancelled(signals):
                    return 0
                cell = queue[unsigned(position)]
                for neighbour in neighbours(cell, stride):
                    if levels[unsigned(neighbour)] == level + ahead:
                        ours, theirs = root_of(groups, cell), root_of(groups, neighbour)
                        if ours != theirs:
                            groups[max(ours, theirs)] = min(ours, theirs)
                            total += 2 * level - 1 + ahead
                    elif ahead and not levels[unsigned(neighbour)] and roles[ground[unsigned(neighbour)]] != SHUT:
                        levels[unsigned(neighbour)] = level + 1
                        groups[unsigned(neighbour)] = groups[unsigned(cell)]
                        queue[unsigned(tail)] = neighbour
                        tail += 1
        start, stop = stop, tail
        level += 1
    return total
