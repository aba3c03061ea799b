"""`lootpath-cli check`: try a program against our answers."""

import argparse
import json
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from lootpath.core.base.errors import LootpathError, Place
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.check.cases import Suite
from lootpath.core.check.checking import Check, Limits
from lootpath.core.check.outcome import Outcome
from lootpath.core.check.report import report, verdict_title
from lootpath.core.check.running.languages import CPP, LANGUAGES, language_of_command, language_of_file
from lootpath.core.check.running.process import Program
from lootpath.core.check.running.toolchains import BuildFailed, MissingCompiler, build, usual_commands
from lootpath.core.check.trial import Verdict
from lootpath.core.cli import checking_options
from lootpath.core.cli.console import DIFFERENCE, SUCCESS, say_on_a_terminal, write_line
from lootpath.core.cli.progress import run_job
from lootpath.core.formats import write_atomically, write_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s --kind KIND [options] (--source FILE | -- COMMAND...)"
    names = ", ".join(language.suffixes[0] for language in LANGUAGES)
    parser.add_argument("--source", type=Path, metavar="FILE", help=tr("build and run this file: {names}", names=names))
    parser.add_argument("--all", action="store_true", help=tr("go on after a failure, and show each different one"))
    parser.add_argument("--json", action="store_true", help=tr("print the outcome as one JSON object"))
    checking_options.add_options(parser, tr("write the smallest failing input here"))


def parse(parser: argparse.ArgumentParser, words: list[str]) -> argparse.Namespace:
    """All that follows the first `--` is the command's, however much it looks like our options."""
    split = words.index("--") if "--" in words else len(words)
    arguments = parser.parse_args(words[:split])
    arguments.program = words[split + 1 :]
    if bool(arguments.program) == bool(arguments.source):
        parser.error(tr("expected either --source FILE, or the command to check after --"))
    checking_options.require_sense(parser, arguments)
    return arguments


def _check(arguments: argparse.Namespace, suite: Suite, limits: Limits, folder: Path, job: Job) -> Outcome:
    if source := arguments.source:
        program, language = build(usual_commands(source, folder), source, job), language_of_file(source) or CPP
    else:
        program, language = Program(arguments.program), language_of_command(arguments.program)
    check, told = Check(program, language, suite, limits, job), False
    for outcome in check.steps(arguments.all):
        if outcome.failures and not told:
            told = True
            verdict, number = verdict_title(outcome.verdict), outcome.first_failed
            say_on_a_terminal(tr("{verdict} in case {number:,}. Looking into it…", verdict=verdict, number=number))
    return check.outcome


def run(arguments: argparse.Namespace) -> int:
    suite, limits = checking_options.prepare(arguments)
    out: Path | None = arguments.out
    if out and arguments.source and out.exists() and arguments.source.exists() and out.samefile(arguments.source):
        raise LootpathError(tr("this is the program's source; expected another file to write to"), Place(str(out)))
    with TemporaryDirectory(prefix="lootpath-build-", ignore_cleanup_errors=True) as folder:
        try:
            outcome = run_job(partial(_check, arguments, suite, limits, Path(folder)))
        except (BuildFailed, MissingCompiler) as error:
            if arguments.json:
                verdict = Verdict.NOT_BUILT if isinstance(error, BuildFailed) else Verdict.NO_COMPILER
                nothing = {"cases": 0, "passed": 0, "slowest_seconds": 0, "peak_memory_mb": 0, "failures": []}
                write_line(json.dumps({"verdict": verdict.value, **nothing, "message": error.message}))
            raise
    write_line(json.dumps(outcome.to_dict()) if arguments.json else report(outcome, arguments.all))
    if outcome.failures and out:
        given = outcome.failures[0].trial.given
        if out.suffix == ".lootpath":
            write_file(given.case, out)
        else:
            # As the program was given it, since the order of the dps lines may be what it fails on.
            write_atomically(out, given.text.encode())
        if not arguments.json:
            write_line("\n" + tr("The input is in {name}.", name=out))
    return DIFFERENCE if outcome.failures else SUCCESS
