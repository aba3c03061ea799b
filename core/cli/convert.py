"""`lootpath-cli convert`: the same puzzles in another format."""

import argparse
from functools import partial

from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.cli.console import SUCCESS, say, write_bytes
from lootpath.core.cli.inputs import STANDARD_STREAM, add_read_options, read_input
from lootpath.core.cli.progress import run_job
from lootpath.core.formats import FORMATS, write_file, write_text
from lootpath.core.formats.files.input_files import only_match


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("input", metavar="IN", help=tr("a puzzle file, or - for standard input"))
    parser.add_argument("output", metavar="OUT", help=tr("the file to write, or - for standard output"))
    writable = [name for name, format in FORMATS.items() if format.writable]
    parser.add_argument("--to", choices=writable, help=tr("write this format instead of the one that OUT's name means"))
    add_read_options(parser)


def run(arguments: argparse.Namespace) -> int:
    run_job(partial(_convert, arguments))
    return SUCCESS


def _convert(arguments: argparse.Namespace, job: Job) -> None:
    puzzles = read_input(only_match(arguments.input), arguments, job)
    if arguments.output == STANDARD_STREAM:
        written = write_text(puzzles, arguments.to or "native", job)
        write_bytes(written.text.encode())
        notices = written.notices
    else:
        notices = write_file(puzzles, arguments.output, arguments.to, job)
    for notice in notices:
        say(notice)
