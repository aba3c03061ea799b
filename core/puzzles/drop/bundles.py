"""One search for a bundle of landings that lie close together, and so reach nearly the same regions in the same order.

Each region has a row of distances, with a lane for each landing, and following a road updates a whole row with vector
instructions. Regions are visited in the order of a search from the middle of the bundle. That order is not quite right
for any one lane, so a region whose row improves after its visit is visited again, as in Bellman and Ford's method.
"""

import numpy as np

from lootpath.core.base.arrays import I32, I64, U8
from lootpath.core.jit.kernel import ReadI32, ReadI64, cancelled, helper, unsigned
from lootpath.core.search.arcs import arcs_to_try

LANES = 32
NO_SLOT = -1
_CACHE_LINE = 64


def bundle_memory(regions: int) -> tuple[I32, I64, I64, U8, I32]:
    """What `search_bundle` works in, from `slots` to `queue`. Only the rows of regions in range are ever touched."""
    room = np.empty(regions * LANES + _CACHE_LINE, np.int64)
    rows = room[-room.ctypes.data % _CACHE_LINE // room.itemsize :]
    slots, queue = np.full(regions, NO_SLOT, np.int32), np.empty(1 << regions.bit_length(), np.int32)
    return slots, rows, np.empty(regions, np.int64), np.zeros(regions, np.uint8), queue


@helper
def _clear_row(rows: I64, slot: int, reach: int) -> None:
    for lane in range(LANES):
        rows[unsigned(slot * LANES + lane)] = reach + 1


@helper
def _follow_road(rows: I64, here: int, there: int, length: int) -> bool:
    """Lower the row of slot `there` to that of `here` plus the length. Returns whether any lane changed."""
    changes = 0
    for lane in range(LANES):
        before = rows[unsigned(there * LANES + lane)]
        after = min(before, rows[unsigned(here * LANES + lane)] + length)
        rows[unsigned(there * LANES + lane)] = after
        changes |= before ^ after
    return changes != 0


@helper
def search_bundle(
    first_arc: ReadI32,
    arc_regions: ReadI32,
    arc_lengths: ReadI64,
    sorted_above: int,
    reach: int,
    items: ReadI64,
    landings: I32,
    yields: I64,
    order: I32,
    count: int,
    patience: int,
    slots: I32,
    rows: I64,
    nearest: I64,
    changed: U8,
    queue: I32,
    signals: I64,
) -> bool:
    """Find the `yields` of the `landings`, which are among the first `count` regions of `order`.

    A region's slot is its place in `order`, which grows by any other region that is reached. By slot, `nearest` is
    the least of a row, and `changed` marks those that await a visit. The circular `queue` holds those that go out of
    turn: the landings, and then any that change after their turn.

    Returns False if it gave up, because repeated visits took `patience` times the work of the first ones.
    """
    for slot in range(count):
        slots[unsigned(order[slot])], nearest[slot] = slot, reach + 1
    for lane in range(len(landings)):
        slot = slots[landings[lane]]
        _clear_row(rows, slot, reach)
        rows[slot * LANES + lane], nearest[slot], changed[slot], queue[lane] = 0, 0, 1, slot

    passed = head = credit = 0
    tail, wrap = len(landings), len(queue) - 1
    while (passed < count or head != tail) and credit >= 0 and not cancelled(signals):
        if head != tail:
            here = queue[unsigned(head & wrap)]
            again = here < passed
            head += 1
        else:
            here, again = passed, False
            passed += 1
            if not changed[unsigned(here)]:
                continue
        changed[unsigned(here)] = 0
        least = nearest[unsigned(here)]
        start, stop = arcs_to_try(first_arc, arc_lengths, sorted_above, order[unsigned(here)], reach - least)
        credit += (1 + stop - start) * (-1 if again else patience)
        for arc in range(unsigned(start), unsigned(stop)):
            neighbour, length = arc_regions[arc], arc_lengths[arc]
            if least + length > reach:
                continue
            there = slots[unsigned(neighbour)]
            if there == NO_SLOT:
                there = slots[unsigned(neighbour)] = count
                order[unsigned(there)], nearest[unsigned(there)] = neighbour, reach + 1
                count += 1
            if nearest[unsigned(there)] > reach:
                # A hub can touch so many new rows that the system takes a while to hand out their memory.
                if cancelled(signals):
                    break
                _clear_row(rows, there, reach)
            nearest[unsigned(there)] = min(nearest[unsigned(there)], least + length)
            # Written without a branch, since whether a row improves is unpredictable, and is known only late.
            newly = _follow_road(rows, here, there, length) & (changed[unsigned(there)] == 0)
            changed[unsigned(there)] |= newly
            queue[unsigned(tail & wrap)] = there
            tail += newly & (there < passed)

    finished = credit >= 0 and not cancelled(signals)
    for lane in range(len(yields)):
        yields[lane] = 0
    for slot in range(count):
        region = unsigned(order[slot])
        slots[region], changed[slot] = NO_SLOT, 0
        if finished and nearest[slot] <= reach:
            amount = items[region]
            for lane in range(len(yields)):
                yields[lane] += amount if rows[unsigned(slot * LANES + lane)] <= reach else 0
    return finished
