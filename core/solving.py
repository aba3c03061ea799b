"""The one way in to the three solvers."""

from collections.abc import Callable
from typing import Any

from lootpath.core.drop.solver import solve_drop
from lootpath.core.heist.solver import solve_heist
from lootpath.core.model.kinds import Kind
from lootpath.core.model.puzzle import Puzzle
from lootpath.core.raid.solver import solve_raid
from lootpath.core.search.job import Job
from lootpath.core.search.result import Result

SOLVERS: dict[Kind, Callable[[Any, Job], Result]] = {"raid": solve_raid, "heist": solve_heist, "drop": solve_drop}


def solve(puzzle: Puzzle, job: Job | None = None) -> Result:
    """The answer to a puzzle, without the walks (see `Result.with_walks`).

    Raises `LootpathError` if the puzzle is unfinished, and `Cancelled` if the job is cancelled meanwhile.
    """
    return SOLVERS[puzzle.kind](puzzle, job or Job())
