"""The boss heat map, beside the one search a player that any method needs, and the events of a long route."""

from dataclasses import replace
from functools import partial

from baselines.plain_python import python_search
from harness import Row, best_time
from large_maps import SHAPES, raid_on, serpentine

from lootpath.core.base.job import Job
from lootpath.core.model.map.puzzle import Boss, MapPuzzle, Player
from lootpath.core.model.map.tiles import DOCUMENT
from lootpath.core.puzzles.heist.design import route_events
from lootpath.core.puzzles.raid.design import boss_spots
from lootpath.core.puzzles.solving import solve

SIDE = 1000


def python_first_visits(cells):
    first_visit = {}
    for step, cell in enumerate(cells):
        first_visit.setdefault(cell, step)
    return first_visit


def run():
    slowest = 0
    for shape, make in SHAPES.items():
        puzzle = raid_on(make(SIDE))
        result = solve(puzzle)
        free = [tile == "." for row in ["#" * SIDE, *puzzle.rows, "#" * SIDE] for tile in f"#{row}#"]
        ours, spots = best_time(partial(boss_spots, result, Job()), 3)
        theirs, _ = best_time(partial(python_search, free, SIDE + 2, SIDE + 3), 2)
        for player in puzzle.players[:3]:
            assert spots[player.at] == solve(replace(puzzle, boss=Boss(player.at, puzzle.boss.hp))).answer
        work = f"Boss heat map, {SIDE} × {SIDE}, 26 players, {shape}"
        yield Row(work, ours, "26 times one Python search", 26 * theirs, at_most=1 / 5)
        slowest = max(slowest, ours)
    yield Row("The slowest of those", slowest, "the allowance", 1.0, at_most=1)

    tiles = serpentine(SIDE)
    tiles[-2, 0] = DOCUMENT
    result = solve(MapPuzzle("heist", tiles, players=(Player("t", (0, 0)),))).with_walks(Job())
    ours, events = best_time(partial(route_events, result))
    theirs, first_visit = best_time(partial(python_first_visits, result.route.flat().tolist()), 3)
    assert events.documents.tolist() == [max(first_visit.values())]
    yield Row(f"Events of a route of {result.route.steps:,} steps", ours, "first visits in Python", theirs, at_most=1)
