"""Puts puzzles in order by their answer or by one of the review's measures."""

from collections.abc import Sequence
from contextlib import suppress

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Batch, Job
from lootpath.core.base.translation import tr
from lootpath.core.model.puzzle import Puzzle
from lootpath.core.puzzles.solving import solve
from lootpath.core.reviewing.review import Reviewer

ANSWER = "answer"


def measure_captions() -> dict[str, str]:
    """What puzzles can be ranked by. Apart from the answer, each is a field of the review's `measures`."""
    return {
        "par": tr("Par (shortest walk)"),
        ANSWER: tr("Answer"),
        "backtracking": tr("Backtracking"),
        "choices": tr("Choices that matter"),
        "fatal_choices": tr("Choices that can be fatal"),
        "spread": tr("Spread of arrivals"),
        "lead": tr("Lead of the best landing"),
    }


def value_of(puzzle: Puzzle, measure: str, job: Job) -> float | None:
    """The best found, if it is not proven. None if the puzzle is unfinished, or the measure does not apply to it."""
    with suppress(LootpathError):
        result = solve(puzzle, job)
        if measure == ANSWER:
            return result.answer
        reviewer = Reviewer(puzzle, result)
        reviewer.findings(job)
        for each in reviewer.measures(job):
            if isinstance(value := each.fields.get(measure), int | float):
                return value
    return None


def values_of(puzzles: Sequence[Puzzle], measure: str, batch: Batch) -> list[float | None]:
    values = []
    for puzzle in puzzles:
        batch.check()
        batch.stage = tr("{number:,} of {count:,}", number=batch.finished + 1, count=batch.count)
        values.append(value_of(puzzle, measure, batch))
        batch.finished += 1
    return values


def ranked(values: Sequence[float | None], highest_first: bool) -> list[int]:
    """The indices of the values in order. Equal ones keep theirs, and either way the missing ones go last."""
    known = {index: value for index, value in enumerate(values) if value is not None}
    missing = [index for index in range(len(values)) if index not in known]
    return sorted(known, key=known.__getitem__, reverse=highest_first) + missing
