from dataclasses import replace

import pytest

from lootpath.core.base.job import Job
from lootpath.core.explain import Explainer
from lootpath.core.explain import reasons as why
from lootpath.core.model.network.lengths import MAX_LENGTH, UNIT
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.puzzles.solving import solve
from support.small_puzzles import both_ways, small_drop  # noqa: F401

pytestmark = pytest.mark.usefixtures("both_ways")


def test_the_stated_range_is_the_least_that_reaches_a_region():
    beyond = 0
    for seed in range(60):
        puzzle = small_drop(seed)
        explainer, landing = Explainer(solve(puzzle)), seed % puzzle.region_count
        for region in set(range(puzzle.region_count)) - {landing}:
            explanation = explainer.explain(region, Job(), landing)
            reason = explanation.reason
            if isinstance(reason, why.NoRoad):
                verdicts = {30 * MAX_LENGTH: False}
            else:
                beyond += reason.beyond > 0
                least = puzzle.range + reason.beyond
                verdicts = {max(0, least - 1): False, least: True}
                assert (explanation.regions[0], explanation.regions[-1]) == (landing, region)
                for step, road in enumerate(explanation.roads):
                    assert set(puzzle.ends[road]) == set(explanation.regions[step : step + 2])
            for reach, verdict in verdicts.items():
                assert (region in solve(replace(puzzle, range=reach)).landing(landing).regions) == verdict
    assert beyond > 20


def test_sentences():
    items = {"Camp": 9, "Mill": 5, "Dock": 1, "Isle\n": 2}
    puzzle = DropPuzzle.from_lists(5 * UNIT, items, [("Camp", "Mill", UNIT), ("Mill", "Dock", 6 * UNIT)])
    explainer = Explainer(solve(puzzle))
    assert [explainer.explain(region, Job()).sentence for region in range(4)] == [
        "Landing in Camp yields 14 items from 2 regions. It ties for the best with 1 other landing.",
        "Mill is 1 away by a direct road, with 4 of the range to spare. It adds 5 items.",
        "Dock is 7 away through Mill, 2 beyond the range.",
        "No road leads from Camp to Isle\\u000a, so no range would reach it.",
    ]
    assert [each.regions for each in explainer.overview(Job())] == [(0,), (0, 1, 2)]


def test_a_way_too_long_for_64_bits_is_exact_and_still_the_shortest():
    count = 20_001
    roads = [(str(at), str(at + 1), MAX_LENGTH - spare) for at in range(count - 1) for spare in (0, 1)]
    puzzle = DropPuzzle.from_lists(1, dict.fromkeys(map(str, range(count)), 1), roads)
    explanation = Explainer(solve(puzzle)).explain(count - 1, Job(), 0)
    assert explanation.reason.distance == (count - 1) * (MAX_LENGTH - 1) > 2**64
    assert "through #1, #2, #3 and 19,996 more regions" in explanation.sentence
