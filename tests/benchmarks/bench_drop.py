"""A whole warm `solve` of a drop, beside the same job by the same method in C++, and beside ten times less of a star.

Plain Dijkstra in C++, SciPy and NetworkX show what the method is worth. They search a graph that was built beforehand.
"""

from functools import partial

import networkx as nx
import numpy as np
from baselines.cpp import LIKE_NUMBA, cpp_search
from baselines.turns import in_turns
from harness import Row, best_time
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from lootpath.core.model.network.lengths import UNIT
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.puzzles.drop.yields import thread_count
from lootpath.core.puzzles.solving import solve

STAR = 200_000
SAMPLE = 2000
"""SciPy and NetworkX search from so many regions, and their times are scaled up to all of them."""
SCIPY_BATCH = 10
"""SciPy returns a dense row for each source, and a few of those still fit the processor's cache."""


def _drop(regions, reach, ends, lengths, random):
    return DropPuzzle(reach * UNIT, tuple(map(str, range(regions))), random.integers(1, 31, regions), ends, lengths)


def streets(rows, columns, step, reach):
    """A grid of streets, with lengths from 1 to 15 in multiples of `step` millionths."""
    random, index = np.random.default_rng(1), np.arange(rows * columns).reshape(rows, columns)
    pairs = (index[:, 1:], index[:, :-1]), (index[1:], index[:-1])
    ends = np.concatenate([np.c_[first.ravel(), second.ravel()] for first, second in pairs])
    lengths = random.integers(UNIT // step, 15 * UNIT // step + 1, len(ends)) * step
    return _drop(index.size, reach, ends, lengths, random)


def star(regions, step, reach=10):
    """Roads of 6 to 10 from the first region to each other. With a range under 12, those reach only the hub."""
    random, leaves = np.random.default_rng(1), np.arange(1, regions)
    lengths = random.integers(6 * UNIT // step, 10 * UNIT // step + 1, len(leaves)) * step
    return _drop(regions, reach, np.c_[0 * leaves, leaves], lengths, random)


def scipy_totals(matrix, puzzle, sources):
    totals = []
    for batch in sources.reshape(-1, SCIPY_BATCH):
        in_range = dijkstra(matrix, indices=batch, limit=puzzle.range) <= puzzle.range
        totals += [int(puzzle.items[row].sum()) for row in in_range]
    return totals


def networkx_totals(graph, items, reach, sources):
    return [
        sum(map(items.__getitem__, nx.single_source_dijkstra_path_length(graph, source, reach))) for source in sources
    ]


def _matrix(puzzle):
    one_way = csr_array((puzzle.lengths, puzzle.ends.T), (puzzle.region_count,) * 2)
    return one_way + one_way.T


def _beside_the_same_method(work, puzzle, search, rounds):
    """The row, and our result."""
    regions, threads = puzzle.region_count, thread_count(puzzle.region_count)

    def rival():
        totals, best = np.empty(regions, np.int64), np.empty(regions, np.int32)
        roads = puzzle.road_count, puzzle.ends, puzzle.lengths
        return totals, best[: search(regions, puzzle.items, *roads, puzzle.range, threads, totals, best)]

    (ours, result), (theirs, (totals, best)) = in_turns(rounds, partial(solve, puzzle), rival)
    assert np.array_equal(result.totals, totals) and list(result.best) == best.tolist()
    return Row(work, ours, "C++, same method and threads", theirs, at_most=1.05), result


def _mean_in_range(result):
    return np.mean([len(result.landing(source).regions) for source in _sample(result.puzzle)])


def _sample(puzzle):
    return np.sort(np.random.default_rng(2).choice(puzzle.region_count, SAMPLE, replace=False))


def _beside_libraries(row, result):
    puzzle = result.puzzle
    matrix, sources = _matrix(puzzle), _sample(puzzle)
    timings = in_turns(
        3,
        partial(scipy_totals, matrix.astype(float), puzzle, sources),
        partial(
            networkx_totals, nx.from_scipy_sparse_array(matrix), puzzle.items.tolist(), puzzle.range, sources.tolist()
        ),
    )
    for name, (seconds, sampled) in zip(("SciPy", "NetworkX"), timings, strict=True):
        assert sampled == result.totals[sources].tolist()
        scaled = seconds * puzzle.region_count / SAMPLE
        yield Row(row.work, row.ours, f"{name}, scaled up from {SAMPLE:,} sources", scaled, at_most=1 / 20)


def _beside_plain_dijkstra(row, result):
    puzzle = result.puzzle
    matrix, totals = _matrix(puzzle), np.empty_like(result.totals)
    arcs = matrix.indptr.astype(np.int32), matrix.indices.astype(np.int32), matrix.data
    search = partial(cpp_search("drop_plain"), puzzle.region_count, *arcs, puzzle.items, puzzle.range, totals)
    seconds, _ = best_time(search, 1)
    assert np.array_equal(result.totals, totals)
    return Row(row.work, row.ours, "plain Dijkstra in C++, one thread", seconds, at_most=1)


def _star_totals(puzzle):
    hub, leaves, order = puzzle.items[0], puzzle.items[1:], np.argsort(puzzle.lengths)
    spare = puzzle.range - puzzle.lengths
    beyond = np.r_[0, leaves[order].cumsum()][np.searchsorted(puzzle.lengths[order], spare, "right")]
    return np.r_[hub + leaves.sum(), hub + beyond + leaves * (puzzle.lengths > spare)]


def _star_row(shape, step, reach):
    stars = star(STAR, step, reach), star(STAR // 10, step, reach)
    (large, result), (small, _) = in_turns(30, *(partial(solve, each) for each in stars))
    assert np.array_equal(result.totals, _star_totals(result.puzzle))
    return Row(f"Drop, a star of {STAR:,} regions {shape}", large, "a tenth of it", small, at_most=12)


def run():
    search = cpp_search("drop", *LIKE_NUMBA)

    def beside_cpp(in_range, method, puzzle, rounds):
        work = f"Drop, {puzzle.region_count:,} regions, about {in_range:,} in range, {method}"
        row, result = _beside_the_same_method(work, puzzle, search, rounds)
        assert 0.9 <= _mean_in_range(result) / in_range <= 1.1, _mean_in_range(result)
        return row, result

    yield beside_cpp(25, "whole lengths (buckets)", streets(250, 400, UNIT, 20), 30)[0]
    yield beside_cpp(25, "six decimals (heap)", streets(250, 400, 1, 21), 30)[0]
    yield beside_cpp(100, "whole lengths (bundles)", streets(250, 400, UNIT, 39), 20)[0]
    row, result = beside_cpp(100, "six decimals (bundles)", streets(250, 400, 1, 41), 20)
    yield row
    yield from _beside_libraries(row, result)
    row, result = beside_cpp(8500, "six decimals (bundles)", streets(125, 160, 1, 400), 7)
    yield row
    yield _beside_plain_dijkstra(row, result)
    for leaves, reach in ("only the hub", 10), ("each other", 16):
        yield _star_row(f"whose leaves reach {leaves}, whole lengths", UNIT, reach)
        yield _star_row(f"whose leaves reach {leaves}, six decimals", 1, reach)
