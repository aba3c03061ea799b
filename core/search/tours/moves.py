"""The changes to an order of stops that annealing tries, drawn at random.

A move reverses a stretch (2-opt), takes one elsewhere (Or-opt), or adds or drops a key. Most put a stop beside one that
lies near it. The bold ones cut long legs instead, which is what another order of rooms takes.
"""

from lootpath.core.base.arrays import I32, I64
from lootpath.core.jit.kernel import helper, unsigned
from lootpath.core.search.tours.legs import FIRST_LINK, GIVES, NEEDS, Legs, end_node, field

NODE, STEPS, USED, LACKED, HELD, STOP_FIELDS = range(6)
"""The fields of a stop: its node, the leg that leads to it, and the keys held on leaving it."""
LAST, LENGTH, CHANCE = range(3)
"""The place of the end in the order, the route's steps, and the state of the random numbers."""
UNUSED = -1
"""The place of a key that is not fetched."""
_ADDS, _REVERSES, _SHIFTS_A_FEW, _BOLD = 4, 6, 10, 6
"""Of 16 kinds of move, those below each of the first three do that, if they can. So many in 16 are bold."""

Move = tuple[int, int, int, int, int, int, int]
"""The place from which the order changes, and the first and last old place of each of three stretches that follow.

A stretch with its first place at 0 is left out. The last stretch is the stop after the change, or the rest of the
route if that gains or loses a stop.
"""


@helper
def draw(state: I64) -> int:
    """32 random bits, by Marsaglia's xorshift."""
    bits = state[CHANCE]
    bits ^= bits << 13 & 0xFFFFFFFF
    bits ^= bits >> 17
    bits ^= bits << 5 & 0xFFFFFFFF
    state[CHANCE] = bits
    return int(bits)


@helper
def at_stop(stops: I64, place: int, which: int) -> int:
    return int(stops[unsigned(place * STOP_FIELDS + which)])


@helper
def _near(legs: Legs, node: int, state: I64) -> int:
    """A key or document that a few links at random lead to, or the end."""
    nodes, link_nodes = legs[0], legs[1]
    for _ in range(8):
        bits, first = draw(state), field(nodes, node, FIRST_LINK)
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
        bits = draw(state)
        place = 1 + (bits * state[LAST] >> 32)
        best = place if at_stop(stops, place, STEPS) > at_stop(stops, best, STEPS) else best
    return int(min(best - (bits & 1), state[LAST] - 1))


@helper
def propose(legs: Legs, stops: I64, places: I32, state: I64) -> Move:
    """A move at random. Its first place is 0 if it came to nothing. A key to add is put after the end.

    One draw decides all its small choices, each by bits of its own.
    """
    last, bits = state[LAST], draw(state)
    here, after, kind = draw(state) * last >> 32, bits & 1, bits >> 1 & 15
    is_bold = bits >> 10 & 15 < _BOLD
    if is_bold:
        here = _beside_long_leg(stops, state)
    node = at_stop(stops, here, NODE)
    if kind == 0 and field(legs[0], node, GIVES):
        return here, 0, 0, 0, 0, here + 1, last
    other = _near(legs, node, state)
    there = int(places[unsigned(other)])
    if is_bold and bits >> 14 & 1:
        there = _beside_long_leg(stops, state)
    if there == UNUSED:
        place = max(1, here + after)
        stops[(last + 1) * STOP_FIELDS + NODE], stops[(last + 1) * STOP_FIELDS + STEPS] = other, 0
        is_new = field(legs[0], other, GIVES) & ~at_stop(stops, place - 1, HELD) != 0
        return place * (kind < _ADDS and is_new), last + 1, last + 1, 0, 0, place, last
    if kind < _REVERSES:
        low, high = min(here, there) + after, min(max(here, there) + after, last) - 1
        return low * (low < high), 0, 0, high, low, high + 1, high + 1
    # A stretch that ends on this stop goes beside the other. Its far end is a few stops on, or lies near the gap too.
    gap = max(1, min(there + after, last))
    far = here + (bits >> 5 & 1) * ((bits >> 6 & 7) - 3 - (bits >> 9 & 1))
    if kind >= _SHIFTS_A_FEW:
        far = places[unsigned(_near(legs, at_stop(stops, gap - 1 + after, NODE), state))]
    if is_bold and bits >> 15 & 1:
        far = _beside_long_leg(stops, state)
    low, high = min(here, far), max(here, far)
    first, final = (here, far) if after else (far, here)
    if low < 1 or high >= last or low <= gap <= high + 1:
        return 0, 0, 0, 0, 0, 0, 0
    if gap < low:
        return gap, first, final, gap, low - 1, high + 1, high + 1
    return low, high + 1, gap - 1, first, final, gap, gap
