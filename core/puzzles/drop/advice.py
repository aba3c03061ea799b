"""What a drop still lacks, and the judge's limits on it."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from lootpath.core.base.arrays import I64, Mask
from lootpath.core.base.job import Job
from lootpath.core.base.translation import quote, tr, trn
from lootpath.core.model.network.lengths import UNIT, format_length
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.model.puzzle import Puzzle
from lootpath.core.puzzles.advice import Bounds, Problem, outside

DROP_REGIONS = Bounds(1, 100)
DROP_ROADS = Bounds(1, 100)
DROP_ITEMS = Bounds(1, 30)
DROP_LENGTH = Bounds(1, 15)
"""For lengths and the range, in whole units and not in millionths."""


MOST_ALIKE = 20
"""How many regions or roads with the same fault are listed before the rest are only counted."""


def advice(puzzle: DropPuzzle, in_file: Sequence[Puzzle], job: Job) -> Iterator[Problem]:
    def items(region: int) -> Problem:
        what = tr("The number of items in {name}", name=quote(puzzle.names[region]))
        return outside(what, int(puzzle.items[region]), DROP_ITEMS, subject=region)[0]

    def length(road: int) -> Problem:
        first, second = (quote(puzzle.names[end]) for end in puzzle.ends[road])
        what = tr("The length of the road from {first} to {second}", first=first, second=second)
        return Problem("judge", _length_message(what, int(puzzle.lengths[road])), int(puzzle.ends[road, 0]))

    def loop(road: int) -> Problem:
        region = int(puzzle.ends[road, 0])
        message = tr("A road leads from {name} to itself; the judge allows none.", name=quote(puzzle.names[region]))
        return Problem("judge", message, region)

    if puzzle.region_count:
        yield from outside(tr("The number of regions"), puzzle.region_count, DROP_REGIONS)
        yield from outside(tr("The number of roads"), puzzle.road_count, DROP_ROADS)
    else:
        yield Problem("missing", tr("There are no regions. Add one on the canvas."))
    if _odd_lengths(np.array([puzzle.range]))[0]:
        yield Problem("judge", _length_message(tr("The range"), puzzle.range), field="range")
    yield from _each((puzzle.items < DROP_ITEMS.least) | (puzzle.items > DROP_ITEMS.most), items)
    yield from _each(_odd_lengths(puzzle.lengths), length)
    yield from _each(puzzle.ends[:, 0] == puzzle.ends[:, 1], loop)


def _odd_lengths(lengths: I64) -> Mask:
    whole, millionths = np.divmod(lengths, UNIT)
    odd: Mask = (millionths != 0) | (whole < DROP_LENGTH.least) | (whole > DROP_LENGTH.most)
    return odd


def _length_message(what: str, length: int) -> str:
    facts = {"what": what, "value": format_length(length), **vars(DROP_LENGTH)}
    return tr("{what} is {value}; the judge allows whole numbers from {least} to {most}.", **facts)


def _each(faulty: Mask, describe: Callable[[int], Problem]) -> Iterator[Problem]:
    indices = np.flatnonzero(faulty)
    yield from map(describe, indices[:MOST_ALIKE].tolist())
    if len(rest := indices[MOST_ALIKE:]):
        message = trn("…and 1 more like it.", "…and {count} more like it.", len(rest))
        yield Problem("judge", message, describe(int(rest[0])).subject)
