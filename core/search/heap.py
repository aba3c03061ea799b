"""A binary min-heap in two parallel arrays, for kernels. The least entry is at index 0."""

from lootpath.core.base.arrays import I32, I64
from lootpath.core.jit.kernel import helper, unsigned


@helper
def push(priorities: I64, entries: I32, size: int, priority: int, entry: int) -> int:
    """Add an entry, and return the new size."""
    hole = size
    while hole > 0:
        parent = (hole - 1) >> 1
        if priorities[unsigned(parent)] <= priority:
            break
        priorities[unsigned(hole)] = priorities[unsigned(parent)]
        entries[unsigned(hole)] = entries[unsigned(parent)]
        hole = parent
    priorities[unsigned(hole)] = priority
    entries[unsigned(hole)] = entry
    return size + 1


@helper
def pop(priorities: I64, entries: I32, size: int) -> int:
    """Remove the least entry, and return the new size."""
    size -= 1
    priority = priorities[unsigned(size)]
    hole = 0
    child = 1
    while child < size:
        # The entry being moved still sits at `size`, so there is always a right child to compare.
        child += priorities[unsigned(child + 1)] < priorities[unsigned(child)]
        if priority <= priorities[unsigned(child)]:
            break
        priorities[unsigned(hole)] = priorities[unsigned(child)]
        entries[unsigned(hole)] = entries[unsigned(child)]
        hole = child
        child = 2 * hole + 1
    priorities[unsigned(hole)] = priority
    entries[unsigned(hole)] = entries[unsigned(size)]
    return size
