"""The network editor as the window sees it: its actions, its side panel, its tables and its canvases."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from PySide6.QtWidgets import QWidget

from lootpath.core.base.job import Cancelled
from lootpath.core.base.translation import tr
from lootpath.core.layout import is_quick, lay_out
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.puzzles.solving import Result
from lootpath.gui.canvas.editor import Editor, EditorSetup
from lootpath.gui.document.document import Document
from lootpath.gui.network_editor.canvas import NetworkCanvas
from lootpath.gui.network_editor.finder import Finder
from lootpath.gui.network_editor.paint.lesson_overlay import NetworkLessonOverlay
from lootpath.gui.network_editor.paint.scene import NetworkScene
from lootpath.gui.network_editor.panels.sidebar import Follower, NetworkSidebar
from lootpath.gui.network_editor.panels.table import NetworkTable
from lootpath.gui.network_editor.panels.table_columns import NameRanks, ResultColumn, region_columns, road_columns
from lootpath.gui.results.lesson_show import LessonShow
from lootpath.gui.widgets.actions import Key
from lootpath.gui.widgets.controls import named
from lootpath.gui.widgets.progress import wait_for

_MOST_SKETCHED = 3000


class NetworkEditor(Editor[NetworkCanvas]):
    def __init__(self, parent: QWidget, setups: Mapping[str, "NetworkSetup"]) -> None:
        super().__init__(parent, setups)
        self._fields = {name: setup.fields() for name, setup in setups.items()}
        self._kind_by_pane: dict[Any, str] = {make(): name for name, setup in setups.items() for make in setup.panes}
        sidebar, ranks = NetworkSidebar(self._fields.values()), NameRanks()
        self._result_columns = {name: setup.result_column for name, setup in setups.items()}
        self._regions = named(NetworkTable(region_columns(ranks)), "region_table", tr("Regions"))
        panes: list[NetworkTable | Follower] = [
            self._regions,
            named(NetworkTable(road_columns(ranks)), "road_table", tr("Roads")),
            *self._kind_by_pane,
        ]
        self.sidebar, self.panes = sidebar, panes
        self._followers = [each.show_canvas for each in (sidebar, *self._fields.values(), *panes)]
        add = self.canvas_action
        edit = add("edit_graph_selection", tr("&Edit name or length"), _rename, "rename-box", "F2")
        find = add("find_region", tr("&Find a region…"), _find, "map-search-outline", Key.Find)
        arrange = add("lay_out", tr("&Lay out automatically"), _lay_out_afresh, "graph-outline", "Ctrl+L")
        self.toolbar_entries = [edit, find, arrange]
        self.menu_entries = {"edit": [edit, find], "tools": [arrange]}

    def make_canvas(self, document: Document) -> NetworkCanvas:
        canvas = NetworkCanvas(document)
        canvas.selection_changed.connect(self.refresh)
        canvas.laid_out.connect(self.refresh)
        return canvas

    def attach(self, canvas: NetworkCanvas | None) -> None:
        super().attach(canvas)
        self.refresh()

    def offers(self, pane: QWidget, answer_hidden: bool) -> bool:
        if answer_hidden and pane in self._kind_by_pane:
            return False
        kind = self.canvas.scene.puzzle.kind if self.canvas else None
        return kind is not None and self._kind_by_pane.get(pane, kind) == kind

    def refresh(self) -> None:
        for name, fields in self._fields.items():
            fields.setHidden(not self.canvas or self.canvas.scene.puzzle.kind != name)
        for show_canvas in self._followers:
            show_canvas(self.canvas)
        if self.canvas:
            self._regions.offer_column(self._result_columns.get(self.canvas.scene.puzzle.kind))

    def show_result(self, result: Result | None) -> None:
        column = self._result_columns.get(result.puzzle.kind) if result else None
        self._regions.show_numbers(column.numbers(result) if column else None)


@dataclass(frozen=True)
class NetworkSetup(EditorSetup):
    fields: type[Follower] = Follower
    """The kind's own fields, at the top of the side bar."""
    panes: Sequence[type[Follower]] = ()
    result_column: ResultColumn | None = None
    """The last of the Regions table."""
    editor = NetworkEditor

    def scene(self, puzzle: DropPuzzle) -> NetworkScene:
        return NetworkScene(puzzle)

    def lesson_overlay(self, show: LessonShow) -> NetworkLessonOverlay:
        return NetworkLessonOverlay(show)

    def sketch(self, puzzle: DropPuzzle) -> NetworkScene | None:
        small = puzzle.region_count + puzzle.road_count <= _MOST_SKETCHED
        return NetworkScene(puzzle) if is_quick(puzzle) or (small and puzzle.placed.all()) else None


def _rename(canvas: NetworkCanvas) -> None:
    canvas.edit_in_place(name=True)


def _find(canvas: NetworkCanvas) -> None:
    (canvas.findChild(Finder) or Finder(canvas)).open()


def _lay_out_afresh(canvas: NetworkCanvas) -> None:
    unplaced = replace(canvas.scene.puzzle, xy=np.empty((0, 2)))
    with suppress(Cancelled):
        xy = wait_for(canvas, tr("Laying out the regions…"), lambda job: lay_out(unplaced, job))
        canvas.document.edit(tr("Lay out"), lambda puzzle: replace(puzzle, xy=xy))
        canvas.fit()
