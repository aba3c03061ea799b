"""Breadth-first searches over a floorplan's cells, which keep to the arrows."""

import math

import numpy as np

from lootpath.core.base.arrays import I32, I64, U8, Indices
from lootpath.core.base.job import Job
from lootpath.core.jit.kernel import CHECK_EVERY, ReadI32, ReadU8, cancelled, kernel
from lootpath.core.model.map.tiles import FLOOR
from lootpath.core.search.budget import OverBudget
from lootpath.core.search.choices.floorplan import Floorplan
from lootpath.core.search.grid.tile_lookups import GOAL_MARK, arrows_allow, neighbours
from lootpath.core.search.grid.walker import LANDMARK, OPEN, TARGET

NOT_REACHED = 0
"""The scratch array holds steps plus one, so that untouched memory is a blank one."""


class Pathfinder:
    """Searches that share their scratch memory, and clear only what they touched.

    Each is given a role for each part: `SHUT`, `OPEN`, a `TARGET` that ends it, or a `LANDMARK` that it does not cross.
    """

    def __init__(self, floorplan: Floorplan, job: Job, searches: int, most_visits: float = math.inf) -> None:
        """`searches` is about how often the whole map will be covered. Past `most_visits` they raise `OverBudget`."""
        board, self._floorplan, self._job = floorplan.board, floorplan, job
        self._steps, self._queue = np.zeros(board.size, np.int32), board.queue()
        self._spread = spread_over_parts.prepare(job, board.size * searches)
        self._trace = trace_back.prepare(job, board.size * searches // 4)
        self.visited, self._most_visits = 0, most_visits * job.effort

    def _search(self, seeds: I32, seed_steps: I32, roles: U8, backwards: bool) -> I32:
        if self.visited > self._most_visits:
            raise OverBudget(for_good=False)
        plan = self._floorplan
        count = self._spread(
            plan.ground, plan.board.stride, plan.parts, roles, seeds, seed_steps, backwards,
            self._steps, self._queue, self._job.signals,
        )  # fmt: skip
        self.visited += count
        return self._queue[:count]

    def _clear(self, cells: I32) -> None:
        for piece in self._job.pieces(len(cells)):
            self._steps[cells[piece]] = NOT_REACHED

    def nearest(self, seeds: I32, roles: U8) -> I32 | None:
        """The cells of a shortest walk from a seed to a target, with few turns, or None if there is none."""
        plan, reached = self._floorplan, self._search(seeds, np.zeros_like(seeds), roles, False)
        last, walk = int(reached[-1]), None
        if len(reached) > len(seeds) and roles[plan.parts[last]] == TARGET:
            walk = np.empty(self._steps[last], np.int32)
            self._trace(plan.ground, plan.board.stride, self._steps, last, walk)
        self._clear(reached)
        return walk

    def steps_to(self, cell: int, roles: U8, sources: Indices) -> I32:
        """From each of the sources, or -1."""
        seed = np.array([cell], np.int32)
        reached = self._search(seed, np.zeros_like(seed), roles, True)
        steps: I32 = self._steps[sources] - np.int32(1)
        self._clear(reached)
        return steps

    def arrivals(self, seeds: I32, seed_steps: I32, roles: U8) -> I32:
        """For each cell of the board, how soon it is reached if each seed is at its own step, or -1."""
        order = np.argsort(seed_steps, kind="stable")
        self._search(seeds[order], seed_steps[order], roles, False)
        steps: I32 = self._steps - np.int32(1)
        self._steps.fill(NOT_REACHED)
        return steps


@kernel
def spread_over_parts(
    ground: ReadU8,
    stride: int,
    parts: ReadI32,
    roles: ReadU8,
    seeds: ReadI32,
    seed_steps: ReadI32,
    backwards: bool,
    steps: I32,
    queue: I32,
    signals: I64,
) -> int:
    """Each seed joins at its own step, in order. Returns how many cells are in `queue`, a target being the last."""
    head = tail = joined = level = 0
    while head < tail or joined < len(seeds):
        if head == tail:
            level = seed_steps[joined]
        walked = tail
        while joined < len(seeds) and seed_steps[joined] == level:
            if steps[seeds[joined]] == NOT_REACHED:
                steps[seeds[joined]], queue[tail] = level + 1, seeds[joined]
                tail += 1
            joined += 1
        level += 1
        for position in range(head, tail):
            head, cell = position + 1, queue[position]
            if position % CHECK_EVERY == 0 and cancelled(signals):
                return tail
            here, way = ground[cell], -1
            if (position < walked and roles[parts[cell]] == LANDMARK) or (here == GOAL_MARK and not backwards):
                continue
            for neighbour in neighbours(cell, stride):
                way += 1
                if steps[neighbour] != NOT_REACHED:
                    continue
                role = roles[parts[neighbour]]
                if role < OPEN:
                    continue
                there = ground[neighbour]
                # Calls are what the uncompiled search spends its time on, and most steps go from floor to floor.
                if (here == FLOOR and there == FLOOR) or (
                    arrows_allow(there, here, 3 - way) if backwards else arrows_allow(here, there, way)
                ):
                    steps[neighbour], queue[tail] = level + 1, neighbour
                    tail += 1
                    if role == TARGET:
                        return tail
    return tail


@kernel
def trace_back(ground: ReadU8, stride: int, steps: ReadI32, cell: int, walk: I32) -> None:
    """Fill `walk` from its end. It keeps its direction for as long as that is among the shortest ways."""
    way = 0
    for step in range(len(walk) - 1, 0, -1):
        walk[step] = cell
        for _ in range(4):
            before = neighbours(cell, stride)[3 - way]
            if steps[before] == step and arrows_allow(ground[before], ground[cell], way):
                cell = before
                break
            way = (way + 1) % 4
    walk[0] = cell
