"""Finds where a flow from the start falls short of reaching all that a route must visit."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lootpath.core.base.arrays import F64, I32, I64, Indices
from lootpath.core.base.job import Job
from lootpath.core.jit.kernel import ReadI32, cancelled, kernel, unsigned

_WHOLE = 1 << 24
"""One walker, in the whole numbers that the search for cuts works with."""
_NEARLY = 0.999
_CREEP = 1e-4
"""A little flow on every arc. Of the cuts that fall short, it picks those of few arcs, which say the most."""
_FLOODS = 100
"""About how often the arcs are searched for each visit."""
_UNSEEN, _SINK = -1, -2


@dataclass(frozen=True, eq=False)
class FlowNetwork:
    """Arcs between numbered nodes, and for each visit the nodes that count as making it."""

    count: int
    start: int
    tails: I32
    heads: I32
    visits: Sequence[Indices]

    def arcs_into(self, nodes: Indices) -> Indices:
        inside = np.zeros(self.count, np.bool_)
        inside[nodes] = True
        return np.flatnonzero(inside[self.heads] & ~inside[self.tails])

    def short_cuts(self, flows: F64, job: Job) -> tuple[list[Indices], int]:
        """Sets of arcs that every route takes one of, but these flows do not. With the work of finding them."""
        work = np.zeros(1, np.int64)
        for creep in _CREEP, 0:
            if cuts := {cut.tobytes(): cut for cut in self._cuts(flows + creep, work, job)}:
                break
        return list(cuts.values()), int(work[0])

    @cached_property
    def _ends(self) -> tuple[I32, I32, I32]:
        """Arc n has the ends 2n, at its head, and 2n + 1. Each node's first in order, those, and each end's node."""
        nodes = np.stack([self.heads, self.tails], axis=1).reshape(-1)
        ends = np.argsort(nodes, kind="stable").astype(np.int32)
        return np.searchsorted(nodes[ends], np.arange(self.count + 1)).astype(np.int32), ends, nodes

    def _cuts(self, flows: F64, work: I64, job: Job) -> Iterator[Indices]:
        room = np.zeros(2 * len(flows), np.int64)
        came, queue = np.full(self.count, _UNSEEN, np.int32), np.empty(self.count, np.int32)
        search, is_cut_off = (
            cut_off.prepare(job, _FLOODS * len(flows) * len(self.visits)),
            np.zeros(self.count, np.bool_),
        )
        capacities = (flows.clip(0, 1) * _WHOLE).astype(np.int64)
        for nodes in self.visits:
            if not is_cut_off[nodes].all():
                room[::2], room[1::2], queue[: len(nodes)] = capacities, 0, nodes
                needed = int(_NEARLY * _WHOLE)
                if count := search(*self._ends, self.start, len(nodes), needed, room, came, queue, work, job.signals):
                    is_cut_off[queue[:count]] = True
                    yield self.arcs_into(queue[:count])


@kernel
def cut_off(
    first_end: ReadI32,
    ends: ReadI32,
    end_nodes: ReadI32,
    start: int,
    sinks: int,
    needed: int,
    room: I64,
    came: I32,
    queue: I32,
    work: I64,
    signals: I64,
) -> int:
    """Send flow from the start to the first `sinks` nodes in the queue, by Edmonds and Karp's method, from their side.

    Returns 0 if the `needed` flow gets through. Otherwise the queue gets the nodes behind a least cut, and it returns
    their number. `room` is by end: how much more can flow towards it.
    """
    while needed > 0 and not cancelled(signals):
        for position in range(sinks):
            came[queue[position]] = _SINK
        head, tail = 0, sinks
        while head < tail and came[start] == _UNSEEN:
            node = queue[unsigned(head)]
            head += 1
            for place in range(first_end[unsigned(node)], first_end[unsigned(node + 1)]):
                end = ends[unsigned(place)]
                other = end_nodes[unsigned(end ^ 1)]
                if room[unsigned(end)] and came[unsigned(other)] == _UNSEEN:
                    came[unsigned(other)], queue[unsigned(tail)] = end, other
                    tail += 1
        work[0] += tail
        least, node = needed * (came[start] != _UNSEEN), start
        while came[node] >= 0:
            least, node = min(least, room[came[node]]), end_nodes[came[node]]
        node = start
        while came[node] >= 0:
            room[came[node]] -= least
            room[came[node] ^ 1] += least
            node = end_nodes[came[node]]
        for position in range(tail):
            came[unsigned(queue[position])] = _UNSEEN
        if not least:
            return tail
        needed -= least
    return 0
