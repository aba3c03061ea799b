"""How each player gets to the boss.

One wave from the boss gives the walks that need no new key. If doors can be unlocked, a second wave with those doors
open gives lower bounds, and only the players whose two times differ need a search over the order of the keys: on the
key graph, or, where few letters fill many cells, with a wave for each set of keys. Where both give up, going for the
nearest key finds a legal walk whenever there is one, though maybe not the fastest.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import pairwise

import numpy as np

from lootpath.core.base.arrays import I32, Mask
from lootpath.core.base.job import MAX_EFFORT, Job
from lootpath.core.base.translation import tr
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.map.tiles import GIVES, WALL, key_bits
from lootpath.core.puzzles.raid.searches.key_sets import affordable, fastest_by_key_sets
from lootpath.core.puzzles.raid.searches.obstacles import Obstacles
from lootpath.core.puzzles.raid.searches.wave import Wave, spread
from lootpath.core.search.budget import OverBudget
from lootpath.core.search.grid.board import Board, Spans
from lootpath.core.search.grid.flood import flood
from lootpath.core.search.grid.straightening import Straightener
from lootpath.core.search.grid.tile_lookups import FLOODED
from lootpath.core.search.grid.walk import Walk
from lootpath.core.search.grid.walker import Walker
from lootpath.core.search.keys import key_order, point_graph
from lootpath.core.search.keys.key_graph import Itinerary, build_key_graph
from lootpath.core.search.keys.key_order import OrderSearch, Progress
from lootpath.core.search.keys.point_graph import FAR, RouteQuery

FULL_SEARCHES = 4
"""After so many players have used up the largest budgets without a proof, the rest get only the smaller ones."""


@dataclass(frozen=True, eq=False)
class Arrivals:
    puzzle: MapPuzzle
    wave: Wave
    detours: Mapping[int, Itinerary] = field(default_factory=dict)
    """By start cell, the walks that are faster for picking up keys."""
    earliest: Mapping[int, int] = field(default_factory=dict)
    """By start cell, the lower bound on each arrival that is not proven."""
    can_search_longer: bool = False
    walkable: Mask | None = None
    """On a map with locked doors, the cells that some player can get to."""

    @property
    def exact(self) -> bool:
        return not self.earliest

    @property
    def arrivals(self) -> list[int | None]:
        if not self.detours:
            return list(self.wave.arrivals)
        pairs = zip(self.wave.starts, self.wave.arrivals, strict=True)
        return [self.detours[start].steps if start in self.detours else arrival for start, arrival in pairs]

    @property
    def doubts(self) -> list[int | None]:
        """For each player whose arrival is not proven, its lower bound."""
        return list(map(self.earliest.get, self.wave.starts))

    def reachable(self) -> Mask:
        return self.wave.reached() if self.walkable is None else self.wave.reached() | self.walkable

    def walks(self, job: Job) -> list[Walk | None]:
        """A walk for each player who arrives."""
        job.begin(tr("Tracing the paths"))
        board, starts = self.wave.board, self.wave.starts
        arriving = [player for player, arrival in enumerate(self.arrivals) if arrival is not None]
        direct = [player for player in arriving if starts[player] not in self.detours]
        cells, direct_spans = self.wave.trace(direct, job)
        spans = {starts[player]: each for player, each in zip(direct, direct_spans, strict=True)}
        if self.detours:
            cells, detour_spans = trace_detours(self.puzzle, self.detours, cells, job)
            spans |= detour_spans
        walks = dict(zip(spans, board.walks(cells, list(spans.values())), strict=True))
        return [walks.get(start) for start in starts]


def find_arrivals(puzzle: MapPuzzle, boss_at: Cell, obstacles: Obstacles, doors: int, job: Job) -> Arrivals:
    """`obstacles` are those to a player with the puzzle's own keys. `doors` are those on the map, as key bits."""
    board, held = obstacles.board, key_bits(puzzle.keys)
    boss = board.index(boss_at)
    starts = tuple(board.indices([player.at for player in puzzle.players]))
    locked = doors & ~held
    wave = spread(obstacles, boss, starts, job)
    if not locked:
        return Arrivals(puzzle, wave)
    walkable, opened = _explore(puzzle, board, starts, job)
    found = Arrivals(puzzle, wave, walkable=walkable)
    if not opened & locked:
        return found
    at_best = spread(Obstacles.of(board, puzzle.tiles, held | opened, job), boss, starts, job).arrivals
    bounds = {
        start: bound
        for start, bound, direct in zip(starts, at_best, wave.arrivals, strict=True)
        if bound is not None and bound != direct
    }
    return _with_detours(found, boss, opened & locked, bounds, job) if bounds else found


def _explore(puzzle: MapPuzzle, board: Board, starts: tuple[int, ...], job: Job) -> tuple[Mask, int]:
    """The cells that some player can get to, and the doors that some player can open."""
    job.begin(tr("Looking for keys"), puzzle.tiles.size)
    walkable = np.zeros(puzzle.tiles.shape, np.bool_)
    opened = 0
    for player, start in zip(puzzle.players, starts, strict=True):
        # Someone who stands where another player can get to reaches nothing that the other does not.
        if not walkable[player.at]:
            reach = flood(board, board.ground(puzzle.tiles), start, key_bits(puzzle.keys), job)
            walkable |= board.inside(reach.ground) >= FLOODED
            opened |= reach.opened_doors
    return walkable, opened


def _with_detours(found: Arrivals, boss: int, letters: int, bounds: dict[int, int], job: Job) -> Arrivals:
    """Search for the players who start on the cells of `bounds`, among the keys and doors of `letters`."""
    puzzle, wave = found.puzzle, found.wave
    direct = dict(zip(wave.starts, wave.arrivals, strict=True))
    known = {start: Progress(bound, direct[start] or FAR) for start, bound in bounds.items()}
    by_sets = affordable(wave.board, letters, job.effort)
    # A node costs up to one search, and so does a set of keys. Nodes usually cost less, since doors hem them in.
    max_nodes = len(bounds) + (4 << letters.bit_count()) if by_sets else point_graph.MAX_NODES
    effort_helps = _on_key_graph(puzzle, known, boss, letters, max_nodes, job)
    if by_sets and _unproven(known):
        try:
            for start, walk in fastest_by_key_sets(puzzle, _unproven(known), boss, letters, job).items():
                known[start] = Progress(walk.steps, walk.steps, walk) if walk else Progress(FAR)
        except OverBudget:
            if max_nodes < point_graph.MAX_NODES and not effort_helps:
                effort_helps = _on_key_graph(puzzle, known, boss, letters, point_graph.MAX_NODES, job)
    if unproven := _unproven(known):
        effort_helps |= not by_sets and affordable(wave.board, letters, MAX_EFFORT)
        _settle_on_the_map(puzzle, known, unproven, boss, letters, job)
    detours = {start: each.itinerary for start, each in known.items() if each.itinerary and each.steps != direct[start]}
    earliest = {start: known[start].lower_bound for start in _unproven(known)}
    longer = bool(earliest) and effort_helps and job.effort < MAX_EFFORT
    return replace(found, detours=detours, earliest=earliest, can_search_longer=longer)


def _unproven(known: dict[int, Progress]) -> list[int]:
    return [start for start, progress in known.items() if not progress.proven]


def _on_key_graph(
    puzzle: MapPuzzle, known: dict[int, Progress], boss: int, letters: int, max_nodes: int, job: Job
) -> bool:
    """Improve what is `known` of each start. Returns whether more effort could improve it further."""
    query = RouteQuery(key_bits(puzzle.keys), letters, list(known), boss)
    try:
        search = OrderSearch(build_key_graph(Board.of(puzzle), puzzle.tiles, query, max_nodes, job), job)
    except OverBudget as over:
        return not over.for_good
    job.begin(tr("Trying orders of keys"), len(known))
    rounds, failures = [*key_order.QUICK_ROUNDS, *key_order.slow_rounds(job)], 0
    for done, start in enumerate(known):
        job.report(done)
        allowed = rounds if failures < FULL_SEARCHES else rounds[: -key_order.LARGE_ROUNDS]
        known[start] = search.improve(start, known[start], allowed)
        failures += not known[start].proven
    return True


def _settle_on_the_map(
    puzzle: MapPuzzle, known: dict[int, Progress], starts: list[int], boss: int, letters: int, job: Job
) -> None:
    """Give each start the better of its unproven walk and the one that always goes for the nearest key."""
    job.begin(tr("Finding walks through the doors"), len(starts))
    board, held = Board.of(puzzle), key_bits(puzzle.keys)
    ground = board.ground(puzzle.tiles)
    walker = Walker(board, ground, job, 2 * len(starts) * (letters.bit_count() + 1))

    def walk(start: int, planned: tuple[int, ...]) -> Itinerary | None:
        """Walk the planned stops, or to the nearest key each time. Planned legs may not be shortest, so measure."""
        keys, steps, stops = held, 0, [start]
        while stops[-1] != boss:
            goal, wanted = (planned[len(stops)], 0) if planned else (boss, letters)
            if (leg := walker.to_nearest(stops[-1], goal, keys, wanted)) is None:
                return None
            length = int(np.argmax(leg == boss)) or len(leg) - 1
            steps += length
            stops.append(int(leg[length]))
            keys |= int(GIVES[ground[stops[-1]]])
        return Itinerary(steps, tuple(stops))

    for done, start in enumerate(starts):
        job.report(done)
        so_far = known[start]
        walks = [walk(start, ()), so_far.itinerary and walk(start, so_far.itinerary.stops)]
        best = min(filter(None, walks), key=lambda each: each.steps, default=None)
        if best is None:
            known[start] = Progress(FAR)
        elif best.steps <= so_far.steps:
            known[start] = Progress(so_far.lower_bound, best.steps, best)


def trace_detours(
    puzzle: MapPuzzle, detours: Mapping[int, Itinerary], pool: I32, job: Job
) -> tuple[I32, dict[int, Spans]]:
    """`pool` with these walks added, and the spans of each by its start."""
    board = Board.of(puzzle)
    ground = board.ground(puzzle.tiles)
    walker = Walker(board, ground, job, sum(len(detour.stops) for detour in detours.values()))
    # With the boss as a wall, no leg of an unproven walk is laid over it, and so no arrival changes.
    around_boss = ground.copy()
    around_boss[next(iter(detours.values())).stops[-1]] = WALL
    straightener = Straightener(board, around_boss, puzzle.keys, job)
    find_leg = cache(walker.to_nearest)
    straight_legs: dict[bytes, I32] = {}

    def legs_of(detour: Itinerary) -> list[I32]:
        """The cells of each leg of a walk. Equal legs of different walks are the same array."""
        keys, legs = key_bits(puzzle.keys), []
        for here, there in pairwise(detour.stops):
            keys |= int(GIVES[ground[here]])
            leg = find_leg(here, there, keys)
            assert leg is not None
            legs.append(leg)
        if not straightener.affords(detour.steps):
            return legs
        walk = np.concatenate([legs[0][:1], *(leg[1:] for leg in legs)])
        stops = straightener.stops(walk)
        walk = straightener.straightened(walk, stops)
        legs = [walk[first : last + 1] for first, last in pairwise(stops)]
        return [straight_legs.setdefault(leg.tobytes(), leg) for leg in legs]

    return _pooled(pool, {start: legs_of(detour) for start, detour in detours.items()})


def _pooled(pool: I32, walks: Mapping[int, list[I32]]) -> tuple[I32, dict[int, Spans]]:
    """A leg that walks share is stored once. Each but a walk's first leaves out the cell that ends the one before."""
    stored = {id(leg): leg for legs in walks.values() for leg in legs}
    ends = np.cumsum([len(pool), *map(len, stored.values())]).tolist()
    places = dict(zip(stored, pairwise(ends), strict=True))
    spans = {
        start: tuple((places[id(leg)][0] + bool(number), places[id(leg)][1]) for number, leg in enumerate(legs))
        for start, legs in walks.items()
    }
    return np.concatenate([pool, *stored.values()]), spans
