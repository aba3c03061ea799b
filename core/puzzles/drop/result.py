"""Where to land, and what any landing yields."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from lootpath.core.base.arrays import I32, I64
from lootpath.core.base.job import Job
from lootpath.core.base.spreadsheet import guarded
from lootpath.core.base.translation import tr
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.puzzles.solving import Result, Rows, yes_or_no
from lootpath.core.search.network.dijkstra import Roads, Searcher
from lootpath.core.search.network.dijkstra_kernels import UNKNOWN, add_up_yields


@dataclass(frozen=True, eq=False)
class Landing:
    """The shortest-path tree of the regions in range. The three arrays are aligned, and start with `region` itself."""

    region: int
    regions: I32
    """In the order settled, so nearest first."""
    distances: I64
    via_road: I32
    """The last road of a shortest way there, or -1."""


@dataclass(frozen=True, eq=False)
class DropResult(Result):
    puzzle: DropPuzzle
    answer: int
    best: tuple[int, ...]
    totals: I64
    roads: Roads = field(repr=False)

    def landing(self, region: int) -> Landing:
        """One search, with the kernel that the solve left at hand, so it never waits for a compile."""
        if not 0 <= region < len(self.totals):
            raise IndexError(region)
        return self._best_landing if region == self.best[0] else self._search(region)

    @cached_property
    def _best_landing(self) -> Landing:
        """Kept, since the overlay, the panel and the explanations all ask for it."""
        return self._search(self.best[0])

    def _search(self, region: int) -> Landing:
        searcher = Searcher(self.roads, add_up_yields.at_hand(), Job())
        count = searcher.run(region, region + 1, np.full_like(self.totals, UNKNOWN))
        regions = searcher.settled[:count].copy()
        via_road = np.full(count, -1, np.int32)
        via_road[1:] = self.roads.arc_roads[searcher.via_arc[regions[1:]]]
        return Landing(region, regions, searcher.settled_distances[:count] * self.roads.unit, via_road)

    def headline(self) -> str:
        if self.answer == 1:
            return tr("1 item from the best landing")
        return tr("{answer} items from the best landing", answer=self.answer)

    def to_json(self, job: Job, paths: bool = True) -> dict[str, object]:
        names = self.puzzle.names
        return {
            "kind": "drop",
            "answer": self.answer,
            "best": [names[region] for region in self.best],
            "totals": dict(zip(names, self.totals.tolist(), strict=True)),
        }


def result_rows(result: DropResult, job: Job) -> Rows:
    yield tr("region"), tr("items"), tr("yield"), tr("best")
    puzzle = result.puzzle
    for name, items, total in zip(puzzle.names, puzzle.items.tolist(), result.totals.tolist(), strict=True):
        yield guarded(name), items, total, yes_or_no(total == result.answer)
