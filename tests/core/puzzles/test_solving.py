import re
import subprocess
import sys
from dataclasses import replace

import pytest

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Cancelled, Job
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.puzzles.solving import solve
from support.small_puzzles import both_ways, small_drop, small_heist, small_raid  # noqa: F401

each_kind = pytest.mark.parametrize("make", [small_raid, small_heist, small_drop])


@pytest.mark.parametrize(
    ("puzzle", "missing"),
    [
        (MapPuzzle.blank("raid", 2, 2), "no boss and no players"),
        (replace(small_raid(0), boss=None), "no boss yet"),
        (replace(small_raid(0), players=()), "no players yet"),
        (replace(MapPuzzle.blank("heist", 2, 2), start="q"), "player 'q', who is not on the map"),
        (DropPuzzle(5), "no regions"),
    ],
)
def test_an_unfinished_puzzle_says_what_is_missing(puzzle, missing):
    with pytest.raises(LootpathError, match=missing):
        solve(puzzle)


@each_kind
def test_the_first_number_of_the_headline_is_the_answer(make):
    for seed in range(60):
        result = solve(make(seed))
        assert re.search(r"\d[\d,]*", result.headline())[0] == str(result.answer)


class CancelledLater(Job):
    """Cancels itself straight after a number of checks, so that the next kernel starts with the flag set."""

    def __init__(self, checks):
        super().__init__()
        self.checks = checks

    def check(self):
        super().check()
        self.checks -= 1
        if self.checks == 0:
            self.cancel()


@each_kind
@pytest.mark.usefixtures("both_ways")
def test_cancelling_at_any_point_never_gives_half_a_result(make):
    for puzzle in map(make, range(25)):
        whole = solve(puzzle).to_json(Job())
        for checks in range(1, 1000):
            job = CancelledLater(checks)
            try:
                assert solve(puzzle, job).to_json(job) == whole
                break
            except Cancelled:
                continue
        else:
            pytest.fail("the solve was still being cancelled after 999 checks")
        assert checks > 1


def test_small_puzzles_never_import_numba(pytestconfig):
    script = """
import sys
from lootpath.core.base.job import Job
from lootpath.core.puzzles.solving import solve
from support.small_puzzles import small_drop, small_heist, small_raid
for make in small_raid, small_heist, small_drop:
    for seed in range(12):
        solve(make(seed)).to_json(Job())
print("numba" in sys.modules)
"""
    output = subprocess.check_output([sys.executable, "-c", script], cwd=pytestconfig.rootpath / "tests", text=True)
    assert output.strip() == "False"
