"""The small solved picture of an example."""

from pathlib import Path

from PySide6.QtGui import QPainter, QPainterPath

from lootpath.core.base.job import Job
from lootpath.core.formats import read_file
from lootpath.core.puzzles.solving import solve
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.puzzles.registry import KIND_VIEWS, make_overlay
from lootpath.gui.widgets.theme import theme


def draw_thumbnail(path: Path, painter: QPainter, view: Viewport) -> None:
    puzzle, frame = read_file(path).puzzles[0], QPainterPath()
    frame.addRoundedRect(view.rect, 7, 7)
    painter.fillPath(frame, theme().backdrop)
    scene = KIND_VIEWS[puzzle.kind].scene(puzzle)
    scene.paint(painter, scene.fitted(view, 4), make_overlay(solve(puzzle).with_walks(Job()), Job()))
