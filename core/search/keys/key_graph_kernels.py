"""Building and flooding a `KeyGraph`. A node's links run from `first_link[node]` up to `first_link[node + 1]`."""

from lootpath.core.base.arrays import I32, I64
from lootpath.core.jit.kernel import ReadI32, ReadI64, cancelled, kernel
from lootpath.core.search.keys.bound_kernels import NO_GOAL

FINISHES = -1
"""As item bits, this is every item."""


@kernel
def list_out_links(
    cells: ReadI32,
    sources: ReadI32,
    first_found: ReadI32,
    found: I32,
    found_steps: ReadI32,
    first_link: I32,
    link_nodes: I32,
    link_steps: I32,
    signals: I64,
) -> None:
    """Turn the cells that each source found into links from those cells' nodes back to the source."""
    for link in range(len(found)):
        low, high = 0, len(cells) - 1
        while low < high:
            middle = (low + high) >> 1
            if cells[middle] < found[link]:
                low = middle + 1
            else:
                high = middle
        found[link] = low
        first_link[low + 2] += 1
        if cancelled(signals):
            return
    for node in range(len(cells)):
        first_link[node + 2] += first_link[node + 1]
    for number in range(len(sources)):
        for link in range(first_found[number], first_found[number + 1]):
            place = first_link[found[link] + 1]
            first_link[found[link] + 1] += 1
            link_nodes[place] = sources[number]
            link_steps[place] = found_steps[link]


@kernel
def gather_items(
    first_link: ReadI32,
    link_nodes: ReadI32,
    gives: ReadI64,
    needs: ReadI64,
    start: int,
    goal: int,
    wanted: int,
    usable: int,
    seen: I64,
    todo: I32,
    signals: I64,
) -> int:
    """Flood the graph again with each new set of `usable` items, which rules a walk out without trying any order.

    Returns the items that can be held, or `FINISHES` as soon as it is plain that a walk can finish.
    """
    for node in range(len(gives)):
        seen[node] = -1
    held, flooded_with, arrived = 0, -1, goal == NO_GOAL
    while held != flooded_with:
        flooded_with = held
        todo[0] = start
        count = 1
        while count and not cancelled(signals):
            count -= 1
            node = todo[count]
            held |= gives[node] & usable
            arrived |= node == goal
            if arrived and not wanted & ~held:
                return FINISHES
            for link in range(first_link[node], first_link[node + 1]):
                neighbour = link_nodes[link]
                if seen[neighbour] != flooded_with and not needs[neighbour] & ~held:
                    seen[neighbour] = flooded_with
                    todo[count] = neighbour
                    count += 1
    return held
