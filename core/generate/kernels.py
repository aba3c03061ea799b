"""The two steps of generating that cannot be done a whole array at a time."""

from lootpath.core.base.arrays import I32, I64
from lootpath.core.jit.kernel import CHECK_EVERY, cancelled, helper, kernel, report
from lootpath.core.search.grid.tile_kernels import neighbours

UNSEEN = -1
BLOCKED = -2
MODULUS = 2**31 - 1
"""Of the Lehmer generator in `grow_tree`. Its products fit 64 bits, so compiled and plain runs agree."""


@helper
def _next_state(state: int) -> int:
    return state * 48271 % MODULUS


@helper
def _beside(site: int, side: int, columns: int, count: int) -> int:
    """The neighbouring site, or the site itself at the lattice's edge."""
    if side == 0:
        return site - columns if site >= columns else site
    if side == 1:
        return site + columns if site + columns < count else site
    if side == 2:
        return site - 1 if site % columns else site
    return site + 1 if (site + 1) % columns and site + 1 < count else site


@kernel
def grow_tree(
    columns: int, root: int, branching: int, state: int, parents: I32, order: I32, tips: I32, signals: I64
) -> None:
    """Span a lattice by growing from the newest tip, or from any tip `branching` times in a hundred.

    `parents` starts as `UNSEEN`. `order` receives the sites as they join, so a parent comes before its children.
    """
    count = len(parents)
    parents[root] = order[0] = tips[0] = root
    grown = live = 1
    while grown < count:
        state = _next_state(state)
        tip = live - 1
        if state % 100 < branching:
            state = _next_state(state)
            tip = state % live
        site = tips[tip]
        chosen = free = 0
        for side in range(4):
            other = _beside(site, side, columns, count)
            if parents[other] == UNSEEN:
                free += 1
                state = _next_state(state)
                if state % free == 0:
                    chosen = other
        if free == 0:
            live -= 1
            tips[tip] = tips[live]
            continue
        parents[chosen] = site
        order[grown] = tips[live] = chosen
        grown += 1
        live += 1
        if grown % CHECK_EVERY == 0:
            report(signals, grown)
            if cancelled(signals):
                return


@kernel
def measure_steps(steps: I32, stride: int, source: int, order: I32, signals: I64) -> int:
    """Give each `UNSEEN` cell its distance from the source. Lists them in `order`, nearest first, and counts them."""
    steps[source] = 0
    order[0] = source
    head, tail = 0, 1
    while head < tail:
        cell = order[head]
        head += 1
        for other in neighbours(cell, stride):
            if steps[other] == UNSEEN:
                steps[other] = steps[cell] + 1
                order[tail] = other
                tail += 1
        if head % CHECK_EVERY == 0:
            report(signals, head)
            if cancelled(signals):
                break
    return tail
