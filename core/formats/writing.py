"""From puzzles to text or a file: the one way out. Nothing is written that reading would refuse."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from lootpath.core.base.errors import LootpathError, Notice, Place, not_one_of
from lootpath.core.base.job import Job
from lootpath.core.base.limits import MAX_PUZZLES, require_within
from lootpath.core.base.translation import tr
from lootpath.core.formats.files.atomic_write import write_atomically
from lootpath.core.formats.files.input_files import file_bytes, require_file_size
from lootpath.core.formats.format import Written
from lootpath.core.formats.reading import read_bytes
from lootpath.core.formats.registry import FORMATS, format_by_extension, format_named
from lootpath.core.formats.text.source import Source
from lootpath.core.model.puzzle import Puzzle
from lootpath.core.model.validate import within
from lootpath.core.puzzles.kind import kind_of, kinds


def format_for(path: str | os.PathLike[str], puzzles: Sequence[Puzzle]) -> str:
    """The format that a file's name asks for. Of those that share an extension, the first puzzle's kind chooses."""
    writable = [format for format in FORMATS.values() if format.writable]
    fitting = [format for format in writable if Path(path).name.lower().endswith(format.extensions)]
    if not fitting:
        extensions = ", ".join(dict.fromkeys(extension for format in writable for extension in format.extensions))
        message = tr(
            "this name does not say which format to write; expected a format to be chosen, or one of: {extensions}",
            extensions=extensions,
        )
        raise LootpathError(message, Place(os.fspath(path)))
    return next((format for format in fitting if puzzles and format.kind == puzzles[0].kind), fitting[0]).name


def write_text(puzzles: Sequence[Puzzle], format: str, job: Job | None = None) -> Written:
    chosen = format_named(format)
    if chosen.write is None:
        raise LootpathError(tr("{format} can be read but not written", format=chosen.label()))
    require_within(tr("the number of puzzles"), len(puzzles), 1, MAX_PUZZLES)
    job = job or Job()
    job.begin(tr("Saving"), len(puzzles))
    types = {kind.name: type(kind.blank()) for kind in kinds()}
    for index, puzzle in enumerate(puzzles):
        job.check()
        place = Place(json_path=f"$.puzzles[{index}]")
        if puzzle.kind not in (fitting := [name for name in types if isinstance(puzzle, types[name])]):
            raise not_one_of(puzzle.kind, fitting, within(place, ".kind"))
        kind_of(puzzle).shape.validate(puzzle, place)
    # A tile takes a byte in every format, so a long list of large maps is refused before its text is built.
    require_file_size(sum(puzzle.size for puzzle in puzzles), "")
    written = chosen.write(puzzles, job)
    require_file_size(len(written.text if written.text.isascii() else written.text.encode()), "")
    job.check()
    return written


def would_replace_project(path: Path, format: str, read_as: str | None, job: Job) -> bool:
    """Whether writing would replace another tool's file. `read_as` is its format, if the puzzles were read from it."""
    spared = (each for each in FORMATS.values() if each.spares_projects)
    is_spared = any(each.name == format or path.suffix.lower() in each.extensions for each in spared)
    if not is_spared and not (read_as and FORMATS[read_as].foreign):
        return False
    # It is ours if reading and writing it gives the same text.
    try:
        if not path.is_file() or not (data := file_bytes(str(path), job)):
            return False
        loaded = read_bytes(data, str(path), job=job)
        return write_text(loaded.puzzles, loaded.format, job).text != Source.of(data.decode()).text
    except (LootpathError, OSError, ValueError):
        return True


def write_out(path: Path, written: Written) -> None:
    """A companion that is there already stays, since its owner may have changed it."""
    for name, data in written.companions.items():
        if not os.path.lexists(path.with_name(name)):
            write_atomically(path.with_name(name), data)
    write_atomically(path, written.text.encode())


def write_file(
    puzzles: Sequence[Puzzle],
    path: str | os.PathLike[str],
    format: str | None = None,
    job: Job | None = None,
    read_as: str | None = None,
) -> list[Notice]:
    """Save atomically, and return what the format left out. For `read_as`, see `would_replace_project`."""
    name = os.fspath(path)
    try:
        format = format or format_for(path, puzzles)
        written = write_text(puzzles, format, job)
        if would_replace_project(Path(path), format, read_as, job or Job()):
            raise LootpathError(
                tr(
                    "another program made or changed this file, and it may hold more than Lootpath reads; "
                    "expected another name"
                )
            )
    except LootpathError as error:
        raise LootpathError(error.message, replace(error.place, file=name)) from None
    write_out(Path(path), written)
    messages = [notice.message for notice in written.notices]
    if (told := format_by_extension(name)) and told.read is not format_named(format).read:
        messages.append(
            tr("a file of this name is read as {format} unless another format is chosen", format=told.label())
        )
    return [Notice(message, Place(name)) for message in messages]
