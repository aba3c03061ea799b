"""The one way in to the three solvers."""

from importlib import import_module

from lootpath.core.base.job import Job
from lootpath.core.model.kinds import Kind
from lootpath.core.model.puzzle import Puzzle
from lootpath.core.puzzles.result import Result

SOLVERS: dict[Kind, tuple[str, str]] = {
    "raid": ("lootpath.core.puzzles.raid.solver", "solve_raid"),
    "heist": ("lootpath.core.puzzles.heist.solver", "solve_heist"),
    "drop": ("lootpath.core.puzzles.drop.solver", "solve_drop"),
}
"""By module and name, so that a short run of the command line loads only the one that it needs."""


def solve(puzzle: Puzzle, job: Job | None = None) -> Result:
    """The answer to a puzzle, without the walks (see `Result.with_walks`).

    Raises `LootpathError` if the puzzle is unfinished, and `Cancelled` if the job is cancelled meanwhile.
    """
    module, name = SOLVERS[puzzle.kind]
    result: Result = getattr(import_module(module), name)(puzzle, job or Job())
    return result
