"""What a line looks like: numbers, a row of a grid, or prose. This is how a title is told from the puzzle under it."""

import re

from lootpath.core.formats.text.source import Source

LIST_START = re.compile(r"\s*(?:\w+ *= *)?\[\s*")
SPACED_ROW = re.compile(r"[^ \n](?: ++[^ \n]){1,9999}+(?= *$)", re.MULTILINE)

_NUMBER = re.compile(r"[+-]?[0-9]+(?:[.,;][0-9]+)*(?:[eE][+-]?[0-9]+)?[,;]?")
_PROSE = re.compile(r"[a-z]{3}|[^\W\x00-\x7f]")
_STRUCTURED = re.compile(r"""\{|(?:\w+ *= *)?\[ *(?:["'{\[]|$)""")
_PROBLEM_NUMBERS = ("20005", "9328", "14938")


def first_lines(source: Source) -> list[str]:
    """The first lines that are not blank, without their indentation."""
    return [line for line in map(str.strip, source.plain_head.split("\n")) if line]


def tiles_of(line: str) -> str:
    return line.replace(" ", "") if SPACED_ROW.match(line) else line


def is_numbers(line: str) -> bool:
    """Whether a line is mostly numbers. One with a slip still counts, so that it is refused and not skipped."""
    words = line.split()
    numbers = [bool(_NUMBER.fullmatch(word)) for word in words]
    if numbers and numbers[0] and 2 * sum(numbers) > len(words):
        return True
    return sum(numbers) > 1 and not _PROSE.search(line)


def is_row(line: str, following: str = "") -> bool:
    """Whether a line is a row of a grid. One that could be a word is a row only if the `following` is as wide."""
    tiles = tiles_of(line)
    marks = sum(map(tiles.count, ".#*$@"))
    if not marks:
        return bool(re.fullmatch(r"[a-zB]?(?:X+[a-zB]?)+", tiles))
    if " " in tiles:
        return 2 * marks > len(tiles) and not _PROSE.search(tiles)
    if 2 * marks > len(tiles) or (len(tiles) == len(tiles_of(following)) and not re.search("[0-9,;]", tiles)):
        return True
    return not _PROSE.search(tiles) and not re.search("[0-9,;]", tiles)


def starts_grid(lines: list[str]) -> bool:
    """Whether the first of these lines is the top of a grid, and not a rule above a title or a comment."""
    first, second, third = (*lines[:3], "", "", "")[:3]
    if first.startswith("# ") and re.search("[0-9]", next((line for line in lines if line[0] != "#"), "")):
        return False  # a comment such as `# u v w` above numbers
    if is_row(first, second):
        is_rule = len(set(first)) == 1 and not is_row(second, third)
        return not (is_rule and (" " in tiles_of(second) or second.isdigit()) and third)
    tiles = tiles_of(first)
    if not (tiles.isascii() and tiles.isalpha()):
        return False
    if len(tiles) != len(tiles_of(second)):
        return is_row(second, third) and not _PROSE.search(tiles) and not tiles.isupper()
    return starts_grid(lines[1:50])


def title_length(source: Source) -> int | None:
    """How many lines stand above the puzzle, blank ones aside. None if no puzzle starts near the top."""
    lines = first_lines(source)
    for index, line in enumerate(lines[:200]):
        if len(set(line)) == 1 and not line.isalnum() and lines[:index].count(line) == 1:
            continue  # the rule under a title that has one above it
        if _STRUCTURED.match(line) or starts_grid(lines[index : index + 50]):
            return index
        if is_numbers(line) and not _is_problem_number(line, lines[index + 1 : index + 3]):
            return index
    return None


def after_title(source: Source) -> tuple[Source, Source]:
    """The title, which is empty if there is none, and the rest."""
    if not (count := title_length(source)):
        return source.part(0, 0), source
    plain = source.plain
    ends = [line.end() for line in re.finditer(r"\S.*\n?", plain.head)]
    end = plain.start + ends[count - 1]
    if plain is not source:
        end = source.offset_of_plain(end)
    return source.part(0, end), source.part(end, len(source.text))


def _is_problem_number(line: str, following: list[str]) -> bool:
    if not re.fullmatch("[0-9]{4,}", line) or len(following) < 2:
        return False
    return line in _PROBLEM_NUMBERS or bool(_PROSE.search(following[0]) and not starts_grid(following))
