"""A puzzle as the text pane shows it: judge text, or native rows for a map that judge text cannot hold."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from lootpath.core.base.errors import LootpathError, Notice
from lootpath.core.base.translation import tr
from lootpath.core.formats import ReadOptions, read_text, write_text
from lootpath.core.formats.judge import carry_over
from lootpath.core.formats.native.rows import read_rows, write_rows
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.puzzle import Puzzle
from lootpath.core.puzzles.kind import kind_of, kinds
from lootpath.gui.panels.text_box import exceeds, fits
from lootpath.gui.puzzles.registry import parts_of


@dataclass(frozen=True)
class Shown:
    text: str | None
    """None if it is too large."""
    as_rows: bool = False
    note: str = ""


@dataclass(frozen=True)
class Edited:
    puzzle: Puzzle
    as_rows: bool
    notices: Sequence[Notice] = ()


def shown_text(puzzle: Puzzle) -> Shown:
    too_large = Shown(None, note=tr("This puzzle is too large for the text pane. Save it to see it in a text editor."))
    if exceeds(*parts_of(puzzle).least_text(puzzle)):
        return too_large
    try:
        shown = Shown(_judge_text(puzzle))
    except LootpathError as error:
        if isinstance(puzzle, MapPuzzle):
            note = tr("Native rows, because {reason}. An edit keeps all else.", reason=error.message)
            shown = Shown(write_rows(puzzle), True, note)
        else:
            note = tr(
                "This puzzle has no text: {reason}. Text entered here replaces the drawing.", reason=error.message
            )
            shown = Shown("", note=note)
    return shown if fits(shown.text or "") else too_large


def _judge_text(puzzle: Puzzle) -> str:
    if not (judge := kind_of(puzzle).judge_format()):
        raise LootpathError(tr("its kind has no judge text"))
    return write_text([puzzle], judge.name).text


def edited(old: Puzzle, text: str, as_rows: bool) -> Edited:
    """What a text makes of `old`. It is taken to be in the form that was shown, unless it is plainly in the other."""
    has_numbers = bool(re.search(r"^ *[0-9]+(?: +[0-9.]+)* *$", text, re.MULTILINE))
    has_native_tiles = bool(re.search("[#←↑→↓]", text))
    if not isinstance(old, MapPuzzle) or not (as_rows or (has_native_tiles and not has_numbers)):
        return _from_judge_text(old, text)
    try:
        return Edited(read_rows(text, old), True)
    except LootpathError:
        if has_numbers and not has_native_tiles:
            return _from_judge_text(old, text)
        # A slip in typing is not to be read as a grid without a header, nor as a title above one.
        if not as_rows or has_numbers or ("*" in text and not has_native_tiles):
            with suppress(LootpathError):
                return _from_judge_text(old, text)
        raise


def _from_judge_text(old: Puzzle, text: str) -> Edited:
    read, notices = puzzle_in(text, old.kind)
    puzzle = carry_over(old, read)
    if isinstance(puzzle, MapPuzzle) and puzzle.single_use:
        notices = [Notice(tr("these letters stay single-use: {letters}", letters=puzzle.single_use)), *notices]
    return Edited(puzzle, False, notices)


def puzzle_in(text: str, kind: str) -> tuple[Puzzle, list[Notice]]:
    """Read one puzzle. Flawless judge text of another kind is accepted, but errors are those of reading `kind`."""
    judges = sorted(filter(None, (each.judge_format() for each in kinds())), key=lambda judge: judge.kind != kind)
    try:
        loaded = read_text(text, options=ReadOptions(judges[0].name))
    except LootpathError:
        readings = []
        for other in judges[1:]:
            with suppress(LootpathError):
                readings.append(read_text(text, options=ReadOptions(other.name)))
        # A reading that needs assumptions would turn a slip in typing into another kind of puzzle.
        if not (whole := [reading for reading in readings if not reading.notices]):
            raise
        loaded = whole[0]
    if len(puzzles := loaded.puzzles) > 1:
        message = tr(
            "this text holds {count:,} puzzles; expected one (paste it on the canvas to open them all)",
            count=len(puzzles),
        )
        raise LootpathError(message)
    return puzzles[0], loaded.notices
