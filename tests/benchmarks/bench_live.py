"""Live solving and replay on large maps, in the real window."""

import statistics
import time
from functools import partial

from frames import frame_row, settle, solved_window
from harness import Row
from large_maps import SHAPES, raid_on
from PySide6.QtWidgets import QApplication

from lootpath.core.model.map.areas import Box
from lootpath.core.model.map.map_edits import paint
from lootpath.core.model.map.puzzle import MapPuzzle, Player
from lootpath.core.model.map.tiles import DOCUMENT, FLOOR, WALL


def _edit_to_overlay(page, row):
    old, started = page.canvas.overlay, time.perf_counter()
    tile = WALL if page.document.puzzle.tiles[row, 999] == FLOOR else FLOOR
    page.document.edit("Paint", lambda puzzle: paint(puzzle, [Box(row, 999)], tile))
    while page.canvas.overlay is old:
        QApplication.processEvents()
        time.sleep(0.0005)
    page.canvas.repaint()
    return time.perf_counter() - started


def _replay(name, window):
    page = window.tabs.page
    page.presenter.start_replay(play=False)
    settle(window)
    steps = min(page.presenter.view.timeline.steps, 500_000)
    seeks = [partial(page.presenter.playback.seek, steps * frame / 200) for frame in range(200)]
    return frame_row(name, page.canvas, seeks, 1)


def run():
    for shape, make in SHAPES.items():
        with solved_window(raid_on(make(1000))) as window:
            seconds = statistics.median(_edit_to_overlay(window.tabs.page, 998) for _ in range(20))
            yield Row(f"Edit to new overlay, 1000 × 1000, {shape}", seconds, "the allowance", 0.1, 1)
            if shape == "serpentine":
                yield _replay("Replay frame, 26 walks of up to 500,000 steps", window)
    tiles = SHAPES["serpentine"](1000)
    tiles[998, 0] = DOCUMENT
    with solved_window(MapPuzzle("heist", tiles, players=(Player("a", (0, 0)),))) as window:
        yield _replay("Replay frame, a heist of 500,000 steps", window)
