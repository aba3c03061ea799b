"""Frames of the network editor on 10,000 regions, with the result showing, from the whole network to close up."""

from dataclasses import replace
from functools import partial

import numpy as np
from frames import frame_row, solved_window
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest

from lootpath.core.base.job import Job
from lootpath.core.model.network.lengths import UNIT
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.puzzles.solving import solve
from lootpath.gui.network_editor.selection import Selection
from lootpath.gui.puzzles.drop.views import DROP_VIEWS

SIDE = 100
STEPS = 60
ZOOMS = (None, 0.1, 0.2, 0.35, 0.5, 0.7, 1, 3)


def town():
    """An uneven grid of streets, with a diagonal in every third block: about 23,000 roads."""
    random = np.random.default_rng(1)
    index = np.arange(SIDE * SIDE).reshape(SIDE, SIDE)
    pairs = (index[:, 1:], index[:, :-1]), (index[1:], index[:-1]), (index[1:, 1::3], index[:-1, :-1:3])
    ends = np.concatenate([np.c_[first.ravel(), second.ravel()] for first, second in pairs])
    names = tuple(f"Place {region}" for region in range(index.size))
    puzzle = DropPuzzle(
        30 * UNIT, names, random.integers(1, 31, index.size), ends, random.integers(1, 16, len(ends)) * UNIT
    )
    return replace(puzzle, xy=np.c_[np.divmod(index.ravel(), SIDE)] * 150.0 + random.integers(-35, 36, (index.size, 2)))


def drag(canvas, region):
    start = canvas.view.to_screen(*canvas.scene.drawing.xy[region]).toPoint()
    before = canvas.document.puzzle
    QTest.mousePress(canvas, Qt.MouseButton.LeftButton, pos=start)
    for step in range(STEPS):
        yield partial(QTest.mouseMove, canvas, start + QPoint(12 + step, step))
    assert canvas.document.puzzle.xy[region, 0] > before.xy[region, 0]
    QTest.keyClick(canvas, Qt.Key.Key_Escape)
    QTest.mouseRelease(canvas, Qt.MouseButton.LeftButton, pos=start)


def view_rows(canvas, region):
    """With a range that takes in the whole town, so that the replays have the most to draw."""
    usual, shown = solve(canvas.document.puzzle), canvas.overlay
    wide = solve(replace(canvas.document.puzzle, range=2000 * UNIT))
    for kind in DROP_VIEWS[1:]:
        shown, measured = kind.make(wide if kind.replay else usual, region, Job()), []
        canvas.set_overlay(shown.overlay)
        times = np.linspace(0, shown.timeline.steps if kind.replay else 0, STEPS // 2).tolist()
        for where in zoom_levels(canvas, region):
            steps = [partial(setattr, shown.overlay, "time", time) for time in times]
            measured.append(frame_row(f"Graph, 10,000 regions, {kind.name}, slowest zoom ({where})", canvas, steps, 2))
        yield max(measured, key=lambda row: row.ratio)
    canvas.set_overlay(shown)


def zoom_levels(canvas, region):
    for zoom in ZOOMS:
        canvas.fit()
        if zoom:
            canvas.zoom_to(zoom)
            canvas.centre_on(QPointF(*canvas.scene.drawing.xy[region]))
        yield f"{canvas.zoom:.0%}"


def run():
    with solved_window(town()) as window:
        canvas = window.tabs.page.canvas
        region = SIDE * SIDE // 2 + SIDE // 2
        canvas.select(Selection.of_region(region))
        rows = {"pan": [], "zoom": [], "drag a region": []}
        for where in zoom_levels(canvas, region):
            turns = [1 if step % 20 < 10 else -1 for step in range(STEPS)]
            work = {
                "pan": [partial(canvas.pan_by, QPointF(9, 5) * turn) for turn in turns],
                "zoom": [partial(canvas.zoom_by, 1.03**turn) for turn in turns],
                "drag a region": drag(canvas, region),
            }
            for name, steps in work.items():
                rows[name].append(frame_row(f"Graph, 10,000 regions, {name}, slowest zoom ({where})", canvas, steps, 2))
                assert canvas.overlay is not None
        yield from (max(measured, key=lambda row: row.ratio) for measured in rows.values())
        yield from view_rows(canvas, region)
        canvas.fit()
        canvas.select_all()
        yield frame_row("Graph, 10,000 regions, drag them all", canvas, drag(canvas, region), 2)
