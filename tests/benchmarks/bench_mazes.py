"""Shortest walks through mazes of keys: how many are proven and how soon, beside a plain Python search."""

import statistics
import sys
from functools import partial
from pathlib import Path

from harness import Row, best_time

from lootpath.core.base.job import Job
from lootpath.core.puzzles.solving import solve

sys.path.append(str(Path(__file__).parents[1]))
from support import naive
from support.key_mazes import guarded_maze, key_maze, vault_raid
from support.replay import check_heist_route, check_raid_walks

MAZES = 48
"""Of each of the two kinds."""
LOOPS = {"nearly loop-free": (0, 0.002, 0.005), "with many loops": (0.02, 0.05, 0.1, 0.3)}
"""The shares of the inner walls that are knocked out. Each of the 1,521 makes one loop."""


def routed(puzzle):
    return solve(puzzle).with_walks(Job())


def measure_mazes(name, make):
    times, proven = [], {}
    for kind, shares in LOOPS.items():
        proven[kind] = 0
        for seed in range(len(times), len(times) + MAZES):
            seconds, result = best_time(partial(routed, make(seed, loops=shares[seed % len(shares)])), 1)
            check_heist_route(result)
            assert result.answer == 26
            times.append(seconds)
            proven[kind] += result.shortest
    assert proven["nearly loop-free"] == MAZES, proven
    assert sum(proven.values()) >= 0.95 * len(times), proven
    counts = ", ".join(f"{count} of {MAZES} {kind}" for kind, count in proven.items())
    yield Row(f"81 × 81, 26 keys, {name}, median (proven: {counts})", statistics.median(times), "the allowance", 0.5, 1)
    yield Row("The slowest of those", max(times), "the median", statistics.median(times))


def run():
    routed(guarded_maze(0, loops=0.1))
    yield from measure_mazes("doors anywhere", key_maze)
    yield from measure_mazes("doors before the keys", guarded_maze)

    small = key_maze(0, side=31, keys=10, loops=0.1)
    ours, result = best_time(partial(routed, small))
    theirs, steps = best_time(partial(naive.shortest_heist, small, 10), 1)
    assert (result.route.steps, result.shortest) == (steps, True)
    yield Row("31 × 31 maze, 10 keys", ours, "Python search over cells and keys", theirs, 1 / 20)

    maze = guarded_maze(0, loops=0.1)
    ours, result = best_time(partial(routed, vault_raid(maze, 26, 0)), 1)
    check_raid_walks(result)
    assert result.exact
    assert all(player.arrival for player in result.players)
    alone, _ = best_time(partial(routed, vault_raid(maze, 1, 0)), 3)
    yield Row("81 × 81 raid, 26 players who each need 26 keys", ours, "one player", alone)
