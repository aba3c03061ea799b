"""`lootpath-cli grade`: check every program in a folder."""

import argparse
from pathlib import Path

from lootpath.core.base.errors import LootpathError, Place
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.check.grading import Gradebook, programs_in, rights_warning
from lootpath.core.check.report import verdict_title
from lootpath.core.check.running.endings import harmless
from lootpath.core.check.running.languages import language_of_file
from lootpath.core.cli import checking_options
from lootpath.core.cli.console import SUCCESS, say, write_bytes, write_line
from lootpath.core.cli.progress import run_job
from lootpath.core.formats import write_atomically


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help=tr("each source file in it is one program"))
    checking_options.add_options(parser, tr("write the table here as CSV, and not to standard output"))


def parse(parser: argparse.ArgumentParser, words: list[str]) -> argparse.Namespace:
    arguments = parser.parse_args(words)
    checking_options.require_sense(parser, arguments)
    return arguments


def run(arguments: argparse.Namespace) -> int:
    out: Path | None = arguments.out
    if out and language_of_file(out):
        raise LootpathError(tr("this is the name of a program; expected one such as grades.csv"), Place(str(out)))
    suite, limits = checking_options.prepare(arguments)
    programs = programs_in(arguments.folder)
    say(rights_warning(len(programs)))
    book, tell = Gradebook(suite), write_line if out else say

    def work(job: Job) -> None:
        for grade in book.fill(arguments.folder, programs, limits, job):
            told = {"verdict": verdict_title(grade.verdict), "passed": grade.passed(), "cases": len(suite)}
            line = tr("{program}: {verdict}, {passed:,} of {cases:,}.", program=grade.program, **told)
            tell(harmless(f"{line} {grade.cause or grade.note}".strip()))

    try:
        run_job(work)
    finally:
        # A class takes minutes, so an interruption keeps the rows so far, though never in place of an earlier table.
        if out and book.grades and (len(book.grades) == len(programs) or not out.exists()):
            write_atomically(out, book.csv())
    if not out:
        write_bytes(book.csv())
    return SUCCESS
