"""The floor cell at which the players would arrive most nearly together, if the boss stood there."""

from collections.abc import Collection, Iterator
from dataclasses import replace

import numpy as np

from lootpath.core.base.arrays import I32
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.map.tiles import FLOOR, key_bits
from lootpath.core.puzzles.raid.design import MAX_ARRIVALS, boss_of, keys_to_fetch
from lootpath.core.puzzles.raid.searches.arrival_fields import NEVER, ArrivalFields
from lootpath.core.puzzles.raid.searches.dungeon_arrivals import raid_quest
from lootpath.core.puzzles.raid.solver import RaidResult
from lootpath.core.search.budget import Budget, OverBudget
from lootpath.core.search.choices import stop_order
from lootpath.core.search.choices.dungeon import Dungeon
from lootpath.core.search.choices.stops import FAR, Stops
from lootpath.core.search.grid.board import Board
from lootpath.core.search.grid.walker import OPEN, SHUT


def fairest_spot(result: RaidResult, players: Collection[str], job: Job) -> tuple[Cell, int] | None:
    """The cell and its spread, or None past the budget. Of equals it is the nearest to the boss, and no player's."""
    puzzle, board, boss = result.puzzle, Board.of(result.puzzle), boss_of(result).at
    starts = list(dict.fromkeys(player.at for player in puzzle.players if player.id in players))
    if puzzle.size * len(starts) > MAX_ARRIVALS:
        return None
    first, last = np.full(board.size, NEVER, np.int32), np.zeros(board.size, np.int32)
    try:
        for arrivals in (_in_a_dungeon if result.dungeon else _on_a_plain_map)(puzzle, starts, job):
            np.minimum(first, arrivals, out=first)
            np.maximum(last, arrivals, out=last)
            del arrivals  # or two would be held at once, at four bytes a cell
    except OverBudget:
        return None
    free = puzzle.tiles == FLOOR
    for player in puzzle.players:
        free[player.at] = player.at == boss
    free &= board.inside(last) < NEVER
    spreads = board.inside(np.subtract(last, first, out=last))
    spreads[~free] = NEVER
    rows, columns = (each.astype(np.int32) for each in np.nonzero(spreads == spreads.min()))
    nearest = (abs(rows - boss[0]) + abs(columns - boss[1])).argmin()
    return (cell := (int(rows[nearest]), int(columns[nearest]))), int(spreads[cell])


def _on_a_plain_map(puzzle: MapPuzzle, starts: list[Cell], job: Job) -> Iterator[I32]:
    job.begin(tr("Walking each player to every cell"))
    fields = ArrivalFields(puzzle, key_bits(puzzle.keys), keys_to_fetch(puzzle, job), len(starts), job)
    for start in starts:
        arrivals = np.full(Board.of(puzzle).size, NEVER, np.int32)
        if not fields.fill(start, arrivals):
            raise OverBudget(for_good=False)
        yield arrivals


def _in_a_dungeon(puzzle: MapPuzzle, starts: list[Cell], job: Job) -> Iterator[I32]:
    """A fastest walk to a cell comes straight from its last stop, so the earliest time at each stop is enough."""
    dungeon = Dungeon.of(replace(raid_quest(puzzle), goal=None), job)
    floorplan, budget = dungeon.floorplan, Budget(stop_order.WORK // 4, job)
    stops = Stops(floorplan, dungeon.possible_parts, job)
    roles = np.where(stops.roles == OPEN, OPEN, SHUT).astype(np.uint8)
    job.begin(tr("Walking each player to every cell"))
    for start in starts:
        parts = dungeon.graph.parts_in(dungeon.surveys[start].at_most) if dungeon.graph else dungeon.possible_parts
        reachable = np.pad(parts[floorplan.parts[stops.cells]], (0, len(stops.starts)))
        aim = stop_order.Earliest(stops, stops.starts[start], reachable)
        rounds = [*stop_order.QUICK_WIDTHS, stop_order.widest(stops, job.effort)]
        stop_order.search(stops, stops.starts[start], aim, budget, rounds)
        if not aim.proven:
            raise OverBudget(for_good=False)
        steps = aim.steps[: len(stops.cells)]
        seeds = np.append(stops.cells[steps < FAR], floorplan.start_cells(start))
        arrivals = stops.finder.arrivals(seeds, np.append(steps[steps < FAR], np.int32(0)), roles)
        arrivals[arrivals < 0] = NEVER
        yield arrivals
        del arrivals
