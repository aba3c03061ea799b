"""Checking a program: how soon a wrong one has its verdict, and what a whole check adds to a right one's own time."""

import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from baselines.turns import in_turns
from harness import Row

from lootpath.core.base.job import Job
from lootpath.core.check.cases import Suite, checkable_kinds
from lootpath.core.check.checking import Check, Limits
from lootpath.core.check.running.languages import CPP
from lootpath.core.check.running.process import Program
from lootpath.core.check.running.toolchains import build, usual_commands


def _built(kind, suffix, folder):
    (folder := Path(folder, kind + suffix)).mkdir()
    text = (Path(__file__).parent / "baselines" / f"student{suffix}").read_text()
    (source := folder / f"student{suffix}").write_text(text.replace("KIND()", f"{kind}()"))
    build(commands := usual_commands(source, folder), source, Job())
    return source, commands.run


def _first_verdict(kind, command):
    """In a new process, so that nothing has been loaded or worked out before."""
    return float(subprocess.check_output([sys.executable, __file__, kind, *command]))


def _bare(command, inputs):
    for path, expected in inputs:
        with path.open() as given:
            assert tuple(subprocess.check_output(command, stdin=given, text=True).split()) == expected


def run():
    with tempfile.TemporaryDirectory() as folder:
        for kind in checkable_kinds():
            seconds = _first_verdict(kind, _built(kind, ".cpp", folder)[1])
            yield Row(f"First verdict on a wrong C++ {kind}, from its build", seconds, "the allowance", 2, at_most=1)
        for kind in checkable_kinds():
            source, command = _built(kind, ".java", folder)
            inputs = []
            for number, given in enumerate(Suite(kind)):
                inputs.append((source.with_name(f"{number}.txt"), given.expected))
                inputs[-1][0].write_text(given.text)
            whole = [sys.executable, "-m", "lootpath.core.cli", "check", "--kind", kind, "--all", "--source", source]
            (ours, _), (theirs, _) = in_turns(
                2, partial(subprocess.check_output, whole), partial(_bare, command, inputs)
            )
            work = f"`check --source` of a right Java {kind}, with start-up and build"
            yield Row(work, ours, "its bare runs on ready files", theirs, at_most=1.5)


if __name__ == "__main__":
    started = time.perf_counter()
    steps = Check(Program(sys.argv[2:]), CPP, Suite(sys.argv[1]), Limits(), Job()).steps(go_on=True)
    next(outcome for outcome in steps if outcome.failures)
    print(time.perf_counter() - started)
