"""Paints an example with its answer, for the welcome page and for Help."""

from pathlib import Path

from PySide6.QtGui import QPainter, QPainterPath

from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.files.examples import translated_example
from lootpath.gui.puzzles.registry import parts_of
from lootpath.gui.widgets.theme import theme


def paint_example(path: Path, painter: QPainter, view: Viewport, margin: float = 4) -> str:
    """Returns the answer's headline."""
    # These load NumPy, which the first paint does not wait for.
    from lootpath.core.base.job import Job
    from lootpath.core.formats import read_file
    from lootpath.core.puzzles.solving import solve

    puzzle, frame = translated_example(read_file(path).puzzles[0]), QPainterPath()
    frame.addRoundedRect(view.rect, 7, 7)
    painter.fillPath(frame, theme().backdrop)
    scene, result = parts_of(puzzle).setup.scene(puzzle), solve(puzzle).with_walks(Job())
    scene.paint(painter, scene.fitted(view, margin), parts_of(puzzle).overlay(result, Job()))
    return result.headline()
