"""Choosing, among the shortest ways to a cell, the one that is easiest to read.

A breadth-first search from the goal meets the cells in an order in which each one's ways on are known already. So it
can also keep for each cell the least cost of a shortest way, and the headings that begin such a way. What counts is
first the steps that this walker has not taken before, then those that nobody has, and last the turns. Arriving with
any other heading costs exactly one turn more, which is why a cell needs one cost and not four.

`steps` is all zero between searches. `trodden` has a bit for each way out of a cell: in its low half those that this
walker has taken in either direction, and in its high half those of earlier walkers.
"""

from lootpath.core.base.arrays import I32, I64, U8
from lootpath.core.jit.kernel import CHECK_EVERY, ReadI32, ReadU8, cancelled, helper, kernel, unsigned
from lootpath.core.search.grid.nearby_kernels import FROM_BELOW, SHUT, pick_up_key, step_back

HEADINGS = 4
"""A heading is one of the `FROM_` directions less `FROM_BELOW`, and its opposite is three less itself."""
_ANY_HEADING = 15
_NEW_TO_WALKER, _NEW_TO_ALL = 1 << 38, 1 << 19
_EVERYWHERE = -1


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
