"""What the canvas keeps between frames never shows anything that a fresh picture would not."""

import random

import numpy as np
import pytest
from PySide6.QtGui import QColor, QImage, QPainter

from lootpath.core import load
from lootpath.gui.canvas.scene import CachedLayer
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.files.examples import example_paths
from lootpath.gui.puzzles.registry import parts_of
from lootpath.gui.widgets.theme import apply_theme, theme
from support.map_moves import MAP_MOVES
from support.network_moves import NETWORK_MOVES


def pixels(view, paint):
    image = QImage(round(view.width * view.ratio), round(view.height * view.ratio), QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(view.ratio)
    image.fill(theme().backdrop)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint(painter)
    return np.frombuffer(image.constBits(), np.uint8).astype(int)


@pytest.mark.parametrize("ratio", [1, 1.5, 2])
def test_a_layer_is_drawn_again_only_when_it_looks_different(app, ratio):
    layer, view, drawn = CachedLayer(), Viewport(40, 20, ratio=ratio, on_screen=True), []

    def frame(colour):
        def draw(painter):
            drawn.append(colour)
            painter.fillRect(10, 4, 30, 16, QColor(colour))

        kept = pixels(view, lambda painter: layer.paint(painter, view, colour, draw))
        assert (kept == pixels(view, lambda painter: painter.fillRect(10, 4, 30, 16, QColor(colour)))).all()

    for colour in ["red"] * 5 + ["blue"] * 5 + ["red", "green", "red"]:
        frame(colour)
    assert drawn == ["red", "red", "blue", "red", "green", "red"]


@pytest.mark.parametrize("path", example_paths(), ids=lambda path: path.stem)
def test_after_any_edit_the_canvas_shows_what_a_new_scene_would(app, path):
    rng, (puzzle,) = random.Random(1), load(path)
    app.show(puzzle)
    for turn in range(25):
        app.canvas.repaint()
        if turn == 12:
            apply_theme("dark")
        else:
            rng.choice(NETWORK_MOVES if puzzle.kind == "drop" else MAP_MOVES)(app, rng)
        app.settle()
        canvas = app.canvas
        fresh = parts_of(app.puzzle).setup.scene(getattr(canvas.scene, "drawing", app.puzzle))
        for _ in range(2):
            kept, wanted = (
                pixels(canvas.view, lambda painter, s=scene, c=canvas: s.paint(painter, c.view, c.overlay))
                for scene in (canvas.scene, fresh)
            )
            # Blending through a layer rounds once more.
            assert abs(kept - wanted).max() <= 3
