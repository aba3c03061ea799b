"""Asks for a new size and an anchor, and says what a shrink would cut off."""

from PySide6.QtWidgets import QButtonGroup, QDialog, QGridLayout, QToolButton, QWidget

from lootpath.core.base.limits import MAX_SIDE
from lootpath.core.base.translation import tr
from lootpath.core.model.map.areas import Box
from lootpath.core.model.map.map_shape import anchored, cut_off
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.gui.widgets.controls import WholeNumberBox, column, dialog_buttons, form, label, named, row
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
