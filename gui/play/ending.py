"""The picture at the end of a game on a map: the player's walk beside the best one."""

import numpy as np
from PySide6.QtGui import QPainter

from lootpath.core.base.job import Job
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.search.grid.walk import Walk
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.map_editor.paint.overlay import MapOverlay
from lootpath.gui.map_editor.paint.trails import Trails
from lootpath.gui.play.figures import walk_styles


class BothWalks(MapOverlay):
    moves_players = True

    def __init__(self, puzzle: MapPuzzle, own: Walk, best: Walk | None, job: Job) -> None:
        super().__init__(puzzle, np.broadcast_to(True, puzzle.tiles.shape), job)
        cells = [walk.flat() for walk in (own, best) if walk]
        pool, ends = np.concatenate(cells), np.cumsum([0, *map(len, cells)]).tolist()
        self._count = len(cells)
        walks = [Walk(pool, ((ends[place], ends[place + 1]),), own.stride) for place in range(self._count)]
        self._trails = Trails(puzzle, walks, job)

    def paint_result(self, painter: QPainter, view: Viewport) -> None:
        self.paint_trails(painter, view, self._trails, walk_styles()[: self._count])
