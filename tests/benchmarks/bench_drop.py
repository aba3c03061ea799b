"""A whole warm `solve` of a drop, beside just the searches in C++, SciPy and NetworkX on a graph built beforehand."""

from functools import partial

import networkx as nx
import numpy as np
from baselines.cpp import cpp_search
from baselines.turns import in_turns
from harness import Row
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from lootpath.core.model.network.lengths import UNIT
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.puzzles.solving import solve

ROWS, COLUMNS = 250, 400
REGIONS = ROWS * COLUMNS
SAMPLE = 2000
"""SciPy and NetworkX search from so many regions, and their times are scaled up to all of them."""
SCIPY_BATCH = 10
"""SciPy returns a dense row for each source, and a few of those still fit the processor's cache."""


def streets(step, reach):
    """A grid of streets, with lengths from 1 to 15 in multiples of `step` millionths."""
    random, index = np.random.default_rng(1), np.arange(REGIONS).reshape(ROWS, COLUMNS)
    pairs = (index[:, 1:], index[:, :-1]), (index[1:], index[:-1])
    ends = np.concatenate([np.c_[first.ravel(), second.ravel()] for first, second in pairs])
    lengths = random.integers(UNIT // step, 15 * UNIT // step + 1, len(ends)) * step
    return DropPuzzle(reach * UNIT, tuple(map(str, range(REGIONS))), random.integers(1, 31, REGIONS), ends, lengths)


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


def _rows(lengths, puzzle, search):
    one_way = csr_array((puzzle.lengths, puzzle.ends.T), (REGIONS, REGIONS))
    matrix, totals = one_way + one_way.T, np.zeros(REGIONS, np.int64)
    arcs = matrix.indptr.astype(np.int32), matrix.indices.astype(np.int32), matrix.data
    graph, sources = nx.from_scipy_sparse_array(matrix), np.random.default_rng(2).choice(REGIONS, SAMPLE, replace=False)
    sources.sort()
    (ours, result), (cpp, _), *libraries = in_turns(
        5,
        partial(solve, puzzle),
        partial(search, REGIONS, *arcs, puzzle.items, puzzle.range, totals),
        partial(scipy_totals, matrix.astype(float), puzzle, sources),
        partial(networkx_totals, graph, puzzle.items.tolist(), puzzle.range, sources.tolist()),
    )
    assert np.array_equal(result.totals, totals)
    in_range = np.mean([len(result.landing(source).regions) for source in sources])
    assert 90 <= in_range <= 110, in_range
    work = f"Drop, {REGIONS:,} regions, {in_range:.0f} in range of each, {lengths}"
    yield Row(work, ours, "C++ with a heap, one thread", cpp, at_most=1)
    for name, (seconds, sampled) in zip(("SciPy", "NetworkX"), libraries, strict=True):
        assert sampled == totals[sources].tolist()
        yield Row(work, ours, f"{name}, scaled up from {SAMPLE:,} sources", seconds * REGIONS / SAMPLE, at_most=1 / 20)


def run():
    search = cpp_search("drop")
    yield from _rows("whole lengths", streets(UNIT, 39), search)
    yield from _rows("lengths to six decimals", streets(1, 41), search)
