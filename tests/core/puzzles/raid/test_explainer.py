from dataclasses import replace

import numpy as np
import pytest

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Cancelled, Job
from lootpath.core.explain import Explainer
from lootpath.core.explain import reasons as why
from lootpath.core.model.map.puzzle import Boss, MapPuzzle, Player
from lootpath.core.model.map.tiles import LETTERS
from lootpath.core.puzzles.solving import solve
from support.small_puzzles import both_ways, small_raid  # noqa: F401


def raid(row, hp, *players):
    listed = tuple(Player(name, (0, column), dps) for name, (column, dps) in zip("abc", players, strict=False))
    return solve(MapPuzzle.from_rows("raid", [row], boss=Boss((0, 0), hp), players=listed))


def outcome(puzzle, player, **changes):
    return next(each for each in solve(replace(puzzle, **changes)).players if each.id == player)


def test_acting_on_a_players_explanation_changes_their_lot():
    kinds = set()
    for seed in range(200):
        puzzle = small_raid(seed)
        explainer = Explainer(solve(puzzle))
        for player in puzzle.players:
            reason = explainer.explain(player.id, Job()).reason
            kinds.add(type(getattr(reason, "obstacle", None) or reason))
            if not isinstance(reason, why.Stranded):
                assert isinstance(reason, why.Looter) == outcome(puzzle, player.id).loot
                for hp in {reason.least_hp, max(1, reason.least_hp - 1)}:
                    assert outcome(puzzle, player.id, boss=replace(puzzle.boss, hp=hp)).loot == (hp == reason.least_hp)
            elif reason.obstacle:
                lock = reason.obstacle.lock
                for doors in lock.doors if lock.any_one else [lock.doors]:
                    assert outcome(puzzle, player.id, keys=puzzle.keys + doors.lower()).arrival is not None
            else:
                assert outcome(puzzle, player.id, keys=LETTERS).arrival is None
    assert kinds == {why.Looter, why.Latecomer, why.Stranded, why.Obstacle}


@pytest.mark.usefixtures("both_ways")
def test_every_cell_is_explained_and_a_distance_is_an_arrival():
    for seed in range(24):
        puzzle = small_raid(seed)
        explainer = Explainer(solve(puzzle))
        for cell in np.ndindex(puzzle.tiles.shape):
            reason = explainer.explain(cell, Job()).reason
            if isinstance(reason, why.BossDistance | why.CutOff) and reason.thing.tile == ".":
                arrival = outcome(puzzle, "x", players=(Player("x", cell),)).arrival
                if isinstance(reason, why.CutOff):
                    assert arrival is None
                elif reason.doors_open:
                    assert arrival is None or arrival >= reason.steps
                else:
                    assert arrival == reason.steps


@pytest.mark.parametrize(
    ("subject", "sentence"),
    [
        ("a", "Player a arrives at 3 s, just as the boss falls. With 98 HP or more they would get loot."),
        ((0, 0), "The boss has 90 HP and falls at 3 s to 2 players. It would take 98 HP for anyone else to get loot."),
        (
            (0, 2),
            "Player c arrives at 2 s and deals 25 damage, for 26% of the loot. "
            "With 36 HP or less they would get nothing.",
        ),
        (
            (0, 4),
            "This key is 4 steps from the boss. That leaves out any detour for keys. Players a, b and c can get key q.",
        ),
        ((0, 6), "Door Z stays locked. Key z is not on the map."),
        ((0, 7), "This cell is cut off from the boss by door Z. Key z is not on the map."),
        ((0, 9), "This cell is walled off from the boss."),
    ],
)
def test_sentences(subject, sentence):
    assert Explainer(raid("....qQZ.#.", 90, (3, 1), (1, 36), (2, 25))).explain(subject, Job()).sentence == sentence


def test_a_player_stopped_by_a_door_points_at_it_and_it_at_its_key():
    explanation = Explainer(raid(".kK..", 5, (4, 1))).explain("a", Job())
    assert explanation.sentence == "Player a is kept from the boss by door K. Key k is behind its own door."
    assert {((0, 4), (0, 2)), ((0, 2), (0, 1))} <= set(explanation.links)
    assert explanation.area.tolist() == [[False, False, False, True, True]]


def test_an_unproven_arrival_is_told_with_its_bound():
    result = raid("....", 5, (3, 1))
    unproven = replace(result, players=(replace(result.players[0], earliest=2),))
    assert Explainer(unproven).explain("a", Job()).sentence.endswith("a faster walk may exist, but none under 2 s.")


@pytest.mark.parametrize("subject", ["z", (0, 4), (-1, 0), 0])
def test_what_is_not_in_the_puzzle_is_refused(subject):
    with pytest.raises(LootpathError, match="This puzzle has no"):
        Explainer(raid("....", 5, (3, 1))).explain(subject, Job())


def test_a_cancelled_question_leaves_nothing_half_done(monkeypatch):
    result = raid(".kK..", 5, (4, 1))
    explainer = Explainer(result)
    monkeypatch.setattr(Job, "begin", lambda job, stage, total=0: "locked" in stage and job.cancel())
    with pytest.raises(Cancelled):
        explainer.explain("a", Job())
    monkeypatch.undo()
    assert explainer.explain("a", Job()) == Explainer(result).explain("a", Job())
