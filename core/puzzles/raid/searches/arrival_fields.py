"""How soon a walker can stand on every cell, by one wave for each set of keys that they can come to hold.

A wave stops on a new key, and that cell seeds the wave of the larger set. As key bits a larger set is a larger number,
so taking the least number first means that every wave has all its seeds.
"""

from heapq import heappop, heappush

import numpy as np

from lootpath.core.base.arrays import I32, I64, U8
from lootpath.core.base.job import Job
from lootpath.core.jit.kernel import ReadI32, ReadU8, cancelled, kernel, unsigned
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.map.tiles import GIVES
from lootpath.core.search.grid.board import Board
from lootpath.core.search.grid.tile_lookups import FLOODED, neighbours
from lootpath.core.search.grid.walker import SHUT, TARGET, tile_roles

MAX_VISITS = 300_000_000
WAVE_COST = 10_000
"""Setting up a wave takes about as long as visiting so many cells."""
STOP_COST = 20
"""What stopping on a key costs, in visits. It bounds the memory of the seeds that wait."""
NEVER = 2**31 - 2
"""An arrival to which one more step can be added."""
VISITS, STOPS = range(2)


class ArrivalFields:
    """Searches that share their scratch memory and one budget. Only the keys of `wanted` are picked up."""

    def __init__(self, puzzle: MapPuzzle, held: int, wanted: int, searches: int, job: Job) -> None:
        self._board = board = Board.of(puzzle)
        self.ground = board.ground(puzzle.tiles)
        self._held, self._wanted, self._job = held, wanted, job
        self._budget = MAX_VISITS * job.effort
        self._queue, self._stops, self._stop_seconds = board.queue(), board.queue(), board.queue()
        self._spread = spread_to_keys.prepare(job, board.size * searches << wanted.bit_count())

    def fill(self, start: Cell, earliest: I32) -> bool:
        """Lower `earliest`, a flat board, to the arrivals from `start`. False if the budget ran out first."""
        waiting = {self._held: [np.array([[self._board.index(start)], [0]], np.int32)]}
        sets = [self._held]
        while sets:
            if self._budget < 0:
                return False
            keys = heappop(sets)
            stops = self._wave(keys, np.concatenate(waiting.pop(keys), axis=1), earliest)
            tiles = self.ground[stops[0]]
            for tile in np.flatnonzero(np.bincount(tiles)).tolist():
                larger = keys | int(GIVES[tile])
                if larger not in waiting:
                    heappush(sets, larger)
                waiting.setdefault(larger, []).append(stops[:, tiles == tile])
        return True

    def _wave(self, keys: int, seeds: I32, earliest: I32) -> I32:
        """The seeds, and the new keys that are returned, are a row of cells above a row of seconds."""
        roles = tile_roles(keys, self._wanted)
        order = np.argsort(seeds[1])
        tally = np.zeros(2, np.int64)
        self._spread(
            self.ground, self._board.stride, roles, seeds[0, order], seeds[1, order], earliest,
            self._stops, self._stop_seconds, tally, self._queue, self._job.signals,
        )  # fmt: skip
        stopped = int(tally[STOPS])
        self._budget -= WAVE_COST + int(tally[VISITS]) + STOP_COST * stopped
        return np.stack([self._stops[:stopped], self._stop_seconds[:stopped]])


@kernel
def spread_to_keys(
    ground: U8,
    stride: int,
    roles: ReadU8,
    seeds: ReadI32,
    seed_seconds: ReadI32,
    earliest: I32,
    stops: I32,
    stop_seconds: I32,
    tally: I64,
    queue: I32,
    signals: I64,
) -> None:
    """Lower `earliest` by a wave that each seed joins at its own second, in ascending order, and that stops on targets.

    The ground is left as it was found.
    """
    head = tail = joined = second = stopped = 0
    while (head < tail or joined < len(seeds)) and not cancelled(signals):
        if head == tail:
            second = seed_seconds[joined]
        while joined < len(seeds) and seed_seconds[joined] == second:
            if ground[seeds[joined]] < FLOODED:
                ground[seeds[joined]] += FLOODED
                queue[tail] = seeds[joined]
                tail += 1
            joined += 1
        wave_end = tail
        for position in range(head, wave_end):
            cell = queue[unsigned(position)]
            earliest[unsigned(cell)] = min(earliest[unsigned(cell)], second)
            if roles[unsigned(ground[unsigned(cell)] - FLOODED)] == TARGET:
                stops[stopped], stop_seconds[stopped] = cell, second
                stopped += 1
                continue
            for neighbour in neighbours(cell, stride):
                # Written without a branch, which scattered walls would make unpredictable.
                tile = ground[unsigned(neighbour)]
                free = roles[tile] != SHUT
                ground[unsigned(neighbour)] = tile + free * FLOODED
                queue[unsigned(tail)] = neighbour
                tail += free
        head = wave_end
        second += 1
    for position in range(tail):
        ground[unsigned(queue[unsigned(position)])] -= FLOODED
    tally[VISITS], tally[STOPS] = tail, stopped
