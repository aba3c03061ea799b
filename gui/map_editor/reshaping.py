"""The actions that change a map's size, or turn it or its selection, and the Resize dialog."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QButtonGroup, QDialog, QGridLayout, QToolButton, QWidget

from lootpath.core.base.limits import MAX_SIDE
from lootpath.core.base.translation import tr
from lootpath.core.model.map import areas, map_edits, map_shape
from lootpath.core.model.map.areas import Box
from lootpath.core.model.map.map_shape import anchored, cut_off
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.map.tiles import WALL
from lootpath.gui.canvas.editor import Editor
from lootpath.gui.map_editor.canvas import MapCanvas
from lootpath.gui.widgets.actions import Entry, Keys
from lootpath.gui.widgets.controls import WholeNumberBox, column, dialog_buttons, form, label, named, row, run_dialog
from lootpath.gui.widgets.icons import icon


def _anchors() -> dict[str, str]:
    return {
        "arrow-top-left": tr("Top left"),
        "arrow-up": tr("Top"),
        "arrow-top-right": tr("Top right"),
        "arrow-left": tr("Left"),
        "circle-medium": tr("Centre"),
        "arrow-right": tr("Right"),
        "arrow-bottom-left": tr("Bottom left"),
        "arrow-down": tr("Bottom"),
        "arrow-bottom-right": tr("Bottom right"),
    }


class ResizeDialog(QDialog):
    def __init__(self, parent: QWidget, puzzle: MapPuzzle) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Resize map"))
        self._puzzle = puzzle
        self._rows = named(WholeNumberBox(1, MAX_SIDE), "resize_rows", tr("Rows"))
        self._columns = named(WholeNumberBox(1, MAX_SIDE), "resize_columns", tr("Columns"))
        for box, size in ((self._rows, puzzle.height), (self._columns, puzzle.width)):
            box.show_number(size)
            box.setKeyboardTracking(True)
            box.valueChanged.connect(self._refresh)
        self._anchor, grid = QButtonGroup(self), QGridLayout()
        grid.setSpacing(3)
        for index, (glyph, name) in enumerate(_anchors().items()):
            button = named(QToolButton(), f"anchor_{index}", name)
            button.setIcon(icon(glyph))
            button.setToolTip(name)
            button.setCheckable(True)
            button.setChecked(index == 0)
            button.setProperty("role", "segment")
            self._anchor.addButton(button, index)
            grid.addWidget(button, *divmod(index, 3))
        self._anchor.idClicked.connect(self._refresh)
        self._loss = named(label(wrap=True), "resize_loss", tr("What is cut off"))
        self._loss.setMinimumSize(320, 3 * self.fontMetrics().height())
        fields = form((tr("Rows"), self._rows), (tr("Columns"), self._columns), (tr("Keep"), row(grid, None)))
        self.setLayout(column(fields, self._loss, dialog_buttons(self, tr("Resize")), margin=18))
        self._rows.setFocus()
        self._rows.selectAll()
        self._refresh()

    @property
    def frame(self) -> Box:
        return anchored(self._puzzle, self._rows.number, self._columns.number, divmod(self._anchor.checkedId(), 3))

    def _refresh(self) -> None:
        lost = cut_off(self._puzzle, self.frame)
        self._loss.setText(tr("This cuts off: {things}.", things=lost) if lost else tr("Nothing is cut off."))


def _target(canvas: MapCanvas) -> Box:
    return canvas.selection.box or Box(*canvas.cell_cursor.cell)


def _insert(axis: int, after: bool, text: str, canvas: MapCanvas) -> None:
    box = _target(canvas)
    first, count = (box.left, box.width) if axis else (box.top, box.height)
    canvas.document.edit(text, lambda puzzle: map_shape.splice_lines(puzzle, axis, first + count * after, 0, count))


def _delete(axis: int, text: str, canvas: MapCanvas) -> None:
    box = _target(canvas)
    first, count = (box.left, box.width) if axis else (box.top, box.height)
    before = canvas.puzzle
    lines = Box(0, first, before.height, count) if axis else Box(first, 0, count, before.width)
    if canvas.document.edit(text, lambda puzzle: map_shape.splice_lines(puzzle, axis, first, count, 0)):
        _remark_loss(canvas, map_shape.cut_off(before, lines, within=True))


def _remark_loss(canvas: MapCanvas, lost: str) -> None:
    canvas.remarked.emit(tr("Cut off: {things}. Undo brings it back.", things=lost) if lost else "")


def _wall_border(text: str, canvas: MapCanvas) -> None:
    rim = areas.outline(canvas.selection.box or map_shape.whole(canvas.puzzle))
    canvas.document.edit(text, lambda puzzle: map_edits.paint(puzzle, rim, WALL))


def _reframe(text: str, canvas: MapCanvas, puzzle: MapPuzzle, frame: Box, merge_key: str = "") -> None:
    if canvas.document.edit(text, lambda _: map_shape.reframe(puzzle, frame), merge_key):
        _remark_loss(canvas, map_shape.cut_off(puzzle, frame))


def _crop(text: str, canvas: MapCanvas) -> None:
    if canvas.selection.box:
        _reframe(text, canvas, canvas.puzzle, canvas.selection.box)


def _resize(text: str, canvas: MapCanvas) -> None:
    dialog = ResizeDialog(canvas, canvas.puzzle)
    if run_dialog(dialog):
        canvas.document.edit(text, lambda puzzle: map_shape.reframe(puzzle, dialog.frame))


class Reshaping:
    def __init__(self, editor: Editor[MapCanvas]) -> None:
        self._editor = editor
        self._resized: tuple[MapPuzzle, MapPuzzle] | None = None

        def add(
            name: str, text: str, run: Callable[[str, MapCanvas], None], icon: str = "", keys: Keys = ()
        ) -> QAction:
            """`run` is also given the name of its undo step."""
            return editor.canvas_action(name, text, partial(run, text.rstrip("…")), icon, keys)

        def turn(name: str, text: str, change: Callable[[MapPuzzle], MapPuzzle], icon: str, key: str) -> QAction:
            return editor.canvas_action(name, text, lambda canvas: canvas.selection.transform(text, change), icon, key)

        self.turns = [
            turn("flip_horizontally", tr("Flip horizontally"), map_shape.flip_horizontally, "flip-horizontal", "X"),
            turn("flip_vertically", tr("Flip vertically"), map_shape.flip_vertically, "flip-vertical", "Y"),
            turn("rotate_right", tr("Rotate right"), map_shape.rotate_right, "rotate-right", "Z"),
            turn("rotate_left", tr("Rotate left"), map_shape.rotate_left, "rotate-left", "Shift+Z"),
        ]
        self.crop = add("crop", tr("Crop to selection"), _crop, icon="crop")
        self.sizes = [
            add("resize", tr("Resize map…"), _resize, "resize", "Ctrl+R"),
            self.crop,
            add("wall_border", tr("Wall the border"), _wall_border, icon="border-outside"),
        ]
        self.lines: list[Entry] = [
            add("insert_rows_above", tr("Insert rows above"), partial(_insert, 0, False)),
            add("insert_rows_below", tr("Insert rows below"), partial(_insert, 0, True)),
            add("delete_rows", tr("Delete rows"), partial(_delete, 0)),
            None,
            add("insert_columns_left", tr("Insert columns to the left"), partial(_insert, 1, False)),
            add("insert_columns_right", tr("Insert columns to the right"), partial(_insert, 1, True)),
            add("delete_columns", tr("Delete columns"), partial(_delete, 1)),
        ]

    def resize(self, height: int, width: int) -> None:
        """For the size fields. A run of changes starts from the same map, so shrinking and growing loses nothing."""
        if canvas := self._editor.canvas:
            first = self._resized[0] if self._resized and self._resized[1] is canvas.puzzle else canvas.puzzle
            _reframe(tr("Resize map"), canvas, first, Box(0, 0, height, width), "size")
            self._resized = first, canvas.puzzle
