"""Every way in which a walker can go wrong: by a wasted key, or by leaving something behind at an arrow.

Having picked up less is never better, so it is enough to follow a walker who picks up nothing that they can walk round.
When they want a key for a door, or could go on from a trap with something more, they take what they have been near, as
if they had picked it up back then. Keys of one letter in one area are alike, and so are doors that lead nowhere new.
Once every arrow leads back to their area, nothing can be left behind any more, and they are treated as the thorough
walker of `situations`.
"""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from lootpath.core.search.choices.room_graph import Lock, each, linked_to, union
from lootpath.core.search.choices.situations import Plan, Situation, Situations

_BREADTH_FIRST = 1000
"""So many states are taken breadth first, for the shortest traps. After that, depth first meets one sooner."""


class _State(NamedTuple):
    area: int
    done: int
    passed: int
    """The items that the walker has been near, and could have picked up."""


class _Came(NamedTuple):
    before: "_Node"
    places: int
    items: int
    """Those that the walker turns out to have picked up on the way."""


class _Node(NamedTuple):
    state: _State
    at_best: Situation
    """What becomes of it if the walker is thorough from now on."""
    came: _Came | None


def risky_arrows(situations: Situations, place: int) -> int:
    """The arrows that a walker may get to, and not back from without a key."""
    graph = situations.graph
    passable, arrows = graph.passable(graph.done_at_start), graph.arrows & situations.at_most(place)
    beside = ((arrow, graph.ahead[arrow] | graph.behind[arrow]) for arrow in each(arrows))
    return union(1 << arrow for arrow, places in beside if places & ~situations.area(arrow, passable))


class CarelessSearch:
    def __init__(self, situations: Situations, place: int, prizes: int, in_the_way: int) -> None:
        """`in_the_way` are the items that a walker cannot cross without picking them up."""
        self._situations, self._graph = situations, situations.graph
        self._place, self._prizes, self._in_the_way = place, prizes, in_the_way
        self._risky = risky_arrows(situations, place)
        self._free_items, self._free_keys = self._graph.items & ~in_the_way, self._graph.keys & ~in_the_way
        self._is_safe: dict[tuple[int, int], bool] = {}
        self.choices = 0
        """Where a step that cannot be taken back has been met, while the goal was still open."""

    def fatal_plans(self) -> Iterator[Plan | None]:
        """Each way to get stuck, and None after each state. May raise `OverBudget`."""
        graph, known = self._graph, set[_State]()
        queue, stuck = deque([self._arrive(self._place, graph.done_at_start, 0, None)]), deque[tuple[int, _Node]]()
        while queue or stuck:
            if not queue:
                queue += self._with_more_items(*stuck.popleft())
                yield None
                continue
            node = queue.popleft() if len(known) < _BREADTH_FIRST else queue.pop()
            if (likeness := self._likeness(node.state)) in known or graph.prizes(node.state.done) >= self._prizes:
                continue
            known.add(likeness)
            forced = node.state.area & graph.arrows and node.state.area.bit_count() == 1
            for place, after in self._moves(node):
                if after.came and after.at_best != node.at_best and not forced:
                    self.choices |= after.came.places & (graph.arrows | graph.single_use_doors)
                    if not self._can_finish(after):
                        stuck.append((place, after))
                        yield self._plan(after)
                        continue
                queue.append(after)
            yield None

    def _can_finish(self, node: _Node) -> bool:
        return self._situations.can_collect(node.at_best, self._prizes)

    def _arrive(self, place: int, done: int, passed: int, came: _Came | None) -> _Node:
        graph, situations = self._graph, self._situations
        at_best = situations.settled(place, done)
        if not self._risky or self._arrows_lead_back(place, graph.passable(done)):
            return _Node(_State(*at_best, passed | at_best.done & graph.items), at_best, came)
        area = situations.area(place, graph.passable(done) & ~(self._in_the_way & ~done))
        return _Node(_State(area, done, passed | (area | done) & self._free_items), at_best, came)

    def _arrows_lead_back(self, place: int, passable: int) -> bool:
        key = self._situations.area(place, passable), passable
        if (safe := self._is_safe.get(key)) is None:
            self._situations.spend(2)
            safe = self._is_safe[key] = not self._risky & ~linked_to(self._graph.behind, *key)
        return safe

    def _likeness(self, state: _State) -> _State:
        """Equal for states that differ only in which of an area's keys were taken."""
        area, done, passed = state
        if area & self._free_keys & ~done:
            for lock in self._graph.locks:
                if taken := (alike := lock.keys & area & self._free_keys) & done:
                    for _ in range((alike ^ taken).bit_count()):
                        alike &= alike - 1
                    done ^= taken ^ alike
        return _State(area, done, passed | done & self._graph.items)

    def _keys_to_take(self, lock: Lock, state: _State) -> Iterator[int]:
        """One from each area in which the walker has left keys of the letter."""
        left, passable = lock.keys & state.passed & ~state.done, self._graph.passable(state.done)
        while left:
            key = left.bit_length() - 1
            yield 1 << key
            left &= ~self._situations.area(key, passable & ~(self._in_the_way & ~state.done)) if lock.enough > 1 else 0

    def _moves(self, node: _Node) -> Iterator[tuple[int, _Node]]:
        graph, (area, done, passed) = self._graph, node.state
        rim = self._situations.rim(area) & ~graph.goal
        self._situations.spend(2 * rim.bit_count())
        for place in each(rim & ~(graph.doors & ~done)):
            own = 1 << place
            yield place, self._arrive(place, graph.pick_up(done, own & self._in_the_way), passed, _Came(node, own, 0))
        for lock in graph.locks:
            if shut := rim & lock.doors & ~done:
                idle = self._situations.idle_doors(area, shut)
                for key in [0] if lock.in_hand(done) else self._keys_to_take(lock, node.state):
                    with_key = graph.pick_up(done, key)
                    for doors in (*(1 << door for door in each(shut ^ idle)), *filter(None, [idle])):
                        place = doors.bit_length() - 1
                        yield place, self._arrive(place, with_key | 1 << place, passed, _Came(node, doors, key))

    def _with_more_items(self, place: int, stuck: _Node) -> Iterator[_Node]:
        """The same step by walkers who picked up just enough more to go on from it."""
        graph, (_, done, passed) = self._graph, stuck.state
        if not self._can_finish(self._taking(passed & ~done, place, stuck)):
            return
        # A document that is out of reach from here on must have been taken, or the goal would not be the most there is.
        pending = [
            self._taking(passed & graph.documents & ~done & ~self._situations.at_most(place, passed), place, stuck)
        ]
        tried = set[int]()
        while pending:
            if (node := pending.pop()).state.done in tried:
                continue
            tried.add(node.state.done)
            self._situations.spend(len(graph.locks))
            if self._can_finish(node):
                yield node
                continue
            keys = (key for lock in graph.locks for key in self._keys_to_take(lock, node.state))
            items = (*keys, *(1 << document for document in each(passed & graph.documents)))
            pending += (self._taking(item, place, node) for item in items if not item & node.at_best.done)

    def _taking(self, items: int, place: int, node: _Node) -> _Node:
        """The node of a walker who picked these up too, on their way to the place."""
        assert node.came is not None
        self._situations.spend(1)
        came = node.came._replace(items=node.came.items | items)
        return self._arrive(place, self._graph.pick_up(node.state.done, items), node.state.passed, came)

    def _plan(self, node: _Node) -> Plan:
        """Each item that was needed, or a key like it, is picked up at the last moment at which it was near."""
        graph, plan, owed = self._graph, [], 0
        while node.came:
            node, places, items = node.came
            area, owed = node.state.area, owed | items
            plan += [
                places,
                *(graph.lock_of[key].keys & area & self._free_keys for key in each(owed & area & graph.keys)),
            ]
            plan += (1 << document for document in each(owed & area & graph.documents))
            owed &= ~area
        plan.reverse()
        # Of doors that are alike the walker opens the nearest, which need not be the one that the search opened.
        for step, places in enumerate(plan):
            if places & self._graph.doors and places.bit_count() > 1:
                plan[step:] = [later | places if later & places else later for later in plan[step:]]
        return plan
