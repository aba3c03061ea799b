"""The reading options and the file names that commands share."""

import argparse
import sys
from collections.abc import Callable, Iterable
from functools import partial

from lootpath.core.base.errors import LootpathError, Place
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.cli.console import BAD_INPUT, say
from lootpath.core.cli.progress import run_job
from lootpath.core.formats import FORMATS, Loaded, ReadOptions, read_file, read_stream
from lootpath.core.formats.files.input_files import matching_files, only_match
from lootpath.core.formats.levels.meanings import parse_letters, parse_tile
from lootpath.core.formats.text.source import both_ends
from lootpath.core.model.network.lengths import parse_length
from lootpath.core.model.puzzle import Puzzle

STANDARD_STREAM = "-"


def _checked(parse: Callable[[str], object]) -> Callable[[str], object]:
    def run(text: str) -> object:
        try:
            return parse(text)
        except LootpathError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return run


def add_read_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--format", choices=list(FORMATS), help=tr("read this format instead of recognising it"))
    parser.add_argument("--encoding", help=tr("read this text encoding instead of recognising it"))
    parser.add_argument(
        "--range",
        type=_checked(parse_length),
        help=tr("the range of a drop, for files that have none or instead of theirs"),
    )
    parser.add_argument("--length-column", metavar="COLUMN", help=tr("the name or number of the column of lengths"))
    parser.add_argument(
        "--items", type=_checked(only_match), metavar="FILE", help=tr("a table of regions and their items")
    )
    add = parser.add_argument
    add("--from-column", metavar="COLUMN", help=tr("the column of the regions where roads start"))
    add("--to-column", metavar="COLUMN", help=tr("the column of the regions where roads end"))
    meanings = tr("what a level's symbol means, such as '#=wall', S=player, E=boss, k=key:a or other=floor")
    add("--tile", action="append", default=[], type=_checked(parse_tile), metavar="SYMBOL=MEANING", help=meanings)
    add("--layer", action="append", default=[], metavar="NAME", help=tr("read only this layer or sheet"))
    add("--single-use", default="", metavar="LETTERS", help=tr("a level's keys that open one door each"))


def read_options(arguments: argparse.Namespace) -> ReadOptions:
    common = arguments.format, arguments.encoding, arguments.range, arguments.length_column, arguments.items
    ends = both_ends(arguments.from_column, arguments.to_column)
    return ReadOptions(*common, ends, dict(arguments.tile), tuple(arguments.layer), parse_letters(arguments.single_use))


def shown_name(name: str) -> str:
    return "<stdin>" if name == STANDARD_STREAM else name


def read_named(name: str, options: ReadOptions, job: Job | None = None) -> Loaded:
    """A file, or standard input."""
    if name != STANDARD_STREAM:
        return read_file(name, options, job)
    if not sys.stdin:
        raise LootpathError(tr("standard input is closed; expected a puzzle"), Place(shown_name(name)))
    return read_stream(sys.stdin.buffer, shown_name(name), options, job)


def read_input(name: str, arguments: argparse.Namespace, job: Job | None = None) -> list[Puzzle]:
    """The puzzles of a file or of standard input. Whatever was assumed is said on standard error."""
    loaded = read_named(name, read_options(arguments), job)
    for notice in loaded.notices:
        say(notice)
    return loaded.puzzles


def numbered(puzzles: list[Puzzle], number: int, name: str) -> Puzzle:
    if not 1 <= number <= len(puzzles):
        message = tr("there is no puzzle {number}; expected 1 to {count}", number=number, count=len(puzzles))
        raise LootpathError(message, Place(shown_name(name)))
    return puzzles[number - 1]


def for_each_file(patterns: Iterable[str], work: Callable[[str, Job], int]) -> int:
    """Run `work` on every file that matches, going on past those that fail. Returns the worst status."""

    def status_of(run: Callable[[], int]) -> int:
        try:
            return run()
        except LootpathError as error:
            say(error)
            return BAD_INPUT

    def on_matches(pattern: str) -> int:
        return max(status_of(partial(run_job, partial(work, name))) for name in matching_files(pattern))

    return max(status_of(partial(on_matches, pattern)) for pattern in patterns)


def puzzle_fields(name: str, number: int, puzzle: Puzzle) -> dict[str, object]:
    """The fields that say which puzzle a line of JSON is about."""
    return {"file": shown_name(name), "index": number, "title": puzzle.title}
