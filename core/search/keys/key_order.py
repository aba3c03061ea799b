"""The best order in which to pick things up: the shortest walks over a `KeyGraph`, with proof.

That is exponential in the items, so it is tried in rounds of growing budget. Each round tightens the bounds, and then
searches for a walk shorter than the best so far. The early rounds are narrow beams, which find good walks and so spare
the later ones most of their states. A round in which the beam never fills is a proof.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from lootpath.core.base.job import Job
from lootpath.core.jit.kernel import SMALL_WORK
from lootpath.core.model.map.tiles import single_bits
from lootpath.core.search.keys.bound_kernels import FAR, MAX_ITEMS, SCRATCH, fill_table
from lootpath.core.search.keys.bounds import ItemDistances, Table
from lootpath.core.search.keys.key_graph import Itinerary, KeyGraph
from lootpath.core.search.keys.key_graph_kernels import gather_items
from lootpath.core.search.keys.key_order_kernels import NOT_FOUND, search_orders

NO_BEAM = FAR


@dataclass(frozen=True)
class Round:
    width: int
    work: int
    """For the search, in links followed or the like."""
    table_work: int = 0
    with_tree: bool = True

    def times(self, effort: int) -> "Round":
        return replace(self, width=self.width * effort, work=self.work * effort, table_work=self.table_work * effort)


QUICK_ROUNDS = (Round(NO_BEAM, 1 << 12, with_tree=False), Round(8, 1 << 15), Round(NO_BEAM, 1 << 17, 1 << 14))
"""Little enough to run without the compiler."""
SLOW_ROUNDS = (
    Round(16, 1 << 24, 1 << 17),
    Round(128, 1 << 25, 1 << 21),
    Round(1024, 1 << 27, 1 << 24),
    Round(NO_BEAM, 1 << 26, 1 << 27),
    Round(NO_BEAM, 1 << 27, 1 << 29),
    Round(NO_BEAM, 1 << 29, 1 << 31),
)
LARGE_ROUNDS = 4
"""So many at the end grow with the job's effort."""
WORK_PER_STATE = 128
MAX_STATES = 1 << 23
MAX_TOLLS = MAX_TABLE = 1 << 26
MAX_TREE_WORK = 1 << 24
"""Items times the graph's size."""
PROBE = Round(NO_BEAM, 1 << 17, with_tree=False)


@dataclass(frozen=True)
class Progress:
    """What is known of one walker's shortest walk."""

    lower_bound: int = 0
    steps: int = FAR
    """Of the best walk known. Both are `FAR` where there is no walk."""
    itinerary: Itinerary | None = None
    """That walk, if it was this search that found it."""

    @property
    def proven(self) -> bool:
        return self.lower_bound >= self.steps


def slow_rounds(job: Job) -> list[Round]:
    return [*SLOW_ROUNDS[:-LARGE_ROUNDS], *(each.times(job.effort) for each in SLOW_ROUNDS[-LARGE_ROUNDS:])]


class OrderSearch:
    """The bounds do not depend on the start, so all walkers share them."""

    def __init__(self, graph: KeyGraph, job: Job) -> None:
        self._graph = graph
        self._has_implied_needs = False
        self._job = job
        self._table = Table.of_no_items(graph, job)
        self._required: dict[int, int] = {}
        self._distances = ItemDistances.none()

    def improve(self, start_cell: int, known: Progress, rounds: Sequence[Round]) -> Progress:
        start = self._graph.node_at(start_cell)
        if known.steps == FAR and not self._graph.can_finish(start, self._job):
            return Progress(FAR)
        for each in rounds:
            if known.proven:
                break
            if each.work > SMALL_WORK:
                # A large round makes many small calls, none of which would have its kernel compiled.
                for kernel in fill_table, gather_items, search_orders:
                    kernel.prepare(self._job, each.work)
            self._grow_table(start, known.steps, each.table_work)
            bound, steps, nodes = self._search(self._graph, start, known.steps, each)
            if nodes:
                known = Progress(known.lower_bound, steps, Itinerary(steps, self._stops(nodes)))
            known = replace(known, lower_bound=max(known.lower_bound, bound))
        return known

    def _stops(self, nodes: list[int]) -> tuple[int, ...]:
        graph, stops, held = self._graph, nodes[:1], 0
        for node in nodes:
            if int(graph.gives[node]) & ~held or node == graph.goal:
                stops.append(node)
                held |= int(graph.gives[node])
        return tuple(graph.cells[stops].tolist())

    def _required_from(self, start: int) -> int:
        """The items that every walk picks up."""
        graph = self._graph
        if start not in self._required:
            optional = _bits(~graph.wanted, graph.items)
            needed = (item for item in optional if not graph.can_finish(start, self._job, without=item))
            self._required[start] = graph.wanted | sum(needed)
        return self._required[start]

    def _grow_table(self, start: int, to_beat: int, work: int) -> None:
        """Add each time what lengthens the easier puzzle most, which the table so far makes quick to solve."""
        graph = self._graph
        most_rows = min(work // graph.size, MAX_TABLE // len(graph.cells))
        if most_rows > 1 and not self._has_implied_needs and graph.items * len(graph.starts) <= 4 * most_rows:
            self._graph = graph = graph.with_implied_needs(self._job)
            self._table, self._has_implied_needs = Table.of_no_items(graph, self._job), True
        while (room := min(most_rows.bit_length() - 1, graph.items) - len(self._table.pattern)) > 0:
            so_far, _, nodes = self._probe(start, to_beat, 0)
            # One of two doors side by side lengthens nothing until the other is in, so ties go to a door in use.
            in_use = int(np.bitwise_or.reduce(graph.needs[nodes])) | graph.wanted
            worth = {
                items: ((self._length_with(start, to_beat, items) - so_far) / items.bit_count(), bool(items & in_use))
                for items in self._candidates(pairs=room > 1)
            }
            for item in _bits(max(worth, key=worth.__getitem__), graph.items):
                self._table = self._table.with_item(graph, item, self._job)

    def _candidates(self, pairs: bool) -> Iterator[int]:
        """Each item not in the table, alone and with a key that it takes, since only both together force an order."""
        graph, left = self._graph, ~self._table.items
        for item in _bits(left, graph.items):
            yield item
            if pairs:
                keys = int(np.bitwise_or.reduce(graph.needs[graph.gives == item]))
                yield from (item | key for key in _bits(keys & left, graph.items))

    def _length_with(self, start: int, to_beat: int, items: int) -> int:
        """The easier puzzle's length with these items too, less those of their stems that the bound has already."""
        counted = _bits(items & self._required.get(start, 0), self._graph.items)
        stems = sum(int(self._graph.stems[item.bit_length() - 1]) for item in counted)
        return self._probe(start, to_beat, items)[0] - 2 * stems

    def _probe(self, start: int, to_beat: int, extra: int) -> tuple[int, int, list[int]]:
        graph, items = self._graph, self._table.items | extra
        easier = replace(graph, gives=graph.gives & items, needs=graph.needs & items, wanted=graph.wanted & items)
        return self._search(easier, start, to_beat, replace(PROBE, work=min(PROBE.work, 64 * graph.size)))

    def _search(self, graph: KeyGraph, start: int, to_beat: int, limits: Round) -> tuple[int, int, list[int]]:
        """A lower bound, then the steps and nodes of a walk that beats `to_beat`, or no nodes."""
        with_tree = limits.with_tree and graph.items * graph.size <= min(MAX_TREE_WORK, limits.work)
        required = self._required_from(start) if with_tree else 0
        if required and not len(self._distances.to_end):
            self._distances = ItemDistances.of(graph, self._job)
        distances = self._distances if required else ItemDistances.none()
        room = min(MAX_STATES, max(limits.work // WORK_PER_STATE, min(limits.work // 8, 1 << 16)) + len(graph.cells))
        nodes, steps, parents, trees, entries = np.empty((5, room), np.int32)
        holdings, priorities = np.empty((2, room), np.int64)
        tree_room = min(room, MAX_TOLLS // graph.items) if required else 2
        bound = np.zeros(1, np.int64)
        state = search_orders.prepare(self._job, limits.work)(
            graph.first_link, graph.link_nodes, graph.link_steps, graph.gives, graph.needs,
            start, graph.goal, graph.wanted,
            self._table.pattern, self._table.gives, self._table.steps, graph.stems, graph.stem_owners,
            required, distances.between, distances.to_item, distances.to_end,
            to_beat, limits.width, limits.work,
            nodes, holdings, steps, parents, np.empty(room, np.uint8), trees,
            np.zeros(1 << (room + room // 2).bit_length(), np.int32), priorities, entries,
            np.empty(tree_room * graph.items, np.int32), np.empty(tree_room, np.int64), np.zeros(SCRATCH, np.int64),
            np.zeros(MAX_ITEMS + 1, np.int64), bound, self._job.signals,
        )  # fmt: skip
        if state == NOT_FOUND:
            return int(bound[0]), to_beat, []
        states = [state]
        while states[-1]:
            states.append(int(parents[states[-1]]))
        return int(bound[0]), int(steps[state]), nodes[states[::-1]].tolist()


def _bits(items: int, count: int) -> list[int]:
    return single_bits(items & (1 << count) - 1)
