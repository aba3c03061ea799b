"""Small changes to a drop."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from lootpath.core.base.translation import tr
from lootpath.core.check.checker import Marks, Variation
from lootpath.core.check.shrinking import replaced, without
from lootpath.core.puzzles.drop.check.cases import Drop, WholeDrop

_FEW = 8
"""Of more roads or regions than this, only the last are changed."""


def variations(case: Drop, text: str) -> Iterator[Variation]:
    drop = WholeDrop.of(case[0])
    return chain(_whole(drop), _of_roads(drop), _of_regions(drop))


def _whole(drop: WholeDrop) -> Iterator[Variation]:
    last = len(drop.items) - 1
    backwards = WholeDrop(drop.range, drop.items[::-1], [(last - a, last - b, length) for a, b, length in drop.roads])
    yield Variation("order", tr("with the roads listed in reverse order"), replace(drop, roads=drop.roads[::-1]).case())
    yield Variation("order", tr("with the regions numbered in reverse order"), backwards.case())
    more = replace(drop, items=[*drop.items, 1])
    yield Variation("size", tr("with one more region, which has no roads"), more.case())
    for reach in (drop.range + 1, drop.range - 1):
        change = tr("with a range of {new} instead of {old}", new=reach, old=drop.range)
        yield Variation("range", change, replace(drop, range=reach).case())


def _of_roads(drop: WholeDrop) -> Iterator[Variation]:
    for index, (a, b, length) in list(enumerate(drop.roads))[-_FEW:]:
        road = tr("the road '{a} {b} {length}'", a=a + 1, b=b + 1, length=length)
        changes = [
            ("road", tr("without {road}", road=road), without(drop.roads, range(index, index + 1))),
            (
                "ends",
                tr("when {road} names its ends the other way", road=road),
                replaced(drop.roads, index, (b, a, length)),
            ),
            *(
                (
                    "length",
                    tr("when {road} is {new} long", road=road, new=new),
                    replaced(drop.roads, index, (a, b, new)),
                )
                for new in (length + 1, length - 1)
            ),
        ]
        for family, change, roads in changes:
            yield Variation(family, change, replace(drop, roads=roads).case(), Marks(roads=(index,)))


def _of_regions(drop: WholeDrop) -> Iterator[Variation]:
    for region, items in list(enumerate(drop.items))[-_FEW:]:
        marks = Marks(regions=(region,))
        roads = [(a - (a > region), b - (b > region), length) for a, b, length in drop.roads if region not in (a, b)]
        fewer = WholeDrop(drop.range, without(drop.items, range(region, region + 1)), roads)
        yield Variation("region", tr("without region {number}", number=region + 1), fewer.case(), marks)
        for new in (items + 1, items - 1):
            change = tr("when the items in region {number} are {new}, not {old}", number=region + 1, new=new, old=items)
            yield Variation("items", change, replace(drop, items=replaced(drop.items, region, new)).case(), marks)
