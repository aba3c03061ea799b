"""Runs a lesson's algorithm once from start to end, after which any step of it can be shown at once."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.lessons.display import Display
from lootpath.core.lessons.lesson import Lesson, Line, Step
from lootpath.core.lessons.memory import Memory, Snapshot
from lootpath.core.lessons.question import Question
from lootpath.core.model.puzzle import Puzzle
from lootpath.core.puzzles.kind import kind_of
from lootpath.core.puzzles.solving import Result

MOST_STEPS = 100_000
_STEPS_BETWEEN_CHECKS = 256


@dataclass(frozen=True)
class Frame:
    """All that is shown at one step."""

    line: int
    """The index of the current line of the pseudocode."""
    sentence: str
    display: Display


@dataclass(frozen=True)
class Work:
    """How much one method has to do on the whole puzzle."""

    lesson: Lesson
    counts: Counter[str] | None
    """None if that lesson cannot be had on this puzzle."""


@dataclass(frozen=True, eq=False)
class Recording:
    lesson: Lesson
    puzzle: Puzzle
    steps: Sequence[Step]
    memory: Memory
    answer: int

    @property
    def last(self) -> int:
        return len(self.steps) - 1

    @property
    def round_ends(self) -> Sequence[int]:
        """The last step of each round. The lesson's last step is always among them."""
        return self.memory.round_ends

    @cached_property
    def pseudocode(self) -> Sequence[Line]:
        return self.lesson.pseudocode(self.puzzle)

    def snapshot(self, step: int) -> Snapshot:
        return Snapshot(self.puzzle, self.memory, step)

    def frame(self, step: int, asking: Question | None = None) -> Frame:
        """`asking` is the question about the next step, while it waits for an answer."""
        taken, now = self.steps[step], self.snapshot(step)
        line = [each.name for each in self.pseudocode].index(taken.line)
        return Frame(line, taken.sentence(now), self.lesson.display(taken, now, asking))

    def question(self, step: int) -> Question | None:
        """What to ask before showing this step."""
        return self.steps[step].question(self.snapshot(step - 1)) if 0 < step <= self.last else None


def lessons_of(puzzle: Puzzle) -> list[Lesson]:
    return [load() for load in kind_of(puzzle).lessons]


def record(lesson: Lesson, result: Result, job: Job) -> Recording:
    """It takes a result, as only a puzzle that can be solved has lessons. A `LootpathError` says why this has none."""
    steps: list[Step] = []
    memory, answer = _run(lesson, result.puzzle, steps.append, job)
    if answer != result.answer:
        assert not result.exact, f"{lesson.name} ends on {answer}, and the solver has proven {result.answer}"
        raise LootpathError(tr("The answer to this puzzle is not proven, so no lesson can end on it."))
    return Recording(lesson, result.puzzle, steps, memory, answer)


def compare_work(recording: Recording, job: Job) -> list[Work]:
    """The work of each of the kind's methods, for which the other ones are run too."""

    def counts(lesson: Lesson) -> Counter[str] | None:
        if lesson is recording.lesson:
            return recording.memory.work
        try:
            return _run(lesson, recording.puzzle, lambda step: None, job)[0].work
        except LootpathError:
            return None

    return [Work(lesson, counts(lesson)) for lesson in lessons_of(recording.puzzle)]


def _run(lesson: Lesson, puzzle: Puzzle, keep: Callable[[Step], object], job: Job) -> tuple[Memory, int]:
    if refusal := lesson.refusal(puzzle):
        raise LootpathError(refusal)
    job.begin(tr("Preparing the lesson"))
    memory = Memory()
    algorithm = lesson.algorithm(puzzle, memory)
    while memory.step <= MOST_STEPS + 1:  # the start is step 0, and one more turn tells that it has ended
        if memory.step % _STEPS_BETWEEN_CHECKS == 0:
            job.check()
        try:
            keep(next(algorithm))
        except StopIteration as end:
            memory.end_round()
            return memory, end.value
        memory.step += 1
    raise LootpathError(
        tr("A lesson has at most {most:,} steps, and this method takes more on this puzzle.", most=MOST_STEPS)
    )
