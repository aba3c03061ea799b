"""Swaps each leg of a walk for one as long, so that the walk comes back the way it went, and has few turns.

A breadth-first search from the goal meets the cells in an order in which each one's ways on are known already. So it
can also keep for each cell the least cost of a shortest way, and the headings that begin such a way. What counts is
first the steps that this walker has not taken before, then those that nobody has, and last the turns. Arriving with
any other heading costs exactly one turn more, which is why a cell needs one cost and not four.

`steps` is all zero between searches. `trodden` has a bit for each way out of a cell: in its low half those that this
walker has taken in either direction, and in its high half those of earlier walkers.
"""

from collections.abc import Sequence

import numpy as np

from lootpath.core.base.arrays import I32, I64, U8, Indices
from lootpath.core.base.job import Job
from lootpath.core.jit.kernel import CHECK_EVERY, ReadI32, ReadU8, cancelled, helper, kernel, unsigned
from lootpath.core.model.map.tiles import LETTERED, key_bits
from lootpath.core.search.grid.board import Board
from lootpath.core.search.grid.walk import pickups_among
from lootpath.core.search.grid.walker import FROM_BELOW, SHUT, pick_up_key, step_back, tile_roles

MAX_CELL_VISITS = 5_000_000
"""The budget for one result, and the largest map that is straightened. Past it, walks stay as they were found."""
_WORK_A_CELL = 3
HEADINGS = 4
"""A heading is one of the `FROM_` directions less `FROM_BELOW`, and its opposite is three less itself."""
_ANY_HEADING = 15
_NEW_TO_WALKER, _NEW_TO_ALL = 1 << 38, 1 << 19
_EVERYWHERE = -1


def _scratch(board: Board) -> tuple[I32, I64, U8, I32]:
    return np.zeros(board.size, np.int32), np.empty(board.size, np.int64), np.empty(board.size, np.uint8), board.queue()


def straight_ways(board: Board, ground: U8, roles: U8, starts: Sequence[int], goal: int, longest: int, job: Job) -> U8:
    """For walks that need no key: the direction of each step, on the cells that they pass, and 0 elsewhere."""
    ways = np.zeros(board.size, np.uint8)
    if board.size <= MAX_CELL_VISITS:
        run = straighten_tree.prepare(job, _WORK_A_CELL * min(board.size, 2 * (longest + 1) ** 2))
        run(ground, board.stride, roles, np.array(starts, np.int32), goal, longest, ways, *_scratch(board), job.signals)
    return ways


class Straightener:
    """Straightens walks by way of keys and prizes. A later walk goes along with an earlier one where it can."""

    def __init__(self, board: Board, ground: U8, held: str, job: Job) -> None:
        self._board, self._ground, self._held, self._job = board, ground, held, job
        self._trodden, self._scratch = np.zeros(board.size, np.uint8), _scratch(board)
        self._budget = MAX_CELL_VISITS if board.size <= MAX_CELL_VISITS else 0

    def affords(self, steps: int) -> bool:
        """Whether to begin on a walk. A search visits some four cells for each step, at the least."""
        return 4 * steps < self._budget

    def stops(self, walk: I32, prizes: Indices | None = None) -> I32:
        """The seconds at which a walk must be where it is: its ends, the `prizes`, and the keys that it uses."""
        lettered = np.flatnonzero(LETTERED[self._ground[walk]])
        keys = [each.step for each in pickups_among(lettered, self._ground[walk[lettered]], self._held) if each.used]
        is_stop = np.zeros(len(walk), np.bool_)
        is_stop[[0, -1, *keys]] = True
        if prizes is not None:
            is_stop[prizes] = True
        return np.flatnonzero(is_stop).astype(np.int32)

    def straightened(self, walk: I32, stops: I32) -> I32:
        walk, board = walk.copy(), self._board
        # A shortest way of so many steps across open floor lies within a square of half that side.
        cells = np.minimum((np.diff(stops).astype(np.int64) // 2 + 2) ** 2, board.size).sum()
        self._budget = straighten_legs.prepare(self._job, _WORK_A_CELL * int(cells))(
            self._ground, board.stride, tile_roles(key_bits(self._held)), walk, stops, self._budget,
            self._trodden, *self._scratch, self._job.signals,
        )  # fmt: skip
        ways = self._trodden[walk]
        self._trodden[walk] = (ways | ways >> HEADINGS) << HEADINGS
        return walk


@helper
def _ahead(cell: int, heading: int, stride: int) -> int:
    return step_back(cell, heading + FROM_BELOW, stride)


@helper
def _choose(options: int, heading: int) -> int:
    """Straight on, if that is among the options."""
    if options >> heading & 1:
        return heading
    return 0 if options & 1 else 1 if options & 2 else 2 if options & 4 else 3


@helper
def _rank_ways(
    ground: ReadU8,
    stride: int,
    roles: ReadU8,
    trodden: U8,
    start: int,
    length: int,
    steps: I32,
    costs: I64,
    headings: U8,
    queue: I32,
    signals: I64,
) -> int:
    """From the goal in `queue[0]`, as far as a way of `length` from `start` can lie. Returns the cells queued."""
    steps[queue[0]], costs[queue[0]], headings[queue[0]] = 1, 0, _ANY_HEADING
    head, tail = 0, 1
    while head < tail and not (head % CHECK_EVERY == 0 and cancelled(signals)):
        cell = queue[unsigned(head)]
        head += 1
        level = steps[unsigned(cell)]
        if level > length:
            break
        if (
            start != _EVERYWHERE
            and level + abs(cell // stride - start // stride) + abs(cell % stride - start % stride) > length + 1
        ):
            continue
        for heading in range(HEADINGS):
            before = unsigned(_ahead(cell, 3 - heading, stride))
            if 0 < steps[before] <= level or roles[ground[before]] == SHUT:
                continue
            cost = costs[unsigned(cell)] + (headings[unsigned(cell)] >> heading & 1 == 0)
            if not trodden[before] >> heading & 1:
                cost += _NEW_TO_WALKER + _NEW_TO_ALL * (trodden[before] >> HEADINGS + heading & 1 == 0)
            if steps[before] == 0:
                steps[before], costs[before], headings[before] = level + 1, cost, 0
                queue[unsigned(tail)] = before
                tail += 1
            if cost < costs[before]:
                costs[before], headings[before] = cost, 0
            if cost == costs[before]:
                headings[before] |= 1 << heading
    return tail


@kernel
def straighten_legs(
    ground: ReadU8,
    stride: int,
    roles: U8,
    walk: I32,
    stops: ReadI32,
    budget: int,
    trodden: U8,
    steps: I32,
    costs: I64,
    headings: U8,
    queue: I32,
    signals: I64,
) -> int:
    """Lay `walk` anew between the seconds `stops`, picking up the keys there. Returns what is left of `budget`."""
    heading = 0
    for number in range(len(stops) - 1):
        first, last = stops[number], stops[number + 1]
        pick_up_key(roles, ground[walk[first]])
        queue[0] = walk[last]
        tail = _rank_ways(
            ground, stride, roles, trodden, walk[first], last - first, steps, costs, headings, queue, signals
        )
        if cancelled(signals):
            break
        # A leg of an unproven walk may be longer than it need be. It stays, so that no time changes.
        is_shortest = steps[walk[first]] == last - first + 1
        for second in range(first, last):
            cell = walk[second]
            if is_shortest:
                heading = _choose(headings[cell], heading)
                walk[second + 1] = _ahead(cell, heading, stride)
            for way in range(HEADINGS):
                if _ahead(cell, way, stride) == walk[second + 1]:
                    trodden[cell] |= 1 << way
                    trodden[walk[second + 1]] |= 1 << 3 - way
        for position in range(tail):
            steps[queue[position]] = 0
        budget -= tail
        if budget <= 0:
            break
    return budget


@kernel
def straighten_tree(
    ground: ReadU8,
    stride: int,
    roles: ReadU8,
    starts: ReadI32,
    goal: int,
    longest: int,
    ways: U8,
    steps: I32,
    costs: I64,
    headings: U8,
    queue: I32,
    signals: I64,
) -> None:
    """Write into the empty `ways` the direction of each step from `starts` to `goal`. Ways that meet stay together."""
    queue[0] = goal
    # Being empty, `ways` also serves to say that nothing has been trodden.
    _rank_ways(ground, stride, roles, ways, _EVERYWHERE, longest, steps, costs, headings, queue, signals)
    for start in starts:
        cell, heading = int(start), 0
        while cell != goal and not ways[cell] and not cancelled(signals):
            heading = _choose(headings[cell], heading)
            ways[cell] = heading + FROM_BELOW
            cell = _ahead(cell, heading, stride)
