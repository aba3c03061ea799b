"""Gathers all that the page's script reads: the levels, and the words, art and colours that they need."""

import hashlib
from collections import Counter
from collections.abc import Sequence

from PySide6.QtGui import QColor

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.translation import quote, sentence, tr, undirected
from lootpath.core.model.puzzle import Puzzle
from lootpath.core.playing.question import question_of
from lootpath.core.puzzles.kind import kind_of
from lootpath.gui.export.web_page.html_file import html_file, script_json
from lootpath.gui.export.web_page.shapes import THEMES, shapes_of
from lootpath.gui.puzzles.registry import parts_of
from lootpath.gui.results.web_level import WebLevel
from lootpath.gui.widgets.painting import one_line
from lootpath.gui.widgets.theme import theme, using_theme

MOST_LEVELS = 500
MOST_MEGABYTES = 10
"""For the levels together."""


def web_page(puzzles: Sequence[Puzzle], title: str, job: Job, solution: bool = True) -> bytes:
    """Solves the puzzles, on any thread. Without `solution` the page has par, but no best walk.

    Raises `LootpathError` for a puzzle that is unfinished or too large.
    """
    if not 1 <= len(puzzles) <= MOST_LEVELS:
        message = tr("A web page takes 1 to {most:,} puzzles, not {count:,}.", most=MOST_LEVELS, count=len(puzzles))
        raise LootpathError(message)
    levels, entries, size = [], [], 0
    copies: Counter[str] = Counter()
    for number, puzzle in enumerate(puzzles, 1):
        job.check()
        try:
            level = _solved(puzzle, job)
            entry = _text_fields(puzzle, number) | dict(level.fields) | dict(level.solution if solution else {})
            size += len(script_json(entry))
            if size > MOST_MEGABYTES * 10**6:
                raise LootpathError(tr("With it the page would pass its limit of {most} MB.", most=MOST_MEGABYTES))
        except LootpathError as error:
            raise _refusal(puzzle, number, error) from error
        # Progress is kept under this name, so it outlasts a new export in which the level itself is unchanged.
        name = hashlib.sha256(script_json([puzzle.kind, level.fields])).hexdigest()[:12]
        copies[name] += 1
        levels.append(level)
        entries.append(entry | {"id": f"{name}-{copies[name]}"})
    drawings = {name: drawing for level in levels for name, drawing in level.sprites.items()}
    title = one_line(title) or "Lootpath"
    pack = {
        "title": title,
        "levels": entries,
        "words": _words() | {name: text for level in levels for name, text in level.words.items()},
        "sprites": {name: shapes_of(drawing) for name, drawing in drawings.items()},
        "themes": {name: _colours(name, levels) for name in THEMES},
    }
    # The catalogue gives the code of its own language.
    return html_file(title, tr("en"), tr("This page needs JavaScript."), pack)


def _solved(puzzle: Puzzle, job: Job) -> WebLevel:
    if web_level := parts_of(puzzle).web_level:
        return web_level(puzzle, job)
    raise LootpathError(tr("This kind of puzzle cannot be played in a web page."))


def _refusal(puzzle: Puzzle, number: int, error: LootpathError) -> LootpathError:
    name = f"{number} ({quote(puzzle.title)})" if puzzle.title else number
    return LootpathError(tr("Puzzle {name} cannot be exported. {reason}", name=name, reason=sentence(error.message)))


def _text_fields(puzzle: Puzzle, number: int) -> dict[str, object]:
    question = question_of(puzzle)
    return {
        "kind": puzzle.kind,
        "kindTitle": kind_of(puzzle).title(),
        "title": one_line(puzzle.title) or tr("Level {number}", number=number),
        "notes": undirected(puzzle.notes),
        "question": " ".join([question.text, *question.givens]),
        "rules": question.rules,
    }


def _colours(name: str, levels: Sequence[WebLevel]) -> dict[str, object]:
    with using_theme(name):
        colours = {role: colour for role, colour in vars(theme()).items() if isinstance(colour, QColor)}
        for level in levels:
            colours |= level.colours()
        return {role: colour.name() for role, colour in colours.items()}


def _words() -> dict[str, str]:
    return {
        "levels": tr("Levels"),
        "close": tr("Close"),
        "theme": tr("Switch between light and dark"),
        "wholeMap": tr("Show the whole map"),
        "par": tr("Par"),
        "parIs": tr("Par {par}", par="{par}"),
        "parUnproven": tr("The best found, which is not proven"),
        "undo": tr("Undo"),
        "restart": tr("Restart"),
        "next": tr("Next level"),
        "goBack": tr("Take back the fatal move"),
        "inventory": tr("Inventory"),
        "rules": tr("Rules"),
        "yourBest": tr("Your best {steps}", steps="{steps}"),
        "finished": tr("{count} of {total} finished", count="{count}", total="{total}"),
    }
