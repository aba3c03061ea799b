"""`lootpath FILE --export OUT` and `render`: a picture, a web page or a worksheet, with no window."""

import os
import sys
import warnings
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QApplication

from lootpath.core.base.errors import LootpathError, Notice, Place
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.cli.console import say
from lootpath.core.cli.inputs import numbered, read_named, shown_name
from lootpath.core.formats import ReadOptions, write_atomically
from lootpath.core.formats.files.input_files import only_match
from lootpath.core.model.puzzle import Puzzle
from lootpath.core.puzzles.solving import solve
from lootpath.gui.app.application import make_application
from lootpath.gui.export.handouts import handout_title
from lootpath.gui.export.picture import png, question_picture, solved_picture
from lootpath.gui.export.web_page import web_page
from lootpath.gui.export.worksheets import Worksheet, prepare
from lootpath.gui.puzzles.registry import parts_of

_PICTURES, _WEB_PAGES = (".png", ".svg"), (".html", ".htm")


def _content(suffix: str, puzzles: Sequence[Puzzle], title: str, solution: bool) -> tuple[bytes, list[str]]:
    """With its notices."""
    job = Job()
    if suffix in _WEB_PAGES:
        return web_page(puzzles, title, job, solution), []
    if suffix == ".pdf":
        sheet = Worksheet(title, prepare(puzzles, job, solution))
        return sheet.pdf(), [notice.message for notice in sheet.notices]
    scene = parts_of(puzzles[0]).setup.scene(puzzles[0])
    result = solve(puzzles[0], job).with_walks(job) if solution else None
    picture = solved_picture(scene, result, job) if result else question_picture(scene)
    return picture.svg() if suffix == ".svg" else png(picture.image()), result.notices() if result else picture.notices


def _export(source: Path, target: Path, number: int | None, options: ReadOptions, solution: bool) -> None:
    place, suffix = Place(shown_name(str(source))), target.suffix.lower()
    if suffix not in (*_PICTURES, *_WEB_PAGES, ".pdf"):
        message = tr("cannot export to this kind of file; expected .png, .svg, .html or .pdf")
        raise LootpathError(message, Place(str(target)))
    loaded = read_named(str(source), options)
    count, number = len(loaded.puzzles), 1 if number is None and suffix in _PICTURES else number
    puzzles = loaded.puzzles if number is None else [numbered(loaded.puzzles, number, str(source))]
    title = handout_title(puzzles, "" if str(source) == "-" else source.name)
    if os.path.realpath(source) == os.path.realpath(target):
        raise LootpathError(tr("{name} is the puzzle's own file; expected another name", name=target.name), place)
    try:
        content, messages = _content(suffix, puzzles, title, solution)
    except LootpathError as error:
        raise LootpathError(error.message, replace(error.place, file=place.file)) from None
    if count > 1 and suffix in _PICTURES:
        messages.append(
            tr("exporting puzzle {number} of {count}; --puzzle chooses another", number=number, count=count)
        )
    for notice in (*loaded.notices, *(Notice(message, place) for message in messages)):
        say(notice)
    write_atomically(target, content)


def export(source: Path, target: Path, number: int | None, options: ReadOptions, solution: bool = True) -> int:
    """Without a `number`, a picture is of the first puzzle, and the others have every one."""
    make_application()
    try:
        _export(Path(only_match(str(source))), target, number, options, solution)
    except LootpathError as error:
        say(error)
        return 2
    return 0


def render_picture(puzzle: Puzzle, path: str | os.PathLike[str], solution: bool) -> None:
    target = Path(path)
    if target.suffix.lower() not in _PICTURES:
        raise LootpathError(tr("cannot draw to this kind of file; expected .png or .svg"), Place(str(target)))
    if QApplication.instance() and not isinstance(QApplication.instance(), QApplication):
        raise RuntimeError("render() needs this program's Qt application to be a QApplication")
    if not QApplication.instance():
        # Only Linux can lack a display, and elsewhere the offscreen platform finds no fonts.
        QApplication(["lootpath", *(["-platform", "offscreen"] if sys.platform == "linux" else [])])
    content, messages = _content(target.suffix.lower(), [puzzle], "", solution)
    for message in messages:
        warnings.warn(message, stacklevel=3)
    write_atomically(target, content)
