"""Whole checks of programs with planted slips."""

from dataclasses import replace

import pytest

from lootpath.core.base.job import Job
from lootpath.core.check import failures
from lootpath.core.check.cases import JudgeInput, is_legal
from lootpath.core.check.report import report
from lootpath.core.check.running.process import Execution, Program
from lootpath.core.check.trial import Verdict
from lootpath.core.formats import ReadOptions, read_text
from lootpath.core.puzzles.solving import solve
from support.students import KNOWN, OVERFLOW, RIGHT, UNKNOWN, check_here, run_here, source


@pytest.fixture
def check(monkeypatch):
    return lambda kind, *slips, go_on=True: check_here(monkeypatch, kind, source(kind, *slips)).whole(go_on)


def is_right(kind, slips, text):
    """Worked out anew from the text, which must be one that the judge could give."""
    puzzles = tuple(read_text(text, options=ReadOptions(format=kind)).puzzles)
    assert is_legal(puzzles)
    run = run_here(Program([source(kind, *slips)]), text, Job())
    return run.status == 0 and run.output.split() == [str(solve(puzzle).answer) for puzzle in puzzles]


def names(mistakes):
    return sorted(mistake.name for mistake in mistakes)


@pytest.mark.parametrize("kind", RIGHT)
def test_a_right_program_passes_every_group(check, kind):
    outcome = check(kind)
    assert (outcome.verdict, outcome.passed, len(outcome.tallies)) == (Verdict.RIGHT, 196, 5)


@pytest.mark.parametrize(("kind", "slip"), [(kind, slip) for kind in UNKNOWN for slip in UNKNOWN[kind]])
def test_an_unknown_slip_gets_true_clues_and_no_cause(check, kind, slip):
    outcome = check(kind, slip)
    assert (bool(outcome.failures), outcome.causes) == (True, [])
    for failure in outcome.failures:
        assert not is_right(kind, [slip], failure.trial.given.text)
        assert all(is_right(kind, [slip], clue.given.text) for clue in failure.clues)
        if outcome.passed:
            assert failure.clues
        else:
            assert "It was right on no input that was tried." in failure.notes


@pytest.mark.parametrize(("kind", "slip"), [(kind, slip) for kind in KNOWN for slip in KNOWN[kind]])
def test_a_known_slip_is_one_failure_with_its_cause(check, kind, slip):
    assert [names(failure.causes) for failure in check(kind, slip).failures] == [[slip]]


@pytest.mark.parametrize(
    ("kind", "slips"),
    [
        ("raid", ["exact-zero", "dps-order", "walled-off-counted"]),
        ("raid", ["dps-order", "walled-off-stops", "extra-output"]),
        ("heist", ["late-border-key", "keys-held", "leftover-state"]),
        ("heist", ["keys-held", "border-documents", "extra-output"]),
        ("drop", ["repeated-roads", "exact-range", "isolated"]),
    ],
)
def test_three_mistakes_are_each_shown_on_an_input_of_their_own(check, kind, slips):
    shown = check(kind, *slips).failures
    assert sorted(names(failure.causes) for failure in shown) == [[slip] for slip in sorted(slips)]
    for failure in shown:
        assert not is_right(kind, names(failure.causes), failure.trial.given.text)


@pytest.mark.parametrize(
    ("kind", "slips"),
    [
        ("heist", ["one-waiting-door", "any-key-wakes-all", "border-documents"]),
        ("drop", ["equal-items-once", "repeated-roads", "exact-range"]),
    ],
)
def test_three_mistakes_are_shown_though_some_are_unknown(check, kind, slips):
    outcome = check(kind, *slips)
    # A failure stands for the cause that it names, or else for the one slip that spoils its input.
    stands_for = [
        names(each.causes) or [slip for slip in slips if not is_right(kind, [slip], each.trial.given.text)]
        for each in outcome.failures
    ]
    assert sorted(stands_for) == [[slip] for slip in sorted(slips)]
    assert set(names(outcome.causes)) <= set(slips)


def test_a_program_that_remembers_one_waiting_door_is_right_without_the_second(check):
    (failure,) = check("heist", "one-waiting-door", go_on=False).failures
    clue, (heist,) = failure.clues[0], failure.trial.given.case
    doors = [(row, at) for row, text in enumerate(heist.rows) for at, tile in enumerate(text) if tile == "A"]
    assert (clue.text, clue.marks.cells[0]) == ("It is right without the second door A.", max(doors))
    assert "".join(heist.rows).count("A") == 2 == "".join(clue.given.case[0].rows).count("A") + 1


@pytest.mark.parametrize("go_on", [False, True])
def test_nothing_about_a_dps_order_bug_points_at_0_hp(check, go_on):
    outcome = check("raid", "dps-order", go_on=go_on)
    assert outcome.failures[0].trial.given.traits.isdisjoint({"exact-zero", "last-moment"})
    assert "0 HP" not in report(outcome, go_on).replace("10 HP", "")


def test_repeated_roads_fail_in_their_own_group_and_are_excused(check):
    outcome = check("drop", "repeated-roads")
    assert [tally.group.name for tally in outcome.tallies if tally.failed] == ["repeated-roads"]
    assert "Some programs that the judge accepted" in report(outcome, True)


def test_the_verdict_comes_before_any_further_run(monkeypatch):
    runs = []
    steps = check_here(
        monkeypatch, "drop", source("drop", "exact-range"), run=lambda *given: runs.append(1) or run_here(*given)
    ).steps(go_on=True)
    outcome = next(each for each in steps if each.failures)
    assert len(runs) == outcome.first_failed == 2


def test_shrinking_stops_when_it_gains_little(monkeypatch):
    monkeypatch.setattr(failures, "PATIENCE_RUNS", 3)
    failing, runs = [], []

    def only_its_first_large_input(program, text, job):
        failing.extend([text] * (len(text) > 100 and not failing))
        runs.append(job.stage)
        return replace(run_here(program, text, job), status=int(text in failing))

    outcome = check_here(monkeypatch, "drop", RIGHT["drop"], run=only_its_first_large_input).whole(go_on=False)
    assert (outcome.failures[0].is_smallest, sum(stage.startswith("Shrinking") for stage in runs)) == (False, 3)


def test_a_program_that_hangs_is_not_shrunk_and_costs_few_whole_limits(monkeypatch):
    limits = []

    def hangs(program, text, job):
        assert not job.stage.startswith("Shrinking")
        limits.append(program.time_limit)
        return Execution(None, "", "", program.time_limit)

    outcome = check_here(monkeypatch, "raid", "", run=hangs).whole(go_on=True)
    assert (outcome.verdict, len(outcome.failures), outcome.only_slow) == (Verdict.TIMED_OUT, 1, False)
    assert (limits.count(10), sum(tally.skipped for tally in outcome.tallies)) == (3, 193)
    assert sum(limits) <= 35


def test_an_infinity_that_overflows_is_not_taken_for_one_way_roads(check):
    outcome = check("drop", OVERFLOW)
    assert outcome.failures
    assert all("overflows" in cause.describe() for cause in outcome.causes)


def test_a_hang_on_a_walled_off_player_is_named_and_has_that_player_for_a_clue(monkeypatch):
    def hangs(program, text, job):
        case = tuple(read_text(text, options=ReadOptions(format="raid")).puzzles)
        if "walled-off" in JudgeInput.of(case, text).traits:
            return Execution(None, "", "", program.time_limit)
        return run_here(program, text, job)

    (failure,) = check_here(monkeypatch, "raid", RIGHT["raid"], run=hangs).whole(go_on=False).failures
    assert names(failure.causes) == ["walled-off-stops"]
    assert "It is right without player b." in [clue.text for clue in failure.clues]
