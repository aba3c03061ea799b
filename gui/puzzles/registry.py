"""The one list of the kinds that the window shows."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from lootpath.gui.puzzles import drop, heist, raid
from lootpath.gui.puzzles.interface import KindParts, KindUi

if TYPE_CHECKING:
    from lootpath.core.model.puzzle import Puzzle

KIND_UIS = {ui.name: ui for ui in (raid.UI, heist.UI, drop.UI)}


@contextmanager
def registered(ui: KindUi) -> Iterator[None]:
    """Add a kind that is defined outside this package, for the windows that are made within the block."""
    KIND_UIS[ui.name] = ui
    try:
        yield
    finally:
        del KIND_UIS[ui.name]


def parts_of(puzzle: Puzzle) -> KindParts:
    return KIND_UIS[puzzle.kind].parts
