from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Cancelled, Job
from lootpath.core.model.network.lengths import MAX_LENGTH, UNIT
from lootpath.core.puzzles.drop import design
from lootpath.core.puzzles.drop.design import Guesses, Spread
from lootpath.core.puzzles.solving import solve
from support import naive
from support.networks import lattice, network
from support.small_puzzles import small_drop
from support.strategies import drop_puzzles


def check_curve(puzzle, curve):
    """The answer never falls as the range grows, so agreeing at both ends of a step is agreeing all along it."""
    assert curve.ranges[0] == 0
    assert (np.diff(curve.ranges) > 0).all()
    assert (np.diff(curve.yields) > 0).all()
    lasts = [*(curve.ranges[1:] - 1), curve.horizon]
    for first, last, best, landing in zip(curve.ranges, lasts, curve.yields, curve.landings, strict=True):
        result = solve(replace(puzzle, range=int(first)))
        assert (result.answer, result.best[0]) == (best, landing)
        assert solve(replace(puzzle, range=int(last))).answer == best


@settings(max_examples=60, deadline=None)
@given(drop_puzzles().filter(lambda puzzle: puzzle.region_count))
def test_every_step_of_the_curve_is_the_answer_at_that_range(puzzle):
    check_curve(puzzle, design.best_by_range(puzzle, Job()))


def test_small_networks_get_the_whole_curve_and_table():
    for puzzle in map(small_drop, range(100)):
        curve = design.best_by_range(puzzle, Job())
        assert curve.horizon == MAX_LENGTH
        check_curve(puzzle, curve)
        expected = [[-1 if cell == float("inf") else cell for cell in row] for row in naive.road_distances(puzzle)]
        assert design.distance_table(puzzle, Job()).tolist() == expected


@pytest.mark.parametrize(("work", "horizon"), [(40_000, 6), (15_000, 3)])
def test_the_curve_stops_short_to_stay_within_its_cap(monkeypatch, work, horizon):
    monkeypatch.setattr(design, "MAX_CURVE_WORK", work)
    curve = design.best_by_range(puzzle := lattice(10)[0], Job())
    assert curve.horizon == horizon * UNIT
    check_curve(puzzle, curve)


def test_past_their_caps_both_say_why(monkeypatch):
    monkeypatch.setattr(design, "MAX_CURVE_WORK", 2000)
    with pytest.raises(LootpathError, match="may visit 2,000 regions and roads"):
        design.best_by_range(lattice(10)[0], Job())
    with pytest.raises(LootpathError, match="up to 300 regions, and this drop has 301"):
        design.distance_table(network(301, []), Job())


def test_the_table_goes_past_the_longest_range():
    assert design.distance_table(network(3, [(0, 1), (1, 2)], 10**9), Job())[0, 2] == 2 * MAX_LENGTH


@pytest.mark.parametrize("view", [design.best_by_range, design.distance_table])
def test_a_view_can_be_cancelled(view):
    (job := Job()).cancel()
    with pytest.raises(Cancelled):
        view(lattice(5)[0], job)


def test_guesses_are_those_of_a_search_done_step_by_step():
    for seed in range(200):
        result = solve(puzzle := small_drop(seed))
        spread = Spread.of(result, seed % puzzle.region_count)
        guesses, waiting, settled = Guesses.of(spread), {spread.landing.region: (0, -1)}, set()
        for count, region in enumerate(spread.landing.regions.tolist(), 1):
            assert waiting[region][0] == min(waiting.values())[0]
            distance, via = waiting.pop(region)
            assert via == spread.landing.via_road[count - 1]
            settled.add(region)
            for road, (ends, length) in enumerate(zip(puzzle.ends.tolist(), puzzle.lengths.tolist(), strict=True)):
                for here, there in (ends, ends[::-1]):
                    better = there not in waiting or distance + length < waiting[there][0]
                    if here == region and there not in settled and better:
                        waiting[there] = distance + length, road
            held = guesses.held_after(count)
            found = [(guesses.regions[each], (guesses.distances[each], guesses.roads[each])) for each in held]
            assert found == sorted(waiting.items()), seed
        assert spread.gathered[-1] == result.totals[spread.landing.region]
