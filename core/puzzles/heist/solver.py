"""The heist's answer. While keys last and steps can be taken back, order does not matter, and one flood finds it."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Self

import numpy as np

from lootpath.core.base.arrays import Mask
from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import MAX_EFFORT, Job
from lootpath.core.base.translation import quote, tr, trn
from lootpath.core.model.map.puzzle import OUTSIDE, MapPuzzle
from lootpath.core.model.map.tiles import DOCUMENT, key_letters
from lootpath.core.puzzles.heist.route import Route, better_routes, first_route, flood_from_start
from lootpath.core.puzzles.heist.targets import Targets
from lootpath.core.puzzles.solving import Result
from lootpath.core.search.grid.board import Board
from lootpath.core.search.grid.flood import Contents, Flood
from lootpath.core.search.grid.tile_lookups import FLOODED
from lootpath.core.search.grid.walk import Walk

if TYPE_CHECKING:
    from lootpath.core.search.choices.dungeon import Dungeon


@dataclass(frozen=True, eq=False)
class HeistResult(Result):
    puzzle: MapPuzzle
    answer: int
    keys: str
    """All that can be held, those from the start included."""
    documents_taken: int
    documents_missed: int
    opened_doors: str
    """The capital letters of the doors that the thief can get to and walk through."""
    locked_doors: str
    """The capital letters of the map's doors whose key the thief never holds."""
    flood: Flood = field(repr=False)
    route: Walk | None = None
    """None before `with_walks`. It has no spans when there is nothing to collect."""
    shortest: bool = False
    lower_bound: int = 0
    """No route has fewer steps."""
    effort: int = field(default=0, repr=False)
    """What has been spent on the route: 0 for the quick one, and `MAX_EFFORT` once no more would help."""
    dungeon: "Dungeon | None" = field(default=None, repr=False)
    """The rooms of a map with single-use keys or arrows."""
    searches: int = field(default=0, repr=False)
    """How many have been run to their end. It is the seed of the next."""
    beyond_help: bool = field(default=False, repr=False)
    """Whether the map is too large for the route to be searched at any effort."""

    @property
    def improvable(self) -> bool:
        return self.exact and self.route is not None and not self.shortest and not self.beyond_help

    @property
    def can_search_longer(self) -> bool:
        return 0 < self.effort < MAX_EFFORT

    @property
    def percent_over(self) -> int:
        """By how much the route may be longer than the shortest, rounded up."""
        return -(-100 * (self.route.steps - self.lower_bound) // max(1, self.lower_bound)) if self.route else 0

    @cached_property
    def reachable(self) -> Mask:
        return Board.of(self.puzzle).inside(self.flood.ground) >= FLOODED

    def headline(self) -> str:
        if self.puzzle.collect == "keys":
            return trn("1 key can be collected", "{answer} keys can be collected", self.answer, answer=self.answer)
        total = self.documents_taken + self.documents_missed
        if total == 0:
            return tr("0 documents to steal")
        if total == 1:
            return tr("{answer} of 1 document can be stolen", answer=self.answer)
        return tr("{answer} of {total} documents can be stolen", answer=self.answer, total=total)

    def refinements(self, job: Job) -> Iterator[Self]:
        """The quick route unless its proof is immediate, and then the best."""
        if self.effort >= job.effort:
            yield self
            return
        steps = self.improvements(job)
        yield next(steps)
        yield from deque(steps, maxlen=1)

    def improvements(self, job: Job) -> Iterator[Self]:
        """The last has the job's effort. A search that was cut short sets out afresh, so as to end as it would have."""
        latest = self
        for route in self._routes(job):
            before, latest = latest, latest._with(route)
            is_news = latest.route is not before.route or latest.lower_bound > before.lower_bound
            if is_news and not latest.shortest:
                yield latest
        settled = latest.shortest or latest.beyond_help
        yield replace(
            latest, effort=MAX_EFFORT if settled else max(self.effort, job.effort), searches=self.searches + 1
        )

    def walks_like(self, other: Result) -> bool:
        return isinstance(other, HeistResult) and self.puzzle is other.puzzle and self.route is other.route

    def _routes(self, job: Job) -> Iterator[Route]:
        targets = Targets(self.puzzle, self.flood, self.answer, job)
        if self.route and self.effort:
            route = Route(targets.board.cells_of(self.route), self.lower_bound)
        else:
            yield (route := first_route(targets))
        if not route.shortest:
            yield from better_routes(targets, route, self.searches, with_proofs=job.effort > self.effort)

    def _with(self, route: Route) -> Self:
        """With this route unless the one it has is shorter, and with the higher bound."""
        walk, bound = self.route, max(self.lower_bound, route.lower_bound)
        if walk is None or route.steps < walk.steps:
            (walk,) = Board.of(self.puzzle).walks(route.cells, [((0, len(route.cells)),) if self.answer else ()])
        return replace(self, route=walk, shortest=walk.steps == bound, lower_bound=bound, beyond_help=route.beyond_help)

    def to_json(self, job: Job, paths: bool = True) -> dict[str, object]:
        walked = self.with_walks(job)
        assert walked.route is not None
        entry: dict[str, object] = {"kind": "heist", "answer": self.answer, "keys": self.keys}
        if paths:
            entry["route"] = walked.route.cells().tolist()
        return {**entry, "steps": walked.route.steps, "shortest": walked.shortest, "lower_bound": walked.lower_bound}


def solve_heist(puzzle: MapPuzzle, job: Job) -> HeistResult:
    if puzzle.start is not None and puzzle.start != OUTSIDE and puzzle.thief is None:
        raise LootpathError(tr("The thief is player {id}, who is not on the map.", id=quote(puzzle.start)))
    job.begin(tr("Searching the building"), puzzle.tiles.size)
    if (contents := Contents.of(puzzle, job)).has_choices:
        from lootpath.core.puzzles.heist import dungeon_solver  # Most runs never need it, and start sooner without.

        return dungeon_solver.solve_dungeon(puzzle, contents.doors, job)
    reach = flood_from_start(puzzle, job)
    return HeistResult(
        puzzle,
        answer=reach.keys.bit_count() - len(puzzle.keys) if puzzle.collect == "keys" else reach.documents,
        keys=key_letters(reach.keys),
        documents_taken=reach.documents,
        documents_missed=int(np.count_nonzero(puzzle.tiles == DOCUMENT)) - reach.documents,
        opened_doors=key_letters(reach.opened_doors).upper(),
        locked_doors=key_letters(contents.doors & ~reach.keys).upper(),
        flood=reach,
    )
