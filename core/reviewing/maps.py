"""The review of a map, which a raid and a heist each add their own findings and measures to."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np

from lootpath.core.base.job import MAX_EFFORT, Job
from lootpath.core.base.translation import tr, trn
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.reviewing import doors
from lootpath.core.reviewing.findings import LEVELS, Finding, Measure, Mend, Review
from lootpath.core.reviewing.mends import find_mends
from lootpath.core.reviewing.traps import Traps, choices_measure
from lootpath.core.search.budget import Budget, OverBudget
from lootpath.core.search.choices.dungeon import Dungeon
from lootpath.core.search.choices.floorplan import Quest
from lootpath.core.search.choices.situations import WORK
from lootpath.core.search.grid.flood import Contents
from lootpath.core.search.grid.walk import Walk


class MapReviewer:
    def __init__(self, result: Any) -> None:
        self._puzzle: MapPuzzle = result.puzzle
        self._has_choices = result.dungeon is not None
        self._dungeon: Dungeon | None = result.dungeon
        """The solver's rooms. A map with no choices gets its own from the review, if it has doors."""
        self._traps: Traps | None = None
        self._unproven: set[str] = set()

    def quest(self, puzzle: MapPuzzle) -> Quest:
        """For this puzzle, or an edited one."""
        raise NotImplementedError

    def own_findings(self, job: Job) -> Iterable[Finding]:
        """What is out of reach. The kind adds to `_unproven` whatever its result leaves open."""
        raise NotImplementedError

    def review(self, job: Job) -> Review:
        puzzle, quest = self._puzzle, self.quest(self._puzzle)
        self._unproven = set()
        contents, dungeon = Contents.of(puzzle, job), self._dungeon
        if (not dungeon and contents.doors) or (dungeon and not dungeon.complete and job.effort > 1):
            dungeon = self._dungeon = Dungeon.of(quest, job)
        findings = list(self.own_findings(job))
        if quest.collect != "keys":
            findings += doors.keys_without_doors(puzzle, contents.doors, job)
        if dungeon and contents.doors:
            findings += self._door_findings(dungeon, job)
        if dungeon and self._has_choices:
            findings += self._trap_findings(dungeon, job)
        unproven = tuple(code for code in LEVELS if code in self._unproven)
        trapped = any(finding.code == "trap" for finding in findings)
        all_clear = "" if trapped else tr("No order of moves can trap a player.")
        longer = bool(unproven and dungeon and dungeon.graph) and job.effort < MAX_EFFORT
        return Review(puzzle, tuple(findings), unproven, all_clear, can_search_longer=longer)

    def _door_findings(self, dungeon: Dungeon, job: Job) -> Iterator[Finding]:
        job.begin(tr("Trying the map without each door"))
        yield from doors.doors_that_never_open(dungeon)
        if self._has_choices and not dungeon.complete:
            self._unproven.add("door-never-opens")
        for code, find in (
            ("door-guards-nothing", doors.doors_that_guard_nothing),
            ("key-not-needed", doors.keys_that_are_not_needed),
        ):
            try:
                if not (dungeon.graph and dungeon.complete):
                    raise OverBudget(for_good=False)
                yield from find(dungeon, dungeon.graph, Budget(WORK, job))
            except OverBudget:
                self._unproven.add(code)

    def _trap_findings(self, dungeon: Dungeon, job: Job) -> list[Finding]:
        job.begin(tr("Looking for traps"))
        findings, proven = list[Finding](), False
        if dungeon.graph:
            self._traps = Traps(dungeon, dungeon.graph, job)
            findings, proven = self._traps.findings()
        if not proven:
            self._unproven.add("trap")
        return findings

    def walk_measures(self, walk: Walk | None, proven: bool, whose: str, job: Job) -> Iterator[Measure]:
        """Par and backtracking, of the walk that a player is held to, and then the choices."""
        if walk and walk.spans:
            text = trn("1 step", "{count} steps", walk.steps)
            text = tr("{steps} for player {id}", steps=text, id=whose) if whose else text
            text = text if proven else tr("{headline} (not proven)", headline=text)
            yield Measure(tr("Par (shortest walk)"), text, {"par": walk.steps, "par_proven": proven})
            job.check()
            visited = np.zeros((self._puzzle.height + 2) * walk.stride, np.bool_)
            visited[walk.flat()] = True
            again = walk.steps + 1 - int(np.count_nonzero(visited))
            share = again / max(1, walk.steps)
            text = trn(
                "{share:.0%} of the walk (1 step)", "{share:.0%} of the walk ({count} steps)", again, share=share
            )
            yield Measure(tr("Backtracking"), text if again else tr("none"), {"backtracking": round(share, 3)})
        if self._traps:
            yield self._traps.measure(job)
        elif not self._has_choices:
            yield choices_measure(0, 0)

    def mends(self, finding: Finding, job: Job) -> Iterable[Mend]:
        return find_mends(self._puzzle, self.quest, finding, job) if finding.is_mendable else ()
