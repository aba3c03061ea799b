"""How far it is from one stop to the next with the keys in hand, for kernels that ask millions of times.

A leg is searched once and remembered, with the keys that it used and the keys that it lacked. It is as long for anyone
who has the first and none of the second, so one search serves for many sets of keys.
"""

import numpy as np

from lootpath.core.base.arrays import I32, I64
from lootpath.core.jit.kernel import helper, unsigned
from lootpath.core.search.heap import pop, push
from lootpath.core.search.keys.point_graph import FAR
from lootpath.core.search.tours.problem import TourProblem

ROW, COLUMN, GIVES, NEEDS, FIRST_LINK, SEARCH, REACHED, USED, NODE_FIELDS = range(9)
"""The fields of a node. The last three belong to the latest search that came to it."""
PAIR, STEPS, KEYS_USED, KEYS_LACKED, LEG_FIELDS = range(5)
"""The fields of a remembered leg. Steps below zero say that it takes at least so many."""
START, ONE_WAY, SEARCHES, WORK = range(4)
_WAYS = 4
"""How many legs share a place in the memory. The oldest makes way."""
_MOST_REMEMBERED = 1 << 20
_LINK_WORK = 3

Legs = tuple[I64, I32, I32, I64, I64, I32, I64]
"""The nodes, the links' nodes and steps, the memory, a heap's two arrays, and the counters from `START` on."""


def legs_of(problem: TourProblem) -> Legs:
    """One node is added, the end. It is no distance from any other, and needs the wanted keys."""
    graph = problem.graph
    nodes = np.zeros((problem.count + 1, NODE_FIELDS), np.int64)
    nodes[:-1, ROW], nodes[:-1, COLUMN] = np.divmod(graph.cells, graph.board.stride)
    nodes[:-1, GIVES], nodes[:-1, NEEDS], nodes[-1, NEEDS] = problem.gives, problem.needs, problem.wanted
    nodes[:, FIRST_LINK] = graph.first_link
    memory = np.zeros(LEG_FIELDS * min(_MOST_REMEMBERED, 256 << problem.count.bit_length()), np.int64)
    room, counters = len(graph.link_nodes) + 2, np.array([problem.start, problem.one_way, 0, 0], np.int64)
    heap = np.empty(room, np.int64), np.empty(room, np.int32)
    return nodes.reshape(-1), graph.link_nodes, graph.link_steps, memory, *heap, counters


@helper
def field(nodes: I64, node: int, which: int) -> int:
    return int(nodes[unsigned(node * NODE_FIELDS + which)])


@helper
def end_node(nodes: I64) -> int:
    return len(nodes) // NODE_FIELDS - 1


@helper
def least_steps(legs: Legs, origin: int, target: int) -> int:
    """With no walls at all. A start may be the whole ring, so it counts as being everywhere."""
    nodes, counters = legs[0], legs[6]
    if origin == counters[START] or target == end_node(nodes):
        return 0
    rows = abs(field(nodes, origin, ROW) - field(nodes, target, ROW))
    return rows + abs(field(nodes, origin, COLUMN) - field(nodes, target, COLUMN))


@helper
def _search(legs: Legs, origin: int, target: int, held: int, limit: int) -> tuple[int, int, int]:
    """A* over the links, for a leg as it is remembered."""
    nodes, link_nodes, link_steps, _, priorities, entries, counters = legs
    counters[SEARCHES] += 1
    search, lacked, at = counters[SEARCHES], 0, origin * NODE_FIELDS
    nodes[at + SEARCH], nodes[at + REACHED], nodes[at + USED] = search, 0, 0
    size = push(priorities, entries, 0, least_steps(legs, origin, target), origin)
    while size:
        at_best, node = priorities[0], entries[0]
        size = pop(priorities, entries, size)
        so_far, used = field(nodes, node, REACHED), field(nodes, node, USED) | field(nodes, node, NEEDS)
        if node == target:
            return so_far, used, lacked
        lacked |= used & ~held
        if used & ~held or at_best > so_far + least_steps(legs, node, target):
            continue
        for link in range(field(nodes, node, FIRST_LINK), field(nodes, node + 1, FIRST_LINK)):
            counters[WORK] += _LINK_WORK
            other, steps = link_nodes[unsigned(link)], so_far + link_steps[unsigned(link)]
            if field(nodes, other, SEARCH) != search or steps < field(nodes, other, REACHED):
                at, at_best = other * NODE_FIELDS, steps + least_steps(legs, other, target)
                if at_best <= limit:
                    nodes[at + SEARCH], nodes[at + REACHED], nodes[at + USED] = search, steps, used
                    size = push(priorities, entries, size, at_best, other)
    return -limit - 1, 0, lacked


@helper
def measure(legs: Legs, origin: int, target: int, held: int, limit: int) -> tuple[int, int, int]:
    """A leg's steps, the keys that it uses and those that it lacks. Over `limit`, the steps may be given as `FAR`."""
    nodes, memory, counters = legs[0], legs[3], legs[6]
    if target == end_node(nodes):
        return FAR if field(nodes, target, NEEDS) & ~held else 0, field(nodes, target, NEEDS), 0
    if target < origin and origin != counters[START] and not counters[ONE_WAY]:
        origin, target = target, origin
    pair = (origin << 24) + target + 1
    first = ((origin * 7919 + target * 611953) * _WAYS * LEG_FIELDS) & (len(memory) - 1)
    for at in range(first, first + _WAYS * LEG_FIELDS, LEG_FIELDS):
        if memory[unsigned(at + PAIR)] == pair:
            steps, used = memory[unsigned(at + STEPS)], memory[unsigned(at + KEYS_USED)]
            lacked = memory[unsigned(at + KEYS_LACKED)]
            if not (used & ~held | lacked & held) and (steps >= 0 or -steps > limit):
                return steps if steps >= 0 else FAR, used, lacked
    # A little further than is asked, or the next question would often need a search of its own.
    steps, used, lacked = _search(legs, origin, target, held, limit + limit // 4 + 4)
    for at in range(first + _WAYS * LEG_FIELDS - 1, first + LEG_FIELDS - 1, -1):
        memory[unsigned(at)] = memory[unsigned(at - LEG_FIELDS)]
    memory[first + PAIR], memory[first + STEPS] = pair, steps
    memory[first + KEYS_USED], memory[first + KEYS_LACKED] = used, lacked
    return steps if steps >= 0 else FAR, used, lacked
