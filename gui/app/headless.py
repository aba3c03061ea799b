"""`lootpath FILE --export OUT`: the picture of a solved puzzle, with no window."""

from dataclasses import replace
from pathlib import Path

from lootpath.core.base.errors import LootpathError, Notice, Place
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.cli.console import say
from lootpath.core.cli.inputs import read_named, shown_name
from lootpath.core.formats import ReadOptions, write_atomically
from lootpath.core.formats.files.input_files import only_match
from lootpath.core.puzzles.solving import solve
from lootpath.gui.app.application import make_application
from lootpath.gui.export.picture import Picture, png
from lootpath.gui.puzzles.registry import parts_of


def _export(source: Path, target: Path, number: int, options: ReadOptions) -> None:
    place, job = Place(shown_name(str(source))), Job()
    if target.suffix.lower() not in (".png", ".svg"):
        raise LootpathError(tr("cannot export to this kind of file; expected .png or .svg"), Place(str(target)))
    loaded = read_named(str(source), options)
    if not 1 <= number <= (count := len(loaded.puzzles)):
        raise LootpathError(tr("there is no puzzle {number}; expected 1 to {count}", number=number, count=count), place)
    puzzle = loaded.puzzles[number - 1]
    try:
        result = solve(puzzle, job).with_walks(job)
    except LootpathError as error:
        raise LootpathError(error.message, replace(error.place, file=place.file)) from None
    notices = [*loaded.notices, *(Notice(message, place) for message in result.notices())]
    if count > 1:
        message = tr("exporting puzzle {number} of {count}; --puzzle chooses another", number=number, count=count)
        notices.append(Notice(message, place))
    for notice in notices:
        say(notice)
    parts = parts_of(puzzle)
    figures = parts.views[0].make(result, None, job).figures
    picture = Picture(parts.setup.scene(puzzle), parts.overlay(result, job), result.headline(), puzzle.title, figures)
    write_atomically(target, picture.svg() if target.suffix.lower() == ".svg" else png(picture.image()))


def export(source: Path, target: Path, number: int, options: ReadOptions) -> int:
    make_application()
    try:
        _export(Path(only_match(str(source))), target, number, options)
    except LootpathError as error:
        say(error)
        return 2
    return 0
