"""Heist routes: how short and how soon, beside a plain annealer, their own bounds and an earlier release."""

import statistics
import sys
import time
from itertools import count, islice
from pathlib import Path

import numpy as np
from baselines.cpp import cpp_search
from baselines.released import COMMIT, released_routes
from harness import Row

from lootpath.core.base.job import Job
from lootpath.core.jit.warmup import all_kernels
from lootpath.core.model.map.tiles import DOCUMENT, GIVES, key_bits
from lootpath.core.puzzles.solving import solve
from lootpath.core.search.grid.board import Board

sys.path.append(str(Path(__file__).parents[1]))
from support.replay import check_heist_route
from support.route_maps import keys_in_the_open, office_block, open_room, scattered

OFFICES, ROOMS, HAND_SIZED = 21, 30, 40
RIVALLED, ANNEALER_SECONDS = range(80, 260), 8
"""The annealer gets the offices with so many documents. It would need far longer for the larger ones."""


def searched(puzzle):
    """Each result, with the seconds since the start. The first and the last route are replayed."""
    started = time.perf_counter()
    history = [(time.perf_counter() - started, result) for result in solve(puzzle).improvements(Job())]
    check_heist_route(history[0][1])
    check_heist_route(history[-1][1])
    return history


def annealers_steps(anneal, quick):
    """It starts from our quick route."""
    board = Board.of(quick.puzzle)
    ground, walk = board.ground(quick.puzzle.tiles, open_ring=True), board.cells_of(quick.route)
    is_stop = board.ground(quick.reachable.astype(np.uint8)) == 1
    is_stop &= (ground == DOCUMENT) | (GIVES[ground] != 0)
    walked = list(dict.fromkeys(walk[is_stop[walk]].tolist()))
    stops = np.array([*walked, *np.setdiff1d(np.flatnonzero(is_stop), walked)], np.int32)
    held = key_bits(quick.puzzle.keys)
    return anneal(ground, board.size, board.stride, stops, len(stops), len(walked), held, 1000 * ANNEALER_SECONDS)


def worst(work, baseline, pairs, at_most):
    """The row of the pair of steps with the highest ratio."""
    ours, theirs = max(pairs, key=lambda pair: pair[0] / pair[1])
    over = sum(ours > at_most * theirs for ours, theirs in pairs)
    return Row(f"{work}, the worst of {len(pairs)} ({over} over)", ours, baseline, theirs, at_most, "steps")


def offices():
    puzzles = islice((puzzle for seed in count() if solve(puzzle := office_block(seed)).answer > 62), OFFICES)
    histories, anneal = list(map(searched, puzzles)), cpp_search("annealer")
    rivalled = [(history[0][1], history[-1][1]) for history in histories if history[0][1].answer in RIVALLED]
    pairs = [(best.route.steps, annealers_steps(anneal, quick)) for quick, best in rivalled]
    assert all(best.lower_bound <= theirs for (_, best), (_, theirs) in zip(rivalled, pairs, strict=True))
    yield worst("Office blocks", f"{ANNEALER_SECONDS} s of a plain annealer in C++", pairs, 1.02)
    results = sorted((history[-1][1] for history in histories), key=lambda best: best.route.steps / best.lower_bound)
    middle, proven = results[OFFICES // 2], sum(best.shortest for best in results)
    work = f"Office blocks, the median of {OFFICES} ({proven} proven)"
    yield Row(work, middle.route.steps, "its bound", middle.lower_bound, 1.25, "steps")
    yield Row(
        "The furthest from its bound", results[-1].route.steps, "its bound", results[-1].lower_bound, unit="steps"
    )
    yield Row("The slowest of those", max(history[-1][0] for history in histories), "the allowance", 5, 1)
    yield Row("The slowest first route", max(history[0][0] for history in histories), "the allowance", 0.1, 1)


def rooms():
    ends = [searched(open_room(seed, 63 + 3 * seed))[-1] for seed in range(ROOMS)]
    pairs = [(best.route.steps, best.lower_bound) for _, best in ends]
    yield worst("Open 20 × 20 rooms, 63 to 150 documents", "its bound", pairs, 1.02)
    work = f"The slowest of those ({sum(best.shortest for _, best in ends)} proven)"
    yield Row(work, max(seconds for seconds, _ in ends), "the allowance", 1, 1)


def hand_sized():
    puzzles = list(map(keys_in_the_open, range(HAND_SIZED)))
    histories, before = list(map(searched, puzzles)), released_routes(puzzles)
    pairs = []
    for history, (_, steps, proven) in zip(histories, before, strict=True):
        best = history[-1][1]
        assert best.lower_bound <= steps and (best.route.steps == steps or not (proven and best.shortest))
        early = min(result.route.steps for seconds, result in history if seconds <= 0.5)
        pairs.append((early, min(steps, best.route.steps)))
    yield worst("Up to 25 × 25, 26 keys, 36 documents, after 0.5 s", "the best known", pairs, 1.02)
    proofs = [history[-1][0] for history in histories if history[-1][1].shortest]
    old_proofs = [seconds for seconds, _, proven in before if proven]
    yield Row(
        f"The slowest proof ({len(proofs)} proven)",
        max(proofs),
        f"at {COMMIT} ({len(old_proofs)} proven)",
        max(old_proofs),
        0.5,
    )
    medians = statistics.median(proofs), statistics.median(old_proofs)
    yield Row("The median proof", medians[0], f"at {COMMIT}", medians[1])


def many_documents():
    for side in 200, 1000:
        puzzle = scattered(side, side, "$" * 10_000, walls=0.2)
        seconds, best = min((searched(puzzle)[-1] for _ in range(2)), key=lambda end: end[0])
        work = f"10,000 documents on {side} × {side} (at most {best.percent_over}% longer than the best)"
        yield Row(work, seconds, "the allowance", 2, 1)


def run():
    for kernel in all_kernels():
        kernel.load(Job())
    for rows in offices, rooms, hand_sized, many_documents:
        yield from rows()
