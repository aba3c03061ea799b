"""One harness over the three kinds, and over a fourth that the product has never heard of."""

import ast
import csv
import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

import lootpath.core
from lootpath.core import LootpathError, load, save, solve
from lootpath.core.base.job import Cancelled, Job
from lootpath.core.check.cases import cases, checkable_kinds, is_legal, judge_text
from lootpath.core.cli import main
from lootpath.core.explain import Explainer
from lootpath.core.formats import FORMATS, read_text
from lootpath.core.formats.judge import carry_over
from lootpath.core.generate import DEFAULTS, GENERATORS, Recipe, generate
from lootpath.core.generate.recipe import Generation
from lootpath.core.generate.registry import MAP_GENERATORS
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.patch import Patch
from lootpath.core.puzzles.advice import Bounds, find_problems
from lootpath.core.puzzles.kind import BUILT_IN, NETWORK, kind_named, kinds, registered
from lootpath.core.puzzles.solving import result_csv
from support.replay import check_heist_route, check_raid_walks, replay
from support.texts import DROP, HEIST, RAID
from support.toy_kind import TOY_ANSWER, TOY_KIND, TOY_PUZZLE, toy_kind  # noqa: F401

SAMPLES = {
    "raid": (read_text(RAID).puzzles[0], ["q", (0, 0)], check_raid_walks),
    "heist": (read_text(HEIST).puzzles[0], [(0, 0)], check_heist_route),
    "drop": (read_text(DROP).puzzles[0], [0, 1], None),
    "fetch": (TOY_PUZZLE, ["p", (0, 0)], lambda result: replay(result.puzzle, result.walk)),
}
"""For each kind a puzzle, things in it to point at, and what replays its result's walks."""


@pytest.fixture(params=SAMPLES)
def kind(request, toy_kind):  # noqa: F811
    assert list(SAMPLES) == [each.name for each in kinds()]
    return kind_named(request.param)


@pytest.fixture
def puzzle(kind):
    return replace(SAMPLES[kind.name][0], title="방")


def test_it_is_saved_and_loaded_whole(kind, puzzle, tmp_path):
    save([kind.blank(), puzzle], tmp_path / "both.lootpath")
    assert load(tmp_path / "both.lootpath") == [kind.blank(), puzzle]
    assert kind.blank().kind == kind.name


def test_it_is_solved_with_legal_walks(kind, puzzle):
    result = solve(puzzle).with_walks(Job())
    assert re.search(r"\d+", result.headline())[0] == str(result.answer)
    assert len(list(csv.reader(result_csv(result, Job()).splitlines()))) > 1
    if check_walks := SAMPLES[kind.name][2]:
        check_walks(result)


def test_a_solve_can_be_cancelled(kind, puzzle):
    job = Job()
    job.cancel()
    with pytest.raises(Cancelled):
        kind.solve(puzzle, job)


def test_it_is_explained(kind, puzzle):
    explainer = Explainer(solve(puzzle))
    explanations = [*explainer.overview(Job()), *(explainer.explain(each, Job()) for each in SAMPLES[kind.name][1])]
    assert len(explanations) > 1
    assert all(each.sentence.endswith(".") for each in explanations)
    for absent in ("?", (99, 99), 99):
        with pytest.raises(LootpathError, match="This puzzle has no"):
            explainer.explain(absent, Job())


def test_the_command_line_solves_explains_and_converts_it(kind, puzzle, tmp_path, capsys):
    save([puzzle], path := str(tmp_path / "one.lootpath"))
    assert main(["solve", "--json", "--explain", path]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert (printed["kind"], printed["answer"]) == (kind.name, solve(puzzle).answer)
    assert printed["explanations"]
    assert main(["convert", path, str(tmp_path / "one.txt")]) == (0 if kind.judge_format() else 2)


def test_it_can_be_edited_and_advised_on(kind, puzzle):
    patch = Patch.between(kind.blank(), puzzle)
    assert (patch.redo(kind.blank()), patch.undo(puzzle)) == (puzzle, kind.blank())
    assert carry_over(puzzle, replace(puzzle, title="")) == puzzle
    assert any(problem.kind == "missing" for problem in find_problems([kind.blank()])) == (kind.name in BUILT_IN)


def test_it_is_offered_wherever_it_has_the_part(kind):
    assert (kind.name in FORMATS, kind.name in checkable_kinds(), kind.name in DEFAULTS) == (kind.name in BUILT_IN,) * 3
    if kind.checker():
        case = next(cases(kind.name, 1, 1))
        assert is_legal(case)
        assert tuple(read_text(judge_text(case)).puzzles) == case
    if kind.generation():
        assert generate(Recipe(DEFAULTS[kind.name], kind.name)).kind == kind.name


def test_a_kind_is_known_only_while_it_is_registered(tmp_path):
    with registered(TOY_KIND):
        save([TOY_PUZZLE], tmp_path / "toy.lootpath")
        assert solve(TOY_PUZZLE).answer == TOY_ANSWER
    with pytest.raises(LootpathError, match=r"kind: found 'fetch'; expected one of: raid, heist, drop"):
        load(tmp_path / "toy.lootpath")


def test_a_new_kind_can_populate_the_shared_map_generators():
    generation = Generation(MAP_GENERATORS, "maze", Bounds(5, 50), lambda ground, *_: MapPuzzle("fetch", ground.tiles))
    with registered(replace(TOY_KIND, generation=lambda: generation)):
        assert GENERATORS["maze"].kinds == ("fetch", "raid", "heist")
        assert {generate(Recipe(name, "fetch")).kind for name in MAP_GENERATORS} == {"fetch"}
    assert GENERATORS["maze"].kinds == ("raid", "heist")


def test_shared_code_neither_names_a_kind_nor_asks_for_a_puzzles_type():
    core = Path(lootpath.core.__file__).parent
    found = set()
    for path in core.rglob("*.py"):
        if not set(BUILT_IN) & set(path.relative_to(core).parts):
            for node in ast.walk(ast.parse(path.read_text("utf-8"))):
                names_one = isinstance(node, ast.Constant) and node.value in BUILT_IN
                asks = isinstance(node, ast.Call) and re.match(r"isinstance\(.*(Puzzle|Result)\b", ast.unparse(node))
                found |= {path.relative_to(core).as_posix()} if names_one or asks else set()
    assert found == {
        "puzzles/kind.py",  # the list of kinds
        "model/network/puzzle.py",  # a network is a drop unless it says otherwise
        # These formats give a puzzle of one kind.
        "formats/levels/maze.py",
        "formats/levels/movingai.py",
        # A level's kind follows from what is on it, and Tiled takes only maps.
        "formats/levels/stacking.py",
        "formats/levels/tiled/writer.py",
        # These formats, and the options for a range and items, take only networks.
        "formats/graphs/graphml/__init__.py",
        "formats/graphs/dot/writer.py",
        "formats/tables/counted.py",
        "formats/tables/edges.py",
        "formats/reading.py",
    }


def test_a_new_kind_can_be_played_on_a_network(tmp_path):
    with registered(replace(TOY_KIND, shape=NETWORK)):
        puzzles = [kind_named("fetch").blank(), replace(SAMPLES["drop"][0], kind="fetch")]
        save(puzzles, tmp_path / "toy.lootpath")
        assert load(tmp_path / "toy.lootpath") == puzzles
        assert [puzzle.kind for puzzle in puzzles] == ["fetch"] * 2


def test_a_name_cannot_be_registered_twice():
    with pytest.raises(ValueError, match="already"), registered(replace(TOY_KIND, name="raid")):
        pass
    assert [kind.name for kind in kinds()] == list(BUILT_IN)


def test_a_map_is_not_saved_as_a_kind_that_is_played_on_a_network(tmp_path):
    with pytest.raises(LootpathError, match=r"kind: found 'drop'; expected one of: raid, heist$"):
        save([replace(SAMPLES["raid"][0], kind="drop")], tmp_path / "wrong.lootpath")
