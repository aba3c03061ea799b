"""What a kind of puzzle gives the window. Shared code asks through this, and never for a kind by name.

The welcome page offers the kinds before NumPy and the editors have loaded, so this module imports nothing heavy.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from lootpath.core.base.job import Job
    from lootpath.gui.canvas.editor import EditorSetup
    from lootpath.gui.canvas.scene import Overlay
    from lootpath.gui.play.canvas import Playable
    from lootpath.gui.results.details import Details
    from lootpath.gui.results.view import ViewChoice
    from lootpath.gui.results.web_level import WebLevel


@dataclass(frozen=True)
class KindParts:
    """The heavy half of a kind: its editor, overlay, details and views. They get only its own puzzles and results."""

    setup: EditorSetup
    overlay: Callable[[Any, Job], Overlay]
    details: Callable[[], Details[Any]]
    views: Sequence[ViewChoice]
    """The plain result comes first."""
    quick_size: int = 1000 * 1000
    """Up to this `size`, a puzzle is solved unasked, to show its answer in the file's list."""
    least_text: Callable[[Any], tuple[int, int, int]] = lambda puzzle: (puzzle.size, 0, 0)
    """Lower bounds on its judge text's characters, lines and longest line, which spare writing a text too large."""
    play: Playable | None = None
    web_level: Callable[[Any, Job], WebLevel] | None = None
    """Solves a puzzle for the exported web page, on any thread. The script needs a game for the kind too."""


@dataclass(frozen=True)
class KindUi:
    """The light half of a kind: how the welcome page and the menus offer a new one, and how to load the rest."""

    name: str
    """The name of the core's `Kind`."""
    new_label: Callable[[], str]
    question: Callable[[], str]
    icon: str
    shortcut: str
    load: Callable[[], KindParts]
    """Imports the rest of the kind's package."""

    @cached_property
    def parts(self) -> KindParts:
        return self.load()
