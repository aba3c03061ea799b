from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from lootpath.core.base.job import Cancelled, Job
from lootpath.core.layout import lay_out
from lootpath.core.layout.spacing import GAP
from support.networks import lattice, network, tangle


def distances(xy):
    return np.linalg.norm(xy[:, None] - xy[None], axis=2)[np.triu_indices(len(xy), 1)]


SMALL = {
    "no roads": network(30, []),
    "only loops": network(2, [(0, 0), (1, 1)]),
    "star": network(80, [(0, leaf) for leaf in range(1, 80)]),
    "all joined at no distance": network(15, list(combinations(range(15), 2)), 0),
    "extreme lengths": network(4, [(0, 1), (1, 2), (2, 3)], [0, 10**9, 1]),
    **{f"tangle {seed}": tangle(3 + 5 * seed, 2 + seed**2, seed) for seed in range(14)},
}


@pytest.mark.parametrize("name", SMALL)
def test_small_networks_come_out_the_same_each_time_compact_and_without_overlaps(name):
    puzzle = SMALL[name]
    xy = lay_out(puzzle, Job())
    assert np.array_equal(xy, lay_out(puzzle, Job()))
    assert distances(xy).min() >= GAP
    assert np.ptp(xy, axis=0).max() < 600 * puzzle.region_count**0.5


def test_longer_roads_are_drawn_longer_and_of_repeats_the_shortest_counts():
    xy = lay_out(network(5, [(0, 1), (1, 2), (2, 3), (3, 4), (1, 0)], [2, 9, 4, 6, 50]), Job())
    assert np.linalg.norm(np.diff(xy, axis=0), axis=1).argsort().tolist() == [0, 2, 3, 1]


def test_a_long_road_does_not_run_through_its_detour():
    start, middle, end = lay_out(network(3, [(0, 1), (1, 2), (0, 2)], [1, 1, 15]), Job()).view(complex)[:, 0]
    assert abs(((middle - start) / (end - start)).imag) * abs(end - start) > 35


@pytest.mark.parametrize("side", [8, 24])
def test_a_lattice_gets_its_shape_back_by_either_method(side):
    puzzle, places = lattice(side)
    xy = lay_out(puzzle, Job())
    assert np.corrcoef(distances(xy), distances(places))[0, 1] > 0.98
    assert distances(xy).min() >= GAP


def test_the_leaves_of_a_large_star_do_not_pile_up():
    xy = lay_out(network(400, [(0, leaf) for leaf in range(1, 400)]), Job())
    assert np.count_nonzero(distances(xy) < 40) < 20


@pytest.mark.parametrize("seed", range(8))
def test_given_positions_are_kept_and_the_others_stay_clear(seed):
    random, puzzle = np.random.default_rng(seed), tangle(30, 10 + 5 * seed, seed)
    given = random.permutation(30) <= seed
    xy = np.where(given[:, None], random.random((30, 2)) * 100 * seed + 5000, np.nan)
    laid_out = lay_out(replace(puzzle, xy=xy), Job())
    assert np.array_equal(laid_out[given], xy[given])
    apart = np.linalg.norm(laid_out[~given, None] - laid_out[None], axis=2)
    assert np.sort(apart, axis=1)[:, 1].min() >= GAP
    assert abs(laid_out - 5000).max() < 5000


def test_a_missing_region_is_put_between_its_neighbours():
    puzzle, places = lattice(5)
    xy = places * 150
    xy[12] = np.nan
    assert np.linalg.norm(lay_out(replace(puzzle, xy=xy), Job())[12] - (300, 300)) < 10


def test_it_can_be_cancelled():
    job = Job()
    job.cancel()
    with pytest.raises(Cancelled):
        lay_out(lattice(5)[0], job)
