"""A map's tiles alone, a row a line in the native alphabet. The text pane falls back on this."""

import re
from dataclasses import replace

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.limits import MAX_SIDE, require_within
from lootpath.core.base.translation import tr
from lootpath.core.formats.text.source import Source
from lootpath.core.formats.text.words import wrong_width
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.map.redrawn import with_annotations_of, with_markers_of
from lootpath.core.model.map.tiles import FLOOR, SYMBOLS


def write_rows(puzzle: MapPuzzle) -> str:
    return "\n".join(puzzle.rows) + "\n"


def read_rows(text: str, old: MapPuzzle) -> MapPuzzle:
    """`old` with the tiles of the text. Blank lines, and spaces round a row, do not matter."""
    source, rows = Source.of(text).plain, list[str]()
    for line in re.finditer(r"[^ \n].*", source.text):
        row, offset = line[0].rstrip(" "), line.start()
        if rest := row.lstrip(SYMBOLS):
            legend = tr("'.' for floor, '#' for a wall, '$' for a document, a letter, or one of ← ↑ → ↓")
            raise source.unexpected(rest[0], legend, offset + len(row) - len(rest))
        if not rows:
            require_within(tr("the number of columns"), len(row), 1, MAX_SIDE, source.place(offset))
        elif len(row) != (width := len(rows[0])):
            raise source.error(wrong_width(len(row), width), offset + min(len(row), width))
        if len(rows) == MAX_SIDE:
            require_within(tr("the number of rows"), len(rows) + 1, 1, MAX_SIDE, source.place(offset))
        rows.append(row)
    if not rows:
        raise source.cut_short(tr("a row of tiles"))
    tiles = MapPuzzle.from_rows(old.kind, rows).tiles
    if old.marker_cells and FLOOR not in tiles:
        message = tr("there is no floor left for the players and the boss; expected a '.'")
        raise LootpathError(message, source.place(source.start))
    return with_markers_of(old, with_annotations_of(old, replace(old, tiles=tiles)))
