import random
from dataclasses import replace

import numpy as np
import pytest

from lootpath.core.base.job import Job
from lootpath.core.explain import Explainer
from lootpath.core.explain import reasons as why
from lootpath.core.model.map.puzzle import MapPuzzle, Player
from lootpath.core.model.map.tiles import LETTERS
from lootpath.core.puzzles.heist import explainer as heist
from lootpath.core.puzzles.solving import solve
from support.small_puzzles import both_ways, small_heist  # noqa: F401


def vault(seed):
    """Far more locked doors than `small_heist` has."""
    rng = random.Random(seed)
    rows = ["".join(rng.choices("......####$$$AABBCCDDabc", k=6)) for _ in range(6)]
    rows[0] = "." + rows[0][1:]
    start, collect = rng.choice(["t", "t", "outside"]), rng.choice(["documents", "keys"])
    return MapPuzzle.from_rows("heist", rows, players=(Player("t", (0, 0)),), start=start, collect=collect)


def explainer_of(rows, column, **fields):
    return Explainer(solve(MapPuzzle.from_rows("heist", rows, players=(Player("t", (0, column)),), **fields)))


@pytest.mark.usefixtures("both_ways")
def test_supplying_the_named_keys_opens_the_way():
    locks = set()
    for puzzle in [*map(small_heist, range(60)), *map(vault, range(80))]:
        result = solve(puzzle)
        explainer = Explainer(result)
        with_keys = {}
        for cell in np.ndindex(puzzle.tiles.shape):
            explanation = explainer.explain(cell, Job())
            reason = explanation.reason
            assert isinstance(reason, why.Reachable | why.Thief) == result.reachable[cell]
            if isinstance(reason, why.Sealed):
                supplies = [LETTERS]
                assert explanation.area[cell]
            elif isinstance(reason, why.BehindDoors | why.DoorLocked):
                lock, tile = reason.obstacle.lock, chr(puzzle.tiles[cell])
                locks.add((lock.any_one, len(lock.doors) > 1))
                own = tile if tile.isupper() else ""
                supplies = [(doors + own).lower() for doors in (lock.doors if lock.any_one else [lock.doors])]
                assert not set(lock.doors.lower()) & set(result.keys)
                assert set(lock.doors) <= {chr(puzzle.tiles[ringed]) for ringed in explanation.cells}
                for trouble in reason.obstacle.troubles:
                    assert isinstance(trouble, why.KeyAbsent) == (ord(trouble.key) not in puzzle.tiles)
            else:
                continue
            for keys in supplies:
                if keys not in with_keys:
                    with_keys[keys] = solve(replace(puzzle, keys=puzzle.keys + keys)).reachable
                assert with_keys[keys][cell] != isinstance(reason, why.Sealed)
    assert locks >= {(True, False), (True, True), (False, True)}


@pytest.mark.parametrize(
    ("rows", "thief", "cell", "sentence"),
    [
        ([".B$"], 0, (0, 2), "This document is behind door B. Key b is not on the map."),
        ([".BB$#b"], 0, (0, 3), "This document is behind door B. Key b is walled off."),
        ([".Aa"], 0, (0, 2), "This key is behind its own door."),
        ([".Aa"], 0, (0, 1), "Door A stays locked. Key a is behind its own door."),
        ([".AB"], 0, (0, 2), "This door is behind door A. Key a is not on the map. Key b is not on the map."),
        ([".#$"], 0, (0, 2), "This document is in a sealed room: no door leads there."),
        (
            ["aB.Ab"], 2, (0, 0),
            "This key is behind door B. Key b is behind door A. Keys a and b form a cycle: each waits for the next.",
        ),
        (["$A.Ba"], 2, (0, 0), "This document is behind door A. Key a is behind door B. Key b is not on the map."),
        (["$aA.Ba"], 3, (0, 0), "This document is behind door A. Key a is behind door B. Key b is not on the map."),
        (
            [".BaA$"], 0, (0, 4),
            "This document is behind doors B and A. Key b is not on the map. Key a is behind door B.",
        ),
        (
            [".A", "B$"], 0, (1, 1),
            "This document is behind door A or B. Key a is not on the map. Key b is not on the map.",
        ),
        (["a.A$"], 1, (0, 3), "This document can be reached in stage 2, which opens with door A."),
        (["a.A$"], 1, (0, 0), "This key can be reached in stage 1, without finding any key."),
    ],
)  # fmt: skip
def test_sentences(rows, thief, cell, sentence):
    assert explainer_of(rows, thief).explain(cell, Job()).sentence == sentence


def test_a_chain_is_linked_from_the_thing_to_the_missing_key():
    explanation = explainer_of(["$.A.Ba"], 3).explain((0, 0), Job())
    assert set(explanation.links) == {((0, 0), (0, 2)), ((0, 2), (0, 5)), ((0, 5), (0, 4))}
    assert np.flatnonzero(explanation.area).tolist() == [0, 1]


def test_a_cycle_is_told_in_its_order():
    explanation = explainer_of(["cA.Ba", "##C##", "##b##"], 2).explain((0, 0), Job())
    assert explanation.reason.obstacle.cycle == "abc"


def test_the_overview_accounts_for_all_that_is_missed(monkeypatch):
    monkeypatch.setattr(heist, "MOST_GROUPS", 2)
    unlisted = 0
    for seed in range(300):
        result = solve(vault(seed))
        _, *missed = (each.reason for each in Explainer(result).overview(Job()))
        if result.puzzle.collect == "keys":
            lying = {chr(tile) for tile in result.puzzle.tiles.flat if chr(tile).islower()}
            assert sorted("".join(each.thing.letters for each in missed)) == sorted(lying - set(result.keys))
        else:
            assert sum(getattr(each, "thing", each).count for each in missed) == result.documents_missed
            assert len(missed) <= 3
            unlisted += any(isinstance(each, why.Unlisted) for each in missed)
    assert unlisted
