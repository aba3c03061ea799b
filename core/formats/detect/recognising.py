"""Choosing the format of a text, and when none reads it, choosing whose error to show."""

import re
from dataclasses import replace

from lootpath.core.base.errors import LootpathError, Notice, Place
from lootpath.core.base.job import Job
from lootpath.core.base.translation import quote, tr
from lootpath.core.formats.detect import shapes, unread
from lootpath.core.formats.detect.pastes import skip_notice
from lootpath.core.formats.format import CERTAIN, PLAIN, AmbiguousFormat, Format, Loaded, NeedsChoice, Tier
from lootpath.core.formats.levels.maze import has_goal, has_only_idle_letters
from lootpath.core.formats.registry import FORMATS, format_by_extension, format_named
from lootpath.core.formats.tables import edges
from lootpath.core.formats.tables.rows import table_records
from lootpath.core.formats.text.headerless_grid import is_headerless
from lootpath.core.formats.text.lines import after_title
from lootpath.core.formats.text.source import ReadOptions, Source
from lootpath.core.model.puzzle import Puzzle

_LARGE_BYTES = 1 << 22
_HEAD_BYTES = 1 << 18


def holds_puzzle(source: Source) -> bool:
    """Whether this plainly is a puzzle, broken or not."""
    if declared_format(source):
        return True
    body = after_title(source)[1]
    return any(format.confidence(source if format.tier == Tier.OTHER else body) >= PLAIN for format in FORMATS.values())


def declared_format(source: Source) -> Format | None:
    return next((each for each in FORMATS.values() if each.tier == Tier.DECLARED and each.confidence(source)), None)


def binary_format(data: bytes, name: str, options: ReadOptions) -> Format | None:
    """The format of a file that is not text. A workbook's sheets are read in whichever format was chosen."""
    if options.format and format_named(options.format).signature:
        return format_named(options.format)
    found = next((each for each in FORMATS.values() if each.signature and re.match(each.signature, data)), None)
    if not found:
        unread.refuse_unread_binary(data, name)
    return found


def _chosen_format(source: Source) -> Format | None:
    """The format that the user chose, that the text declares, or that a legend or the file's extension settles."""
    if source.options.format:
        return format_named(source.options.format)
    if declared := declared_format(source):
        return declared
    unread.refuse_unread_text(source)
    if source.options.is_level and not re.match(r'\{\s*"', source.head):
        return FORMATS[shapes.level_format(source)]
    named = format_by_extension(source.name)
    if named and named.read is edges.read_edges:
        if not table_records(source) and shapes.is_drawing(source):
            return None  # a grid's rows as the one column of a table
        return FORMATS[shapes.table_format(source) or named.name]
    return named or (FORMATS["cells"] if shapes.has_blank_cells(source) else None)


def precheck_size(data: bytes, name: str, options: ReadOptions, job: Job) -> None:
    """Refuse a large file that is past a limit before decoding it, which takes several times its size."""
    head = data[:_HEAD_BYTES]
    # Wide encodings and fenced text are left to the readers, which count too.
    if len(data) < _LARGE_BYTES or any(mark in head for mark in (b"\0", b"```", b"~~~")):
        return
    source = Source.of(head.decode(errors="replace"), name, options)
    certain = (format for format in FORMATS.values() if format.confidence(source) >= CERTAIN)
    chosen = format_named(options.format) if options.format else format_by_extension(name)
    if (format := chosen or next(certain, None)) and format.precheck_size:
        format.precheck_size(data, name, job)


def recognise(source: Source, job: Job) -> Loaded:
    """Try every format worth trying. Failing all, blame the one most plainly meant, then the one that got furthest."""
    if not source.plain_head:
        raise source.error(tr("there is nothing here; expected a puzzle"), 0)
    title, body = after_title(source)
    if chosen := _chosen_format(source):
        return _read_as(chosen, source, title, body, job)
    others = [format for format in FORMATS.values() if format.tier == Tier.OTHER]
    certain = [format for format in others if format.confidence(source) >= CERTAIN]
    if title.text and certain:
        # What looks like a title is that format's own header.
        title, body = source.part(0, 0), source
    failures: list[tuple[int, LootpathError]] = []
    for tier in (Tier.NATIVE, Tier.JUDGE, Tier.OTHER):
        if (
            tier == Tier.OTHER
            and certain in ([], [edges.FORMAT])
            and (shaped := _by_shape(source, bool(certain), failures))
        ):
            return shaped.read(source, job)
        best = max((confidence for confidence, _ in failures), default=0)
        # A plainly meant format's error is not to be hidden by a lenient reader that makes something of the text.
        least = max(CERTAIN, best + 1) if best >= PLAIN else 1
        readings = []
        for format, confidence in _candidates(tier, source if tier == Tier.OTHER else body):
            if confidence >= least:
                doubts = _doubts(format, confidence, failures)
                try:
                    loaded = _read_as(format, source, title, body, job)
                    readings.append(replace(loaded, notices=doubts + loaded.notices))
                except AmbiguousFormat:
                    raise
                except NeedsChoice as error:
                    message = "; ".join([error.message, *(doubt.message for doubt in doubts)])
                    failures.append((max(confidence, PLAIN), NeedsChoice(message, error.place, error.preview)))
                except LootpathError as error:
                    failures.append((confidence, error.with_traceback(None)))
        if len(readings) > 1:
            raise AmbiguousFormat([reading.format for reading in readings], Place(source.name))
        if readings:
            is_misread = tier == Tier.JUDGE and _is_another_level(readings[0].puzzles[0], title, body, source)
            return FORMATS[shapes.level_format(source)].read(source, job) if is_misread else readings[0]
    unread.refuse_source_code(source)
    if failures:
        raise _blame(failures, source, body)
    first_line = quote(body.plain_head.partition("\n")[0])
    message = tr("found {text}; expected a Lootpath file, judge text, a grid or a road network", text=first_line)
    raise body.plain.error(message, body.plain.start)


def _is_another_level(puzzle: Puzzle, title: Source, body: Source, source: Source) -> bool:
    """Whether a grid that reads in one of our alphabets was hardly drawn in it."""
    return is_headerless(body) and (
        has_only_idle_letters(puzzle) or shapes.has_rows_in(title, source, has_goal(puzzle))
    )


def _by_shape(source: Source, is_headed: bool, failures: list[tuple[int, LootpathError]]) -> Format | None:
    if any(confidence >= PLAIN for confidence, _ in failures) and shapes.is_own_with_a_slip(source):
        return None
    name = shapes.table_format(source) or ("level" if not is_headed and shapes.is_drawing(source) else None)
    return FORMATS[name] if name else None


def _candidates(tier: Tier, source: Source) -> list[tuple[Format, int]]:
    """A tier's formats with their confidence. A certain one stands alone, as an edge list reads nearly anything."""
    found = [(format, format.confidence(source)) for format in FORMATS.values() if format.tier == tier]
    return [each for each in found if tier == Tier.OTHER and each[1] >= CERTAIN] or found


def _likeliest(failures: list[tuple[int, LootpathError]]) -> LootpathError:
    return max(failures, key=lambda failure: (failure[0], failure[1].place.line, failure[1].place.column))[1]


def _blame(failures: list[tuple[int, LootpathError]], source: Source, body: Source) -> LootpathError:
    """The likeliest fault, with a word of warning where the text may never have been meant as that format."""
    fault, confidence = _likeliest(failures), max(confidence for confidence, _ in failures)
    if type(fault) is not LootpathError or confidence >= CERTAIN:
        return fault
    is_grid = is_headerless(body)
    if confidence < PLAIN - 1 or (is_grid and not shapes.is_own_with_a_slip(source)):
        message = tr("this fits no format that Lootpath reads; in the likeliest, {fault}", fault=fault.message)
    elif is_grid:
        message = tr(
            "{fault} (a level in another alphabet needs a legend: --tile, or File > Import)", fault=fault.message
        )
    else:
        return fault
    return LootpathError(message, fault.place)


def _doubts(format: Format, confidence: int, failures: list[tuple[int, LootpathError]]) -> list[Notice]:
    """Lines of numbers barely pass as an edge list, and may be judge text with a slip in it, so the user is told."""
    if format.tier != Tier.OTHER or confidence > 1 or not failures:
        return []
    fault = _likeliest(failures)
    message = tr(
        "this was read as a list of roads, since as judge text it has a fault on line {line}: {fault}",
        line=fault.place.line,
        fault=fault.message,
    )
    return [Notice(message, Place(fault.place.file))]


def _read_as(format: Format, source: Source, title: Source, body: Source, job: Job) -> Loaded:
    """Read the body, with a notice for the title. Other tools' formats have their own headers, and get it all."""
    if format.tier in (Tier.DECLARED, Tier.OTHER) or not title.text:
        return format.read(source, job)
    loaded = format.read(body, job)
    return replace(loaded, notices=[skip_notice(title), *loaded.notices])
