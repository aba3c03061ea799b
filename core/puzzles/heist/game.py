"""The heist as a game. It is won with as many prizes as the answer, which is not told."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.map.rules import Move, start, step
from lootpath.core.model.map.tiles import GIVES, key_bits
from lootpath.core.playing.game import Origin
from lootpath.core.playing.walk_game import WalkGame, put_down
from lootpath.core.playing.way_on import WayOn, best_way_on
from lootpath.core.puzzles.heist.solver import HeistResult


def entrances(puzzle: MapPuzzle) -> dict[Cell, Move]:
    """The cells of the ring from which a thief can step in at the start, each with that step. Clockwise."""
    rows, columns = range(puzzle.height), range(puzzle.width)
    ring = [
        *(((-1, column), Move.DOWN) for column in columns),
        *(((row, puzzle.width), Move.LEFT) for row in rows),
        *(((puzzle.height, column), Move.UP) for column in reversed(columns)),
        *(((row, -1), Move.RIGHT) for row in reversed(rows)),
    ]
    return {cell: move for cell, move in ring if step(start(puzzle, cell), move)}


class HeistGame(WalkGame):
    result: HeistResult

    def __init__(self, result: HeistResult, origin: Origin, job: Job) -> None:
        """The result has a route."""
        puzzle, thief = result.puzzle, result.puzzle.thief
        self.collect = puzzle.collect
        self.entrances = {} if thief else entrances(puzzle)
        if origin.cell:
            first = replace(put_down(puzzle, origin.cell), from_outside=thief is None)
            best = best_way_on(first, self.collect, self.best_of, job)
        else:
            first = start(puzzle, thief.at if thief else next(iter(self.entrances), (-1, 0)))
            best = self.best_of(result)
        super().__init__(result, origin, first, thief.id if thief else None, best)

    @staticmethod
    def best_of(result: HeistResult) -> WayOn:
        return WayOn(result.answer, result.route if result.answer else None, result.exact and result.shortest)

    def refine(self, result: HeistResult) -> None:
        super().refine(result)
        if not self.origin.cell:
            self.best = self.best_of(result)

    @cached_property
    def prizes_on_map(self) -> int:
        puzzle = self.puzzle
        if self.collect == "documents":
            return self.result.documents_taken + self.result.documents_missed
        present = np.flatnonzero(np.bincount(puzzle.tiles.ravel()))
        return (int(np.bitwise_or.reduce(GIVES[present])) & ~key_bits(puzzle.keys)).bit_count()

    def goal_text(self) -> str:
        if self.collect == "keys":
            return tr("Collect as many key letters as one walk can.")
        return tr("Collect as many documents as one walk can.")

    def remark(self) -> str:
        if self.standing == "won":
            sure = self.best.proven if self.origin.cell else self.result.exact
            haul = tr("No walk collects more.") if sure else tr("No walk that Lootpath found collects more.")
            return f"{haul} {self.against_par()}"
        if self.fatal_step:
            return tr("Since step {step:,}, you can no longer collect enough to win.", step=self.fatal_step)
        if not self.wanted:
            return tr("Nothing can be collected from here, but you can walk about.")
        if self.choosing_entrance:
            return tr("Choose where to come in: click a cell, or go round the outside. Steps count once you are in.")
        return ""
