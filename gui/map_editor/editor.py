"""Assembles the map editor: its tools, palette and fields."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QWidget

from lootpath.core.base.translation import tr
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.gui.canvas.editor import Editor, EditorSetup
from lootpath.gui.document.document import Document
from lootpath.gui.map_editor.brush import TOOLS_WITHOUT_SWATCH, BrushHolder
from lootpath.gui.map_editor.canvas import MapCanvas
from lootpath.gui.map_editor.paint.lesson_overlay import MapLessonOverlay
from lootpath.gui.map_editor.paint.scene import MapScene
from lootpath.gui.map_editor.panels.fields import Fields, MapFields
from lootpath.gui.map_editor.panels.palette import Palette
from lootpath.gui.map_editor.reshaping import Reshaping
from lootpath.gui.map_editor.tools import make_tools
from lootpath.gui.results.lesson_show import LessonShow
from lootpath.gui.widgets.actions import make_action, remembered_toggle, submenu
from lootpath.gui.widgets.controls import column, panel

_SKETCHED_SIDE = 200


class MapEditor(Editor[MapCanvas]):
    def __init__(self, parent: QWidget, setups: Mapping[str, "MapSetup"]) -> None:
        super().__init__(parent, setups)
        self._margins = {name: setup.margin for name, setup in setups.items()}
        self.brushes = BrushHolder(self)
        self._palette = Palette(self.brushes, self._edit)
        self._reshaping = reshaping = Reshaping(self)
        by_kind = {name: setup.fields(self._edit, self.brushes) for name, setup in setups.items()}
        self._fields = MapFields(self._edit, self.brushes, reshaping.resize, by_kind)
        self.sidebar = panel(column(self._palette, self._fields, spacing=14))
        self._aids = [
            remembered_toggle(self, "grid_lines", tr("&Grid"), True, self._show_aids, "Ctrl+G"),
            remembered_toggle(self, "rulers", tr("&Rulers"), True, self._show_aids),
            remembered_toggle(self, "minimap", tr("&Minimap"), True, self._show_aids),
        ]
        entries = [*reshaping.lines, None, *reshaping.turns, None, *reshaping.sizes]
        self._menu = submenu(parent, "map", tr("Map"), entries)
        lines = submenu(parent, "lines", tr("&Rows and columns"), reshaping.lines)
        group = QActionGroup(self)
        self._tool_actions = {
            name: make_action(group, name, tool.label, partial(self._choose_tool, name), tool.icon, tool.key, False)
            for name, tool in make_tools().items()
        }
        self.toolbar_entries = [*self._tool_actions.values()]
        swatches = self._palette.swatch_actions.values()
        self.menu_entries = {
            "tools": [*self._tool_actions.values(), None, *swatches, None, *self._palette.option_actions],
            "edit": [*reshaping.turns],
            "view": [*self._aids],
            "puzzle": [*self._fields.kind_actions.values(), None, *reshaping.sizes, lines],
        }
        self.brushes.changed.connect(self._show_brush)
        self._show_brush()

    def make_canvas(self, document: Document) -> MapCanvas:
        canvas = MapCanvas(document, self.brushes, self._margins)
        canvas.selection_changed.connect(self._show_selection)
        canvas.menu_wanted.connect(self._menu.popup)
        return canvas

    def attach(self, canvas: MapCanvas | None) -> None:
        super().attach(canvas)
        self._show_aids()
        self._show_selection()

    def _show_aids(self) -> None:
        if self.canvas:
            self.canvas.show_aids(*(aid.isChecked() for aid in self._aids))

    def _show_selection(self) -> None:
        self._reshaping.crop.setEnabled(bool(self.canvas and self.canvas.has_selection))

    def begin_document(self) -> None:
        self.brushes.change(tool="brush", swatch="wall", player_id=None, size=1)

    def refresh(self) -> None:
        if self.canvas:
            self._palette.show_puzzle(self.canvas.puzzle)
            self._fields.show_puzzle(self.canvas.puzzle)

    def _choose_tool(self, name: str) -> None:
        # Only the brush places markers, so a drawing tool falls back on walls.
        brush = self.brushes.brush
        needs_tile = name not in ("brush", *TOOLS_WITHOUT_SWATCH) and brush.tile is None
        self.brushes.change(tool=name, swatch="wall" if needs_tile else brush.swatch)

    def _show_brush(self) -> None:
        self._tool_actions[self.brushes.brush.tool].setChecked(True)

    def _edit(self, text: str, change: Callable[[MapPuzzle], MapPuzzle], merge_key: str = "") -> None:
        if self.canvas:
            self.canvas.document.edit(text, change, merge_key)


@dataclass(frozen=True)
class MapSetup(EditorSetup):
    fields: type[Fields] = Fields
    margin: int = 0
    """How many cells round the map a fitted view leaves room for."""
    editor = MapEditor
    large_size = 200 * 200

    def scene(self, puzzle: MapPuzzle) -> MapScene:
        return MapScene(puzzle, self.margin)

    def lesson_overlay(self, show: LessonShow) -> MapLessonOverlay:
        return MapLessonOverlay(show, self.margin)

    def sketch(self, puzzle: MapPuzzle) -> MapScene:
        # An even stride would meet only the walls, or only the floor, of a maze.
        stride = max(puzzle.height, puzzle.width) // _SKETCHED_SIDE | 1
        if stride > 1:
            return MapScene(MapPuzzle(puzzle.kind, puzzle.tiles[::stride, ::stride]))
        return MapScene(replace(puzzle, labels=()))
