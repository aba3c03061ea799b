"""What must hold for any input whatever."""

from contextlib import suppress
from dataclasses import replace

from lootpath.core import solve
from lootpath.core.base.errors import LootpathError
from lootpath.core.formats import NeedsLegend, ReadOptions, read_bytes, read_text, write_text
from lootpath.core.formats.levels.legend import proposed_legend


def _read(data, options):
    """A level that needs a legend is read again with the one that the window would propose."""
    try:
        return read_bytes(data, "damaged", options).puzzles
    except NeedsLegend as asked:
        tiles = proposed_legend(asked.file, asked.file.entries(asked.file.levels), {})
    return read_bytes(data, "damaged", replace(options, tiles=tiles)).puzzles


def puzzles_in(data, format):
    """The puzzles that load, checked to save and to solve; none if the input is refused. Anything else is raised."""
    try:
        puzzles = _read(data, ReadOptions(format, range=2_000_000))
    except LootpathError as error:
        assert str(error).startswith("damaged")
        return []
    assert read_text(write_text(puzzles, "native").text).puzzles == puzzles
    for puzzle in puzzles:
        with suppress(LootpathError):
            assert solve(puzzle).answer >= 0
    return puzzles
