"""`lootpath-cli solve`: one line of standard output a puzzle, and nothing else unless explanations are asked for."""

import argparse
import json
from functools import partial

from lootpath.core.base.errors import LootpathError, Notice, Place
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.cli.console import BAD_INPUT, SUCCESS, say, write_line
from lootpath.core.cli.inputs import add_read_options, for_each_file, puzzle_fields, read_input, shown_name
from lootpath.core.puzzles.solving import Result, solve


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help=tr("a puzzle file, or - for standard input"))
    parser.add_argument("--json", action="store_true", help=tr("print a JSON object for each puzzle"))
    parser.add_argument("--no-paths", action="store_true", help=tr("leave paths and routes out of the JSON"))
    parser.add_argument("--explain", action="store_true", help=tr("say why each answer is what it is"))
    going_on = tr("go on after an unfinished puzzle, with - or an error in its place")
    parser.add_argument("--keep-going", action="store_true", help=going_on)
    add_read_options(parser)


def run(arguments: argparse.Namespace) -> int:
    return for_each_file(arguments.files, partial(_print_answers, arguments))


def _print_answers(arguments: argparse.Namespace, name: str, job: Job) -> int:
    """Print a file's answers. An unfinished puzzle ends them or takes a line, so that none is on a wrong line."""
    place, status = Place(shown_name(name)), SUCCESS
    for number, puzzle in enumerate(read_input(name, arguments, job), 1):
        try:
            result = solve(puzzle, job)
            text = _report(result, puzzle_fields(name, number, puzzle), arguments, job)
        except LootpathError as error:
            say(Notice(tr("puzzle {number}: {message}", number=number, message=error.message), place))
            if not arguments.keep_going:
                return BAD_INPUT
            fields = {"kind": puzzle.kind, "answer": None, "error": error.message} | puzzle_fields(name, number, puzzle)
            write_line(json.dumps(fields) if arguments.json else "-")
            status = BAD_INPUT
            continue
        job.check()
        write_line(text)
        for notice in result.notices():
            say(Notice(tr("puzzle {number}: {message}", number=number, message=notice), place))
    return status


def _report(result: Result, source: dict[str, object], arguments: argparse.Namespace, job: Job) -> str:
    sentences = _explanations(result, job) if arguments.explain else []
    if not arguments.json:
        return "\n  ".join([str(result.answer), *sentences])
    fields = result.to_dict(not arguments.no_paths, job) | source
    # The JSON is ASCII, with names escaped, so that it is the same on every console.
    return json.dumps({**fields, "explanations": sentences} if arguments.explain else fields)


def _explanations(result: Result, job: Job) -> list[str]:
    from lootpath.core.explain import Explainer

    return [explanation.sentence for explanation in Explainer(result).overview(job)]
