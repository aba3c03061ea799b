"""The window as a whole, on Linux: launching, the first solve, pauses, cancelling, and memory."""

import os
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import numpy as np
from frames import settle, solved_window
from harness import MEGABYTE, Row
from large_maps import SHAPES, raid_on
from PySide6.QtCore import QEventLoop, Qt, QTimer

from lootpath.core import save
from lootpath.core.jit.warmup import compile_all
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.map.tiles import DOCUMENT, FLOOR
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.gui.files.examples import example_paths


def probe(scratch, *arguments, **variables):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    environment |= {
        "PYTHONPYCACHEPREFIX": f"{scratch}/bytecode",
        "XDG_CONFIG_HOME": scratch,
        "LOOTPATH_STATE_DIR": scratch,
    }
    command = [sys.executable, Path(__file__).with_name("window_probe.py"), *arguments]
    return float(subprocess.check_output(command, env=environment | variables, stderr=subprocess.DEVNULL, timeout=300))


def _launch(scratch):
    times = {"launch": [], "launch_fully": [], "empty_window": []}
    for _ in range(10):
        for what, taken in times.items():
            started = time.time()
            taken.append(probe(scratch, what) - started)
    baseline = "an empty window with NumPy", min(times["empty_window"])
    yield Row("Launch to first paint, of the welcome page", min(times["launch"]), *baseline, 2)
    yield Row("Launch until the editors and thumbnails have loaded too", min(times["launch_fully"]), *baseline)


def _first_solve(scratch):
    times = [
        min(probe(scratch, "first_solve", path, LOOTPATH_CACHE_DIR=tempfile.mkdtemp(dir=scratch)) for _ in range(3))
        for path in example_paths()
    ]
    return Row("First solve of an example, nothing compiled (the slowest)", max(times), "the allowance", 1.0, 1)


def scattered_heist(side):
    tiles = SHAPES["30% walls"](side)
    tiles.ravel()[np.random.default_rng(3).choice(np.flatnonzero(tiles == FLOOR), 10_000)] = DOCUMENT
    return MapPuzzle("heist", tiles)


def _drop(side=316):
    grid = np.arange(side * side).reshape(side, side)
    ends = np.concatenate([np.stack([each[:-1].ravel(), each[1:].ravel()], 1) for each in (grid, grid.T)])
    lengths, xy = (
        np.random.default_rng(4).integers(1, 10, len(ends)) * 10**6,
        np.stack(np.divmod(grid.ravel(), side), 1),
    )
    return DropPuzzle(25 * 10**6, tuple(map(str, grid.ravel())), np.ones(grid.size), ends, lengths, xy * 90.0)


def _longest_pause(page):
    """The longest wait of a 1 ms timer, from pressing Solve until the result is painted."""
    loop, timer, ticks = QEventLoop(), QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer), [time.perf_counter()]
    timer.timeout.connect(
        lambda: (ticks.append(time.perf_counter()), page.busy or QTimer.singleShot(30, loop, loop.quit))
    )
    page.solver.solve()
    timer.start()
    loop.exec()
    timer.stop()
    return max(later - earlier for earlier, later in pairwise(ticks))


def _time_to_cancel(window, delay):
    page = window.tabs.page
    page.solver.solve()
    time.sleep(delay)
    started = time.perf_counter()
    page.solver.worker.shutdown()
    seconds = time.perf_counter() - started
    settle(window)
    return seconds


def _responsiveness():
    puzzles = {f"raid, 4096 × 4096, {shape}": lambda make=make: raid_on(make(4096)) for shape, make in SHAPES.items()}
    puzzles |= {"heist, 4096 × 4096": lambda: scattered_heist(4096), "drop, 100,000 regions": _drop}
    pauses, cancels = [], []
    for name, make in puzzles.items():
        with solved_window(make()) as window:
            started = time.perf_counter()
            pauses.append((sorted(_longest_pause(window.tabs.page) for _ in range(3))[1], name))
            whole = (time.perf_counter() - started) / 3
            cancels.append((max(_time_to_cancel(window, whole * tenth / 10) for tenth in range(10)), name))
    for what, (seconds, name) in (("Longest pause of the window", max(pauses)), ("Time to cancel", max(cancels))):
        yield Row(f"{what} (the worst: {name})", seconds, "the allowance", 0.05, 1)


def _memory(scratch):
    for side, allowance in ((1000, 500), (4096, 1200)):
        rows = []
        for name, puzzle in (
            *((shape, raid_on(make(side))) for shape, make in SHAPES.items()),
            ("heist", scattered_heist(side)),
        ):
            save([puzzle], path := Path(scratch, "large.lootpath"))
            rows.append(Row(name, probe(scratch, "peak_memory", path), "the allowance", allowance * MEGABYTE, 1, "MB"))
        worst = max(rows, key=lambda row: row.ratio)
        yield replace(worst, work=f"Peak memory, {side} × {side} (the worst: {worst.work})")


def run():
    compile_all()
    with tempfile.TemporaryDirectory() as scratch:
        yield from _launch(scratch)
        yield _first_solve(scratch)
        yield from _responsiveness()
        yield from _memory(scratch)
