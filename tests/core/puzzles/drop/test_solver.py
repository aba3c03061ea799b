import numpy as np
import pytest

from lootpath.core.base.job import Job
from lootpath.core.model.network.lengths import parse_length
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.puzzles.drop import yields
from lootpath.core.puzzles.solving import solve
from support import naive
from support.small_puzzles import both_ways, small_drop  # noqa: F401

pytestmark = pytest.mark.usefixtures("both_ways")


def check_landing(puzzle, landing, distances):
    regions = landing.regions.tolist()
    assert sorted(regions) == [region for region, distance in enumerate(distances) if distance <= puzzle.range]
    assert landing.distances.tolist() == [distances[region] for region in regions] == sorted(landing.distances)
    assert (regions[0], landing.via_road[0]) == (landing.region, -1)
    for position, (region, road) in enumerate(zip(regions[1:], landing.via_road[1:], strict=True), 1):
        (before,) = set(puzzle.ends[road].tolist()) - {region}
        assert before in regions[:position]
        assert distances[before] + puzzle.lengths[road] == distances[region]


def test_agrees_with_the_naive_solver():
    for seed in range(300):
        puzzle = small_drop(seed)
        result = solve(puzzle)
        table = naive.road_distances(puzzle)
        totals = [sum(puzzle.items[[distance <= puzzle.range for distance in row]].tolist()) for row in table]
        assert (result.totals.tolist(), result.answer) == (totals, max(totals)), seed
        assert list(result.best) == [region for region, total in enumerate(totals) if total == max(totals)]
        for region, distances in enumerate(table):
            check_landing(puzzle, result.landing(region), distances)


def test_decimals_add_up_exactly():
    roads = [("Mill", "Dock", parse_length("0.1")), ("Dock", "Farm", parse_length("0.2"))]
    result = solve(DropPuzzle.from_lists(parse_length("0.3"), {"Mill": 1, "Dock": 2, "Farm": 4, "Isle": 3}, roads))
    totals = {"Mill": 7, "Dock": 7, "Farm": 7, "Isle": 3}
    assert result.to_json(Job()) == {"kind": "drop", "answer": 7, "best": ["Mill", "Dock", "Farm"], "totals": totals}


@pytest.mark.parametrize("reach", [3, 10**9])
def test_threads_share_a_long_road(monkeypatch, reach):
    monkeypatch.setattr(yields, "thread_count", lambda sources: 4)
    count = 3000
    ends = np.stack([np.arange(count - 1), np.arange(1, count)], axis=1)
    result = solve(DropPuzzle(reach, tuple(map(str, range(count))), np.ones(count), ends, np.ones(count - 1)))
    assert result.totals.tolist() == [min(n, reach) + 1 + min(count - 1 - n, reach) for n in range(count)]
