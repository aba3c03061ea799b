"""Frames while playing a map of 1000 x 1000, and the size of an exported page of ten levels."""

import random
from dataclasses import replace
from functools import partial

from frames import frame_row, solved_window
from harness import Row
from large_maps import SHAPES, key_chain_on, raid_on, with_choices
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from lootpath.core import load
from lootpath.core.base.job import Job
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.map.rules import Move, step
from lootpath.core.model.map.tiles import DOCUMENT
from lootpath.gui.app.application import make_application
from lootpath.gui.export.web_page import web_page
from lootpath.gui.files.examples import pack_path

KEYS = dict(zip(Move, (Qt.Key.Key_Up, Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Down), strict=True))
SIDE = 1000


def _with_documents_all_round(puzzle: MapPuzzle):
    tiles, (row, column) = puzzle.tiles.copy(), puzzle.thief.at
    tiles[row - 60 : row + 60, column - 12 : column] = DOCUMENT
    return replace(puzzle, tiles=tiles)


def _move(canvas, rng):
    """A key for a move that is allowed, and the next frame of its motion. It seldom turns back."""
    game = canvas.game
    allowed = {move: after for move in Move if (after := step(game.now, move))}
    recent = {state.at for state in game.history[-50:]}
    if not allowed:
        canvas.undo()
        return
    QTest.keyClick(canvas, KEYS[rng.choice([move for move in allowed if allowed[move].at not in recent] or [*allowed])])
    canvas.show_frame(1 / 10)


def _moves(name, puzzle):
    with solved_window(puzzle) as window:
        window.assembly.commands.playing.play.trigger()
        canvas = window.tabs.page.playing.canvas
        row = frame_row(f"A move, {name}", canvas, [partial(_move, canvas, random.Random(1))] * 200, 1)
        assert canvas.game.steps > 50
        return row


def run():
    yield _moves("raid of 26 in a maze", raid_on(SHAPES["maze"](SIDE)))
    yield _moves("heist among documents", _with_documents_all_round(key_chain_on(SHAPES["open"](SIDE))))
    yield _moves("raid with 30,000 keys, doors and arrows", with_choices(raid_on(SHAPES["open"](SIDE)), 10_000))
    make_application()
    levels = load(pack_path())
    yield Row(f"A web page of {len(levels)} levels", len(web_page(levels, "", Job())), "the limit", 200_000, 1, "KB")
