"""Shortens a route by simulated annealing over the order of its stops, which are its documents and the keys it fetches.

Each leg is measured with the keys held by then, so every order that is kept can be walked, and a key that only opens a
short cut is fetched if that pays. Chance comes from a seed, and time is counted work.
"""

import numpy as np

from lootpath.core.base.arrays import I32, I64
from lootpath.core.jit.kernel import ReadI64, cancelled, helper, kernel, unsigned
from lootpath.core.search.keys.point_graph import FAR
from lootpath.core.search.tours.legs import (
    GIVES,
    ONE_WAY,
    WORK,
    Legs,
    end_node,
    field,
    least_steps,
    legs_of,
    measure,
)
from lootpath.core.search.tours.moves import (
    HELD,
    LACKED,
    LAST,
    LENGTH,
    NODE,
    STEPS,
    STOP_FIELDS,
    UNUSED,
    USED,
    Move,
    at_stop,
    draw,
    propose,
)
from lootpath.core.search.tours.problem import TourProblem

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
def _rewrite(legs: Legs, stops: I64, draft: I64, move: Move, spare: int) -> tuple[int, int]:
    """Write the changed stops to `draft`, until `spare` steps are used up. Returns the next place, and what is left.

    `spare` has the least steps of the new joins taken off already.
    """
    nodes, counters, place = legs[0], legs[6], move[0]
    node, held = at_stop(stops, place - 1, NODE), at_stop(stops, place - 1, HELD)
    for stretch in range(1, 7, 2):
        first, final = move[stretch], move[stretch + 1]
        way = 1 if first <= final else -1
        for old in range(first, final + way if first else first, way):
            origin, node, leg = node, at_stop(stops, old, NODE), old + (way < 0)
            steps, used, lacked = at_stop(stops, leg, STEPS), at_stop(stops, leg, USED), at_stop(stops, leg, LACKED)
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
    counters, drops_a_key = legs[6], not move[1] and not move[3] and move[0] != move[5]
    saving = at_stop(stops, move[0], STEPS) if drops_a_key else 0
    for with_walls in range(2):
        node = at_stop(stops, move[0] - 1, NODE)
        for stretch in range(1, 7, 2):
            first = move[stretch]
            if first:
                target = at_stop(stops, first, NODE)
                if not with_walls:
                    saving += at_stop(stops, min(first, move[stretch + 1]), STEPS) - least_steps(legs, node, target)
                else:
                    spare += least_steps(legs, node, target)
                    steps, _, _ = measure(legs, node, target, EVERY_KEY, spare + saving)
                    spare -= steps
                    counters[WORK] += _MOVE_WORK // 2
                    if spare + saving < 0:
                        return -FAR
                node = at_stop(stops, move[stretch + 1], NODE)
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
            move, allowance = propose(legs, stops, places, state), allowances[unsigned(draw(state) & 255)]
        begin, first, final, _, _, rest, last = move
        if not begin or (last - begin > _LONGEST_SPAN and rest == last):
            continue
        credit = hope if first == final and field(nodes, at_stop(stops, first, NODE), GIVES) else 0
        saving = _saving(legs, stops, move, allowance + credit)
        if saving == -FAR:
            continue
        end, spare = _rewrite(legs, stops, draft, move, allowance + credit + saving)
        if spare >= credit:
            state[LENGTH] += allowance + credit - spare
            places[at_stop(stops, begin, NODE)] = UNUSED
            for at in range(begin * STOP_FIELDS, end * STOP_FIELDS):
                stops[unsigned(at)] = draft[unsigned(at)]
            for place in range(begin, end):
                places[unsigned(at_stop(stops, place, NODE))] = place
            counters[WORK] += end - begin
            state[LAST] = places[end_node(nodes)]
