"""Labels, notes and dismissed findings: what people write on a puzzle, which only the native format holds."""

from collections.abc import Iterator

from lootpath.core.base.translation import tr
from lootpath.core.model.puzzle import Puzzle


def left_out(puzzle: Puzzle) -> Iterator[str]:
    """What every other writer has to say."""
    if puzzle.labels:
        yield tr("this format leaves out the labels")
    if puzzle.notes:
        yield tr("this format leaves out the notes")
    if puzzle.intended:
        yield tr("this format leaves out which findings were dismissed")
