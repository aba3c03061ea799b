"""What must hold for any input whatever."""

from contextlib import suppress

from lootpath.core import solve
from lootpath.core.base.errors import LootpathError
from lootpath.core.formats import ReadOptions, read_bytes, read_text, write_text


def puzzles_in(data, format):
    """The puzzles that load, checked to save and to solve; none if the input is refused. Anything else is raised."""
    try:
        puzzles = read_bytes(data, "damaged", ReadOptions(format, range=2_000_000)).puzzles
    except LootpathError as error:
        assert str(error).startswith("damaged")
        return []
    assert read_text(write_text(puzzles, "native").text).puzzles == puzzles
    for puzzle in puzzles:
        with suppress(LootpathError):
            assert solve(puzzle).answer >= 0
    return puzzles
