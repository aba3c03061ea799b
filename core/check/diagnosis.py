"""Naming a program's mistake: by acting each known one out, and comparing the answers."""

from collections.abc import Sequence

from lootpath.core.base.job import Job
from lootpath.core.check.cases import Case, Mistake, Simulation, checker_for
from lootpath.core.puzzles.solving import solve

MOST_CELLS = 40_000
"""Simulations are plain Python, so a larger case is used only when no smaller one shows a wrong answer."""

Answered = tuple[Case, tuple[str, ...]]


def likely_cause(kind: str, seen: Sequence[Answered], job: Job) -> Mistake | None:
    """The one mistake that explains the program's answers, right and wrong. None if none does, or several do."""
    wrong: list[Answered] = []
    right: list[Answered] = []
    for case, tokens in sorted(seen, key=lambda answered: _size(answered[0])):
        job.check()
        if wrong and _size(case) > MOST_CELLS:
            break
        expected = tuple(str(solve(puzzle).answer) for puzzle in case)
        (right if tokens == expected else wrong).append((case, tokens))
    if not wrong:
        return None

    # Wrong answers go first, as they rule out nearly every simulation at once.
    evidence = wrong + [answered for answered in right if _size(answered[0]) <= MOST_CELLS]

    def explains(simulate: Simulation) -> bool:
        for case, tokens in evidence:
            job.check()
            if tuple(map(str, simulate(case))) != tokens:
                return False
        return True

    causes = [mistake for mistake in checker_for(kind).mistakes if any(map(explains, mistake.simulations))]
    return causes[0] if len(causes) == 1 else None


def _size(case: Case) -> int:
    return sum(puzzle.size for puzzle in case)
