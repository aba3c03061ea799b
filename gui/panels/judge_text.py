"""From one puzzle to the text in the pane, and back."""

from contextlib import suppress

from lootpath.core.base.errors import LootpathError, Notice
from lootpath.core.base.translation import tr
from lootpath.core.formats import ReadOptions, read_text, write_text
from lootpath.core.model.kinds import KINDS, Kind
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.model.puzzle import Puzzle
from lootpath.gui.panels.text_box import LONGEST_LINE, MOST_CHARACTERS, MOST_LINES, fits


def text_of(puzzle: Puzzle) -> str | None:
    """None if it is too large for the pane. Raises `LootpathError` if judge text cannot hold the puzzle."""
    if isinstance(puzzle, DropPuzzle):
        hopeless = puzzle.road_count > MOST_LINES or 2 * puzzle.region_count - 1 > LONGEST_LINE
    else:
        hopeless = puzzle.tiles.size > MOST_CHARACTERS
    if hopeless:
        return None
    text = write_text([puzzle], puzzle.kind).text
    return text if fits(text) else None


def puzzle_in(text: str, kind: Kind) -> tuple[Puzzle, list[Notice]]:
    """Whole judge text of another kind is accepted too, but a fault is always explained in terms of `kind`."""
    try:
        loaded = read_text(text, options=ReadOptions(kind))
    except LootpathError:
        readings = []
        for other in (each for each in KINDS if each != kind):
            with suppress(LootpathError):
                readings.append(read_text(text, options=ReadOptions(other)))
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
