"""What a drop's input has that a program can trip over, and the groups of cases."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from lootpath.core.base.translation import tr
from lootpath.core.check.checker import Group
from lootpath.core.puzzles.drop.check.cases import WholeDrop

GROUPS = (
    Group("plain", lambda: tr("Plain drops")),
    Group("exact-range", lambda: tr("Exactly at the range")),
    Group("detours", lambda: tr("Shorter ways by more roads")),
    Group("cut-off", lambda: tr("Regions that are cut off")),
    Group(
        "repeated-roads",
        lambda: tr("Repeated roads"),
        lambda: tr(
            "Some programs that the judge accepted get repeated roads wrong too. "
            "Only this group has any, so the other groups show what else is wrong."
        ),
    ),
)


def _distances(drop: WholeDrop, as_steps: bool = False) -> NDArray[np.float64]:
    table: NDArray[np.float64] = np.where(np.eye(len(drop.items)), 0, np.inf)
    for a, b, length in drop.roads:
        table[a, b] = table[b, a] = min(table[a, b], 1 if as_steps else length)
    for middle in range(len(table)):
        table = np.minimum(table, table[:, [middle]] + table[middle])
    return table


def traits(drop: WholeDrop) -> Iterator[str]:
    distances, steps = _distances(drop), _distances(drop, as_steps=True)
    shortest = {(a, b): length for a, b, length in sorted(drop.roads, key=lambda road: -road[2])}
    within = distances <= drop.range
    found = {
        "repeated-roads": len({frozenset(road[:2]) for road in drop.roads}) < len(drop.roads),
        "cut-off": np.isinf(distances).any(),
        "detours": any(
            within[a, b] and distances[a, b] < min(length, shortest.get((b, a), length))
            for (a, b), length in shortest.items()
        ),
        "exact-range": (distances == drop.range).any(),
        "two-steps": (within & (steps > 1)).any(),
        "three-steps": (within & (steps > 2)).any(),
        "long-road": any(length > drop.range for _, _, length in drop.roads),
        "backwards": any(a > b for a, b, _ in drop.roads),
        "three-regions": len(drop.items) > 2,
        "ten-regions": len(drop.items) > 9,
        "long-range": drop.range > 9,
        "many-items": max(drop.items) > 9,
    }
    return (trait for trait, holds in found.items() if holds)


def group(drop: WholeDrop) -> str:
    found = set(traits(drop))
    return next((each.name for each in reversed(GROUPS) if each.name in found), "plain")
