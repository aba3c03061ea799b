"""The flood, slowed down to be watched: a key opens its doors only when the stage in which it was found is over."""

from lootpath.core.base.arrays import I32, I64, U8
from lootpath.core.jit.kernel import ReadI32, cancelled, kernel, report, unsigned
from lootpath.core.model.map.tiles import DOCUMENT
from lootpath.core.search.grid.tile_kernels import FLOODED, key_for, key_on, neighbours, walkable

MAX_STAGES = 27
"""Every stage but the first needs a new key."""
FROM_START = 1 << 26
"""Beside key bits, for what lies behind no door."""


@kernel
def flood_in_stages(
    ground: U8,
    stride: int,
    seeds: ReadI32,
    wave: int,
    held: int,
    stages: U8,
    waves: I32,
    starts: I64,
    opened: I64,
    found: I64,
    needs: I64,
    behind: I32,
    queue: I32,
    waiting: I32,
    signals: I64,
) -> int:
    """Number the cells by stage and by wave, from `wave` at the seeds. Returns the number of stages.

    `behind` is, for a place in the queue, the doors that the flood has passed since its stage began. `needs` gathers
    that by tile, for every document and the first key of each letter.
    """
    tail = len(seeds)
    for position in range(tail):
        ground[seeds[position]] += FLOODED
        queue[position], behind[position] = seeds[position], FROM_START
    keys = held
    head = stage = locked = 0
    while head < tail and not cancelled(signals):
        wave_end = tail
        for position in range(head, wave_end):
            cell, passed = queue[unsigned(position)], behind[unsigned(position)]
            stages[unsigned(cell)], waves[unsigned(cell)] = stage, wave
            tile = ground[unsigned(cell)] - FLOODED
            passed |= key_for(tile) & ~held
            if key_on(tile) & ~(keys | found[stage]):
                found[stage] |= key_on(tile)
                needs[tile] = passed
            elif tile == DOCUMENT:
                needs[tile] |= passed
            for neighbour in neighbours(cell, stride):
                tile = ground[unsigned(neighbour)]
                if walkable(tile):
                    ground[unsigned(neighbour)] = tile + FLOODED
                    if key_for(tile) & ~keys:
                        waiting[locked] = neighbour
                        locked += 1
                    else:
                        queue[unsigned(tail)], behind[unsigned(tail)] = neighbour, passed
                        tail += 1
        head = wave_end
        wave += 1
        report(signals, head)
        if head == tail:
            keys |= found[stage]
            still_locked = 0
            for position in range(locked):
                cell = waiting[position]
                door = key_for(ground[cell] - FLOODED)
                if keys & door:
                    opened[stage + 1] |= door
                    queue[tail], behind[tail] = cell, 0
                    tail += 1
                else:
                    waiting[still_locked] = cell
                    still_locked += 1
            locked = still_locked
            if head < tail:
                stage += 1
                starts[stage] = wave
    return stage + 1
