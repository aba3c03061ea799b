"""The heist on a map with single-use keys or arrows, where one walk may not get all that is within reach."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from lootpath.core.base.job import MAX_EFFORT, Job
from lootpath.core.base.translation import tr
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.map.tiles import DOCUMENT, GIVES, key_bits, key_letters
from lootpath.core.puzzles.heist.route import Route
from lootpath.core.puzzles.heist.solver import HeistResult
from lootpath.core.search.budget import OverBudget
from lootpath.core.search.choices.dungeon import BestWalk, Dungeon, WalkFinder
from lootpath.core.search.choices.floorplan import Quest
from lootpath.core.search.choices.walk_tours import better_walks
from lootpath.core.search.grid.flood import Flood
from lootpath.core.search.grid.tile_lookups import FLOODED

FEW_PRIZES, MANY_PRIZES = 12, 30
"""The beams over stops usually prove a route with few prizes. With many they are slow, and annealing does better."""


def heist_quest(puzzle: MapPuzzle) -> Quest:
    return Quest(puzzle, {"": puzzle.thief.at if puzzle.thief else None}, collect=puzzle.collect)


@dataclass(frozen=True, eq=False)
class DungeonHeistResult(HeistResult):
    """What can be reached, the keys and the doors that open are those of any walk, and not only of the route."""

    proven: bool = True
    effort_helps_answer: bool = field(default=False, repr=False)
    walk: BestWalk | None = field(default=None, repr=False)
    """The walk by which the answer was found, if the rooms alone did not give it."""

    @property
    def exact(self) -> bool:
        return self.proven

    @property
    def can_search_longer(self) -> bool:
        return self.effort_helps_answer or super().can_search_longer

    def headline(self) -> str:
        headline = super().headline()
        return headline if self.exact else tr("{headline} (not proven)", headline=headline)

    def notices(self) -> list[str]:
        if self.exact:
            return []
        return [tr("The search ran out of budget, so the answer is the best found: another walk may collect more.")]

    def to_json(self, job: Job, paths: bool = True) -> dict[str, object]:
        return super().to_json(job, paths) | {"exact": self.exact}

    def _routes(self, job: Job) -> Iterator[Route]:
        assert self.dungeon is not None
        dungeon, with_proofs = self.dungeon, job.effort > self.effort
        finder, (start,) = WalkFinder(dungeon, job), dungeon.floorplan.quest.starts.values()
        with_beams = with_proofs and self.answer <= MANY_PRIZES
        if self.route and self.effort:
            walk = dungeon.measured(dungeon.floorplan.board.cells_of(self.route), self.proven, self.lower_bound)
        else:
            walk = self.walk or finder.quick(start)
            walk = finder.shortened(start, walk, quickly=True) if with_beams else walk
            yield Route(walk.cells, walk.lower_bound)
        if with_beams and self.answer <= FEW_PRIZES:
            walk = finder.shortened(start, walk)
        beyond_help = False
        try:
            for better in () if walk.shortest else better_walks(dungeon, walk, self.searches, with_proofs, job):
                yield Route((walk := better).cells, walk.lower_bound)
        except OverBudget:
            beyond_help = not (with_beams and walk.effort_helps)
        if with_beams and self.answer > FEW_PRIZES:
            walk = finder.shortened(start, walk)
        yield Route(walk.cells, walk.lower_bound, beyond_help)


def solve_dungeon(puzzle: MapPuzzle, doors: int, job: Job) -> DungeonHeistResult:
    """`doors` are those on the map, as key bits."""
    dungeon = Dungeon.of(quest := heist_quest(puzzle), job)
    (start,) = quest.starts.values()
    if (survey := dungeon.surveys.get(start)) and survey.prizes_proven:
        answer, proven, walk = survey.prizes, True, None
    else:
        walk = WalkFinder(dungeon, job).with_most_prizes(start)
        answer, proven = walk.prizes, walk.prizes_proven
    board, reached = dungeon.floorplan.board, dungeon.floorplan.cells_of(dungeon.possible_parts)
    ground, met = board.ground(puzzle.tiles + reached * np.uint8(FLOODED)), np.zeros(2 * FLOODED, np.int64)
    for piece in job.pieces(board.size):
        met += np.bincount(ground[piece], minlength=len(met))
    keys = int(np.bitwise_or.reduce(GIVES[np.flatnonzero(met[FLOODED:])])) | key_bits(puzzle.keys)
    reach = Flood(ground, keys, met[FLOODED:])
    taken = answer if puzzle.collect == "documents" else reach.documents
    return DungeonHeistResult(
        puzzle,
        answer,
        keys=key_letters(keys),
        documents_taken=taken,
        documents_missed=int(met[DOCUMENT]) + reach.documents - taken,
        opened_doors=key_letters(reach.opened_doors).upper(),
        locked_doors=key_letters(doors & ~keys).upper(),
        flood=reach,
        dungeon=dungeon,
        proven=proven,
        effort_helps_answer=not proven and dungeon.graph is not None and job.effort < MAX_EFFORT,
        walk=walk,
    )
