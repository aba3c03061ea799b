"""Choosing the format of a text, and when none reads it, choosing whose error to show.

`foreign.py` is imported only where it is needed, so that a short run on a clean file of ours does not wait for it.
"""

import re
from dataclasses import replace

from lootpath.core.base.errors import LootpathError, Notice, Place
from lootpath.core.base.job import Job
from lootpath.core.base.translation import quote, tr
from lootpath.core.formats.detect import unread
from lootpath.core.formats.detect.pastes import skip_notice
from lootpath.core.formats.format import CERTAIN, PLAIN, AmbiguousFormat, Format, Loaded, NeedsChoice, Tier
from lootpath.core.formats.registry import FORMATS, format_by_extension, format_named
from lootpath.core.formats.text.headerless_grid import is_headerless
from lootpath.core.formats.text.lines import after_title
from lootpath.core.formats.text.source import ReadOptions, Source

_LARGE_BYTES = 1 << 22
_HEAD_BYTES = 1 << 18

Failure = tuple[int, LootpathError]
"""A format's confidence in a text, and its fault."""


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
    named = format_by_extension(source.name)
    if not (named or source.options.is_level or "\t" in source.head):
        return None
    from lootpath.core.formats.detect import foreign

    return foreign.settled_format(source, named)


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
    if title.text and _certain_formats(source):
        # What looks like a title is that format's own header.
        title, body = source.part(0, 0), source
    failures: list[Failure] = []
    if loaded := _try_tier(Tier.NATIVE, source, title, body, failures, job):
        return loaded
    loaded = _try_tier(Tier.JUDGE, source, title, body, failures, job)
    if loaded and not title.text and not is_headerless(body):
        return loaded
    from lootpath.core.formats.detect import foreign

    if loaded:
        other = foreign.likelier_format(loaded.puzzles[0], title, body, source)
        return other.read(source, job) if other else loaded
    if shaped := foreign.format_by_shape(source, _certain_formats(source), _highest(failures) >= PLAIN):
        return shaped.read(source, job)
    if loaded := _try_tier(Tier.OTHER, source, title, body, failures, job):
        return loaded
    unread.refuse_source_code(source)
    if failures:
        raise foreign.with_warning(_likeliest(failures), _highest(failures), source, body)
    first_line = quote(body.plain_head.partition("\n")[0])
    message = tr("found {text}; expected a Lootpath file, judge text, a grid or a road network", text=first_line)
    raise body.plain.error(message, body.plain.start)


def _try_tier(
    tier: Tier, source: Source, title: Source, body: Source, failures: list[Failure], job: Job
) -> Loaded | None:
    """The one reading that a tier's formats give, if any. Their faults are added to `failures`."""
    # A plainly meant format's error is not to be hidden by a lenient reader that makes something of the text.
    least = max(CERTAIN, _highest(failures) + 1) if _highest(failures) >= PLAIN else 1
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
    return readings[0] if readings else None


def _certain_formats(source: Source) -> list[Format]:
    return [each for each in FORMATS.values() if each.tier == Tier.OTHER and each.confidence(source) >= CERTAIN]


def _highest(failures: list[Failure]) -> int:
    return max((confidence for confidence, _ in failures), default=0)


def _candidates(tier: Tier, source: Source) -> list[tuple[Format, int]]:
    """A tier's formats with their confidence. A certain one stands alone, as an edge list reads nearly anything."""
    found = [(format, format.confidence(source)) for format in FORMATS.values() if format.tier == tier]
    return [each for each in found if tier == Tier.OTHER and each[1] >= CERTAIN] or found


def _likeliest(failures: list[Failure]) -> LootpathError:
    return max(failures, key=lambda failure: (failure[0], failure[1].place.line, failure[1].place.column))[1]


def _doubts(format: Format, confidence: int, failures: list[Failure]) -> list[Notice]:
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
