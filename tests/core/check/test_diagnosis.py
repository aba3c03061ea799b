import io
import runpy
from functools import cache
from itertools import islice
from pathlib import Path

import pytest

from lootpath.core.base.job import Cancelled, Job
from lootpath.core.check.cases import JudgeInput, cases, checkable_kinds, checker_for, judge_text
from lootpath.core.check.diagnosis import acted_out, diagnose
from lootpath.core.check.running.process import Execution, Program
from lootpath.core.check.trial import Trial
from lootpath.core.model.map.puzzle import Player
from lootpath.core.puzzles.raid.check.cases import corridor
from lootpath.core.puzzles.solving import solve

PROGRAMS = Path(__file__).parent / "programs"
ACTED = [(kind, each) for kind in checkable_kinds() for each in checker_for(kind).mistakes if each.ways]
every_mistake = pytest.mark.parametrize(("kind", "mistake"), [pytest.param(*pair, id=pair[1].name) for pair in ACTED])


@cache
def some_cases(kind, seed):
    return list(islice(cases(kind, 200, seed), 60))


def right(case):
    return [solve(puzzle).answer for puzzle in case]


def answered(answer, inputs):
    return [(case, tuple(map(str, answer(case)))) for case in inputs]


def acting(mistake, way=0):
    return lambda case: acted_out([(mistake, way)], JudgeInput.of(case))


def likely_cause(kind, seen, job):
    trials = [Trial(JudgeInput.of(case), Program([]), Execution(0, " ".join(tokens), "", 0)) for case, tokens in seen]
    named = diagnose(checker_for(kind), trials, job).named
    assert len(named) <= 1
    return named[0] if named else None


@pytest.fixture
def program(monkeypatch, capsys):
    """Runs a script in this process: there are too many runs to start an interpreter for each."""

    def run(case, *arguments):
        monkeypatch.setattr("sys.stdin", io.StringIO(judge_text(case)))
        monkeypatch.setattr("sys.argv", ["", *arguments])
        runpy.run_path(str(PROGRAMS / f"{case[0].kind}.py"))
        return [int(token) for token in capsys.readouterr().out.split()]

    return run


@every_mistake
def test_the_fixed_cases_alone_catch_and_name_every_way_of_making_a_mistake(kind, mistake):
    fixed = checker_for(kind).edges()
    assert some_cases(kind, 1)[: len(fixed)] == some_cases(kind, 2)[: len(fixed)] == fixed
    inputs = [JudgeInput.of(case) for case in fixed]
    for answers in {tuple(acted_out([(mistake, way)], each) for each in inputs) for way in range(len(mistake.ways))}:
        assert likely_cause(kind, zip(fixed, answers, strict=True), Job()) is mistake
    assert mistake.describe().endswith(".")


@every_mistake
def test_a_wrong_program_is_named_from_its_answers(kind, mistake, program):
    seen = answered(lambda case: program(case, mistake.name), some_cases(kind, 1))
    assert likely_cause(kind, seen, Job()) is mistake


@pytest.mark.parametrize("kind", checkable_kinds())
def test_a_right_program_agrees_with_the_solver_and_is_not_blamed(kind, program):
    seen = answered(program, some_cases(kind, 2))
    assert seen == answered(right, some_cases(kind, 2))
    assert likely_cause(kind, seen, Job()) is None


@pytest.mark.parametrize("kind", checkable_kinds())
@pytest.mark.parametrize("answer", [lambda case: [0] * len(case), lambda case: [], lambda case: ["many"]])
def test_an_unknown_mistake_gets_no_name(kind, answer):
    assert likely_cause(kind, answered(answer, checker_for(kind).edges()), Job()) is None


def test_one_answer_that_does_not_fit_rules_a_mistake_out():
    seen = answered(acting(checker_for("drop").mistakes[2]), checker_for("drop").edges())
    assert likely_cause("drop", [*seen, (some_cases("drop", 1)[-1], ("0",))], Job()) is None


def test_an_answer_that_several_mistakes_give_gets_no_name():
    exact_zero = (corridor(10, [(Player("a", (0, 0), 10), 1), (Player("b", (0, 0)), 2)]),)
    assert likely_cause("raid", [(exact_zero, ("2",))], Job()) is None


def test_naming_can_be_cancelled():
    job = Job()
    job.cancel()
    with pytest.raises(Cancelled):
        likely_cause("drop", answered(lambda case: [0], checker_for("drop").edges()), job)
