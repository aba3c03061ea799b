"""Frames of the map editor with a result showing, and the memory that its undo history takes."""

import gc
import random
import tracemalloc
from dataclasses import replace
from functools import partial

from frames import frame_row, settle, solved_window
from harness import MEGABYTE, Row
from large_maps import SHAPES, raid_on
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest

LEFT = Qt.MouseButton.LeftButton
_LIVE = "Paint while solving live"
SCALES = (None, 2, 5, 11, 32, 96)
"""Pixels a cell. None is the fitted view."""


def _look(canvas, scale):
    canvas.fit()
    if scale:
        canvas.zoom_to(scale / canvas.scene.natural_scale)
        row, column = canvas.puzzle.players[0].at
        canvas.centre_on(QPointF(column, row))


def _pans(canvas):
    return [partial(canvas.pan_by, QPointF(-9, -6) * (1 if step < 20 else -1)) for step in range(40)]


def _zooms(canvas):
    return [partial(canvas.zoom_by, 1.04 if step < 20 else 1 / 1.04) for step in range(40)]


def _strokes(canvas):
    return [step for offset in (0, 40, 80) for step in _one_stroke(canvas, canvas.rect().center() - QPoint(offset, 0))]


def _one_stroke(canvas, middle):
    moves = [partial(QTest.mouseMove, canvas, middle + QPoint(8 * step, 5 * step)) for step in range(38)]
    press, release = (
        partial(act, canvas, LEFT, pos=middle + QPoint(60, 0)) for act in (QTest.mousePress, QTest.mouseRelease)
    )
    return [press, *moves, release]


def _frames(side, shape, frames):
    with solved_window(raid_on(SHAPES[shape](side))) as window:
        page = window.tabs.page
        for name, steps in (("Pan", _pans), ("Zoom", _zooms), ("Paint", _strokes), (_LIVE, _strokes)):
            page.solver.set_live(name == _LIVE)
            rows = []
            for scale in SCALES:
                _look(page.canvas, scale)
                rows.append(frame_row(f"{name}, {side} × {side}, {shape}", page.canvas, steps(page.canvas), frames))
                if page.document.modified:
                    page.document.history.setIndex(0)
                    page.solver.solve()
                    settle(window)
                assert page.canvas.overlay
            yield max(rows, key=lambda row: row.ratio)


def _history():
    rng = random.Random(1)
    with solved_window(raid_on(SHAPES["open"](4096))) as window:
        canvas = window.tabs.page.canvas

        def strokes(count):
            # A stroke that begins on a marker, or only covers walls, is no step.
            goal = canvas.document.history.count() + count
            while canvas.document.history.count() < goal:
                start = canvas.rect().center() + QPoint(rng.randint(-300, 300), rng.randint(-300, 300))
                QTest.mousePress(canvas, LEFT, pos=start)
                QTest.mouseRelease(canvas, LEFT, pos=start + QPoint(rng.randint(-6, 6), 6))
            settle(window)
            canvas.repaint()
            gc.collect()
            return tracemalloc.get_traced_memory()[0]

        tracemalloc.start()
        before, after = strokes(3), strokes(1000)
        tracemalloc.stop()
    return Row("History of 1,000 strokes, 4096 × 4096", max(1, after - before), "the allowance", 50 * MEGABYTE, 1, "MB")


def run():
    for side, frames in ((1000, 1), (4096, 2)):
        by_shape = [list(_frames(side, shape, frames)) for shape in SHAPES]
        for rows in zip(*by_shape, strict=True):
            worst = max(rows, key=lambda row: row.ratio)
            yield replace(worst, work=f"{worst.work} (the worst shape and zoom)")
    yield _history()
