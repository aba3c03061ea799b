"""Shortens a route by simulated annealing over the order of its stops, which are its documents and the keys it fetches.

A move reverses a stretch (2-opt), takes one elsewhere (Or-opt), or adds or drops a key. It always puts a stop beside
one that lies near it. Each leg is measured with the keys held by then, so every order that is kept can be walked, and
a key that only opens a short cut is fetched if that pays. Chance comes from a seed, and time is counted work.
"""

import numpy as np

from lootpath.core.base.arrays import I32, I64
from lootpath.core.jit.kernel import ReadI64, cancelled, helper, kernel, unsigned
from lootpath.core.search.keys.point_graph import FAR
from lootpath.core.search.tours.legs import (
    FIRST_LINK,
    GIVES,
    NEEDS,
    ONE_WAY,
    WORK,
    Legs,
    end_node,
    field,
    least_steps,
    legs_of,
    measure,
)
from lootpath.core.search.tours.problem import TourProblem

NODE, STEPS, USED, LACKED, HELD, STOP_FIELDS = range(6)
"""The fields of a stop: its node, the leg that leads to it, and the keys held on leaving it."""
LAST, LENGTH, CHANCE = range(3)
"""The place of the end in the order, the route's steps, and the state of the random numbers."""
UNUSED = -1
"""The place of a key that is not fetched."""
EVERY_KEY = -1
_STAGES = 48
_COLD, _FROZEN = 0.06, 0.18
"""The last temperature, in mean legs, and in steps the lowest at which a route still gets longer now and then."""
_ALLOWANCES = -np.log((np.arange(256) + 0.5) / 256)
"""By how many temperatures a move may lengthen the route. Each move draws one."""
_MOVE_WORK = 24
_LONGEST_SPAN = 20_000
"""A move of documents changes the places of no more stops than this."""
_HOPE = 10
"""By how many mean legs a key that is fetched sooner may lengthen the route before later legs have repaid that."""

Move = tuple[int, int, int, int, int, int, int]
"""The place from which the order changes, and the first and last old place of each of three stretches that follow.

A stretch with its first place at 0 is left out. The last stretch is the stop after the change, or the rest of the
route if that gains or loses a stop.
"""


class Annealer:
    """An order is the nodes of the stops, without the start. Legs that are measured are kept from run to run."""

    def __init__(self, problem: TourProblem, seed: int) -> None:
        self._problem, self._job, self._legs = problem, problem.job, legs_of(problem)
        self._stops, self._draft = np.zeros((2, problem.count + 2, STOP_FIELDS), np.int64)
        self._places = np.empty(problem.count + 1, np.int32)
        self._state = np.array([0, 0, 1 + (seed + 1) * 2654435761 % 0xFFFFFFFF], np.int64)

    def steps_of(self, order: I32) -> int:
        """`FAR` if it cannot be walked. It becomes the order that `_anneal` works on."""
        nodes = np.concatenate([[self._problem.start], order, [self._problem.count]])
        self._stops[: len(nodes)] = 0
        self._stops[: len(nodes), NODE], self._stops[: len(nodes), USED] = nodes, EVERY_KEY
        self._places.fill(UNUSED)
        self._places[nodes] = np.arange(len(nodes))
        self._state[[LAST, LENGTH]] = len(order) + 1, 0
        self._anneal(np.zeros(0, np.int64), 0, 1, -1)
        return int(self._state[LENGTH]) or FAR

    def cooled(self, order: I32, heat: float, work: int, enough: int) -> tuple[int, I32]:
        """The steps and order of the best route met while cooling from `heat` mean legs, or one of `enough` steps."""
        anneal.prepare(self._job, work)
        least, mean_leg = FAR, self.steps_of(order) / len(order)
        for temperature in np.geomspace(max(heat, _COLD) * mean_leg, max(_COLD * mean_leg, _FROZEN), _STAGES):
            self._anneal((temperature * _ALLOWANCES).astype(np.int64), int(_HOPE * mean_leg), work // _STAGES, enough)
            if self._state[LENGTH] <= least:
                least, order = int(self._state[LENGTH]), self._stops[1 : self._state[LAST], NODE].astype(np.int32)
        return least, order

    def _anneal(self, allowances: I64, hope: int, work: int, enough: int) -> None:
        anneal.prepare(self._job, work)(
            *self._legs, self._stops.reshape(-1), self._draft.reshape(-1), self._places, self._state,
            allowances, hope, work, enough, self._job.signals,
        )  # fmt: skip


@helper
def _draw(state: I64) -> int:
    """32 random bits, by Marsaglia's xorshift."""
    bits = state[CHANCE]
    bits ^= bits << 13 & 0xFFFFFFFF
    bits ^= bits >> 17
    bits ^= bits << 5 & 0xFFFFFFFF
    state[CHANCE] = bits
    return int(bits)


@helper
def _stop(stops: I64, place: int, which: int) -> int:
    return int(stops[unsigned(place * STOP_FIELDS + which)])


@helper
def _near(legs: Legs, node: int, state: I64) -> int:
    """A key or document that a few links at random lead to, or the end."""
    nodes, link_nodes = legs[0], legs[1]
    for _ in range(8):
        bits, first = _draw(state), field(nodes, node, FIRST_LINK)
        if node == end_node(nodes) or bits & 63 == 0 or first == field(nodes, node + 1, FIRST_LINK):
            break
        node = link_nodes[unsigned(first + ((bits >> 16) * (field(nodes, node + 1, FIRST_LINK) - first) >> 16))]
        if bits >> 6 & 3 and not field(nodes, node, NEEDS):
            return int(node)
    return end_node(nodes)


@helper
def _beside_long_leg(stops: I64, state: I64) -> int:
    """The place of a stop at either end of the longest of a few legs."""
    best = int(state[LAST])
    for _ in range(8):
        bits = _draw(state)
        place = 1 + (bits * state[LAST] >> 32)
        best = place if _stop(stops, place, STEPS) > _stop(stops, best, STEPS) else best
    return int(min(best - (bits & 1), state[LAST] - 1))


@helper
def _propose(legs: Legs, stops: I64, places: I32, state: I64) -> Move:
    """A move at random. Its first place is 0 if it came to nothing. A key to add is put after the end."""
    last, bits = state[LAST], _draw(state)
    here, after, kind = _draw(state) * last >> 32, bits & 1, bits >> 1 & 15
    # Another order of rooms takes a move that cuts several long legs at once.
    is_bold = bits >> 10 & 15 < 6
    if is_bold:
        here = _beside_long_leg(stops, state)
    node = _stop(stops, here, NODE)
    if kind == 0 and field(legs[0], node, GIVES):
        return here, 0, 0, 0, 0, here + 1, last
    other = _near(legs, node, state)
    there = int(places[unsigned(other)])
    if is_bold and bits >> 14 & 1:
        there = _beside_long_leg(stops, state)
    if there == UNUSED:
        place = max(1, here + after)
        stops[(last + 1) * STOP_FIELDS + NODE], stops[(last + 1) * STOP_FIELDS + STEPS] = other, 0
        is_new = field(legs[0], other, GIVES) & ~_stop(stops, place - 1, HELD) != 0
        return place * (kind < 4 and is_new), last + 1, last + 1, 0, 0, place, last
    if kind < 6:
        low, high = min(here, there) + after, min(max(here, there) + after, last) - 1
        return low * (low < high), 0, 0, high, low, high + 1, high + 1
    # A stretch that ends on this stop goes beside the other. Its far end is a few stops on, or lies near the gap too.
    gap = max(1, min(there + after, last))
    far = here + (bits >> 5 & 1) * ((bits >> 6 & 7) - 3 - (bits >> 9 & 1))
    if kind > 9:
        far = places[unsigned(_near(legs, _stop(stops, gap - 1 + after, NODE), state))]
    if is_bold and bits >> 15 & 1:
        far = _beside_long_leg(stops, state)
    low, high = min(here, far), max(here, far)
    first, final = (here, far) if after else (far, here)
    if low < 1 or high >= last or low <= gap <= high + 1:
        return 0, 0, 0, 0, 0, 0, 0
    if gap < low:
        return gap, first, final, gap, low - 1, high + 1, high + 1
    return low, high + 1, gap - 1, first, final, gap, gap


@helper
def _rewrite(legs: Legs, stops: I64, draft: I64, move: Move, spare: int) -> tuple[int, int]:
    """Write the changed stops to `draft`, until `spare` steps are used up. Returns the next place, and what is left.

    `spare` has the least steps of the new joins taken off already.
    """
    nodes, counters, place = legs[0], legs[6], move[0]
    node, held = _stop(stops, place - 1, NODE), _stop(stops, place - 1, HELD)
    for stretch in range(1, 7, 2):
        first, final = move[stretch], move[stretch + 1]
        way = 1 if first <= final else -1
        for old in range(first, final + way if first else first, way):
            origin, node, leg = node, _stop(stops, old, NODE), old + (way < 0)
            steps, used, lacked = _stop(stops, leg, STEPS), _stop(stops, leg, USED), _stop(stops, leg, LACKED)
            if old == first or used & ~held or lacked & held or (way < 0 and counters[ONE_WAY]):
                spare += steps if old != first else least_steps(legs, origin, node)
                steps, used, lacked = measure(legs, origin, node, held, spare)
                spare -= steps
                counters[WORK] += _MOVE_WORK // 2
                if spare < 0:
                    return place, spare
            held |= field(nodes, node, GIVES)
            at = unsigned(place * STOP_FIELDS)
            draft[at], draft[unsigned(at + STEPS)], draft[unsigned(at + HELD)] = node, steps, held
            draft[unsigned(at + USED)], draft[unsigned(at + LACKED)] = used, lacked
            counters[WORK] += 1
            place += 1
    return place, spare


@helper
def _saving(legs: Legs, stops: I64, move: Move, spare: int) -> int:
    """The steps that a move saves where it joins its stretches, were there no walls.

    That is `-FAR` if, with walls but every door open, it would cost over `spare`. Most moves end here.
    """
    counters = legs[6]
    saving = 0 if move[1] or move[3] or move[0] == move[5] else _stop(stops, move[0], STEPS)
    for with_walls in range(2):
        node = _stop(stops, move[0] - 1, NODE)
        for stretch in range(1, 7, 2):
            first = move[stretch]
            if first:
                target = _stop(stops, first, NODE)
                if not with_walls:
                    saving += _stop(stops, min(first, move[stretch + 1]), STEPS) - least_steps(legs, node, target)
                else:
                    spare += least_steps(legs, node, target)
                    steps, _, _ = measure(legs, node, target, EVERY_KEY, spare + saving)
                    spare -= steps
                    counters[WORK] += _MOVE_WORK // 2
                    if spare + saving < 0:
                        return -FAR
                node = _stop(stops, move[stretch + 1], NODE)
        if spare + saving < 0:
            return -FAR
    return saving


@kernel
def anneal(
    nodes: I64,
    link_nodes: I32,
    link_steps: I32,
    memory: I64,
    priorities: I64,
    entries: I32,
    counters: I64,
    stops: I64,
    draft: I64,
    places: I32,
    state: I64,
    allowances: ReadI64,
    hope: int,
    work: int,
    enough: int,
    signals: I64,
) -> None:
    """Try moves at one temperature. With no `allowances`, only measure the order as it is."""
    legs = nodes, link_nodes, link_steps, memory, priorities, entries, counters
    counters[WORK] = 0
    while counters[WORK] < work and state[LENGTH] > enough and not cancelled(signals):
        counters[WORK] += _MOVE_WORK
        move, allowance = (1, 0, 0, 0, 0, 1, int(state[LAST])), FAR // 2
        if len(allowances):
            move, allowance = _propose(legs, stops, places, state), allowances[unsigned(_draw(state) & 255)]
        if not move[0] or (move[6] - move[0] > _LONGEST_SPAN and move[5] == move[6]):
            continue
        credit = hope if move[1] == move[2] and field(nodes, _stop(stops, move[1], NODE), GIVES) else 0
        saving = _saving(legs, stops, move, allowance + credit)
        if saving == -FAR:
            continue
        end, spare = _rewrite(legs, stops, draft, move, allowance + credit + saving)
        if spare >= credit:
            state[LENGTH] += allowance + credit - spare
            places[_stop(stops, move[0], NODE)] = UNUSED
            for at in range(move[0] * STOP_FIELDS, end * STOP_FIELDS):
                stops[unsigned(at)] = draft[unsigned(at)]
            for place in range(move[0], end):
                places[unsigned(_stop(stops, place, NODE))] = place
            counters[WORK] += end - move[0]
            state[LAST] = places[end_node(nodes)]
