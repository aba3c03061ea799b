"""Ways to simplify a drop. Lengths shrink together with the range, so that what was just within it stays so."""

from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import replace
from functools import partial

from lootpath.core.check.shrinking import lower, replaced, spans, without
from lootpath.core.puzzles.drop.advice import DROP_ITEMS, DROP_LENGTH
from lootpath.core.puzzles.drop.check.cases import Drop, Road, WholeDrop


def cost(case: Drop) -> tuple[int, ...]:
    (drop,) = case
    return drop.region_count, drop.road_count, drop.range, int(drop.lengths.sum()), int(drop.items.sum())


def _remove(drop: WholeDrop, gone: Container[int], roads: Sequence[Road]) -> WholeDrop:
    """The drop without the regions `gone`. The judge wants a road, so if none is left, one out of range is added."""
    number = {region: place for place, region in enumerate(at for at in range(len(drop.items)) if at not in gone)}
    kept = [(number[a], number[b], length) for a, b, length in roads if a in number and b in number and a != b]
    items = [drop.items[region] for region in number]
    return WholeDrop(drop.range, items, kept or [(0, 1, min(drop.range + 1, DROP_LENGTH.most))])


def _fewer_regions(drop: WholeDrop) -> Iterator[WholeDrop]:
    roadless = set(range(len(drop.items))) - {end for road in drop.roads for end in road[:2]}
    for gone in (roadless, *spans(len(drop.items), 2)):
        smaller = _remove(drop, gone, drop.roads)
        yield smaller
        yield replace(smaller, items=[DROP_ITEMS.least] * len(smaller.items))


def _one_pair(drop: WholeDrop) -> Iterator[WholeDrop]:
    """Jump to the smallest drops: two regions and the roads between them, maybe beside a third that has none."""
    pairs: dict[frozenset[int], list[Road]] = {}
    for a, b, length in drop.roads:
        pairs.setdefault(frozenset((a, b)), []).append((int(a > b), int(a < b), length))
    for roads in sorted(pairs.values(), key=len, reverse=True)[:3]:
        yield WholeDrop(min(length for _, _, length in roads), [1, 1], roads)
    yield WholeDrop(1, [1, 1], [(0, 1, 2)])
    yield WholeDrop(1, [1, 1, 1], [(0, 1, 2)])
    yield WholeDrop(1, [1, 1, 2], [(0, 1, 2)])


def _merge_regions(drop: WholeDrop) -> Iterator[WholeDrop]:
    """One end of a road takes over the other's roads, as they are or longer by the road that went."""
    for a, b, length in drop.roads if len(drop.items) > 2 else ():
        for kept, gone, extra in ((a, b, 0), (a, b, length), (b, a, length)):
            roads = [
                (kept if c == gone else c, kept if d == gone else d, each + extra * (gone in (c, d)))
                for c, d, each in drop.roads
            ]
            yield _remove(drop, {gone}, roads)


def _fewer_roads(drop: WholeDrop) -> Iterator[WholeDrop]:
    return (replace(drop, roads=without(drop.roads, span)) for span in spans(len(drop.roads), 1))


def _shorter_range(drop: WholeDrop) -> Iterator[WholeDrop]:
    for reach in range(DROP_LENGTH.least, drop.range):
        yield replace(drop, range=reach)
        for rounding in (0, drop.range - 1):
            scaled = [(a, b, max(1, (length * reach + rounding) // drop.range)) for a, b, length in drop.roads]
            yield replace(drop, range=reach, roads=scaled)
    for longest in sorted({length for _, _, length in drop.roads}):
        roads = [(a, b, length - (length >= longest)) for a, b, length in drop.roads]
        yield replace(drop, range=drop.range - 1, roads=roads)


def _shorter_roads(drop: WholeDrop) -> Iterator[WholeDrop]:
    for index, (a, b, length) in enumerate(drop.roads):
        for shorter in lower(length, DROP_LENGTH.least):
            yield replace(drop, roads=replaced(drop.roads, index, (a, b, shorter)))


def _fewer_items(drop: WholeDrop) -> Iterator[WholeDrop]:
    for span in spans(len(drop.items)):
        yield replace(drop, items=[DROP_ITEMS.least if at in span else count for at, count in enumerate(drop.items)])
    for region, count in enumerate(drop.items):
        for fewer in lower(count, DROP_ITEMS.least):
            yield replace(drop, items=replaced(drop.items, region, fewer))


def _on_case(change: Callable[[WholeDrop], Iterator[WholeDrop]], case: Drop) -> Iterator[Drop]:
    return (changed.case() for changed in change(WholeDrop.of(case[0])))


_CHANGES = _one_pair, _fewer_regions, _fewer_roads, _merge_regions, _fewer_items, _shorter_range, _shorter_roads
STEPS = tuple(partial(_on_case, change) for change in _CHANGES)
