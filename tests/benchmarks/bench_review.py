"""The review: of dungeons, beside a search of every cell in C++, after an edit, and on the largest maps."""

import statistics
import sys
import tempfile
import time
from dataclasses import replace
from functools import partial
from itertools import pairwise
from pathlib import Path

from baselines.cpp import cpp_search, walled
from baselines.turns import in_turns
from bench_window import probe, scattered_heist
from frames import frame_row, settle, solved_window
from harness import MEGABYTE, Row, best_time
from large_maps import SHAPES, raid_on, with_choices
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from lootpath.core import review, save, solve
from lootpath.core.jit.warmup import compile_all
from lootpath.core.model.map.areas import Box
from lootpath.core.model.map.map_edits import paint
from lootpath.core.model.map.tiles import FLOOR, WALL

sys.path.append(str(Path(__file__).parents[1]))
from support.dungeons import room_dungeon, with_keys_up_front

SEEDS = 12
SIDE = 4096


def _dungeons(kinds, doors, **options):
    """Those that can be won, with no loops and with more, and with the keys anywhere or most of them at hand."""
    made = [room_dungeon(seed, kind, doors, loops=seed, **options) for kind in kinds for seed in range(SEEDS)]
    made += [with_keys_up_front(puzzle, seed, len(doors) * 3 // 4) for seed, puzzle in enumerate(made)]
    return [puzzle for puzzle in made if solve(puzzle).answer]


def _whole_reviews():
    for what, arrows in (("", 0), (" and 4 ledges", 4)):
        timed = [best_time(partial(review, each), 3) for each in _dungeons(("raid", "heist"), "A" * 14, arrows=arrows)]
        assert all(found.exact for _, found in timed)
        work, times = f"Review, 37 × 37, 36 rooms, 14 single-use doors{what}", [seconds for seconds, _ in timed]
        yield Row(f"{work}, median of {len(timed)}, all exact", statistics.median(times), "the allowance", 1.0, 1)
        yield Row("The slowest of those", max(times), "the allowance", 1.0, 1)


def _beside_every_cell():
    search, ours, theirs = cpp_search("traps"), 0, 0
    for puzzle in (puzzles := _dungeons(["raid"], "A" * 8)[::4]):
        tiles, stride, (player, boss) = walled(puzzle)
        rival = partial(search, tiles, tiles.size, stride, player, boss)
        (our_time, found), (their_time, told) = in_turns(2, partial(review, puzzle), rival)
        assert (found.to_dict()["measures"]["par"], any(each.code == "trap" for each in found.findings)) == divmod(
            told, 2
        )
        ours, theirs = ours + our_time, theirs + their_time
    yield Row(
        f"Review of {len(puzzles)} raids with 8 such doors", ours, "only par and traps, cell by cell in C++", theirs
    )


def _toggle(page, cell):
    tile = WALL if page.document.puzzle.tiles[cell] == FLOOR else FLOOR
    page.document.edit("Paint", lambda puzzle: paint(puzzle, [Box(*cell)], tile))


def _wait(done):
    """The seconds until then, and the longest for which the window did not answer."""
    ticks = [time.perf_counter()]
    while not done():
        QApplication.processEvents()
        time.sleep(0.0005)
        ticks.append(time.perf_counter())
    return ticks[-1] - ticks[0], max((later - earlier for earlier, later in pairwise(ticks)), default=0)


def _open_pane(window):
    if not (action := window.findChild(QAction, "action_show_review")).isChecked():
        action.trigger()
    return window.tabs.page


def _edit_to_findings(window):
    page, started = window.tabs.page, time.perf_counter()
    _toggle(page, (0, 0))
    _wait(lambda: page.review.current)
    window.repaint()
    seconds = time.perf_counter() - started
    _wait(lambda: not page.review.busy)
    return seconds


def _after_an_edit():
    medians = []
    for puzzle in _dungeons(("raid", "heist"), "A" * 6, arrows=2, across=4)[::3]:
        with solved_window(puzzle) as window:
            _open_pane(window)
            medians.append(statistics.median(_edit_to_findings(window) for _ in range(9)))
    work = f"Edit to findings shown, 25 × 25, 6 single-use doors and 2 ledges (the worst of {len(medians)})"
    yield Row(work, max(medians), "the allowance", 0.1, 1)


def _largest():
    three = raid_on(SHAPES["30% walls"](SIDE))
    yield "raid", with_choices(replace(three, players=three.players[:3]), 14)
    yield "heist", with_choices(scattered_heist(SIDE), 1000)


def _extend_stroke(page, show, row):
    show(paint(page.document.puzzle, [Box(row, 0)], WALL))


def _on_the_largest_maps():
    pauses, cancels, strokes, memories = [], [], [], []
    for name, puzzle in _largest():
        with solved_window(puzzle) as window:
            page = _open_pane(window)
            whole, pause = _wait(lambda page=page: page.review.current and not page.review.busy)
            pauses.append((pause, name))
            for part in range(1, 8):
                page.review.cancel()
                _wait(lambda page=page: not page.review.busy)
                page.review.review_now()
                time.sleep(min(whole, 3) * part / 8)
                cancels.append((best_time(page.review.worker.shutdown, 1)[0], name))
                settle(window)
            page.review.review_now()
            _wait(lambda page=page: page.review.worker.job)
            with page.document.draft("Paint") as show:
                steps = [partial(_extend_stroke, page, show, row) for row in range(60)]
                strokes.append(frame_row(name, page.canvas, steps, 2))
        with tempfile.TemporaryDirectory() as scratch:
            save([puzzle], path := Path(scratch, "large.lootpath"))
            memories.append((probe(scratch, "review_memory", path), name))
    size = f"{SIDE} × {SIDE}"
    for what, (seconds, name) in (("Longest pause during a review", max(pauses)), ("Time to cancel it", max(cancels))):
        yield Row(f"{what}, {size} (the worst: {name})", seconds, "the allowance", 0.05, 1)
    worst = max(strokes, key=lambda row: row.ratio)
    yield replace(worst, work=f"Paint, begun during a review, {size} (the worst: {worst.work})")
    memory, name = max(memories)
    yield Row(
        f"Peak memory with a review, {size} (the worst: {name})", memory, "the allowance", 1200 * MEGABYTE, 1, "MB"
    )


def run():
    compile_all()
    yield from _whole_reviews()
    yield from _beside_every_cell()
    yield from _after_an_edit()
    yield from _on_the_largest_maps()
