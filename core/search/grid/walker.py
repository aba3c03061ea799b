"""Breadth-first searches for the nearest thing that is wanted, through the doors that are open.

They stop early and reset only what they touched, so that thousands of them stay cheap. `roles` says for each tile what
a search does there. `came` is all zero between searches.
"""

import numpy as np

from lootpath.core.base.arrays import I32, I64, U8
from lootpath.core.base.job import Job
from lootpath.core.jit.kernel import CHECK_EVERY, ReadI32, ReadU8, cancelled, helper, kernel, report, unsigned
from lootpath.core.model.map.tiles import DOCUMENT, FLOOR, GIVES, NEEDS, WALKABLE
from lootpath.core.search.grid.board import Board
from lootpath.core.search.grid.tile_lookups import GOAL_MARK, door_opened_by, key_on

ANY_TARGET = 0
SHUT, OPEN, TARGET, LANDMARK, RING = range(5)
"""A search ends on a target, and passes over a landmark, taking note of it. The whole ring is one landmark."""
FROM_BELOW, FROM_RIGHT, FROM_LEFT, FROM_ABOVE, SOURCE = range(2, 7)
LENGTH, COLLECTED = range(2)
FINISHED, STUCK, OUT_OF_ROOM = range(3)


def tile_roles(keys: int, wanted_keys: int = 0) -> U8:
    """What each tile is to someone who holds `keys`, and is looking for `wanted_keys` or the goal."""
    roles = np.where(WALKABLE & (NEEDS & ~keys == 0), np.uint8(OPEN), np.uint8(SHUT))
    roles[GIVES & wanted_keys & ~keys != 0] = roles[GOAL_MARK] = TARGET
    return roles


class Walker:
    """Searches over one ground, sharing their scratch memory. Documents that are walked over leave the ground."""

    def __init__(self, board: Board, ground: U8, job: Job, searches: int) -> None:
        """`searches` is about how many times the whole map will be covered."""
        self._board = board
        self._ground = ground
        self._job = job
        self._came = np.zeros(board.size, np.uint8)
        self._queue = board.queue()
        self._route = board.queue()
        self._collect = collect_nearest.prepare(job, board.size * searches)

    def collect(self, starts: I32, roles: U8, prize: int, wanted: int) -> I32 | None:
        """The cells of a walk from one of `starts` over `wanted` targets of the tile `prize`, if there is one."""
        state = np.zeros(2, np.int64)
        while True:
            outcome = self._collect(
                self._ground, self._board.stride, roles, starts, prize, wanted,
                self._route, state, self._came, self._queue, self._job.signals,
            )  # fmt: skip
            if outcome != OUT_OF_ROOM:
                return self._route[: state[LENGTH]].copy() if outcome == FINISHED else None
            self._route = np.concatenate([self._route, np.empty_like(self._route)])

    def to_nearest(self, start: int, goal: int, keys: int, wanted_keys: int = 0) -> I32 | None:
        """A shortest walk with `keys` to the cell `goal` or to a wanted key, whichever is nearer."""
        return self.to_goal(np.array([start], np.int32), goal, tile_roles(keys, wanted_keys))

    def to_goal(self, starts: I32, goal: int, roles: U8) -> I32 | None:
        """A shortest walk from any of `starts` to the cell `goal`, unless another target is nearer."""
        covered = self._ground[goal]
        self._ground[goal] = GOAL_MARK
        cells = self.collect(starts, roles, ANY_TARGET, 1)
        self._ground[goal] = covered
        return cells


@helper
def step_back(cell: int, direction: int, stride: int) -> int:
    """The cell from which a search entered this one."""
    if direction == FROM_BELOW:
        return cell + stride
    if direction == FROM_ABOVE:
        return cell - stride
    return cell + 1 if direction == FROM_RIGHT else cell - 1


@helper
def _enter(ground: ReadU8, roles: ReadU8, came: U8, queue: I32, tail: int, cell: int, direction: int) -> int:
    before = came[unsigned(cell)]
    fresh = (before == 0) & (roles[ground[unsigned(cell)]] != SHUT)
    came[unsigned(cell)] = before + fresh * direction
    queue[unsigned(tail)] = cell
    return int(tail + fresh)


@helper
def _widen(ground: ReadU8, roles: ReadU8, came: U8, queue: I32, tail: int, cell: int, stride: int) -> int:
    tail = _enter(ground, roles, came, queue, tail, cell - 1, FROM_RIGHT)
    tail = _enter(ground, roles, came, queue, tail, cell + 1, FROM_LEFT)
    tail = _enter(ground, roles, came, queue, tail, cell - stride, FROM_BELOW)
    return _enter(ground, roles, came, queue, tail, cell + stride, FROM_ABOVE)


@helper
def _forget(came: U8, queue: I32, tail: int) -> None:
    for position in range(tail):
        came[unsigned(queue[position])] = 0


@helper
def pick_up_key(roles: U8, tile: int) -> None:
    """If the tile is a key, its doors open, and its copies are no longer wanted."""
    if key_on(tile):
        roles[tile] = roles[door_opened_by(tile)] = OPEN


@kernel
def collect_nearest(
    ground: U8,
    stride: int,
    roles: U8,
    starts: ReadI32,
    prize: int,
    wanted: int,
    route: I32,
    state: I64,
    came: U8,
    queue: I32,
    signals: I64,
) -> int:
    """Walk to the nearest target again and again, until `wanted` of them were the tile `prize` (0 for any tile).

    The walk begins on whichever of `starts` is best. After `OUT_OF_ROOM`, call again with a longer `route`.
    """
    while state[COLLECTED] < wanted:
        length = state[LENGTH]
        tail = 1 if length else len(starts)
        for position in range(tail):
            queue[position] = route[length - 1] if length else starts[position]
            came[queue[position]] = SOURCE
        head = steps = 0
        level_end = tail
        while head < tail and roles[ground[unsigned(queue[unsigned(head)])]] != TARGET:
            if head % CHECK_EVERY == 0 and cancelled(signals):
                return STUCK
            tail = _widen(ground, roles, came, queue, tail, queue[unsigned(head)], stride)
            head += 1
            if head == level_end:
                level_end = tail
                steps += 1
        end = max(length, 1) + steps
        if head == tail or end > len(route):
            _forget(came, queue, tail)
            return STUCK if head == tail else OUT_OF_ROOM
        cell = queue[head]
        if prize == 0 or ground[cell] == prize:
            state[COLLECTED] += 1
        for position in range(end - 1, end - 2 - steps, -1):
            route[position] = cell
            pick_up_key(roles, ground[cell])
            if ground[cell] == DOCUMENT:
                ground[cell] = FLOOR
            cell = step_back(cell, came[cell], stride)
        state[LENGTH] = end
        _forget(came, queue, tail)
        if wanted > 1:
            report(signals, state[COLLECTED])
    return FINISHED
