"""`lootpath-cli convert`: the same puzzles in another format."""

import argparse
import os
from functools import partial

from lootpath.core.base.errors import Notice
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.cli.console import SUCCESS, say, write_bytes
from lootpath.core.cli.inputs import STANDARD_STREAM, add_read_options, numbered, read_named, read_options
from lootpath.core.cli.progress import run_job
from lootpath.core.formats import FORMATS, write_file, write_text
from lootpath.core.formats.files.input_files import only_match


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("input", metavar="IN", help=tr("a puzzle file, or - for standard input"))
    parser.add_argument("output", metavar="OUT", help=tr("the file to write, or - for standard output"))
    writable = [name for name, format in FORMATS.items() if format.writable]
    parser.add_argument("--to", choices=writable, help=tr("write this format instead of the one that OUT's name means"))
    parser.add_argument("--puzzle", type=int, metavar="N", help=tr("write only this puzzle"))
    add_read_options(parser)


def run(arguments: argparse.Namespace) -> int:
    run_job(partial(_convert, arguments))
    return SUCCESS


def _convert(arguments: argparse.Namespace, job: Job) -> None:
    name = only_match(arguments.input)
    loaded = read_named(name, read_options(arguments), job)
    for notice in loaded.notices:
        say(notice)
    puzzles = loaded.puzzles if arguments.puzzle is None else [numbered(loaded.puzzles, arguments.puzzle, name)]
    if arguments.output == STANDARD_STREAM:
        written = write_text(puzzles, arguments.to or "native", job)
        write_bytes(written.text.encode())
        missing = (tr("{name} is written only beside a file", name=each) for each in written.companions)
        notices = [*written.notices, *map(Notice, missing)]
    else:
        # Scripts rely on converting GraphML in place.
        in_place = os.path.realpath(name) == os.path.realpath(arguments.output) and loaded.format != "graphml"
        notices = write_file(puzzles, arguments.output, arguments.to, job, loaded.format if in_place else None)
    for notice in notices:
        say(notice)
