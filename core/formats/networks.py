"""What the formats of road networks share."""

import re
from array import array
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from lootpath.core.base.errors import LootpathError, Place
from lootpath.core.base.job import Job
from lootpath.core.base.limits import MAX_REGIONS, MAX_ROADS, too_many
from lootpath.core.base.translation import quote, tr, trn
from lootpath.core.formats.format import NeedsChoice, Preview
from lootpath.core.formats.text.source import Source
from lootpath.core.model.network.lengths import format_length
from lootpath.core.model.network.puzzle import DropPuzzle

PREVIEW_ROWS = 8
NO_LENGTH = "none"
"""As `ReadOptions.length_column`, where nothing has that name: every road is 1."""
_DISTANCE_NAMES = frozenset(
    "length len distance dist km kilometers kilometres meters metres miles "  # noqa: SIM905
    "länge entfernung longueur longitud distancia 거리 길이".split()
)
LENGTH_NAMES = _DISTANCE_NAMES | {"m", "weight", "w", "cost", "value", "time", "duration", "minutes", "가중치", "비용"}
ITEM_NAMES = frozenset("items item itemcount count loot amount quantity value weight 아이템 아이템수 개수".split())  # noqa: SIM905


def column_key(name: str) -> str:
    """A column's name as it is compared: `Length (km)`, `edge_length` and `LENGTH` are all `length`."""
    words = "".join(c if c.isalnum() else " " for c in name.partition("(")[0].partition("[")[0]).casefold().split()
    return "".join([word for word in words if word not in ("edge", "road", "in")] or words)


def names_length(name: str, numeric: bool = True) -> bool:
    """A usual name, or above numbers any with a word for distance in it, such as `distance_km` or `totalLength`."""
    words = re.findall(r"[^\W_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", name[:200]).casefold())
    is_rate = "/" in name or not {"per", "h", "hour", "speed"}.isdisjoint(words)
    return column_key(name) in LENGTH_NAMES or (numeric and not is_rate and not _DISTANCE_NAMES.isdisjoint(words))


def too_many_roads(place: Place) -> LootpathError:
    return too_many(tr("the number of roads"), MAX_ROADS, place)


def too_many_regions(place: Place) -> LootpathError:
    return too_many(tr("the number of regions"), MAX_REGIONS, place)


class RoadList:
    """Roads as they are read, kept compactly."""

    def __init__(self) -> None:
        self.ends, self.lengths = array("i"), array("q")

    def add(self, first: int, second: int, length: int) -> None:
        self.ends.append(first)
        self.ends.append(second)
        self.lengths.append(length)

    def puzzle(self, names: Sequence[str]) -> DropPuzzle:
        """The network of these roads, with one item in each region and a range of 0 (see `with_range`)."""
        ends, lengths = np.array(self.ends, np.int32).reshape(-1, 2), np.array(self.lengths, np.int64)
        return DropPuzzle(0, tuple(names), np.ones(len(names), np.int64), ends, lengths)


def with_range(puzzle: DropPuzzle, source: Source, preview: Preview | None = None) -> DropPuzzle:
    """Give a network the user's range, or raise `NeedsChoice`. Call it last, so that faults are reported first."""
    if source.options.range is not None:
        return replace(puzzle, range=source.options.range)
    roads = zip(puzzle.ends[:PREVIEW_ROWS].tolist(), puzzle.lengths.tolist(), strict=False)
    rows = tuple((puzzle.names[a], puzzle.names[b], format_length(length)) for (a, b), length in roads)
    message = tr("this list of roads has no range; expected one to be given, with --range on the command line")
    raise NeedsChoice(message, Place(source.name), preview or Preview((tr("From"), tr("To"), tr("Length")), rows))


def choose_length(source: Source, preview: Preview) -> NeedsChoice:
    message = tr(
        "several columns could be the length ({names}); expected one to be chosen, with --length-column on the "
        "command line",
        names=", ".join(map(quote, preview.lengths[:10])),
    )
    return NeedsChoice(message, Place(source.name), preview)


def doubt_length(source: Source, preview: Preview) -> NeedsChoice:
    message = tr(
        "it is not clear which column or attribute is the length, if any ({names}); expected one to be chosen, with "
        "--length-column on the command line, where 'none' makes every road 1",
        names=", ".join(map(quote, preview.lengths[:10])),
    )
    return NeedsChoice(message, Place(source.name), preview)


def no_such_column(source: Source, wanted: str, columns: Sequence[str]) -> LootpathError:
    names = ", ".join(map(quote, columns[:20]))
    message = tr("there is no column {name}; expected one of: {names}", name=quote(wanted), names=names)
    return LootpathError(message, Place(source.name))


def assumptions(source: Source, *, no_items: int = 0, one_way: int = 0, rounded: int = 0) -> Iterator[str]:
    """What to say of so many regions without items, one-way roads and rounded lengths."""
    if no_items and not source.options.items:
        yield trn(
            "1 region has no items given, and counts as 1",
            "{count} regions have no items given, and count as 1 each",
            no_items,
        )
    if one_way:
        yield trn("1 one-way road was read as two-way", "{count} one-way roads were read as two-way", one_way)
    if rounded:
        yield trn(
            "1 length was rounded to six decimal places", "{count} lengths were rounded to six decimal places", rounded
        )


def road_lines(puzzle: DropPuzzle, names: Sequence[str], template: str, job: Job) -> Iterator[str]:
    """`template` has three fields, for the two ends as `names` spells them and for the length."""
    for batch in job.pieces(puzzle.road_count, 16_384):
        for first, second, length in zip(*puzzle.ends[batch].T.tolist(), puzzle.lengths[batch].tolist(), strict=True):
            yield template.format(names[first], names[second], format_length(length))
