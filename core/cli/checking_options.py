"""What `check` and `grade` share: their options, and ending the program when they are ended."""

import argparse
import math
import signal
from pathlib import Path

from lootpath.core.base.errors import LootpathError, Place
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.check.cases import DEFAULT_CASES, DEFAULT_SEED, Suite, checkable_kinds
from lootpath.core.check.checking import Limits
from lootpath.core.check.samples import sample_sentences
from lootpath.core.cli.console import say
from lootpath.core.cli.inputs import STANDARD_STREAM
from lootpath.core.formats import read_file
from lootpath.core.formats.format import Sample


def add_options(parser: argparse.ArgumentParser, about_out: str) -> None:
    add = parser.add_argument
    add("--kind", choices=checkable_kinds(), required=True, help=tr("the puzzle that the program solves"))
    add("--cases", type=int, default=DEFAULT_CASES, metavar="N", help=tr("how many cases to try"))
    add("--seed", type=int, default=DEFAULT_SEED, metavar="S", help=tr("another seed gives other cases"))
    add("--time-limit", type=float, metavar="SECONDS", help=tr("for each case"))
    add("--memory-limit", type=float, metavar="MB", help=tr("for each case"))
    add("--judge", action="store_true", help=tr("hold the program to the judge's time and memory for its language"))
    add("--samples", type=Path, metavar="FILE", help=tr("a saved problem page, whose samples are tried first"))
    add("--out", type=Path, metavar="FILE", help=about_out)


def require_sense(parser: argparse.ArgumentParser, arguments: argparse.Namespace) -> None:
    limits = (limit for limit in (arguments.time_limit, arguments.memory_limit) if limit is not None)
    if arguments.cases < 1 or not all(0 < limit < math.inf for limit in limits):
        parser.error(tr("--cases, --time-limit and --memory-limit must be above 0"))


def prepare(arguments: argparse.Namespace) -> tuple[Suite, Limits]:
    out: Path | None = arguments.out
    if out and (str(out) == STANDARD_STREAM or out.is_dir() or not out.parent.is_dir()):
        raise LootpathError(tr("cannot write here; expected a file in a folder that exists"), Place(str(out)))
    # The program runs in a session of its own, so a signal that ends this process would not reach it.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    samples = _samples(arguments.samples) if arguments.samples else []
    suite = Suite(arguments.kind, arguments.cases, arguments.seed, samples)
    if len(suite.samples) < len(samples):
        message = tr("found a sample that the judge could not give for this puzzle; expected only such as it could")
        raise LootpathError(message, Place(str(arguments.samples)))
    for line in sample_sentences(samples, Job()):
        say(line)
    return suite, Limits(arguments.time_limit, arguments.memory_limit, arguments.judge)


def _samples(path: Path) -> list[Sample]:
    loaded = read_file(path)
    return list(loaded.samples) or [Sample(tuple(loaded.puzzles), "", ())]
