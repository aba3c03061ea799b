import pytest

from lootpath.core import solve
from lootpath.core.base.job import Job
from lootpath.core.explain import Explainer
from lootpath.core.explain.dungeon_reasons import DoorStaysShut, OutOfReach, WithinReach
from lootpath.core.search.choices import room_graph, situations
from support.dungeons import DUNGEONS, cells_with, drawn, walkers

KEPT = "Player p is kept from the boss by door A. "


def explainer(puzzle):
    return Explainer(solve(puzzle).with_walks(Job()))


@pytest.mark.parametrize(
    ("row", "subject", "sentence"),
    [
        ("1aAAa!", "p", KEPT + "Door A needs a second key a, and the other one lies behind it."),
        ("1aAA!", (0, 3), "Door A needs a second key a, and there is no other."),
        ("1aaAAAaa!", (0, 5), "Door A needs a third key a, and the others lie behind it."),
        ("a#1aAA!", (0, 5), "Door A needs a second key a, and no walk has one left for it."),
        ("a←1A!", "p", KEPT + "Key a can be reached, but no walk brings it to this door."),
        ("aB1A!", "p", KEPT + "Key a is behind door B. Key b is not on the map."),
        ("a→1A!", (0, 3), "Door A stays locked. Key a cannot be reached: the arrows lead the other way."),
        ("a#1Aa!", "p", KEPT + "Key a is behind its own door."),
        ("1A!.", (0, 3), "This cell cannot be reached: the way there passes the boss, where a walk ends."),
        ("1←!", "p", "Player p cannot reach the boss: the arrows lead the other way."),
        ("1→#!", "p", "Player p is walled off from the boss."),
        ("1→!.", (0, 3), "This cell cannot be reached: the way there passes the boss, where a walk ends."),
        ("1→!", (0, 1), "This arrow can be left only to the right, and cannot be entered from the right."),
        ("1aA!", (0, 2), "This door can be reached. It takes one key a, and then stays open."),
        ("1aA!", (0, 1), "This key can be reached. It opens one door A, and is then spent."),
        ("$A1aA$$", (0, 5), "The route takes this document at step 3."),
        ("$A1aA$$", (0, 0), "This document can be reached, but not in the same walk as all that the route takes."),
    ],
)
def test_the_sentence(row, subject, sentence):
    puzzle = drawn("raid" if "!" in row else "heist", row, single_use="a")
    assert explainer(puzzle).explain(subject, Job()).sentence == sentence


def test_a_door_is_linked_to_the_key_behind_it():
    explanation = explainer(drawn("raid", "1aAAa!", single_use="a")).explain("p", Job())
    assert explanation.links == (((0, 0), (0, 3)), ((0, 3), (0, 4)))
    assert explanation.area.tolist() == [[True] * 3 + [False] * 3]


def test_a_heists_overview_groups_what_is_missed():
    overview = explainer(drawn("heist", "$$B$A1aA$#$", single_use="a")).overview(Job())
    assert [each.sentence for each in overview[1:]] == [
        "Each of 2 can be reached, but no walk collects more than 1: a choice rules some out.",
        "2 documents, the first at row 0, column 0, are behind door B. Key b is not on the map.",
        "The document at row 0, column 10 is walled off.",
    ]


@pytest.mark.parametrize(
    "limit", [None, (situations, "WORK", 30), (room_graph, "MAX_PLACES", 0)], ids=["", "work", "places"]
)
def test_no_cell_is_wrongly_called_within_reach_or_out_of_it(limit, monkeypatch):
    if limit:
        monkeypatch.setattr(*limit)
    for puzzle in [make(seed) for make in DUNGEONS for seed in range(30)]:
        asked, stood = explainer(puzzle), set().union(*(walker.cells for walker in walkers(puzzle).values()))
        assert all(each.sentence for each in asked.overview(Job()))
        for cell in cells_with(puzzle, lambda tile: tile not in "#←↑→↓") if asked.result.dungeon else ():
            reason = asked.explain(cell, Job()).reason
            if isinstance(reason, OutOfReach) and reason.hindrance.cause == "unproven":
                assert limit
            elif isinstance(reason, WithinReach | OutOfReach | DoorStaysShut):
                assert isinstance(reason, WithinReach) == (cell in stood)
