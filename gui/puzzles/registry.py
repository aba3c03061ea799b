"""How the window shows each kind of puzzle. A new kind is one entry in `KIND_VIEWS`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtWidgets import QWidget

from lootpath.core.base.job import Job
from lootpath.core.model.kinds import Kind
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.network.lengths import UNIT
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.model.puzzle import Puzzle
from lootpath.core.puzzles.solving import Result
from lootpath.gui.canvas.editor import Editor
from lootpath.gui.canvas.scene import Overlay, Scene
from lootpath.gui.map_editor.editor import MapEditor
from lootpath.gui.map_editor.paint.scene import MapScene
from lootpath.gui.network_editor.editor import NetworkEditor
from lootpath.gui.network_editor.paint.scene import NetworkScene
from lootpath.gui.puzzles.drop.details import DropDetails
from lootpath.gui.puzzles.drop.overlay import DropOverlay
from lootpath.gui.puzzles.drop.views import DROP_VIEWS
from lootpath.gui.puzzles.heist.details import HeistDetails
from lootpath.gui.puzzles.heist.overlay import HeistOverlay
from lootpath.gui.puzzles.heist.views import HEIST_VIEWS
from lootpath.gui.puzzles.raid.details import RaidDetails
from lootpath.gui.puzzles.raid.overlay import RaidOverlay
from lootpath.gui.puzzles.raid.views import RAID_VIEWS
from lootpath.gui.results.details import Details
from lootpath.gui.results.view import ViewChoice


@dataclass(frozen=True)
class KindView:
    blank: Callable[[], Puzzle]
    editor: Callable[[QWidget], Editor[Any]]
    scene: Callable[[Any], Scene[Any]]
    overlay: Callable[[Any, Job], Overlay]
    details: Callable[[], Details[Any]]
    views: tuple[ViewChoice, ...]
    """The plain result comes first."""


KIND_VIEWS: dict[Kind, KindView] = {
    "raid": KindView(
        lambda: MapPuzzle.blank("raid", 12, 16),
        MapEditor,
        MapScene,
        RaidOverlay,
        RaidDetails,
        RAID_VIEWS,
    ),
    "heist": KindView(
        lambda: MapPuzzle.blank("heist", 12, 16),
        MapEditor,
        MapScene,
        HeistOverlay,
        HeistDetails,
        HEIST_VIEWS,
    ),
    "drop": KindView(
        lambda: DropPuzzle(5 * UNIT),
        NetworkEditor,
        NetworkScene,
        lambda result, job: DropOverlay(result),
        DropDetails,
        DROP_VIEWS,
    ),
}


def make_overlay(result: Result, job: Job) -> Overlay:
    return KIND_VIEWS[result.puzzle.kind].overlay(result, job)
