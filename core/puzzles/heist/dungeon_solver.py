"""The heist on a map with single-use keys or arrows, where one walk may not get all that is within reach."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np

from lootpath.core.base.job import MAX_EFFORT, Job
from lootpath.core.base.translation import tr
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.map.tiles import DOCUMENT, GIVES, key_bits, key_letters
from lootpath.core.puzzles.heist.solver import HeistResult
from lootpath.core.search.choices.dungeon import BestWalk, Dungeon, WalkFinder
from lootpath.core.search.choices.floorplan import Quest
from lootpath.core.search.grid.flood import Flood
from lootpath.core.search.grid.tile_lookups import FLOODED


def heist_quest(puzzle: MapPuzzle) -> Quest:
    return Quest(puzzle, {"": puzzle.thief.at if puzzle.thief else None}, collect=puzzle.collect)


@dataclass(frozen=True, eq=False)
class DungeonHeistResult(HeistResult):
    """What can be reached, the keys and the doors that open are those of any walk, and not only of the route."""

    proven: bool = True
    effort_helps_answer: bool = field(default=False, repr=False)
    walk: BestWalk | None = field(default=None, repr=False)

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

    def refinements(self, job: Job) -> Iterator[Self]:
        if self.effort >= job.effort:
            yield self
            return
        assert self.dungeon is not None
        finder, (start,) = WalkFinder(self.dungeon, job), self.dungeon.floorplan.quest.starts.values()
        walk = finder.shortened(start, self.walk or finder.quick(start), quickly=True)
        if walk.effort_helps:
            yield self._with(walk, 0)
            walk = finder.shortened(start, walk)
        yield self._with(walk, job.effort if walk.effort_helps else MAX_EFFORT)

    def _with(self, walk: BestWalk, effort: int) -> Self:
        assert self.dungeon is not None
        (route,) = self.dungeon.floorplan.board.walks(walk.cells, [((0, len(walk.cells)),) if walk.prizes else ()])
        return replace(
            self, route=route, shortest=walk.shortest, lower_bound=walk.lower_bound, effort=effort, walk=walk
        )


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
