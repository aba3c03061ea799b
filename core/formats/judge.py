"""What the kinds' judge formats share: reading, writing, and merging edited text back into a puzzle."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from lootpath.core.base.arrays import U8
from lootpath.core.base.errors import LootpathError, Notice
from lootpath.core.base.job import Job
from lootpath.core.base.limits import MAX_PUZZLES, MAX_SIDE, require_within
from lootpath.core.base.translation import quote, tr
from lootpath.core.formats.annotations import left_out
from lootpath.core.formats.format import Written
from lootpath.core.formats.text.lines import first_lines, is_row, starts_grid, tiles_of
from lootpath.core.formats.text.numbers import Whole
from lootpath.core.formats.text.source import Source
from lootpath.core.formats.text.words import Words
from lootpath.core.model.map.puzzle import OUTSIDE, MapPuzzle
from lootpath.core.model.map.redrawn import with_annotations_of
from lootpath.core.model.puzzle import Puzzle
from lootpath.core.puzzles.kind import kind_named, kind_of

EXTENSIONS = (".txt", ".in")


@dataclass(frozen=True)
class Opening:
    """How a text that starts with a number goes on."""

    first_line_words: int
    header_words: int
    """How many numbers come first, up to three."""
    has_grid: bool
    head: str


def opening(source: Source) -> Opening | None:
    head = source.plain_head
    if not re.match(r"[+-]?[0-9]", head):
        return None
    header = re.match(r"((?:[+-]?[0-9]\S*\s+){0,3}+)(.*)", head)
    assert header is not None
    line = header[2].strip()
    tiles = tiles_of(line)
    has_grid = (
        not tiles[:1].isdigit()
        and 4 * sum(map(str.isdigit, tiles)) < len(tiles)
        and (
            is_row(line)
            or not re.search("[ ,;]", tiles)
            or bool(re.fullmatch(r"[.#*$A-Za-z ]*[.#*$][.#*$A-Za-z ]*", line))
        )
    )
    # A slip in the header leaves the grid where it is.
    has_grid = has_grid or starts_grid(first_lines(source)[1:])
    return Opening(len(head.partition("\n")[0].split()), len(header[1].split()), has_grid, head)


def read_sides(words: Words) -> tuple[int, int]:
    height = words.number(Whole(tr("the number of rows"), 1, MAX_SIDE))
    return height, words.number(Whole(tr("the number of columns"), 1, MAX_SIDE))


def read_to_end(words: Words, read_one: Callable[[Words], Puzzle]) -> list[Puzzle]:
    """Puzzles one after another, each starting on a new line."""
    puzzles = [read_one(words)]
    while following := words.peek():
        if "\n" not in words.source.text[words.end : following.start()] or not following[0].isdigit():
            require_end(words)
        if len(puzzles) == MAX_PUZZLES:
            place = words.source.place(following.start())
            require_within(tr("the number of puzzles"), len(puzzles) + 1, 1, MAX_PUZZLES, place)
        try:
            puzzles.append(read_one(words))
        except LootpathError as error:
            # The likelier cause is often a count that is too low in the puzzle before.
            message = tr(
                "{fault} (the text from line {line} on is left over after puzzle {number}, and was read as another)",
                fault=error.message,
                line=words.source.place(following.start()).line,
                number=len(puzzles),
            )
            raise LootpathError(message, error.place) from None
    return puzzles


def require_end(words: Words) -> None:
    if following := words.peek():
        message = tr("found {text} after the last puzzle; expected the end of the text", text=quote(following[0]))
        raise words.source.error(message, following.start())


def write_each(kind: str, write_one: Callable[[Any, Job], Written], puzzles: Sequence[Puzzle], job: Job) -> Written:
    """Join the puzzles' texts. Where there are several, refusals and notices say which puzzle they are about."""

    def about(number: int, message: str) -> str:
        return tr("puzzle {number}: {message}", number=number, message=message) if len(puzzles) > 1 else message

    texts, notices = [], []
    for number, puzzle in enumerate(puzzles, 1):
        job.report(number - 1)
        if puzzle.kind != kind:
            message = tr(
                "judge text holds one kind of puzzle; this is a {found}, and a {kind} was expected",
                found=kind_of(puzzle).title(),
                kind=kind_named(kind).title(),
            )
            raise LootpathError(about(number, message))
        try:
            written = write_one(puzzle, job)
        except LootpathError as error:
            raise LootpathError(about(number, error.message)) from None
        texts.append(written.text)
        if puzzle.title:
            notices.append(Notice(about(number, tr("judge text leaves out the title"))))
        notices += [Notice(about(number, message)) for message in left_out(puzzle)]
        notices += [Notice(about(number, notice.message)) for notice in written.notices]
    return Written("".join(texts), notices)


def require_plain_rules(puzzle: MapPuzzle) -> None:
    if puzzle.single_use:
        raise LootpathError(tr("judge text cannot hold single-use keys"))
    if puzzle.has_arrows:
        raise LootpathError(tr("judge text cannot hold arrows"))


def grid_text(codes: U8) -> str:
    return "".join(row.tobytes().decode("ascii") + "\n" for row in codes)


def carry_over(old: Puzzle, read: Puzzle) -> Puzzle:
    """Give a puzzle read from edited text what the text cannot hold. Of another kind, only the title and notes."""
    read, format = replace(read, title=old.title, notes=old.notes), kind_of(old).judge_format()
    if old.kind != read.kind:
        return read
    # A map's format puts back the findings about cells, since only it can tell where those are now.
    read = replace(read, intended=tuple(finding for finding in old.intended if not finding.at))
    return format.merge(old, read) if format else read


def with_map_fields_of(old: MapPuzzle, read: MapPuzzle) -> MapPuzzle:
    """`read` with what no judge text says of a map: the thief, labels, findings, and which letters are single-use."""
    single_use = old.single_use and "".join(read.letters_in_use.intersection(old.single_use))
    return with_annotations_of(old, with_thief_of(old, replace(read, single_use=single_use)))


def with_thief_of(old: MapPuzzle, read: MapPuzzle) -> MapPuzzle:
    """`read` with the old `collect`, and with the old `start` unless that player is gone."""
    start = old.start if old.start in (OUTSIDE, *(player.id for player in read.players)) else None
    return replace(read, collect=old.collect, start=start)
