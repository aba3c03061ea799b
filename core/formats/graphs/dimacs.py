"""DIMACS shortest-path networks: `p sp regions arcs`, then `a from to length` for each arc. `c` starts a comment."""

import re
from collections.abc import Iterator

import numpy as np

from lootpath.core.base.arrays import I32, I64
from lootpath.core.base.errors import LootpathError, Place
from lootpath.core.base.job import Job
from lootpath.core.base.limits import MAX_REGIONS, MAX_ROADS
from lootpath.core.base.translation import tr
from lootpath.core.formats import networks
from lootpath.core.formats.format import Format, Loaded, Tier
from lootpath.core.formats.tables.decimals import DecimalReader
from lootpath.core.formats.text import numbers
from lootpath.core.formats.text.numbers import Whole
from lootpath.core.formats.text.source import Source
from lootpath.core.model.network.puzzle import DropPuzzle

_LINE = re.compile(r"^ *+(?!c)(\S+) *(\S*) *(\S*) *(\S*) *(\S*)", re.MULTILINE)
_PROBLEM = re.compile(r"^ *p +(?:sp +\d|(?:edge|col|max|min|asn|cnf) +\d+ +\d+ *$)", re.MULTILINE)


def _confidence(source: Source) -> int:
    return 10 if _PROBLEM.search(source.plain_head) else 0


def _require(source: Source, line: re.Match[str], starts: tuple[str, ...], what: str) -> None:
    """A line of four words that begins as given."""
    wrong = next((group for group, word in enumerate(starts, 1) if line[group] != word), 5 if line[5] else 0)
    if wrong or not line[4]:
        raise source.unexpected(line[wrong] if wrong else line[0].strip(), what, line.start(wrong or 4))


def _whole(source: Source, line: re.Match[str], group: int, number: Whole) -> int:
    return numbers.parse(line[group], number, lambda: source.place(line.start(group)))


def _read_arcs(
    source: Source, lines: Iterator[re.Match[str]], regions: int, count: int, decimals: DecimalReader, job: Job
) -> networks.RoadList:
    arcs, end = networks.RoadList(), Whole(tr("the region at a road's end"), 1, regions)
    by_word, expected = dict[str, int](), tr("an arc such as 'a 1 2 30'")
    for done, line in enumerate(lines):
        if not done % 4096:
            job.report(line.start())
        kind, first, second, length, more = line.groups()
        if kind != "a" or more or not length:
            _require(source, line, ("a",), expected)
        if done == count:
            message = tr("this is one arc more than the {count:,} that were declared", count=count)
            raise source.error(message, line.start(1))
        for group, word in ((2, first), (3, second)):
            if word not in by_word:
                by_word[word] = _whole(source, line, group, end) - 1
        try:
            arcs.add(by_word[first], by_word[second], decimals.length(length))
        except LootpathError as error:
            raise source.error(tr("a road's length: {fault}", fault=error.message), line.start(4)) from None
    if len(arcs.lengths) < count:
        raise source.cut_short(tr("arc {number:,} of {count:,}", number=len(arcs.lengths) + 1, count=count))
    return arcs


def _paired(ends: I32, lengths: I64) -> tuple[I64, int]:
    """An arc and its opposite are one road. Gives the arcs that stand for roads, and how many have no opposite."""
    low, high, backwards = ends.min(axis=1), ends.max(axis=1), ends[:, 0] > ends[:, 1]
    order = np.lexsort((lengths, low.astype(np.int64) * MAX_REGIONS + high))
    fresh = np.ones(len(order), np.bool_)
    fresh[1:] = (np.diff(low[order]) != 0) | (np.diff(high[order]) != 0) | (np.diff(lengths[order]) != 0)
    group = np.cumsum(fresh) - 1
    size, back = np.bincount(group), np.bincount(group, backwards[order]).astype(np.int64)
    rank = np.arange(len(order)) - np.flatnonzero(fresh)[group]
    loops = (low == high)[order][fresh]
    return np.sort(order[rank < np.maximum(back, size - back)[group]]), int(np.abs(size - 2 * back)[~loops].sum())


def _read(source: Source, job: Job) -> Loaded:
    source = source.plain
    job.begin(tr("Reading"), len(source.text))
    lines, problem = _LINE.finditer(source.text), tr("a line such as 'p sp 100 250'")
    if not (line := next(lines, None)):
        raise source.cut_short(problem)
    _require(source, line, ("p", "sp"), problem)
    regions = _whole(source, line, 3, Whole(tr("the number of regions"), 1, MAX_REGIONS))
    count = _whole(source, line, 4, Whole(tr("the number of arcs"), 0, 2 * MAX_ROADS))
    decimals = DecimalReader(".")
    arcs = _read_arcs(source, lines, regions, count, decimals, job).puzzle([str(n) for n in range(1, regions + 1)])
    kept, one_way = _paired(arcs.ends, arcs.lengths)
    if len(kept) > MAX_ROADS:
        raise networks.too_many_roads(Place(source.name))
    puzzle = networks.with_range(DropPuzzle(0, arcs.names, arcs.items, arcs.ends[kept], arcs.lengths[kept]), source)
    assumed = networks.assumptions(source, no_items=regions, one_way=one_way, rounded=decimals.rounded)
    return Loaded([puzzle], "dimacs", source.notices(assumed))


FORMAT = Format(
    "dimacs", lambda: tr("DIMACS road network"), (".gr",), Tier.OTHER, _confidence, _read, decisive_extensions=(".gr",)
)
