"""Mends for a trap or something unreachable. Each small edit is made on a copy, whose errors are then found again.

An edit is offered only if it is proven to take the error away, to bring no new one, and to cost no walker a prize.
"""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import cast

import numpy as np

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.map.tiles import DOCUMENT, KEY_CODES
from lootpath.core.reviewing.findings import Finding, Mend
from lootpath.core.reviewing.small_edits import SmallEdits
from lootpath.core.reviewing.traps import Traps
from lootpath.core.search.budget import Budget
from lootpath.core.search.choices.dungeon import Dungeon
from lootpath.core.search.choices.floorplan import Quest
from lootpath.core.search.choices.situations import WORK

MOST_MENDS = 3
MAX_CELLS = 4_000_000
_ALL_TRIES = 4 * WORK
_CELLS_A_UNIT = 10


@dataclass(frozen=True)
class _Errors:
    prizes: dict[str, int]
    """By walker."""
    missed: set[Cell | str]
    """The documents, or the letters of the keys, that the thief cannot get to."""
    fatal: set[tuple[str, Cell]]
    """Each walker's fatal steps, but for those that are meant."""

    def no_worse_than(self, other: "_Errors") -> bool:
        as_many = all(self.prizes[name] >= count for name, count in other.prizes.items())
        return as_many and self.missed <= other.missed and self.fatal <= other.fatal

    def has(self, finding: Finding, puzzle: MapPuzzle) -> bool:
        if finding.code == "trap":
            return any((finding.player or "", cell) in self.fatal for cell in finding.cells)
        if finding.at:
            return bool({finding.at, chr(puzzle.tiles[finding.at])} & self.missed)
        return not self.prizes[finding.player or ""]


def _errors(dungeon: Dungeon, budget: Budget, tolerated: Collection[Cell] | None = None) -> tuple[_Errors, bool]:
    """Those that are found, and whether that is all of them. It gives up at a fatal step that is not tolerated."""
    quest, floorplan, graph = dungeon.floorplan.quest, dungeon.floorplan, dungeon.graph
    if graph is None:
        return _Errors({}, set(), set()), False
    lost = floorplan.first_cells[(floorplan.tiles == DOCUMENT) & ~dungeon.possible_parts].tolist()
    missed: set[Cell | str] = {*map(floorplan.board.cell, lost)}
    if quest.collect == "keys":
        out_of_reach = np.setdiff1d(floorplan.tiles, floorplan.tiles[dungeon.possible_parts]).tolist()
        missed = {key for key, code in KEY_CODES.items() if code in out_of_reach and key not in quest.puzzle.keys}
    traps = Traps(dungeon, graph, budget.job)
    traps.search(budget, graph.everything if tolerated is None else traps.meant | traps.places(tolerated))
    fatal = {
        (name, cell)
        for name, start in quest.starts.items()
        if start in traps.dangers
        for cell in graph.cells(traps.dangers[start].fatal & ~traps.meant)
    }
    prizes = {name: dungeon.surveys[start].prizes for name, start in quest.starts.items()}
    return _Errors(prizes, missed, fatal), dungeon.complete and traps.complete


def find_mends(puzzle: MapPuzzle, quest_of: Callable[[MapPuzzle], Quest], finding: Finding, job: Job) -> Iterator[Mend]:
    """Up to three, of different sorts if there are such. Raises `LootpathError` for a map that is too large."""
    if puzzle.size > MAX_CELLS:
        raise LootpathError(tr("Mends are tried on maps of up to {most:,} cells.", most=MAX_CELLS))
    dungeon = Dungeon.of(quest_of(puzzle), job)
    if dungeon.graph is None:
        raise LootpathError(tr("This map has too many rooms, doors and arrows for mends to be tried."))
    before, all_tries = _errors(dungeon, Budget(WORK // 2, job))[0], Budget(_ALL_TRIES, job)
    other_traps = {cell for _, cell in before.fatal} - {*finding.cells}
    tried: set[str] = set()

    def proven(edits: Iterator[Mend], partly: list[Mend]) -> Iterator[Mend]:
        """Those that leave the walker another trap are put in `partly`."""
        for edit in edits:
            if all_tries.left < 0:
                return
            if edit.text in tried:
                continue
            tried.add(edit.text)
            edited, budget = cast(MapPuzzle, edit.change(puzzle)), Budget(WORK // 2, job)
            allowed = budget.left
            after, exact = _errors(Dungeon.of(quest_of(edited), job, budget), budget, other_traps)
            all_tries.left -= allowed - budget.left + puzzle.size // _CELLS_A_UNIT
            job.begin(tr("Trying small edits"))
            if exact and after.no_worse_than(before) and not after.has(finding, puzzle):
                if finding.code == "trap" and any(name == (finding.player or "") for name, _ in after.fatal):
                    partly.append(replace(edit, text=tr("{mend} (another trap remains)", mend=edit.text)))
                else:
                    yield edit

    sorts = [(edits, list[Mend]()) for edits in _edits_for(dungeon, finding).sorts()]
    offered = False
    for mend in islice(_in_turns([proven(*sort) for sort in sorts]), MOST_MENDS):
        offered = True
        yield mend
    if not offered:
        yield from islice(_in_turns([iter(partly) for _, partly in sorts]), MOST_MENDS)


def _in_turns(sorts: list[Iterator[Mend]]) -> Iterator[Mend]:
    while sorts:
        if mend := next(sort := sorts.pop(0), None):
            sorts.append(sort)
            yield mend


def _edits_for(dungeon: Dungeon, finding: Finding) -> SmallEdits:
    graph, quest = dungeon.graph, dungeon.floorplan.quest
    assert graph is not None
    if finding.walk and finding.at and finding.still_reachable:
        walk = [(row, column) for row, column in finding.walk.cells().tolist()]
        return SmallEdits(graph, finding.still_reachable(), finding.at, walk)
    survey, focus = dungeon.surveys[quest.starts[finding.player or ""]], finding.at or quest.goal
    assert focus is not None
    return SmallEdits(graph, graph.cells_in(survey.at_most), focus, [])
