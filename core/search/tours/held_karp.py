"""Held and Karp's bound on a route of any size, over walking distances with every door open.

A route joins the start and all the places that it must visit in a tree, so it is no shorter than the shortest such
tree. It also enters and leaves each place once. So a toll on coming to a place, paid back twice, changes no route's
length, but it does change the shortest tree's. The tolls are raised where that tree forks, and lowered at its leaves.

No table of distances is made. Each node goes to its nearest place, and the links between two places' nodes are enough
to find the same tree (Mehlhorn, 1988).
"""

import numpy as np

from lootpath.core.base.arrays import I32, I64, Indices
from lootpath.core.jit.kernel import ReadI32, ReadI64, cancelled, kernel, unsigned
from lootpath.core.search.grid.tile_lookups import RING_MARK
from lootpath.core.search.heap import pop, push
from lootpath.core.search.keys.point_graph import FAR
from lootpath.core.search.tours.problem import TourProblem, linked
from lootpath.core.search.union_find import root_of

_FINE = 1024
"""Tolls and lengths are counted in this many parts of a step."""
_NOT_REACHED = 1 << 60
_WORK = 2_500_000
"""In links, over all rounds."""
_ENOUGH_ROUNDS = 300
_FIRST_PACE, _LAST_PACE = 1.5, 0.02
"""How far a toll moves in a round, in mean legs."""
_MOMENTUM = 0.97
"""Tolls keep their course from round to round, since those of a whole room must often rise together."""


def held_karp_bound(problem: TourProblem, steps: int) -> int:
    """`steps` is the length of a route that is known."""
    tree, graph = _Tree(problem, steps), problem.graph
    rounds = min(_ENOUGH_ROUNDS, 1 + _WORK * problem.job.effort // len(graph.link_nodes))
    bound = tree.raised(np.unique(tree.place_numbers), rounds)
    if bound >= steps or rounds < _ENOUGH_ROUNDS or (graph.ground == RING_MARK).any():
        return bound
    # As on a chessboard, the colour of the last cell says whether the steps are odd, so each colour is rounded up.
    colours = np.sum(np.divmod(graph.cells, graph.board.stride), axis=0)
    by_colour: list[int] = []
    for odd in np.unique(parities := (colours[tree.place_nodes] - colours[problem.start]) % 2).tolist():
        least = max(bound, tree.raised(np.unique(tree.place_numbers[parities == odd]), rounds))
        by_colour.append(least + (least - odd) % 2)
    return min(by_colour)


class _Tree:
    """Place 0 is the start, and the others are the documents and the required keys."""

    def __init__(self, problem: TourProblem, steps: int) -> None:
        graph, self._job, self._steps = problem.graph, problem.job, steps
        # A tree would leap between the copies of a key, so a key with several is left out unless it is a prize.
        needed = problem.copies_of(problem.required & ~problem.wanted)
        keys = [*problem.copies_of(problem.wanted), *(copies for copies in needed if len(copies) == 1)]
        documents = np.flatnonzero(problem.documents)
        sizes = np.concatenate([np.ones_like(documents), np.array([len(copies) for copies in keys], int)])
        self.place_nodes = np.concatenate([documents, *keys])
        self.place_numbers = np.repeat(np.arange(1, len(sizes) + 1), sizes)
        self._tolls = np.zeros(len(sizes) + 1)
        # A wave's seeds are its place's nodes. The start's are one link on, as it may be the whole ring.
        first = slice(*graph.first_link[problem.start : problem.start + 2])
        onward, steps_on = graph.link_nodes[first], graph.link_steps[first]
        if not graph.is_whole:
            onward, steps_on = np.append(onward, problem.count), np.append(steps_on, graph.horizons.min() // 2)
        self._seeds = (
            np.concatenate([self.place_numbers, 0 * onward], dtype=np.int32),
            np.concatenate([self.place_nodes, onward], dtype=np.int32),
            np.concatenate([0 * self.place_nodes, steps_on], dtype=np.int32),
        )
        self._links = _links_of(problem)

    def raised(self, ends: Indices, rounds: int) -> int:
        """The best bound in so many rounds on a route that ends at one of these places. It keeps the best tolls."""
        places, nodes = len(self._tolls), len(self._links[0]) - 1
        room = len(self._links[1]) + len(self._seeds[0]) + 1
        span = span_places.prepare(self._job, 4 * rounds * room)
        reached, priorities = np.empty(nodes, np.int64), np.empty(room, np.int64)
        owners, groups, left, right, entries = (np.empty(size, np.int32) for size in (nodes, places, room, room, room))
        tolls, drift, best = self._tolls, np.zeros(places), 0
        paces = np.geomspace(_FIRST_PACE * rounds / _ENOUGH_ROUNDS + _LAST_PACE, _LAST_PACE, rounds)
        for pace in paces * _FINE * self._steps / places:
            whole, surplus = tolls.astype(np.int64), np.full(places, -2, np.int64)
            surplus[[0, ends[whole[ends].argmin()]]] = -1
            bound = int(surplus @ whole)
            bound += span(
                *self._links, *self._seeds, whole, surplus,
                reached, owners, groups, left, right, priorities, entries, self._job.signals,
            )  # fmt: skip
            if bound > best:
                best, self._tolls = bound, tolls
            if best > (self._steps - 1) * _FINE or not surplus.any():
                break
            drift = _MOMENTUM * drift + (1 - _MOMENTUM) * surplus
            tolls = tolls + pace * (0.8 * drift + 0.2 * surplus)
        return -(-best // _FINE)


def _links_of(problem: TourProblem) -> tuple[I32, I32, I32]:
    """Links that go both ways, and leave no walk shorter than the way along them. Those of the start do not count.

    Where links may be missing, one more node stands in for them, half a horizon from each other.
    """
    graph = problem.graph
    if graph.is_whole and not problem.one_way:
        return graph.first_link, graph.link_nodes, graph.link_steps
    # With arrows, a node that knows all the links to it may still lack some from it.
    horizons = np.full_like(graph.horizons, graph.horizons.min()) if problem.one_way else graph.horizons
    kept, beyond = graph.link_origins != problem.start, np.flatnonzero(horizons < FAR)
    tails = np.concatenate([graph.link_origins[kept], beyond])
    heads = np.concatenate([graph.link_nodes[kept], np.full_like(beyond, problem.count)])
    steps = np.concatenate([graph.link_steps[kept], horizons[beyond] // 2])
    return linked(problem.count + 1, np.concatenate([tails, heads]), np.concatenate([heads, tails]), np.tile(steps, 2))


@kernel
def span_places(
    first_link: ReadI32,
    link_nodes: ReadI32,
    link_steps: ReadI32,
    seed_places: ReadI32,
    seed_nodes: ReadI32,
    seed_steps: ReadI32,
    tolls: ReadI64,
    degrees: I64,
    reached: I64,
    owners: I32,
    groups: I32,
    left_places: I32,
    right_places: I32,
    priorities: I64,
    entries: I32,
    signals: I64,
) -> int:
    """The length of the shortest tree over the places, tolls included. Its edges are counted onto `degrees`."""
    size = total = edges = 0
    for node in range(len(owners)):
        reached[node], owners[node] = _NOT_REACHED, -1
    for seed in range(len(seed_nodes)):
        node, steps = seed_nodes[seed], tolls[seed_places[seed]] + _FINE * seed_steps[seed]
        if steps < reached[node]:
            reached[node], owners[node] = steps, seed_places[seed]
            size = push(priorities, entries, size, steps, node)
    while size and not cancelled(signals):
        so_far, node = priorities[0], entries[0]
        size = pop(priorities, entries, size)
        for link in range(first_link[node], first_link[node + 1] if so_far == reached[node] else 0):
            other, steps = link_nodes[unsigned(link)], so_far + _FINE * link_steps[unsigned(link)]
            if steps < reached[unsigned(other)]:
                reached[unsigned(other)], owners[unsigned(other)] = steps, owners[node]
                size = push(priorities, entries, size, steps, other)

    for node in range(len(owners)):
        for link in range(
            first_link[node], first_link[node + 1] if owners[node] >= 0 and not cancelled(signals) else 0
        ):
            other = link_nodes[unsigned(link)]
            if owners[node] < owners[unsigned(other)]:
                left_places[edges], right_places[edges] = owners[node], owners[unsigned(other)]
                steps = reached[node] + _FINE * link_steps[unsigned(link)] + reached[unsigned(other)]
                size, edges = push(priorities, entries, size, steps, edges), edges + 1
    for seed in range(len(seed_nodes)):
        node, place = seed_nodes[seed], seed_places[seed]
        if owners[node] != place:
            left_places[edges], right_places[edges] = owners[node], place
            steps = reached[node] + _FINE * seed_steps[seed] + tolls[place]
            size, edges = push(priorities, entries, size, steps, edges), edges + 1

    apart = len(groups) - 1
    for place in range(len(groups)):
        groups[place] = place
    while size and apart and not cancelled(signals):
        steps, left, right = priorities[0], left_places[entries[0]], right_places[entries[0]]
        size = pop(priorities, entries, size)
        ours, theirs = root_of(groups, left), root_of(groups, right)
        if ours != theirs:
            groups[ours] = theirs
            degrees[left] += 1
            degrees[right] += 1
            total, apart = total + steps, apart - 1
    return total
