"""Checking every program in a folder, and the table of their results."""

import csv
import io
import os
import re
import shutil
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from lootpath.core.base.errors import LootpathError, Place, system_reason
from lootpath.core.base.job import Job
from lootpath.core.base.spreadsheet import guarded
from lootpath.core.base.translation import sentence, tr, trn
from lootpath.core.check.cases import Suite
from lootpath.core.check.checker import Group
from lootpath.core.check.checking import Check, Limits
from lootpath.core.check.outcome import Outcome
from lootpath.core.check.report import slow_sentence, verdict_sentence
from lootpath.core.check.running.endings import harmless
from lootpath.core.check.running.languages import LANGUAGES, language_of_file
from lootpath.core.check.running.toolchains import BuildFailed, MissingCompiler, build, usual_commands
from lootpath.core.check.trial import Verdict

_NOT_HANDED_IN = ("__pycache__", "node_modules", "site-packages", "venv", "__MACOSX")
_OTHER_LANGUAGES = (".cs", ".go", ".hs", ".ipynb", ".lua", ".pas", ".php", ".pl", ".rb", ".scala", ".swift", ".ts")
"""Such a file gets a row that says so, or its author would be missed."""


@dataclass(frozen=True)
class Grade:
    program: str
    """Its path within the folder."""
    verdict: Verdict
    outcome: Outcome | None = None
    """None if it was never run."""
    note: str = ""

    @property
    def cause(self) -> str:
        return " ".join(cause.describe() for cause in self.outcome.causes) if self.outcome else ""

    def passed(self, group: Group | None = None) -> int:
        tallies = self.outcome.tallies if self.outcome else ()
        return sum(tally.passed for tally in tallies if group in (None, tally.group))


def rights_warning(count: int) -> str:
    return trn(
        "The program will run with your rights: it can read, change and send your files. Go on only if you trust it.",
        "These {count} programs will run with your rights: they can read, change and send your files. "
        "Go on only if you trust them.",
        count,
    )


def _is_program(path: Path) -> bool:
    return not path.name.startswith(".") and bool(language_of_file(path) or path.suffix.lower() in _OTHER_LANGUAGES)


def programs_in(folder: Path) -> list[Path]:
    """Each source file, in sub-folders too."""

    def refuse(error: OSError) -> None:
        raise LootpathError(tr("cannot read this folder: {reason}", reason=system_reason(error)), Place(error.filename))

    found = []
    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = [name for name in folders if not name.startswith(".") and name not in _NOT_HANDED_IN]
        found += [Path(parent, name) for name in names if _is_program(Path(name))]
    if not found:
        suffixes = ", ".join(language.suffixes[0] for language in LANGUAGES)
        raise LootpathError(
            tr("there is no program here; expected files such as {names}", names=suffixes), Place(str(folder))
        )
    return sorted(found, key=lambda path: path.as_posix().casefold())


def grade(source: Path, name: str, suite: Suite, limits: Limits, job: Job) -> Grade:
    """The program is alone in a folder, as at the judge. Otherwise one student's `queue.py` could break another's."""
    if not (language := language_of_file(source)):
        return Grade(name, Verdict.NO_COMPILER, note=tr("Lootpath cannot build a {suffix} file.", suffix=source.suffix))
    with TemporaryDirectory(prefix="lootpath-grade-", ignore_cleanup_errors=True) as made:
        folder = Path(made)
        try:
            (alone := folder / "source").mkdir()
            copy = Path(shutil.copyfile(source, alone / f"Main{source.suffix}"))
            program = build(usual_commands(copy, folder), copy, job)
            outcome = Check(program, language, suite, limits, job).brief()
        except MissingCompiler as error:
            return Grade(name, Verdict.NO_COMPILER, note=error.message)
        except BuildFailed as error:
            return Grade(name, Verdict.NOT_BUILT, note=_first_error(error.message).replace(copy.name, source.name))
        except (LootpathError, OSError) as error:
            reason = error.message if isinstance(error, LootpathError) else system_reason(error)
            return Grade(name, Verdict.NOT_BUILT, note=sentence(reason))
    note = slow_sentence(outcome)
    if outcome.failures and not note:
        trial = outcome.failures[0].trial
        said = harmless(trial.run.errors) if trial.verdict is Verdict.CRASHED else ""
        exceptions = [line.strip() for line in said.splitlines() if re.search("Error|Exception|panicked", line)]
        note = " ".join([verdict_sentence(trial), *(line[:300] for line in exceptions[-1:])])
    return Grade(name, outcome.verdict, outcome, note)


def _first_error(messages: str) -> str:
    lines = [line.strip() for line in messages.splitlines() if line.strip()]
    return next((line for line in lines[1:] if "error" in line.lower()), lines[-1])[:300]


class Gradebook:
    def __init__(self, suite: Suite) -> None:
        self.suite = suite
        self.grades: list[Grade] = []
        groups = [given.group for given in suite]
        self.group_sizes = {group: groups.count(group) for group in suite.groups if group in groups}

    def fill(self, folder: Path, programs: Sequence[Path], limits: Limits, job: Job) -> Iterator[Grade]:
        """Grade the programs one after another, since two at once would spoil each other's times."""
        for source in programs:
            self.grades.append(grade(source, source.relative_to(folder).as_posix(), self.suite, limits, job))
            yield self.grades[-1]

    def csv(self) -> bytes:
        """A group's cell is a plain number, because a spreadsheet would take 3/12 for a date."""
        text = io.StringIO()
        writer = csv.writer(text)
        groups = [f"{group.name} (of {size})" for group, size in self.group_sizes.items()]
        measures = ["slowest_seconds", "peak_memory_mb"]
        writer.writerow(["program", "verdict", "passed", "cases", *groups, *measures, "cause", "note"])
        for each in self.grades:
            used = [f"{each.outcome.slowest:.3f}", f"{each.outcome.peak_megabytes:.1f}"] if each.outcome else ["", ""]
            counts = [each.passed(), len(self.suite), *map(each.passed, self.group_sizes)]
            writer.writerow([guarded(each.program), each.verdict.value, *counts, *used, each.cause, guarded(each.note)])
        # Excel needs the mark to read other scripts, and a script that reads plain English is better off without it.
        return text.getvalue().encode("utf-8" if text.getvalue().isascii() else "utf-8-sig", "replace")
