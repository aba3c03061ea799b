"""Paints an example with its answer, for the welcome page and for Help."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from PySide6.QtGui import QPainter, QPainterPath

from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.files.examples import translated_example
from lootpath.gui.puzzles.registry import parts_of
from lootpath.gui.widgets.theme import theme


@cache
def _solved(path: Path) -> Any:
    # These load NumPy, which the first paint does not wait for.
    from lootpath.core.base.job import Job
    from lootpath.core.formats import read_file
    from lootpath.core.puzzles.solving import solve

    return solve(read_file(path).puzzles[0]).with_walks(Job())


def paint_example(path: Path, painter: QPainter, view: Viewport, margin: float = 4) -> str:
    """Returns the answer's headline."""
    from lootpath.core.base.job import Job

    puzzle, frame = translated_example(_solved(path).puzzle), QPainterPath()
    frame.addRoundedRect(view.rect, 7, 7)
    painter.fillPath(frame, theme().backdrop)
    scene, result = parts_of(puzzle).setup.scene(puzzle), replace(_solved(path), puzzle=puzzle)
    scene.paint(painter, scene.fitted(view, margin), parts_of(puzzle).overlay(result, Job()))
    return str(result.headline())
