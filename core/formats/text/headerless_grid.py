"""A grid with no header. Its tiles say which alphabet it is in, and its lines say how large it is."""

import re
from collections.abc import Callable

from lootpath.core.base.limits import MAX_SIDE, require_within, too_many
from lootpath.core.base.translation import tr
from lootpath.core.formats.text.lines import first_lines, starts_grid, tiles_of
from lootpath.core.formats.text.source import Source
from lootpath.core.formats.text.words import Grid, Words


def is_headerless(source: Source) -> bool:
    return starts_grid(first_lines(source))


def possible_walls(source: Source) -> str:
    """The characters that could be a headerless grid's wall, which tell its format. Of two, the commoner wins."""
    if not is_headerless(source):
        return ""
    # A grid of the largest size, with a space after each tile, ends within this.
    text = source.plain.text[: 2 * MAX_SIDE * (MAX_SIDE + 1)]
    if "@" in text or ("#" in text and text.count("#") >= text.count("*")):
        return "#"
    if re.search(r"^ *[a-z] +[0-9]", text[-1000:], re.MULTILINE):
        return "X"
    if "*" in text or "$" in text:
        return "*"
    if "X" in text:
        return "X"
    return "X*" if "B" in text else "*"


def read_grid(words: Words, alphabet: str, legend: str, is_past: Callable[[str, int], bool]) -> Grid:
    """Rows up to the end of the text, or up to a line that `is_past` the grid, given the grid's width."""
    text = words.source.text
    height = width = 0
    line = words.line_after(words.end)
    while line and not (height and is_past(line[0].strip(), width)):
        if not height:
            width = len(tiles_of(line[0].strip()))
            if width > MAX_SIDE:
                raise too_many(tr("the number of columns"), MAX_SIDE, words.source.place(line.start()))
        height += 1
        if height > MAX_SIDE:
            require_within(tr("the number of rows"), height, 1, MAX_SIDE, words.source.place(line.start()))
        if " " in tiles_of(line[0].strip()):
            raise words.source.unexpected(" ", legend, text.index(" ", line.start()))
        line = words.line_after(line.end())
    return words.grid(max(height, 1), width, alphabet, legend)
