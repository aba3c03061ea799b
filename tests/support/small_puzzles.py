"""Seeded puzzles small enough for the naive solvers, and the fixture that runs kernels both ways."""

import random

import pytest

from lootpath.core.jit.kernel import Kernel
from lootpath.core.model.map.puzzle import OUTSIDE, Boss, MapPuzzle, Player
from lootpath.core.model.network.lengths import MAX_LENGTH, UNIT
from lootpath.core.model.network.puzzle import DropPuzzle

MIXES = (
    "....#",
    "..#$",
    "......##aA",
    "........###abAABB$",
    "..........####abczAABBCCZD$$",
    "..#abcABC$",
)


@pytest.fixture(params=["plain", "compiled"])
def both_ways(request, monkeypatch):
    monkeypatch.setattr(Kernel, "_worth_compiling", lambda kernel, work: request.param == "compiled")
    if request.param == "plain":
        monkeypatch.setattr(Kernel, "at_hand", lambda kernel: kernel._run_plain)


def _map(rng, kind, side, markers):
    height, width, mix = rng.randint(1, side), rng.randint(1, side), rng.choice(MIXES)
    rows = [rng.choices(mix, k=width) for _ in range(height)]
    cells = [(rng.randrange(height), rng.randrange(width)) for _ in range(markers)]
    for row, column in cells:
        rows[row][column] = "."
    return kind, ["".join(row) for row in rows], cells, rng.choice(["", "", "", "a", "bz"])


def small_raid(seed):
    rng = random.Random(seed)
    kind, rows, (boss, *cells), keys = _map(rng, "raid", 10, rng.randint(2, 7))
    players = tuple(Player(name, cell, rng.randint(1, 5)) for name, cell in zip("zapqkm", cells, strict=False))
    return MapPuzzle.from_rows(kind, rows, keys=keys, boss=Boss(boss, rng.randint(1, 60)), players=players)


def small_heist(seed, side=8):
    rng = random.Random(seed)
    kind, rows, cells, keys = _map(rng, "heist", side, rng.randint(0, 2))
    players = tuple(Player(name, cell) for name, cell in zip("qb", cells, strict=False))
    start = rng.choice([None, OUTSIDE, *(player.id for player in players)])
    collect = rng.choice(["documents", "documents", "keys"])
    return MapPuzzle.from_rows(kind, rows, keys=keys, players=players, start=start, collect=collect)


def small_drop(seed):
    """Whole, fractional and huge lengths, with zeros, repeated roads and roads from a region to itself."""
    rng = random.Random(seed)
    items = {f"r{number}": rng.choice([0, 1, 2, 7, 10**9]) for number in range(rng.randint(1, 12))}
    unit, most = rng.choice([(UNIT, 6), (UNIT // 10, 15), (1, 5 * UNIT), (1, MAX_LENGTH // 4)])
    roads = [(*rng.choices(list(items), k=2), unit * rng.randint(0, most)) for _ in range(rng.randint(0, 24))]
    reach = rng.choice([0, unit * rng.randint(0, most), unit * rng.randint(0, 4 * most), rng.randint(0, most * unit)])
    return DropPuzzle.from_lists(reach, items, roads)
