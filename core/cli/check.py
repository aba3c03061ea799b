"""`lootpath-cli check`: try a program against our answers."""

import argparse
import math
import signal
from functools import partial
from pathlib import Path

from lootpath.core.base.errors import LootpathError, Place
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.check.cases import checkable_kinds
from lootpath.core.check.checking import DEFAULT_CASES, DEFAULT_SEED, Outcome, check
from lootpath.core.check.process import Program
from lootpath.core.check.report import report
from lootpath.core.cli.console import DIFFERENCE, SUCCESS, write_line
from lootpath.core.cli.inputs import STANDARD_STREAM
from lootpath.core.cli.progress import run_job
from lootpath.core.formats import write_atomically, write_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s --kind KIND [--cases N] [--seed S] [--time-limit SECONDS] [--out FILE] -- COMMAND..."
    parser.add_argument(
        "--kind", choices=checkable_kinds(), required=True, help=tr("the puzzle that the program solves")
    )
    parser.add_argument("--cases", type=int, default=DEFAULT_CASES, metavar="N", help=tr("how many cases to try"))
    parser.add_argument(
        "--seed", type=int, default=DEFAULT_SEED, metavar="S", help=tr("another seed gives other cases")
    )
    parser.add_argument(
        "--time-limit", type=float, default=Program.time_limit, metavar="SECONDS", help=tr("for each case")
    )
    parser.add_argument("--out", type=Path, metavar="FILE", help=tr("write the smallest failing input here"))


def parse(parser: argparse.ArgumentParser, words: list[str]) -> argparse.Namespace:
    """All that follows the first `--` is the command's, however much it looks like our options."""
    split = words.index("--") if "--" in words else len(words)
    arguments = parser.parse_args(words[:split])
    arguments.program = words[split + 1 :]
    if not arguments.program:
        parser.error(tr("expected the command to check, after --"))
    if arguments.cases < 1 or not 0 < arguments.time_limit < math.inf:
        parser.error(tr("--cases and --time-limit must be above 0"))
    return arguments


def _check(arguments: argparse.Namespace, job: Job) -> tuple[Outcome, str]:
    program = Program(arguments.program, arguments.time_limit)
    outcome = check(program, arguments.kind, arguments.cases, arguments.seed, job)
    return outcome, report(outcome, program, job)


def run(arguments: argparse.Namespace) -> int:
    out: Path | None = arguments.out
    if out and (str(out) == STANDARD_STREAM or out.is_dir() or not out.parent.is_dir()):
        raise LootpathError(tr("cannot write here; expected a file in a folder that exists"), Place(str(out)))
    # The program runs in a session of its own, so a signal that ends this process would not reach it.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    outcome, text = run_job(partial(_check, arguments))
    write_line(text)
    if outcome.failure and out:
        if out.suffix == ".lootpath":
            write_file(outcome.failure.case, out)
        else:
            # As the program was given it, since the order of the dps lines may be what it fails on.
            write_atomically(out, outcome.failure.text.encode())
        write_line("\n" + tr("The input is in {name}.", name=out))
    return DIFFERENCE if outcome.failure else SUCCESS
