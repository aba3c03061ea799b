"""Where the walker is drawn between cells. The game itself moves at once, and never waits for this."""

import math
from collections import deque
from dataclasses import dataclass

from lootpath.core.model.map.puzzle import Cell
from lootpath.core.model.map.tiles import Move
from lootpath.gui.play.held_keys import STEP_MS

_BUMP_SECONDS, _BUMP_CELLS = 0.16, 0.2
_EFFECT_SECONDS = 0.4
_MOST_WAYPOINTS = 12


@dataclass
class Effect:
    """Something that was just picked up or opened."""

    cell: Cell
    tile: int
    progress: float = 0.0


class Motion:
    def __init__(self, cell: Cell) -> None:
        self.effects: list[Effect] = []
        self._shown = (float(cell[0]), float(cell[1]), 0.0)
        self._waypoints: deque[tuple[float, float, float]] = deque()
        self._bump: Move | None = None
        self._bumped = 0.0

    @property
    def moving(self) -> bool:
        return bool(self._waypoints or self._bump or self.effects)

    @property
    def time(self) -> float:
        """The steps that are drawn so far."""
        return self._shown[2]

    @property
    def place(self) -> tuple[float, float]:
        return self._shown[:2]

    @property
    def bumped_place(self) -> tuple[float, float]:
        down, across = self._bump.value if self._bump else (0, 0)
        reach = _BUMP_CELLS * math.sin(math.pi * self._bumped)
        return self._shown[0] + down * reach, self._shown[1] + across * reach

    def go_to(self, cell: Cell, steps: int) -> None:
        """Glide to a neighbouring cell, and jump to any other."""
        last = self._waypoints[-1] if self._waypoints else self._shown
        if (distance := abs(cell[0] - last[0]) + abs(cell[1] - last[1])) == 1 and abs(steps - last[2]) <= 1:
            self._waypoints.append((*cell, steps))
            if len(self._waypoints) > _MOST_WAYPOINTS:
                self._shown = self._waypoints.popleft()
        elif distance or steps != last[2]:
            self._shown = (*cell, steps)
            self._waypoints.clear()

    def bump(self, move: Move) -> None:
        self._bump, self._bumped = move, 0.0

    def advance(self, seconds: float) -> None:
        # The more it has fallen behind, the faster it goes.
        cells = seconds * 1000 / STEP_MS * max(1, len(self._waypoints) - 0.9)
        while self._waypoints and cells > 0:
            (row, column, time), target = self._shown, self._waypoints[0]
            if (distance := abs(target[0] - row) + abs(target[1] - column)) <= cells:
                self._shown = self._waypoints.popleft()
            else:
                part = cells / distance
                self._shown = (
                    row + (target[0] - row) * part,
                    column + (target[1] - column) * part,
                    time + (target[2] - time) * part,
                )
            cells -= distance
        self._bumped += seconds / _BUMP_SECONDS
        if self._bumped >= 1:
            self._bump = None
        for effect in self.effects:
            effect.progress += seconds / _EFFECT_SECONDS
        self.effects = [effect for effect in self.effects if effect.progress < 1]
