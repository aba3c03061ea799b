"""Drops aimed at the usual mistakes. Ranges are short, since a range that covers everything hides them all."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise
from random import Random
from typing import Self

import numpy as np

from lootpath.core.base.translation import tr
from lootpath.core.check.checker import Scale
from lootpath.core.model.network.lengths import UNIT
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.puzzles.drop.advice import DROP_ITEMS, DROP_LENGTH, DROP_REGIONS, DROP_ROADS

Drop = tuple[DropPuzzle]
Road = tuple[int, int, int]
"""Two regions, counted from 0, and a length."""


@dataclass(frozen=True)
class WholeDrop:
    """A drop in the whole numbers that a judge's program reads."""

    range: int
    items: Sequence[int]
    roads: Sequence[Road]

    @classmethod
    def of(cls, drop: DropPuzzle) -> Self:
        roads = zip(drop.ends.tolist(), drop.lengths.tolist(), strict=True)
        return cls(drop.range // UNIT, drop.items.tolist(), [(a, b, length // UNIT) for (a, b), length in roads])

    def case(self) -> Drop:
        names = tuple(str(region + 1) for region in range(len(self.items)))
        roads = np.array(self.roads, np.int64).reshape(-1, 3)
        ends = roads[:, :2].astype(np.int32)
        return (DropPuzzle(self.range * UNIT, names, np.array(self.items, np.int64), ends, roads[:, 2] * UNIT),)


def edges() -> list[Drop]:
    detour = [(0, 1, 3), (0, 2, 1), (2, 1, 1), (1, 3, 2), (0, 4, 4)]
    drops = [
        WholeDrop(2, [1, 2], [(0, 1, 1)]),
        WholeDrop(1, [1, 2], [(0, 1, 1)]),  # exactly at the range
        WholeDrop(1, [1, 2], [(0, 1, 2)]),
        WholeDrop(2, [1, 2], [(0, 1, 1), (0, 1, 3)]),
        WholeDrop(2, [1, 2], [(0, 1, 3), (1, 0, 1)]),
        WholeDrop(2, [1, 2, 9], [(0, 1, 1)]),  # the best region has no road
        WholeDrop(2, [9, 1, 2], [(1, 2, 1)]),
        WholeDrop(2, [1, 2, 3, 4], [(0, 1, 1), (2, 3, 1)]),
        WholeDrop(3, [1, 2, 4], [(0, 1, 2), (2, 1, 2)]),
        WholeDrop(4, [1, 2, 4, 8, 16], [(0, 1, 2), (1, 2, 2), (2, 3, 2), (3, 4, 2)]),
        WholeDrop(4, [1, 1, 1, 1, 1], detour),  # the shorter way to region 1 is found second
        WholeDrop(4, [1, 1, 1, 1, 1], detour[::-1]),
        WholeDrop(9, [1, 1, 1, 1, 1], [(0, 1, 8), (0, 2, 2), (2, 1, 2), (1, 3, 4), (0, 4, 8)]),
        WholeDrop(3, [1, 1, 1, 1, 1], [(1, 3, 1), (1, 0, 1), (0, 4, 3), (2, 3, 1)]),  # a way through higher numbers
        WholeDrop(15, [30, 30, 30, 30], [(0, 1, 15), (1, 2, 15), (2, 3, 15)]),
    ]
    return [drop.case() for drop in drops]


def _items(random: Random, count: int) -> list[int]:
    return [random.randint(DROP_ITEMS.least, DROP_ITEMS.most) for _ in range(count)]


def _scattered(random: Random, regions: int, road_count: int, reach: int, joined: bool, repeats: bool) -> Drop:
    longest = min(reach + 2, DROP_LENGTH.most)
    order = random.sample(range(regions), regions)
    pairs = [(order[place], random.choice(order[:place])) for place in range(1, regions if joined else 0)]
    while len(pairs) < road_count:
        a, b = random.sample(random.choice(pairs) if repeats and pairs and random.random() < 0.3 else order, 2)
        if repeats or not {(a, b), (b, a)} & set(pairs):
            pairs.append((a, b))
    random.shuffle(pairs)
    roads = [(a, b, random.randint(DROP_LENGTH.least, random.choice([longest, longest // 2]))) for a, b in pairs]
    return WholeDrop(reach, _items(random, regions), roads).case()


def small(random: Random) -> Drop:
    """Few have repeated roads, since a mistake with those would hide every other."""
    regions, repeats = random.randint(2, 12), random.random() < 0.25
    road_count = min(random.randint(1, regions + regions // 2), regions * (regions - 1) // 2) + repeats
    reach = random.randint(DROP_LENGTH.least, DROP_LENGTH.most)
    return _scattered(random, regions, road_count, reach, random.random() < 0.55, repeats)


def _widest(random: Random) -> Drop:
    return _scattered(random, DROP_REGIONS.most, DROP_ROADS.most, DROP_LENGTH.most, joined=False, repeats=False)


def _clique(random: Random, joined: int = 14) -> Drop:
    """14 regions are the most that 100 roads join pair by pair: the worst for a search that tries every way."""
    roads = [(a, b, DROP_LENGTH.least) for a, b in combinations(range(joined), 2)]
    return WholeDrop(DROP_LENGTH.most, _items(random, DROP_REGIONS.most), roads).case()


def _chain(random: Random, regions: int = DROP_REGIONS.most) -> Drop:
    roads = [(a, b, DROP_LENGTH.least) for a, b in pairwise(random.sample(range(regions), regions))]
    return WholeDrop(DROP_LENGTH.most, _items(random, regions), roads).case()


def _star(random: Random) -> Drop:
    """The greatest possible answer, which only the last region gives."""
    hub = DROP_REGIONS.most - 1
    roads = [(region, hub, random.randint(8, DROP_LENGTH.most)) for region in range(hub)]
    return WholeDrop(DROP_LENGTH.most, [DROP_ITEMS.most] * DROP_REGIONS.most, roads).case()


LARGEST = (_widest, _chain, _star, _clique)
SCALES = (
    Scale(
        lambda: tr("the number of regions"), [12, 25, 50, DROP_REGIONS.most], lambda count, _: _chain(Random(0), count)
    ),
    Scale(
        lambda: tr("the number of regions that are all joined to each other"),
        range(6, 15),
        lambda count, _: _clique(Random(0), count),
        lambda: tr("Go on from a region only when its distance has improved."),
    ),
)
