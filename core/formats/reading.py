"""From a file, a stream, bytes or text to puzzles: the one way in for every input."""

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from lootpath.core.base.errors import LootpathError, Notice
from lootpath.core.base.job import Job
from lootpath.core.base.limits import MAX_PUZZLES, MAX_REGIONS, require_within
from lootpath.core.base.translation import tr
from lootpath.core.formats.detect import pastes
from lootpath.core.formats.detect.recognising import (
    binary_format,
    declared_format,
    holds_puzzle,
    precheck_size,
    recognise,
)
from lootpath.core.formats.files.input_files import file_bytes, require_file_size, stream_bytes
from lootpath.core.formats.format import Loaded, Sample
from lootpath.core.formats.tables.items import read_items
from lootpath.core.formats.text.decoding import decode
from lootpath.core.formats.text.source import RECOGNISE, ReadOptions, Source
from lootpath.core.model.network.puzzle import DropPuzzle


def read_file(path: str | os.PathLike[str], options: ReadOptions = RECOGNISE, job: Job | None = None) -> Loaded:
    name = os.fspath(path)
    return read_bytes(file_bytes(name, job or Job()), name, replace(options, folder=Path(name).parent), job)


def read_stream(stream: BinaryIO, name: str = "", options: ReadOptions = RECOGNISE, job: Job | None = None) -> Loaded:
    return read_bytes(stream_bytes(stream, name, job or Job()), name, options, job)


def read_bytes(data: bytes, name: str = "", options: ReadOptions = RECOGNISE, job: Job | None = None) -> Loaded:
    require_file_size(len(data), name)
    if binary := binary_format(data, name, options):
        return _with_overrides(binary.read(Source("", name, options, data=data), job or Job()), options, job or Job())
    precheck_size(data, name, options, job or Job())
    text, notices = decode(data, name, options.encoding)
    loaded = read_text(text, name, options, job)
    return replace(loaded, notices=notices + loaded.notices)


def read_text(text: str, name: str = "", options: ReadOptions = RECOGNISE, job: Job | None = None) -> Loaded:
    require_file_size(len(text), name)
    source = Source.of(text, name, options)
    job = job or Job()
    fenced = None if declared_format(source) else pastes.unfence(source, holds_puzzle)
    loaded = _read_parts(fenced, _read_page, job) if fenced else _read_page(source, job)
    return _with_overrides(loaded, options, job)


def _read_page(source: Source, job: Job) -> Loaded:
    """Read a text as it is, or else its sample inputs. In that order, since 'input' may be the keys of a heist."""
    try:
        return recognise(source, job)
    except LootpathError:
        if (
            source.head.startswith("{")
            or declared_format(source)
            or not (samples := pastes.samples(source, holds_puzzle))
        ):
            raise
    return _read_parts(samples, recognise, job)


def _read_parts(unwrapped: pastes.Unwrapped, read: Callable[[Source, Job], Loaded], job: Job) -> Loaded:
    readings, count = [], 0
    for part in unwrapped.parts:
        readings.append(read(part, job))
        count += len(readings[-1].puzzles)
        if count > MAX_PUZZLES:
            require_within(tr("the number of puzzles"), count, 1, MAX_PUZZLES, part.place(part.start))
    notices = unwrapped.notices()
    notices += [notice for reading in readings for notice in reading.notices]
    notices.sort(key=lambda notice: (notice.place.line, notice.place.column))
    puzzles = [puzzle for reading in readings for puzzle in reading.puzzles]
    samples = [
        sample
        for part, reading, output in zip(unwrapped.parts, readings, unwrapped.outputs, strict=True)
        for sample in reading.samples or [Sample(tuple(reading.puzzles), part.plain.text, output)]
    ]
    return replace(readings[0], puzzles=puzzles, notices=notices, samples=samples)


def _with_overrides(loaded: Loaded, options: ReadOptions, job: Job) -> Loaded:
    """Apply the range and the table of items, if the user gave them, to every drop."""
    if not loaded.level and (options.tiles or options.single_use or (options.layers and loaded.format != "xlsx")):
        unused = Notice(tr("the legend and layers that were given are not used, as this is no level"))
        loaded = replace(loaded, notices=[*loaded.notices, unused])
    if options.range is None and not options.items:
        return loaded
    regions = {name for puzzle in loaded.puzzles if isinstance(puzzle, DropPuzzle) for name in puzzle.names}
    table = read_items(options.items, regions, options.encoding, job) if options.items else None
    puzzles, notices = [], [*loaded.notices, *(table.notices if table else ())]
    for puzzle in loaded.puzzles:
        if isinstance(puzzle, DropPuzzle):
            puzzle = puzzle if options.range is None else replace(puzzle, range=options.range)
            if table:
                puzzle, more = table.applied_to(puzzle)
                require_within(tr("the number of regions"), puzzle.region_count, 0, MAX_REGIONS, table.place)
                notices += more
        puzzles.append(puzzle)
    if not any(isinstance(puzzle, DropPuzzle) for puzzle in puzzles):
        notices.append(Notice(tr("the range and items that were given are not used, as there is no drop")))
    return replace(loaded, puzzles=puzzles, notices=notices)
