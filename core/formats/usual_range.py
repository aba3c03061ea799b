"""A range to suggest for a network whose file has none."""

import heapq
from statistics import median_high

import numpy as np

from lootpath.core.base.job import Job
from lootpath.core.model.network.lengths import MAX_LENGTH, UNIT
from lootpath.core.model.network.puzzle import DropPuzzle

_LANDINGS = 15
_MOST_REACHED = 30


def usual_range(puzzle: DropPuzzle, job: Job) -> int:
    """At which a usual landing reaches a fifth of the regions, or 30. It is rounded up to two digits."""
    starts = puzzle.ends.ravel()
    order = np.argsort(starts, kind="stable")
    first = np.searchsorted(starts[order], np.arange(puzzle.region_count + 1))
    others, lengths = puzzle.ends[:, ::-1].ravel()[order], puzzle.lengths.repeat(2)[order]
    wanted = min(max(2, puzzle.region_count // 5), _MOST_REACHED)

    def reach(landing: int) -> int:
        queue, settled, farthest = [(0, landing)], set[int](), 0
        while queue and len(settled) <= wanted:
            job.check()
            distance, region = heapq.heappop(queue)
            if region not in settled:
                settled.add(region)
                farthest, roads = distance, slice(first[region], first[region + 1])
                nearest = np.argsort(lengths[roads])[: 10 * wanted]
                for other, length in zip(
                    others[roads][nearest].tolist(), lengths[roads][nearest].tolist(), strict=True
                ):
                    heapq.heappush(queue, (distance + length, other))
        return farthest

    connected = np.unique(starts)
    found = median_high([reach(each) for each in connected[:: len(connected) // _LANDINGS + 1].tolist()] or [0]) or UNIT
    step = 10 ** max(0, len(str(found)) - 2)
    return int(min(-(-found // step) * step, MAX_LENGTH))
