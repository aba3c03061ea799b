"""Formats that only a text's shape tells: a level, a matrix, or roads under a line of counts."""

import re
from string import ascii_letters

from lootpath.core.base.errors import Place
from lootpath.core.base.translation import tr
from lootpath.core.formats.format import AmbiguousFormat
from lootpath.core.formats.levels import cells
from lootpath.core.formats.levels.characters import Outline
from lootpath.core.formats.tables.counted import find_counts
from lootpath.core.formats.tables.matrix import Layout, find_layout
from lootpath.core.formats.tables.rows import first_rows, table_records
from lootpath.core.formats.text.headerless_grid import is_headerless
from lootpath.core.formats.text.lines import is_numbers, tiles_of
from lootpath.core.formats.text.source import Source

_NOT_OWN_TILES = str.maketrans("", "", ".#*$@" + ascii_letters)


def level_format(source: Source) -> str:
    """For a text that is known to be a level."""
    return "cells" if cells.is_in_cells(source) else "level"


def table_format(source: Source) -> str | None:
    """The format of a table that is no plain list of roads. Raises `AmbiguousFormat` if it may be several."""
    options = source.options
    if not (records := table_records(source)):
        return None
    sample = first_rows(records)
    names_columns = bool(options.ends or options.length_column)
    is_level = not names_columns and cells.is_level(records, sample)
    fitting = [level_format(source)] if is_level else []
    if not names_columns and (matrix := find_layout(records, sample)):
        fitting = _with_matrix(fitting, matrix, source)
    if len(fitting) > 1:
        raise AmbiguousFormat(fitting, Place(source.name), tr("this square table has no headings to say what it is"))
    if fitting or not (counts := find_counts(records, sample)):
        return fitting[0] if fitting else None
    if counts.could_be_road:
        cause = tr("the first line may be a road, or may count the regions and the roads")
        raise AmbiguousFormat(["counted", "edges"], source.place(counts.line.offset), cause)
    return "counted"


def _with_matrix(as_level: list[str], matrix: Layout, source: Source) -> list[str]:
    """The readings of a square table. `as_level` has its format as a level, if it looks like one."""
    is_network = source.options.range is not None
    if matrix.names == list(map(str, range(matrix.size))) and not (is_network or matrix.has_empty_diagonal):
        return ["cells", "matrix"]  # pandas numbers the rows and columns of any table
    if as_level and not (matrix.names or matrix.labelled or is_network):
        return as_level + ["matrix"] * matrix.has_empty_diagonal
    if as_level or matrix.is_plain:
        return ["matrix"]
    is_likely = matrix.size > 3 or matrix.labelled or matrix.has_empty_diagonal
    return ["matrix", "edges"] * (is_likely and not source.head.startswith(("%", "#")))


def has_blank_cells(source: Source) -> bool:
    """Whether this is a level with tabs around empty cells, which a reader of words would close up."""
    if not re.search(r"\t *[\t\n]|\n *\t", source.head) or source.head[0].isdigit():
        return False
    records = table_records(source)
    return records is not None and records.delimiter == "\t" and cells.is_level(records, first_rows(records))


def is_drawing(source: Source) -> bool:
    return not cells.is_in_cells(source) and Outline(source).is_grid


def has_rows_in(title: Source, source: Source, has_goal: bool) -> bool:
    """Whether what was taken for a title is the top of a drawing, of which only the last rows are in our alphabet.

    Above rows that have a prize or a boss, only a line of their very width is suspected.
    """
    if not title.text:
        return False
    outline, lines = Outline(source), (line.strip() for line in title.plain_head.split("\n"))
    rows = (line for line in lines if len(set(line)) > 1 and outline.is_row(line))
    return outline.is_grid and any(
        row.count(outline.commonest) > 1 and (len(row) == outline.width or not has_goal) for row in rows
    )


def is_own_with_a_slip(source: Source) -> bool:
    """Whether a text that Lootpath's own readers refuse is still theirs, so that their error is the one to show."""
    if re.search(r'(?m)^ *[a-z] +[0-9]+ *$|\A\{\s*"', source.plain_head):  # a raid's dps, or JSON
        return True
    outline = Outline(source)
    rows = [row.strip() for row in outline.rows]
    is_spaced = 2 * sum(row != tiles_of(row) for row in rows) > len(rows)
    tiles = "".join(map(tiles_of, rows) if is_spaced else rows)
    foreign = len(tiles.translate(_NOT_OWN_TILES)) + min(tiles.count("#"), tiles.count("*"))
    numbers = [line for line in outline.lines if is_numbers(line) and (" " in line or not outline.is_row(line))]
    has_header = len(numbers) > 1 or any(len(line.split()) > 2 for line in numbers)
    if has_header and not is_headerless(source):
        return not outline.is_grid or (4 * foreign <= len(tiles) and ("$" in tiles or "#" not in tiles))
    has_blank_floor = "@" in tiles and " " in tiles and "." not in tiles
    has_own_marks = "$" in tiles or 0 < tiles.count("@") < 3 or set(re.findall("[A-Z]", tiles)) == {"X", "B"}
    return has_own_marks and not has_blank_floor and foreign <= max(2, len(tiles) // 100)
