"""A game on a map: one walker, who moves by `step` and by nothing else."""

from abc import abstractmethod
from dataclasses import replace
from typing import Any

import numpy as np

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr, trn
from lootpath.core.model.map.puzzle import Cell, Collect, MapPuzzle
from lootpath.core.model.map.rules import Move, State, start, step
from lootpath.core.model.map.tiles import DOCUMENT, FLOOR, TILES, Tile
from lootpath.core.playing.game import Game, Origin, Search, Standing
from lootpath.core.playing.way_on import WayOn, best_way_on, can_collect
from lootpath.core.search.grid.walk import Walk


def put_down(puzzle: MapPuzzle, cell: Cell, goal: Cell | None = None) -> State:
    """A walker on any open cell. They take what lies there, and a door under them is out of the game."""
    if not puzzle.contains(cell) or not (tile := TILES[int(puzzle.tiles[cell])]).walkable:
        raise LootpathError(tr("Play cannot start in a wall or off the map. Choose another cell."))
    if cell == goal:
        raise LootpathError(tr("Play cannot start on the boss. Choose another cell."))
    if tile.needs:
        tiles = puzzle.tiles.copy()
        tiles[cell] = FLOOR
        puzzle = replace(puzzle, tiles=tiles)
    state = start(puzzle, cell, goal)
    if tile.gives:
        return replace(
            state, keys=state.keys | {tile.gives}, used=frozenset([cell] if tile.gives in puzzle.single_use else [])
        )
    return replace(state, documents=frozenset([cell])) if tile.code == DOCUMENT else state


class WalkGame(Game[State]):
    collect: Collect | None = None
    """What the prizes are. With None, the one prize is the walker's goal."""

    def __init__(self, result: Any, origin: Origin, first: State, player_id: str | None, best: WayOn) -> None:
        """`player_id` is None for a thief from outside, and `best` is the best walk from `first`."""
        super().__init__(result, origin, first)
        self.player_id, self.best = player_id, best
        haul = self.prizes(first) + best.prizes if best.prizes else 0
        self.wanted = 1 if first.goal else haul
        """How many prizes win. 0 if none is left to collect, and then nothing does."""
        self._risks: list[int] = []
        """The steps that cannot be walked back: those that spend a key, or enter an arrow."""
        self._hopeful: dict[State, bool | None] = {}
        self._plan: tuple[int, State, Walk] | None = None
        """The walk behind the last hint, with the step and the state at which it begins."""

    @staticmethod
    @abstractmethod
    def best_of(result: Any) -> WayOn:
        """The best walk of a result's first walker."""

    @property
    def puzzle(self) -> MapPuzzle:
        return self.history[0].puzzle

    def prizes(self, state: State) -> int:
        if state.goal:
            return int(state.at == state.goal)
        return len(state.keys) - len(self.puzzle.keys) if self.collect == "keys" else len(state.documents)

    @property
    def standing(self) -> Standing:
        if self.wanted and self.prizes(self.now) >= self.wanted:
            return "won"
        return "playing" if self.fatal_step is None else "stuck"

    @property
    def par(self) -> int | None:
        return self.best.walk.steps if self.best.walk else None

    @property
    def par_proven(self) -> bool:
        return self.best.proven

    @property
    def fatal_step(self) -> int | None:
        if self.now.goal and not self.best.prizes and self.best.proven:
            return 0
        return next((each for each in self._risks if self._hopeful.get(self.history[each]) is False), None)

    @property
    def choosing_entrance(self) -> bool:
        """Until a thief from outside has come in, going round the map costs nothing."""
        return not self.steps and not self.puzzle.contains(self.now.at)

    def tile_at(self, cell: Cell) -> Tile:
        return TILES[int(self.puzzle.tiles[cell]) if self.puzzle.contains(cell) else FLOOR]

    def move(self, move: Move) -> bool:
        """False if it is refused, which costs no step."""
        if self.standing == "won" or (after := step(self.now, move)) is None:
            return False
        if self.choosing_entrance and not self.puzzle.contains(after.at):
            self.wait_at(after.at)
        else:
            self._advance(after)
        return True

    def wait_at(self, cell: Cell) -> None:
        """While `choosing_entrance`, go to any cell of the ring."""
        if cell != self.now.at:
            self.history[0] = replace(self.now, at=cell)
            self._undone.clear()

    def refusal(self, move: Move) -> str:
        """Why a move is refused, unless that is as plain as a wall."""
        row, column = self.now.at
        under, ahead = self.tile_at((row, column)), self.tile_at((row + move.value[0], column + move.value[1]))
        if under.points not in (None, move):
            return tr("An arrow can be left only the way it points.")
        if ahead.points == move.opposite:
            return tr("An arrow cannot be entered against the way it points.")
        if ahead.needs and ahead.needs in self.now.keys:
            return tr("Door {door} takes a key {key}, and yours are spent.", door=ahead.symbol, key=ahead.needs)
        return tr("Door {door} takes a key {key}.", door=ahead.symbol, key=ahead.needs) if ahead.needs else ""

    def no_way_to(self, cell: Cell) -> str:
        """Why a click on a cell finds no `safe_walk`."""
        if not self.tile_at(cell).walkable:
            return tr("That is a wall.")
        if self.puzzle.has_plain_rules:
            return tr("No open way leads there.")
        return tr("No way leads there that spends no key and crosses no arrow.")

    def walk(self) -> Walk:
        stride = self.puzzle.width + 2
        pool = np.array([(state.at[0] + 1) * stride + state.at[1] + 1 for state in self.history], np.int32)
        return Walk(pool, ((0, len(pool)),), stride)

    def score_text(self) -> str:
        return trn("1 step", "{count} steps", self.steps)

    def against_par(self) -> str:
        if self.par is None or self.steps < self.par:
            return tr("That beats the best walk that Lootpath found.")
        if over := self.steps - self.par:
            return trn("That is 1 step over par.", "That is {count} steps over par.", over)
        return tr("That is par: no walk is shorter.") if self.par_proven else tr("That is par.")

    def stuck_search(self) -> Search | None:
        doubtful = [state for each in self._risks if (state := self.history[each]) not in self._hopeful]
        if not doubtful or self.standing != "playing":
            return None
        missing = {state: self.wanted - self.prizes(state) for state in doubtful}

        def search(job: Job) -> Any:
            found: dict[State, bool | None] = {}
            for state in reversed(doubtful):
                # Whoever can still win could at every step before.
                found[state] = any(found.values()) or can_collect(state, self.collect, missing[state], job)
            return lambda: self._hopeful.update(found)

        return search

    def hint_search(self) -> Search:
        steps, state, known = self.steps, self.now, self._planned_cell()

        def search(job: Job) -> Any:
            walk = None if known else best_way_on(state, self.collect, self.best_of, job).walk

            def give() -> None:
                if (steps, state) == (self.steps, self.now):
                    self._plan = (steps, state, walk) if walk else self._plan
                    self.hint = known or self._planned_cell()

            return give

        return search

    def _planned_cell(self) -> Cell | None:
        """The next cell of the best walk or of the last hint's, if the walker has kept to it."""
        plans = [(0, self.history[0], self.best.walk), *([self._plan] if self._plan else [])]
        for first, state, walk in plans:
            if walk and 0 <= (taken := self.steps - first) < walk.steps and self.history[first] == state:
                since = enumerate(self.history[first + 1 :], 1)
                if all(each.at == walk.at(second) for second, each in since):
                    return walk.at(taken + 1)
        return None

    def _push(self, position: State) -> None:
        tile, spent = self.tile_at(position.at), len(position.used) > len(self.now.used)
        super()._push(position)
        if tile.points or (tile.needs and spent):
            self._risks.append(self.steps)

    def _pop(self) -> State:
        if self._risks and self._risks[-1] == self.steps:
            self._risks.pop()
        return super()._pop()
