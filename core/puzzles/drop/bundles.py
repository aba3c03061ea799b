"""One search for a bundle of landings that lie close together, and so reach nearly the same regions in the same order.

Each region has a row of distances, with a lane for each landing, and following a road updates a whole row with vector
instructions. Regions are visited in the order of a search from the middle of the bundle. That order is not quite right
for any one lane, so a region whose row improves after its visit is visited again, as in Bellman and Ford's method.
"""

import numpy as np

from lootpath.core.base.arrays import I32, I64, U8
from lootpath.core.jit.kernel import ReadI32, ReadI64, cancelled, subroutine, unsigned
from lootpath.core.jit.rows import LANES, add_where_at_most, empty_rows, fill_row, lower_row
from lootpath.core.search.arcs import arcs_to_try

NO_SLOT = -1


def bundle_memory(regions: int) -> tuple[I32, I64, I32, I64, I64, U8, I32]:
    """What `search_bundle` works in, from `landings` to `queue`. Only the rows of regions in range are ever touched."""
    return (
        np.empty(LANES, np.int32),
        empty_rows(1),
        np.full(regions, NO_SLOT, np.int32),
        empty_rows(regions),
        np.empty(regions, np.int64),
        np.zeros(regions, np.uint8),
        np.empty(1 << regions.bit_length(), np.int32),
    )


@subroutine
def search_bundle(
    first_arc: ReadI32,
    arc_regions: ReadI32,
    arc_lengths: ReadI64,
    sorted_above: int,
    reach: int,
    items: ReadI64,
    order: I32,
    count: int,
    patience: int,
    landings: I32,
    yields: I64,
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
        fill_row(rows, slot, reach + 1)
        rows[slot * LANES + lane], nearest[slot], changed[slot], queue[lane] = 0, 0, 1, slot

    passed = head = credit = 0
    tail, wrap = len(landings), len(queue) - 1
    while passed < count or head != tail:
        if credit < 0 or cancelled(signals):
            break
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
                fill_row(rows, there, reach + 1)
            nearest[unsigned(there)] = min(nearest[unsigned(there)], least + length)
            # Written without a branch, since whether a row improves is unpredictable, and is known only late.
            lowered, waiting = int(lower_row(rows, there, here, length)), changed[unsigned(there)]
            changed[unsigned(there)] = waiting | lowered
            queue[unsigned(tail & wrap)] = there
            tail += lowered & ~waiting & int(there < passed)

    finished = credit >= 0 and not cancelled(signals)
    fill_row(yields, 0, 0)
    for slot in range(count):
        region = unsigned(order[slot])
        slots[region], changed[slot] = NO_SLOT, 0
        if finished and nearest[slot] <= reach:
            add_where_at_most(yields, items[region], rows, slot, reach)
    return finished
