"""Judge text for drops: the number of regions, the range and the number of roads; the items; the roads."""

from functools import partial

from lootpath.core.base.errors import LootpathError, Notice, Place
from lootpath.core.base.job import Job
from lootpath.core.base.lazy import lazy
from lootpath.core.base.limits import MAX_AMOUNT, MAX_REGIONS, MAX_ROADS
from lootpath.core.base.translation import tr
from lootpath.core.formats import judge
from lootpath.core.formats.format import PLAIN, AmbiguousFormat, Format, Loaded, Tier, Written
from lootpath.core.formats.networks import road_lines
from lootpath.core.formats.text.lines import first_lines, is_numbers
from lootpath.core.formats.text.numbers import Length, Whole
from lootpath.core.formats.text.source import Source
from lootpath.core.formats.text.words import Words
from lootpath.core.model.network.lengths import format_length
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.puzzles.drop.text_merge import carry_regions

_counts_in = lazy("formats.tables.counted:counts_in")


def _confidence(source: Source) -> int:
    if not (opening := judge.opening(source)):
        return 0
    if opening.has_grid:
        return 1
    return PLAIN if _has_drop_shape(first_lines(source)) else 2 + 2 * (opening.first_line_words >= 3)


def _could_be_roads(source: Source) -> bool:
    """Whether the first lines all have two words, or all three, but for any counts above them."""
    widths = [len(line.split()) for line in first_lines(source)[:200]]
    below = widths[2:] if widths[:2] == [1, 1] else widths[1:]
    return set(below) in ({2}, {3}) and (widths[0], below[0]) != (3, 2) and widths[0] <= 4


def _has_drop_shape(lines: list[str]) -> bool:
    """Whether the first line's counts fit the lines under it. That tells a drop from an edge list of numbers."""
    header, items, road = (line.split() for line in (*lines[:3], "", "")[:3])
    if not all(map(is_numbers, lines[:1])) or len(header) < 3 or not header[2].isdecimal():
        return False
    if len(header) > 3:
        return len(header) > 5 and len(items) != len(header)
    if len(items) != 3:
        return header[0] == str(len(items)) or (len(items) > 3 and len(road) <= 3)
    return header[0] == "3" and len(lines) <= int(header[2][:9]) + 3


def _numbered(region_count: int) -> tuple[str, ...]:
    return tuple(map(str, range(1, region_count + 1)))


def _read(source: Source, job: Job) -> Loaded:
    doubtful = not source.options.format and _could_be_roads(source)
    advice = tr("if these are roads alone, put the line 'from to length' above them")
    try:
        puzzles = judge.read_to_end(Words(source, job), _read_one)
    except LootpathError as error:
        raise LootpathError(f"{error.message} ({advice})" if doubtful else error.message, error.place) from None
    header = first_lines(source)[0].split()
    # Only with three regions does real judge text have three numbers on every line, as a list of roads does.
    if not doubtful or (len(header) == 3 and header[0] == "3" and source.options.range is None):
        return Loaded(puzzles, "drop", [])
    if len(header) != 3:
        message = tr(
            "the numbers add up as a drop, but the lines do not; expected three on the first, or --format drop"
        )
        raise source.error(message, source.start)
    if header[0] != "3" and (_counts_in(source) or source.options.range is not None):
        raise AmbiguousFormat(["drop", *["counted"] * bool(_counts_in(source)), "edges"], Place(source.name))
    message = tr("this was read as judge text, since its counts add up")
    return Loaded(puzzles, "drop", [Notice(f"{message} ({advice})", Place(source.name))])


def _read_one(words: Words) -> DropPuzzle:
    region_count = words.number(Whole(tr("the number of regions"), 1, MAX_REGIONS))
    reach = words.number(Length(tr("the range")))
    road_count = words.number(Whole(tr("the number of roads"), 0, MAX_ROADS))
    items = words.table(region_count, [Whole(tr("a region's item count"), 0, MAX_AMOUNT)])
    end = Whole(tr("the region at a road's end"), 1, region_count)
    roads = words.table(road_count, [end, end, Length(tr("a road's length"))])
    return DropPuzzle(reach, _numbered(region_count), items[:, 0], (roads[:, :2] - 1).astype("int32"), roads[:, 2])


def _write_one(puzzle: DropPuzzle, job: Job) -> Written:
    if not puzzle.region_count:
        raise LootpathError(tr("judge text for a drop needs at least one region"))
    numbered = _numbered(puzzle.region_count)
    notices = []
    if puzzle.names != numbered:
        notices.append(Notice(tr("judge text numbers the regions and leaves out their names")))
    if puzzle.placed.any():
        notices.append(Notice(tr("judge text leaves out the regions' positions")))
    lines = [
        f"{puzzle.region_count} {format_length(puzzle.range)} {puzzle.road_count}",
        " ".join(map(str, puzzle.items.tolist())),
        *road_lines(puzzle, numbered, "{} {} {}", job),
    ]
    return Written("\n".join(lines) + "\n", notices)


def judge_format() -> Format:
    return Format(
        "drop",
        lambda: tr("Drop judge text"),
        judge.EXTENSIONS,
        Tier.JUDGE,
        _confidence,
        _read,
        partial(judge.write_each, "drop", _write_one),
        kind="drop",
        merge=carry_regions,
    )
