"""Slow programs. Their times are made up from their inputs, so that no test waits or depends on the machine."""

import pytest

from lootpath.core.base.job import Job
from lootpath.core.check.cases import Suite
from lootpath.core.check.checking import Check, Limits
from lootpath.core.check.report import report
from lootpath.core.check.running.languages import CPP
from lootpath.core.check.running.process import Execution, Program
from lootpath.core.check.trial import Verdict
from lootpath.core.formats import ReadOptions, read_text
from lootpath.core.puzzles.solving import solve


@pytest.fixture
def check(monkeypatch):
    def run(seconds_for, limits, megabytes=5):
        def slow(program, text, job):
            (raid,) = read_text(text, options=ReadOptions(format="raid")).puzzles
            seconds = 0.01 + seconds_for(raid.tiles.size, len(raid.players))
            if seconds > program.time_limit:
                return Execution(None, "", "", program.time_limit)
            return Execution(0, str(solve(raid).answer), "", seconds, megabytes=megabytes)

        monkeypatch.setattr("lootpath.core.check.trial.run_program", slow)
        monkeypatch.setattr("lootpath.core.check.growth.run_program", slow)
        outcome = Check(Program(["slow"]), CPP, Suite("raid", 10), limits, Job()).whole(go_on=True)
        return outcome, report(outcome, True)

    return run


def test_a_search_from_each_player_is_right_but_grows_with_cells_and_players(check):
    outcome, text = check(lambda cells, players: 1e-6 * cells * players, Limits())
    assert (outcome.verdict, outcome.passed, outcome.only_slow) == (Verdict.TIMED_OUT, 9, True)
    assert "Its answers were right in every case that it finished." in text
    assert "grows in step with the number of cells" in text
    assert "grows in step with the number of players" in text
    assert "One search from the boss" in text


def test_a_slow_queue_is_not_blamed_on_the_players(check):
    _, text = check(lambda cells, players: 1e-9 * cells**2, Limits())
    assert "grows with the square of the number of cells" in text
    assert "hardly grows with the number of players" in text
    assert "One search from the boss" not in text


@pytest.mark.parametrize(("as_the_judge", "verdict"), [(False, Verdict.RIGHT), (True, Verdict.TIMED_OUT)])
def test_the_judges_time_is_told_of_and_holds_only_if_asked(check, as_the_judge, verdict):
    outcome, text = check(lambda cells, players: 2e-6 * cells, Limits(as_the_judge=as_the_judge))
    assert (outcome.verdict, outcome.only_slow) == (verdict, True)
    assert "The judge allowed C++ 1 s and 256 MB." in text
    assert ("Given more time, it was right after 2.01 s." in text) == as_the_judge


@pytest.mark.parametrize("megabytes", [250, 260])
def test_memory_is_set_beside_the_allowance(check, megabytes):
    outcome, text = check(lambda cells, players: 0, Limits(), megabytes)
    assert (outcome.verdict, outcome.growth, f"{megabytes} MB" in text) == (Verdict.RIGHT, (), True)
    assert ("more memory than the judge allowed" in text) == (megabytes > 256)
