"""The steps of recognition that may take a text for another tool's."""

import re

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.translation import tr
from lootpath.core.formats.detect import shapes, unread
from lootpath.core.formats.format import CERTAIN, PLAIN, Format
from lootpath.core.formats.levels.maze import has_goal, has_only_idle_letters
from lootpath.core.formats.registry import FORMATS
from lootpath.core.formats.tables import edges
from lootpath.core.formats.tables.rows import table_records
from lootpath.core.formats.text.headerless_grid import is_headerless
from lootpath.core.formats.text.source import Source
from lootpath.core.model.puzzle import Puzzle


def settled_format(source: Source, by_extension: Format | None) -> Format | None:
    """The format that a legend, the extension or blank cells settle, before our own readers are tried."""
    unread.refuse_unread_text(source)
    if source.options.is_level and not re.match(r'\{\s*"', source.head):
        return FORMATS[shapes.level_format(source)]
    if by_extension and by_extension.read is edges.read_edges:
        if not table_records(source) and shapes.is_drawing(source):
            return None  # a grid's rows as the one column of a table
        return FORMATS[shapes.table_format(source) or by_extension.name]
    return by_extension or (FORMATS["cells"] if shapes.has_blank_cells(source) else None)


def likelier_format(puzzle: Puzzle, title: Source, body: Source, source: Source) -> Format | None:
    """For a text that reads as ours only with its top skipped, or with no header: what else it plainly is."""
    unread.refuse_unread_text(source)
    if is_headerless(body) and (has_only_idle_letters(puzzle) or shapes.has_rows_in(title, source, has_goal(puzzle))):
        return FORMATS[shapes.level_format(source)]
    return None


def format_by_shape(source: Source, certain: list[Format], resembles_ours: bool) -> Format | None:
    """For a text that our own readers refuse. `certain` has the formats whose header it has."""
    unread.refuse_unread_text(source)
    if certain not in ([], [edges.FORMAT]) or (resembles_ours and shapes.is_own_with_a_slip(source)):
        return None
    name = shapes.table_format(source) or ("level" if not certain and shapes.is_drawing(source) else None)
    return FORMATS[name] if name else None


def with_warning(fault: LootpathError, confidence: int, source: Source, body: Source) -> LootpathError:
    """The fault, with a word of warning where the text may never have been meant as the format that found it."""
    if type(fault) is not LootpathError or confidence >= CERTAIN:
        return fault
    is_grid = is_headerless(body)
    if confidence < PLAIN - 1 or (is_grid and not shapes.is_own_with_a_slip(source)):
        message = tr("this fits no format that Lootpath reads; in the likeliest, {fault}", fault=fault.message)
    elif is_grid:
        message = tr(
            "{fault} (a level in another alphabet needs a legend: --tile, or File > Import)", fault=fault.message
        )
    else:
        return fault
    return LootpathError(message, fault.place)
