"""The ways in which one search answers for others, on networks small enough for Floyd and Warshall's method."""

import numpy as np
import pytest

from lootpath.core.base.job import Cancelled, Job
from lootpath.core.model.network.lengths import MAX_LENGTH
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.puzzles.drop import design, yields
from lootpath.core.puzzles.solving import solve
from lootpath.core.search import arcs, dijkstra
from support.networks import lattice
from support.small_puzzles import both_ways  # noqa: F401

NO_WAY = 2**61


def drop(reach, ends, lengths, items):
    return DropPuzzle(int(reach), tuple(map(str, range(len(items)))), items, ends, np.broadcast_to(lengths, len(ends)))


def with_hubs(seed):
    """Up to three hubs with dead ends and shared neighbours, a clique and a chain, loops and parallel roads."""
    random = np.random.default_rng(seed)
    count = random.integers(2, 50)
    spokes, some = random.integers(0, count, random.integers(0, 2 * count)), random.integers(0, count, 6)
    chain = np.arange(random.integers(0, count))
    shapes = [
        np.c_[random.integers(0, random.integers(1, 4), len(spokes)) % count, spokes],
        np.c_[some.repeat(6), np.tile(some, 6)],
        np.c_[chain, chain + 1],
        random.integers(0, count, (count, 2)),
    ]
    ends = random.permutation(count)[
        np.concatenate([shapes[0], *(each for each in shapes[1:] if random.random() < 0.3)])
    ]
    most = random.choice([1, 6, 100_000, MAX_LENGTH // 8])
    lengths = random.integers(random.choice([0, most // 2, most]), most + 1, len(ends))
    reach = most * random.choice([0, 1, 2, 2, 3, 4, 7]) + random.choice([0, most // 2])
    return drop(reach, ends, lengths, random.choice([0, 1, 7, 10**9], count))


def all_distances(puzzle):
    table = np.full((puzzle.region_count,) * 2, NO_WAY)
    for firsts, seconds in puzzle.ends.T, puzzle.ends.T[::-1]:
        np.minimum.at(table, (firsts, seconds), puzzle.lengths)
    np.fill_diagonal(table, 0)
    for via in range(len(table)):
        np.minimum(table, table[:, via, None] + table[via], out=table)
    return table


@pytest.fixture
def short_cuts_everywhere(monkeypatch):
    for module in arcs, yields, design:
        monkeypatch.setattr(module, "CROWDED", 3)
    for name, value in {"HUB_FACTOR": 2, "WIDE": 0, "BUNDLES_FROM": 0}.items():
        monkeypatch.setattr(yields, name, value)


@pytest.mark.usefixtures("both_ways", "short_cuts_everywhere")
def test_totals_agree_with_brute_force(monkeypatch):
    for seed in range(200):
        # With no patience, a bundle gives up at its first repeated visit.
        monkeypatch.setattr(yields, "PATIENCE", 32 if seed % 4 else 0)
        monkeypatch.setattr(yields, "thread_count", lambda regions, seed=seed: 1 if seed % 5 else 3)
        puzzle = with_hubs(seed)
        assert solve(puzzle).totals.tolist() == ((all_distances(puzzle) <= puzzle.range) @ puzzle.items).tolist(), seed


@pytest.mark.usefixtures("both_ways", "short_cuts_everywhere")
def test_trimmed_roads_give_the_same_distances():
    for seed in range(20):
        table = all_distances(puzzle := with_hubs(seed))
        assert np.array_equal(design.distance_table(puzzle, Job()), np.where(table < NO_WAY, table, design.NO_WAY)), (
            seed
        )


def test_full_bundles_on_a_lattice():
    puzzle, places = lattice(22)
    items = np.random.default_rng(1).integers(0, 100, puzzle.region_count)
    distances = abs(places[:, None] - places).sum(axis=2)
    for reach in 7, 15, 30:
        assert np.array_equal(solve(drop(reach, puzzle.ends, 1, items)).totals, (distances <= reach) @ items)


def spokes(hubs, leaves):
    """A road from each hub to each leaf. The hubs are numbered last."""
    return np.c_[np.tile(np.arange(leaves), hubs), np.arange(leaves, leaves + hubs).repeat(leaves)]


def crowded_drop(shape, leaves, step):
    """The range is 10,000, and lengths are multiples of `step`: 1,000 for the buckets, or 1 for the heap."""

    def between(least, most, count):
        return np.random.default_rng(1).integers(least * 1000 // step, most * 1000 // step + 1, count) * step

    parallel = np.tile([leaves, leaves + 1], (leaves, 1))
    hubs, ends, lengths = {
        "leaves reach the hub": (1, spokes(1, leaves), between(6, 10, leaves)),
        "leaves reach some": (1, spokes(1, leaves), between(1, 10, leaves)),
        "leaves reach all": (1, spokes(1, leaves), between(1, 5, leaves)),
        "leaves reach three hubs": (3, spokes(3, leaves), between(6, 10, 3 * leaves)),
        "leaves reach all by three hubs": (3, spokes(3, leaves), between(4, 5, 3 * leaves)),
        "parallel roads": (3, np.r_[spokes(3, leaves), parallel], np.r_[between(6, 8, 3 * leaves), [2000] * leaves]),
    }[shape]
    return drop(10_000, ends, lengths, np.ones(leaves + hubs))


@pytest.mark.parametrize("step", [1000, 1])
@pytest.mark.parametrize(
    "shape",
    [
        "leaves reach the hub",
        "leaves reach some",
        "leaves reach all",
        "leaves reach three hubs",
        "leaves reach all by three hubs",
        "parallel roads",
    ],
)
def test_hubs_do_not_make_the_work_quadratic(monkeypatch, shape, step):
    tried = []

    def counted(*arguments):
        start, stop = arcs.arcs_to_try(*arguments)
        tried.append(1 + stop - start)
        return start, stop

    monkeypatch.setattr("lootpath.core.jit.kernel.Kernel._worth_compiling", lambda kernel, work: False)
    monkeypatch.setattr(dijkstra, "arcs_to_try", counted)
    solve(puzzle := crowded_drop(shape, 300, step))
    assert 0 < sum(tried) < 12 * puzzle.road_count


def test_a_star_does_not_use_up_the_curve_s_budget(monkeypatch):
    monkeypatch.setattr(design, "MAX_CURVE_WORK", 20_000)
    curve = design.best_by_range(crowded_drop("leaves reach the hub", 300, 1000), Job())
    assert (curve.horizon, curve.yields[-1]) == (10_000, 301)


def test_a_bundle_stops_when_cancelled(monkeypatch):
    job, search_bundle, finished = Job(), yields.search_bundle, []

    def cancelling(*arguments):
        job.cancel()
        finished.append(search_bundle(*arguments))
        return finished[-1]

    monkeypatch.setattr("lootpath.core.jit.kernel.Kernel._worth_compiling", lambda kernel, work: False)
    monkeypatch.setattr(yields, "search_bundle", cancelling)
    puzzle, _ = lattice(20)
    with pytest.raises(Cancelled):
        solve(drop(12, puzzle.ends, 1, puzzle.items), job)
    assert finished == [False]
