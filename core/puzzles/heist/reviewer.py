"""A heist's own part of the review: the prizes that no walk collects, and those that no one walk does."""

from collections.abc import Iterator

import numpy as np

from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.map.tiles import DOCUMENT, KEY_CODES
from lootpath.core.puzzles.heist.dungeon_solver import heist_quest
from lootpath.core.puzzles.heist.solver import HeistResult
from lootpath.core.reviewing.doors import cells_with
from lootpath.core.reviewing.findings import MOST_ALIKE, Finding, Measure
from lootpath.core.reviewing.maps import MapReviewer
from lootpath.core.search.choices.floorplan import Quest


class HeistReviewer(MapReviewer):
    def __init__(self, result: HeistResult) -> None:
        super().__init__(result)
        self._result = result

    def quest(self, puzzle: MapPuzzle) -> Quest:
        return heist_quest(puzzle)

    def own_findings(self, job: Job) -> Iterator[Finding]:
        yield from self._missed_keys() if self._puzzle.collect == "keys" else self._missed_documents(job)
        if not (self._has_choices and (dungeon := self._dungeon)):
            return
        if not dungeon.complete:
            self._unproven |= {"unreachable", "not-in-one-walk"}
            return
        (survey,) = dungeon.surveys.values()
        if (in_reach := dungeon.possible_prizes()) > survey.prizes:
            counts = {"count": in_reach, "best": survey.prizes}
            if self._puzzle.collect == "keys":
                message = tr("Each of {count:,} keys can be reached, but one walk collects only {best:,}.", **counts)
            else:
                message = tr(
                    "Each of {count:,} documents can be reached, but one walk collects only {best:,}.", **counts
                )
            yield Finding("not-in-one-walk", message, cells=dungeon.prize_cells(MOST_ALIKE))

    def _missed_documents(self, job: Job) -> Iterator[Finding]:
        puzzle, dungeon = self._puzzle, self._dungeon
        reachable = dungeon.floorplan.cells_of(dungeon.possible_parts) if dungeon else self._result.reachable
        missed, left = ((puzzle.tiles == DOCUMENT) & ~reachable).ravel(), MOST_ALIKE + 1 + len(puzzle.intended)
        for piece in job.pieces(len(missed)):
            for index in np.flatnonzero(missed[piece])[:left].tolist():
                row, column = cell = divmod(piece.start + index, puzzle.width)
                message = tr("No walk collects the document at row {row}, column {column}.", row=row, column=column)
                yield Finding("unreachable", message, at=cell, cells=(cell,), subject=cell)
                left -= 1

    def _missed_keys(self) -> Iterator[Finding]:
        puzzle, dungeon, tiles = self._puzzle, self._dungeon, self._puzzle.tiles.tobytes()
        reached = (
            set(dungeon.floorplan.tiles[dungeon.possible_parts].tolist()) if dungeon else self._result.keys.encode()
        )
        for letter, code in KEY_CODES.items():
            if code not in reached and letter not in puzzle.keys and (cells := cells_with(puzzle, tiles, code)):
                where = {"row": cells[0][0], "column": cells[0][1]}
                message = tr("No walk collects key {key} at row {row}, column {column}.", key=letter, **where)
                yield Finding("unreachable", message, at=cells[0], cells=cells, subject=cells[0])

    def measures(self, walked: HeistResult, job: Job) -> Iterator[Measure]:
        return self.walk_measures(walked.route, walked.shortest and walked.exact, "", job)
