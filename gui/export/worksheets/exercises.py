"""All that takes time to work out for a worksheet. It makes only plain values, so a worker thread can do it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.limits import MAX_COORDINATE
from lootpath.core.base.translation import sentence, tr
from lootpath.core.explain import Explainer
from lootpath.core.layout import lay_out
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.model.puzzle import Puzzle
from lootpath.core.playing.question import Question, question_of
from lootpath.core.puzzles.kind import kind_of
from lootpath.core.puzzles.solving import solve
from lootpath.gui.canvas.scene import Overlay
from lootpath.gui.puzzles.registry import parts_of

_SHORTEST_ROADS, _LONGEST_ROADS = 110, 220
"""Bounds on the length at which the median road is drawn."""


@dataclass(frozen=True)
class Answer:
    headline: str
    explanations: tuple[str, ...]
    overlay: Overlay | None = None
    """None for a puzzle that has no answer."""


@dataclass(frozen=True)
class Exercise:
    number: int
    puzzle: Puzzle
    """With a position for every region."""
    question: Question
    answer: Answer | None = None
    """None if no answer key is wanted."""
    notices: tuple[str, ...] = ()


def prepare(puzzles: Sequence[Puzzle], job: Job, answer_key: bool = True, first_number: int = 1) -> list[Exercise]:
    """Raises `Cancelled` if the job is. Puzzles are solved without a key too, to learn which are unfinished."""
    exercises = []
    for done, puzzle in enumerate(puzzles):
        job.begin(tr("Preparing the worksheet"), len(puzzles))
        job.report(done)
        exercises.append(_exercise(first_number + done, puzzle, job, answer_key))
    return exercises


def _spaced(puzzle: DropPuzzle) -> DropPuzzle:
    """Positions from other programs can be in any unit, and paper cannot be zoomed."""
    spots = puzzle.xy[:, 0] + 1j * puzzle.xy[:, 1]
    spans = abs(spots[puzzle.ends[:, 0]] - spots[puzzle.ends[:, 1]])
    if not spans.any():
        return puzzle
    usual = float(np.median(spans[spans > 0]))
    factor = min(max(usual, _SHORTEST_ROADS), _LONGEST_ROADS) / usual
    return replace(puzzle, xy=((puzzle.xy - puzzle.xy[0]) * factor).clip(-MAX_COORDINATE, MAX_COORDINATE))


def _exercise(number: int, puzzle: Puzzle, job: Job, answer_key: bool) -> Exercise:
    if isinstance(puzzle, DropPuzzle):
        puzzle = _spaced(replace(puzzle, xy=lay_out(puzzle, job)))
    exercise = Exercise(number, puzzle, question_of(puzzle))
    try:
        result = solve(puzzle, job)
        if not answer_key:
            return exercise
        result = result.with_walks(job)
        explanations = (*(each.sentence for each in Explainer(result).overview(job)), *result.notices())
        reply = kind_of(puzzle).reply(result) or result.headline()
        answer = Answer(reply, explanations, parts_of(puzzle).overlay(result, job))
        return replace(exercise, answer=answer, notices=() if result.exact else tuple(result.notices()[:1]))
    except LootpathError as error:
        reason = sentence(error.message)
        answer = Answer(tr("This puzzle has no answer yet"), (reason,))
        notice = tr("It has no answer yet. {reason}", reason=reason)
        return replace(exercise, answer=answer if answer_key else None, notices=(notice,))
