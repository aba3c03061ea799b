"""Choosing the format of a text, and when none reads it, choosing whose error to show."""

from dataclasses import replace

from lootpath.core.base.errors import LootpathError, Notice, Place
from lootpath.core.base.job import Job
from lootpath.core.base.translation import quote, tr
from lootpath.core.formats.detect.pastes import skip_notice
from lootpath.core.formats.format import CERTAIN, PLAIN, Format, Loaded, NeedsChoice, Tier
from lootpath.core.formats.registry import FORMATS, format_by_extension, format_named
from lootpath.core.formats.text.lines import after_title
from lootpath.core.formats.text.source import ReadOptions, Source

_LARGE_BYTES = 1 << 22
_HEAD_BYTES = 1 << 18


class AmbiguousFormat(LootpathError):
    """The text reads without fault in each of `formats`, so the user has to choose."""

    def __init__(self, formats: list[str], place: Place) -> None:
        message = tr("this text fits several formats ({names}); expected one to be chosen", names=", ".join(formats))
        super().__init__(message, place)
        self.formats = formats


def holds_puzzle(source: Source) -> bool:
    """Whether this plainly is a puzzle, broken or not."""
    if declared_format(source):
        return True
    body = after_title(source)[1]
    return any(format.confidence(source if format.tier == Tier.OTHER else body) >= PLAIN for format in FORMATS.values())


def declared_format(source: Source) -> Format | None:
    return next((each for each in FORMATS.values() if each.tier == Tier.DECLARED and each.confidence(source)), None)


def _chosen_format(source: Source) -> Format | None:
    """The format that the user chose, that the text declares, or that the file's extension settles."""
    if source.options.format:
        return format_named(source.options.format)
    return declared_format(source) or format_by_extension(source.name)


def precheck_size(data: bytes, name: str, options: ReadOptions, job: Job) -> None:
    """Refuse a large file that is past a limit before decoding it, which takes several times its size."""
    head = data[:_HEAD_BYTES]
    # Wide encodings and fenced text are left to the readers, which count too.
    if len(data) < _LARGE_BYTES or any(mark in head for mark in (b"\0", b"```", b"~~~")):
        return
    source = Source.of(head.decode(errors="replace"), name, options)
    certain = (format for format in FORMATS.values() if format.confidence(source) >= CERTAIN)
    if (format := _chosen_format(source) or next(certain, None)) and format.precheck_size:
        format.precheck_size(data, name, job)


def recognise(source: Source, job: Job) -> Loaded:
    """Try every format worth trying. Failing all, blame the one most plainly meant, then the one that got furthest."""
    if not source.plain_head:
        raise source.error(tr("there is nothing here; expected a puzzle"), 0)
    title, body = after_title(source)
    if chosen := _chosen_format(source):
        return _read_as(chosen, source, title, body, job)
    others = [format for format in FORMATS.values() if format.tier == Tier.OTHER]
    if title.text and any(format.confidence(source) >= CERTAIN for format in others):
        # What looks like a title is that format's own header.
        title, body = source.part(0, 0), source
    failures: list[tuple[int, LootpathError]] = []
    for tier in Tier:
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
                except NeedsChoice as error:
                    message = "; ".join([error.message, *(doubt.message for doubt in doubts)])
                    failures.append((max(confidence, PLAIN), NeedsChoice(message, error.place, error.preview)))
                except LootpathError as error:
                    failures.append((confidence, error.with_traceback(None)))
        if len(readings) > 1:
            raise AmbiguousFormat([reading.format for reading in readings], Place(source.name))
        if readings:
            return readings[0]
    if failures:
        raise _likeliest(failures)
    first_line = quote(body.plain_head.partition("\n")[0])
    message = tr("found {text}; expected a Lootpath file, judge text, a grid or a road network", text=first_line)
    raise body.plain.error(message, body.plain.start)


def _candidates(tier: Tier, source: Source) -> list[tuple[Format, int]]:
    """A tier's formats with their confidence. A certain one stands alone, as an edge list reads nearly anything."""
    found = [(format, format.confidence(source)) for format in FORMATS.values() if format.tier == tier]
    return [each for each in found if tier == Tier.OTHER and each[1] >= CERTAIN] or found


def _likeliest(failures: list[tuple[int, LootpathError]]) -> LootpathError:
    return max(failures, key=lambda failure: (failure[0], failure[1].place.line, failure[1].place.column))[1]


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
