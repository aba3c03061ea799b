"""`lootpath-cli review`: what is wrong with each puzzle, and an exit status for a game's CI to act on."""

import argparse
import json
from collections.abc import Iterator
from functools import partial

from lootpath.core.base.job import Job
from lootpath.core.base.translation import quote, tr, undirected
from lootpath.core.cli.console import DIFFERENCE, SUCCESS, write_line
from lootpath.core.cli.inputs import add_read_options, for_each_file, puzzle_fields, read_input, shown_name
from lootpath.core.reviewing.findings import LEVELS, Review
from lootpath.core.reviewing.review import review_puzzle


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="+", metavar="FILE", help=tr("a puzzle file, or - for standard input"))
    add("--json", action="store_true", help=tr("print a JSON object for each puzzle"))
    add("--strict", action="store_true", help=tr("fail on a warning too"))
    allow = tr("make findings with this code only notes; one of {codes}", codes=", ".join(LEVELS))
    add("--allow", action="append", default=[], choices=list(LEVELS), metavar="CODE", help=allow)
    add_read_options(parser)


def run(arguments: argparse.Namespace) -> int:
    return for_each_file(arguments.files, partial(_print_reviews, arguments))


def _print_reviews(arguments: argparse.Namespace, name: str, job: Job) -> int:
    status, failing = SUCCESS, ("error", "warning") if arguments.strict else ("error",)
    for number, puzzle in enumerate(read_input(name, arguments, job), 1):
        review = review_puzzle(puzzle, job).allowing(arguments.allow)
        if arguments.json:
            write_line(json.dumps(puzzle_fields(name, number, puzzle) | review.to_dict()))
        else:
            heading = tr("{file}: puzzle {number}", file=undirected(shown_name(name)), number=number)
            write_line("\n  ".join([f"{heading} {quote(puzzle.title)}" if puzzle.title else heading, *_lines(review)]))
        if any(finding.level in failing for finding in review.findings):
            status = DIFFERENCE
    return status


def _lines(review: Review) -> Iterator[str]:
    for finding in review.findings:
        yield f"{finding.level}: {finding.message} [{finding.code}]"
    yield from filter(None, [review.verdict])
    for measure in review.measures:
        yield f"{measure.caption}: {measure.text}"
        yield from (f"  {mend.text}" for mend in measure.mends)
