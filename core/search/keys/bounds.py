"""Two lower bounds on the rest of a walk. Each solves an easier puzzle, and they are strong on different maps.

The table pretends that all but a few items are held already, and is exact for that puzzle, doors included. That puzzle
has no use for the dead ends that lead only to the other items, so the search adds those on top.

The tree opens every door but covers every required item: a walk through them is a spanning tree with an edge in and an
edge out. It also has two edges at each item, so a toll on an item's edges, paid back twice, changes no walk's length
but does change the cheapest tree's (Held and Karp's bound). The search tunes the tolls as it goes.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np

from lootpath.core.base.arrays import I32, I64
from lootpath.core.base.job import Job
from lootpath.core.jit.kernel import ReadI32, ReadI64, cancelled, helper, kernel, unsigned
from lootpath.core.model.map.tiles import renumbered
from lootpath.core.search.heap import pop, push
from lootpath.core.search.keys.key_graph import NO_GOAL, KeyGraph
from lootpath.core.search.keys.point_graph import FAR

FINE = 16
"""Tolls, and the distances they are added to, are counted in this many parts of a step."""
TODO, TOLL, DEGREE, OUTSIDE, NEAREST, GAP, SCRATCH = range(0, 7 * 64, 64)
"""Where each list starts in the scratch array of the spanning tree, and that array's size."""


@dataclass(frozen=True, eq=False)
class PatternTable:
    """The steps to finish from each node, for each subset of the `pattern` that may be missing."""

    pattern: I64
    """Item bits. The n-th of them is bit n of a row's number."""
    gives: I64
    """For each node, the bit of a row's number that it clears."""
    steps: I32

    @classmethod
    def of_no_items(cls, graph: KeyGraph, job: Job) -> Self:
        nothing = np.zeros(len(graph.cells), np.int64)
        steps = np.empty(len(graph.cells), np.int32)
        _fill(graph, nothing, nothing, 0, graph.goal, 0, steps, job)
        return cls(nothing[:0], nothing, steps)

    @property
    def items(self) -> int:
        return int(self.pattern.sum())

    def with_item(self, graph: KeyGraph, item: int, job: Job) -> "PatternTable":
        """The table with one more item, and so twice the rows. The old rows are those in which that item is held."""
        pattern = np.append(self.pattern, item)
        row_bits = 1 << np.arange(len(pattern))
        gives, needs = renumbered(graph.gives, pattern), renumbered(graph.needs, pattern)
        steps = np.empty(2 * len(self.steps), np.int32)
        for piece in job.pieces(len(self.steps), 1 << 22):
            steps[piece] = self.steps[piece]
        wanted = int(row_bits[pattern & graph.wanted != 0].sum())
        _fill(graph, gives, needs, wanted, graph.goal, int(row_bits[-1]), steps, job)
        return PatternTable(pattern, gives, steps)


@dataclass(frozen=True, eq=False)
class ItemDistances:
    """With every door open, in `FINE` parts of a step. An item is as near as its nearest copy."""

    between: I64
    to_item: I64
    """A row for each node."""
    to_end: I64

    @classmethod
    def none(cls) -> Self:
        return cls(*np.empty((3, 0), np.int64))

    @classmethod
    def of(cls, graph: KeyGraph, job: Job) -> Self:
        count = len(graph.cells)
        to_item = np.empty((count, graph.items), np.int64)
        copies = [graph.gives >> item & 1 for item in range(graph.items)]
        for item, gives in enumerate(copies):
            steps = np.zeros(2 * count, np.int32)
            _fill(graph, gives, np.zeros_like(gives), 1, NO_GOAL, 1, steps, job)
            to_item[:, item] = steps[count:]
        for start in graph.starts:
            links = slice(*graph.first_link[start : start + 2])
            onward = to_item[graph.link_nodes[links]] + graph.link_steps[links, None]
            to_item[start] = onward.min(axis=0, initial=FAR)
        between = np.array([to_item[gives == 1].min(axis=0, initial=FAR) for gives in copies])
        to_end = np.zeros(graph.items, np.int64) if graph.goal == NO_GOAL else to_item[graph.goal]
        return cls(between.reshape(-1) * FINE, to_item.reshape(-1) * FINE, to_end * FINE)


def _fill(
    graph: KeyGraph, gives: I64, needs: I64, wanted: int, goal: int, first_row: int, steps: I32, job: Job
) -> None:
    room = len(graph.link_nodes) + len(graph.cells) + 1
    fill_table.prepare(job, graph.size * max(1, first_row))(
        graph.first_link, graph.link_nodes, graph.link_steps, gives, needs, wanted, goal, first_row, steps,
        np.empty(room, np.int64), np.empty(room, np.int32), job.signals,
    )  # fmt: skip


@kernel
def fill_table(
    first_link: ReadI32,
    link_nodes: ReadI32,
    link_steps: ReadI32,
    gives: ReadI64,
    needs: ReadI64,
    wanted: int,
    goal: int,
    first_row: int,
    table: I32,
    priorities: I64,
    entries: I32,
    signals: I64,
) -> None:
    """Row `missing` of the table gets the exact steps to finish from each node while those items are missing.

    A row is one Dijkstra's search, from the goal and from each missing item, whose steps are in an earlier row. No
    link leads to a start, so starts stay at `FAR`.
    """
    count = len(gives)
    for missing in range(first_row, len(table) // count):
        row = missing * count
        size = 0
        for node in range(count):
            steps = FAR
            if not missing & wanted and (goal == NO_GOAL or goal == node):  # noqa: SIM109 - Numba is quicker so
                steps = 0
            elif gives[node] & missing and not needs[node] & missing:
                steps = table[(missing ^ gives[node]) * count + node]
            table[row + node] = steps
            if steps < FAR:
                size = push(priorities, entries, size, steps, node)
        while size:
            if cancelled(signals):
                return
            so_far, nearest = priorities[0], entries[0]
            size = pop(priorities, entries, size)
            if so_far == table[unsigned(row + nearest)]:
                for link in range(first_link[nearest], first_link[nearest + 1]):
                    neighbour = link_nodes[unsigned(link)]
                    steps = so_far + link_steps[unsigned(link)]
                    if steps < table[unsigned(row + neighbour)] and not needs[unsigned(neighbour)] & missing:
                        table[unsigned(row + neighbour)] = steps
                        size = push(priorities, entries, size, steps, neighbour)


@helper
def _span(between: ReadI64, items: int, scratch: I64, count: int) -> int:
    """Prim's tree over the items to do, with a toll at both ends of each edge. Notes each item's degree less two."""
    total = 0
    for place in range(count):
        item = scratch[unsigned(TODO + place)]
        scratch[unsigned(OUTSIDE + place)] = item
        scratch[unsigned(GAP + place)] = FAR * FAR
        scratch[unsigned(DEGREE + item)] = -2
        total -= 2 * scratch[unsigned(TOLL + item)]
    newest = scratch[OUTSIDE + count - 1]
    for left in range(count - 1, 0, -1):
        least, toll = FAR * FAR, scratch[unsigned(TOLL + newest)]
        for place in range(left):
            item = scratch[unsigned(OUTSIDE + place)]
            cost = between[unsigned(newest * items + item)] + toll + scratch[unsigned(TOLL + item)]
            gap = scratch[unsigned(GAP + place)]
            # Written without branches, which would be unpredictable.
            scratch[unsigned(NEAREST + place)] += (cost < gap) * (newest - scratch[unsigned(NEAREST + place)])
            gap = min(gap, cost)
            scratch[unsigned(GAP + place)] = gap
            least = min(least, gap * 64 + place)
        chosen = least & 63
        total += least >> 6
        newest = scratch[unsigned(OUTSIDE + chosen)]
        scratch[unsigned(DEGREE + newest)] += 1
        scratch[unsigned(DEGREE + scratch[unsigned(NEAREST + chosen)])] += 1
        scratch[unsigned(OUTSIDE + chosen)] = scratch[unsigned(OUTSIDE + left - 1)]
        scratch[unsigned(NEAREST + chosen)] = scratch[unsigned(NEAREST + left - 1)]
        scratch[unsigned(GAP + chosen)] = scratch[unsigned(GAP + left - 1)]
    return total


@helper
def cheapest_item(distances: ReadI64, row: int, scratch: I64, count: int) -> int:
    """The least distance plus toll to an item to do, times 64, plus that item."""
    least = FAR * FAR
    for place in range(count):
        item = scratch[unsigned(TODO + place)]
        least = min(least, (distances[unsigned(row + item)] + scratch[unsigned(TOLL + item)]) * 64 + item)
    return least


@helper
def tune_tolls(
    between: ReadI64,
    to_item: ReadI64,
    to_end: ReadI64,
    node: int,
    enough: int,
    rounds: int,
    scratch: I64,
    count: int,
    tolls: I32,
    row: int,
) -> tuple[int, int, int]:
    """Raise the tolls of items with too many edges and lower the others', until the bound is over `enough`.

    The best tolls go to `tolls[row:]`. Returns their bound, the part of it that does not depend on `node`, and the
    rounds taken.
    """
    items = len(to_end)
    best, best_rest, taken, pace = -FAR * FAR, 0, 0, 1.0
    while taken < rounds:
        taken += 1
        first = cheapest_item(to_item, node * items, scratch, count)
        last = cheapest_item(to_end, 0, scratch, count)
        rest = _span(between, items, scratch, count) + (last >> 6)
        bound = rest + (first >> 6)
        scratch[DEGREE + (first & 63)] += 1
        scratch[DEGREE + (last & 63)] += 1
        if bound > best:
            best, best_rest = bound, rest
            for item in range(items):
                tolls[row + item] = scratch[TOLL + item]
        else:
            pace *= 0.8
        spread = 0
        for place in range(count):
            degree = scratch[DEGREE + scratch[TODO + place]]
            spread += degree * degree
        if not spread or best > enough:
            break
        change = pace * (min(enough, best + abs(best) // 4) + FINE - bound) / spread
        for place in range(count):
            item = scratch[TODO + place]
            toll = scratch[TOLL + item] + int(change * scratch[DEGREE + item])
            scratch[TOLL + item] = max(-FAR, min(FAR, toll))
    return best, best_rest, taken
