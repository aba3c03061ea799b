"""How each player gets to the boss on a map with single-use keys or arrows."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from lootpath.core.base.arrays import Mask
from lootpath.core.base.job import MAX_EFFORT, Job
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.search.choices.dungeon import BestWalk, Dungeon, WalkFinder
from lootpath.core.search.choices.floorplan import Quest
from lootpath.core.search.grid.walk import Walk


def raid_quest(puzzle: MapPuzzle) -> Quest:
    assert puzzle.boss is not None
    return Quest(puzzle, {player.id: player.at for player in puzzle.players}, goal=puzzle.boss.at)


@dataclass(frozen=True, eq=False)
class DungeonArrivals:
    """It answers the same questions as `Arrivals`."""

    dungeon: Dungeon
    best: tuple[BestWalk, ...]
    """For each player."""
    can_search_longer: bool

    @classmethod
    def of(cls, puzzle: MapPuzzle, job: Job) -> Self:
        dungeon = Dungeon.of(raid_quest(puzzle), job)
        finder, starts = WalkFinder(dungeon, job), [player.at for player in puzzle.players]
        # Everyone has the narrow rounds before anyone can use up the budget on the widest.
        best = {start: finder.to_goal(start) for start in dict.fromkeys(starts)}
        best = {start: finder.shortened(start, walk) for start, walk in best.items()}
        undecided = dungeon.graph is not None and not all(walk.prizes_proven for walk in best.values())
        longer = (undecided and job.effort < MAX_EFFORT) or any(walk.effort_helps for walk in best.values())
        return cls(dungeon, tuple(best[start] for start in starts), longer)

    @property
    def exact(self) -> bool:
        return all(doubt is None for doubt in self.doubts)

    @property
    def arrivals(self) -> list[int | None]:
        return [walk.steps if walk.prizes else None for walk in self.best]

    @property
    def doubts(self) -> list[int | None]:
        return [None if walk.prizes_proven and walk.shortest else max(1, walk.lower_bound) for walk in self.best]

    def reachable(self) -> Mask:
        return self.dungeon.floorplan.cells_of(self.dungeon.possible_parts)

    def walks(self, job: Job) -> list[Walk | None]:
        ends = np.cumsum([len(walk.cells) for walk in self.best]).tolist()
        spans = [((end - len(walk.cells), end),) for walk, end in zip(self.best, ends, strict=True)]
        walks = self.dungeon.floorplan.board.walks(np.concatenate([walk.cells for walk in self.best]), spans)
        return [walk if best.prizes else None for walk, best in zip(walks, self.best, strict=True)]
