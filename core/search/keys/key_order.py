"""The best order in which to pick things up: the shortest walks over a `KeyGraph`, with proof.

That is exponential in the items, so it is tried in rounds of growing budget. Each round tightens the bounds, and then
searches for a walk shorter than the best so far. The early rounds are narrow beams, which find good walks and so spare
the later ones most of their states. A round in which the beam never fills is a proof.

Keys that are only short cuts multiply the states, though few of them matter. So a search for prizes follows only some
keys, and leaves the doors of the others open. If it finds a walk through such a door, that key is followed too.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from lootpath.core.base.arrays import I32, I64, U8
from lootpath.core.base.job import Job
from lootpath.core.jit.kernel import SMALL_WORK, ReadI32, ReadI64, ReadU8, cancelled, helper, kernel, unsigned
from lootpath.core.model.map.tiles import single_bits
from lootpath.core.search.heap import pop, push
from lootpath.core.search.keys.bounds import (
    FINE,
    SCRATCH,
    TODO,
    TOLL,
    ItemDistances,
    PatternTable,
    cheapest_item,
    fill_table,
    tune_tolls,
)
from lootpath.core.search.keys.key_graph import MAX_ITEMS, NO_GOAL, Itinerary, KeyGraph
from lootpath.core.search.keys.point_graph import FAR, gather_items

NO_BEAM = FAR
LARGE_ROUNDS = 4
"""How many of the last slow rounds grow with the job's effort."""
WORK_PER_STATE = 128
MAX_STATES = 1 << 23
MAX_TOLLS = MAX_TABLE = 1 << 26
MOST_ITEMS_FOR_LARGE_TABLE, SMALL_TABLE_WORK = 32, 1 << 24
"""With more items, even the largest table leaves out so many that it is not worth its seconds."""
MAX_TREE_WORK = 1 << 24
"""Items times the graph's size."""
NOT_FOUND = -1
WALKING, PICKED_UP, TUNED = range(3)
"""How a state was entered. One that picked something up has its tolls tuned when its turn first comes."""
FIRST_ROUNDS, LATER_ROUNDS = 60, 8
STATE_WORK = 12
"""What looking a state up costs, in links followed."""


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
"""Rounds that are small enough to run without the compiler."""
SLOW_ROUNDS = (
    Round(16, 1 << 24, 1 << 17),
    Round(128, 1 << 25, 1 << 21),
    Round(1024, 1 << 27, 1 << 24),
    Round(NO_BEAM, 1 << 26, 1 << 27),
    Round(NO_BEAM, 1 << 27, 1 << 29),
    Round(NO_BEAM, 1 << 29, 1 << 31),
)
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
    """Searches one graph for the best order of its items. Its bounds serve all walkers, whatever their start."""

    def __init__(self, graph: KeyGraph, job: Job) -> None:
        self._graph = graph
        self._has_implied_needs = False
        self._job = job
        self._table = PatternTable.of_no_items(graph, job)
        self._required: dict[int, int] = {}
        self._distances = ItemDistances.none()
        self._ignored = (1 << graph.items) - 1
        """The keys that are not followed."""

    def improve(self, start_cell: int, known: Progress, rounds: Sequence[Round]) -> Progress:
        start = self._graph.node_at(start_cell)
        if known.steps == FAR and not self._graph.can_finish(start, self._job):
            return Progress(FAR)
        for each in rounds:
            if known.proven:
                break
            if each.work > SMALL_WORK:
                # A large round makes many small calls, none of which would have its kernel compiled.
                for needed in fill_table, gather_items, search_orders:
                    needed.prepare(self._job, each.work)
            if self._graph.wanted and each.work > SMALL_WORK:
                self._ignored &= ~(self._required_from(start) | self._table.items)
            else:
                self._ignored = 0
            self._grow_table(start, known.steps, each.table_work)
            bound, steps, nodes = self._search_with_enough_keys(start, known.steps, each)
            if nodes:
                known = Progress(known.lower_bound, steps, Itinerary(steps, self._stops(nodes)))
            known = replace(known, lower_bound=max(known.lower_bound, bound))
        return known

    def _search_with_enough_keys(self, start: int, to_beat: int, limits: Round) -> tuple[int, int, list[int]]:
        graph, best = self._graph, 0
        while True:
            bound, steps, nodes = self._search(start, to_beat, limits, ~self._ignored)
            best, held = max(best, bound), np.bitwise_or.accumulate(graph.gives[nodes])
            if not (lacked := int(np.bitwise_or.reduce(graph.needs[nodes] & ~held))):
                return best, steps, nodes
            self._ignored &= ~lacked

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
        """Add items to the pattern table while `work` allows, each time those that raise its bound most."""
        graph = self._graph
        followed = graph.items - self._ignored.bit_count()
        work = min(work, SMALL_TABLE_WORK) if followed > MOST_ITEMS_FOR_LARGE_TABLE else work
        most_rows = min(work // graph.size, MAX_TABLE // len(graph.cells))
        if most_rows > 1 and not self._has_implied_needs and graph.items * len(graph.starts) <= 4 * most_rows:
            self._graph = graph = graph.with_implied_needs(self._job)
            self._table, self._has_implied_needs = PatternTable.of_no_items(graph, self._job), True
        while (room := min(most_rows.bit_length() - 1, followed) - len(self._table.pattern)) > 0:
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
        graph, left = self._graph, ~self._table.items & ~self._ignored
        for item in _bits(left, graph.items):
            yield item
            if pairs:
                keys = int(np.bitwise_or.reduce(graph.needs[graph.gives == item]))
                yield from (item | key for key in _bits(keys & left, graph.items))

    def _length_with(self, start: int, to_beat: int, items: int) -> int:
        """The easier puzzle's length with these items too, less those of their dead ends that the bound has already."""
        counted = _bits(items & self._required.get(start, 0), self._graph.items)
        dead_ends = sum(int(self._graph.dead_ends[item.bit_length() - 1]) for item in counted)
        return self._probe(start, to_beat, items)[0] - 2 * dead_ends

    def _probe(self, start: int, to_beat: int, extra: int) -> tuple[int, int, list[int]]:
        limits = replace(PROBE, work=min(PROBE.work, 64 * self._graph.size))
        return self._search(start, to_beat, limits, self._table.items | extra)

    def _search(self, start: int, to_beat: int, limits: Round, items: int) -> tuple[int, int, list[int]]:
        """A lower bound, then the steps and nodes of a walk that beats `to_beat`, or no nodes.

        All but these `items` count as held already.
        """
        graph = self._graph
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
            graph.first_link, graph.link_nodes, graph.link_steps, graph.gives & items, graph.needs & items,
            start, graph.goal, graph.wanted & items,
            self._table.pattern, self._table.gives, self._table.steps, graph.dead_ends, graph.dead_end_owners,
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


@helper
def _slot_of(slots: I32, nodes: I32, holdings: I64, node: int, held: int) -> int:
    """Where this state is, or belongs, in a hash table of state numbers in which 0 means empty."""
    # In halves, so that no product overflows and plain Python agrees with compiled code.
    mixed = (held & 0x7FFFFFFF) * 1327217885 + (held >> 31) * 1122334457 + node * 2246822519
    slot = (mixed ^ mixed >> 23) & (len(slots) - 1)
    while slots[slot] and (nodes[slots[slot]] != node or holdings[slots[slot]] != held):
        slot = (slot + 1) & (len(slots) - 1)
    return slot


@kernel
def search_orders(
    first_link: ReadI32,
    link_nodes: ReadI32,
    link_steps: ReadI32,
    gives: ReadI64,
    needs: ReadI64,
    start: int,
    goal: int,
    wanted: int,
    pattern: ReadI64,
    pattern_gives: ReadI64,
    table: ReadI32,
    dead_ends: ReadI64,
    dead_end_owners: ReadU8,
    required: int,
    between: ReadI64,
    to_item: ReadI64,
    to_end: ReadI64,
    to_beat: int,
    width: int,
    max_work: int,
    nodes: I32,
    holdings: I64,
    steps: I32,
    parents: I32,
    entered: U8,
    trees: I32,
    slots: I32,
    priorities: I64,
    entries: I32,
    tolls: I32,
    tree_steps: I64,
    scratch: I64,
    expanded: I64,
    lower_bound: I64,
    signals: I64,
) -> int:
    """A* over (node, items held) for a walk of under `to_beat` steps. Returns its last state, or `NOT_FOUND`.

    Only the first `width` states to pick up their n-th item go on, for each n. They come in the order of their bounds,
    so this is a beam search, and a proof if the beam never fills. `lower_bound` gets the bound of the first state that
    is left out. Any bound that never overestimates will do, since a state that is reached sooner is entered anew.
    """
    items = len(to_end)
    nodes[0] = start
    holdings[0] = steps[0] = parents[0] = trees[0] = 0
    entered[0] = PICKED_UP
    for item in range(items):
        tolls[item] = 0
    lower_bound[0] = to_beat
    states, tree_count, work, full_level = 1, 1, 0, -1
    # A priority is a bound, and below it the number of items not held, so that ties go to the walk that is furthest on.
    size = push(priorities, entries, 0, 63, 0)
    while size:
        state, bound, level = entries[0], priorities[0] >> 6, 63 - (priorities[0] & 63)
        size = pop(priorities, entries, size)
        node, held, so_far, tree = nodes[state], holdings[state], steps[state], trees[state]
        if state and slots[_slot_of(slots, nodes, holdings, node, held)] != state:
            continue
        if not wanted & ~held and (goal == NO_GOAL or goal == node):  # noqa: SIM109 - Numba is quicker so
            lower_bound[0] = min(lower_bound[0], so_far)
            return int(state)
        links = first_link[node + 1] - first_link[node]
        if work > max_work or states + links > len(nodes) or tree_count == len(tree_steps) or cancelled(signals):
            lower_bound[0] = min(lower_bound[0], bound)
            break
        if level < full_level + (entered[state] != WALKING):
            lower_bound[0] = min(lower_bound[0], bound)
            continue

        count = 0
        if required & ~held:
            for item in range(items):
                scratch[TOLL + item] = tolls[tree * items + item]
                scratch[TODO + count] = item
                count += (required & ~held) >> item & 1
        if count and entered[state] == PICKED_UP:
            enough = (to_beat - 1 - so_far) * FINE
            best, rest, rounds = tune_tolls(
                between, to_item, to_end, node, enough, LATER_ROUNDS if state else FIRST_ROUNDS,
                scratch, count, tolls, tree_count * items,
            )  # fmt: skip
            work += rounds * count * (count + 12) // 2
            if best <= enough:
                tree_steps[tree_count] = rest
                trees[state] = tree_count
                entered[state] = TUNED
                tree_count += 1
                bound = max(bound, so_far + (best + FINE - 1) // FINE)
                size = push(priorities, entries, size, bound * 64 + 63 - level, state)
            continue
        if entered[state] != WALKING:
            expanded[level] += 1
            if expanded[level] == width:
                full_level = level

        missing, beside = 0, required & ~held
        for place in range(len(pattern)):
            missing |= (not pattern[place] & held) << place
            beside &= ~pattern[place]
        # The dead ends of the items beside the pattern are walked in and out, but for one on which the walk may end.
        all_dead_ends = last_dead_end = 0
        for item in range(items if beside else 0):
            all_dead_ends += dead_ends[item] * (beside >> item & 1)
            last_dead_end = max(last_dead_end, dead_ends[item] * (beside >> item & 1) * (goal == NO_GOAL))
        work += links + items + STATE_WORK
        for link in range(first_link[node], first_link[node + 1]):
            neighbour = link_nodes[unsigned(link)]
            arrival = so_far + link_steps[unsigned(link)]
            row = missing & ~pattern_gives[unsigned(neighbour)]
            owner = dead_end_owners[unsigned(neighbour)]
            ahead = all_dead_ends - dead_ends[owner] * (beside >> owner & 1)
            detours = 2 * ahead - min(ahead, last_dead_end)
            at_best = max(bound, arrival + detours + table[unsigned(row * len(gives) + neighbour)])
            if needs[unsigned(neighbour)] & ~held or at_best >= to_beat:
                continue
            if count:
                work += count
                first = cheapest_item(to_item, neighbour * items, scratch, count) >> 6
                at_best = max(at_best, arrival + (tree_steps[tree] + first + FINE - 1) // FINE)
                if at_best >= to_beat:
                    continue
            work += STATE_WORK
            now_held = held | gives[unsigned(neighbour)]
            slot = _slot_of(slots, nodes, holdings, neighbour, now_held)
            if slots[slot] and steps[slots[slot]] <= arrival:
                continue
            slots[slot] = states
            nodes[states] = neighbour
            holdings[states] = now_held
            steps[states] = arrival
            parents[states] = state
            trees[states] = tree
            entered[states] = WALKING if now_held == held else PICKED_UP
            size = push(priorities, entries, size, at_best * 64 + 63 - level - (now_held != held), states)
            states += 1
    return NOT_FOUND
