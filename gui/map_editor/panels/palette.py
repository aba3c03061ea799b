"""The swatches and letters that choose what the brush draws."""

from functools import partial

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QIcon, QPainter
from PySide6.QtWidgets import QCheckBox, QGridLayout, QSizePolicy, QToolButton, QWidget

from lootpath.core.base.translation import tr
from lootpath.core.model.map.arrows import clockwise
from lootpath.core.model.map.map_edits import free_player_ids, set_single_use
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.map.tiles import LETTERS
from lootpath.gui.map_editor.brush import SWATCHES, TOOLS_WITHOUT_SWATCH, BrushHolder, Swatch, swatch_name, swatch_tile
from lootpath.gui.map_editor.paint import art
from lootpath.gui.map_editor.panels.fields import Edit
from lootpath.gui.widgets.actions import action_button, make_action
from lootpath.gui.widgets.controls import WholeNumberBox, column, form, label, named, panel
from lootpath.gui.widgets.theme import theme

_ICON_SIZE = 26
_SWATCHES_A_ROW = 4
_LETTERS_A_ROW = 9
_LARGEST_BRUSH = 256


def _grid(buttons: list[QToolButton], columns: int, spacing: int) -> QGridLayout:
    layout = QGridLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)
    for index, button in enumerate(buttons):
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        layout.addWidget(button, *divmod(index, columns))
    return layout


class Palette(QWidget):
    def __init__(self, brushes: BrushHolder, edit: Edit) -> None:
        super().__init__()
        self._brushes, self._edit = brushes, edit
        self._single_use = ""
        self._next_player = "a"
        self._icons_show: object = None
        self._group = QActionGroup(self)
        self.swatch_actions = {swatch: self._make_swatch(swatch, digit) for digit, swatch in enumerate(SWATCHES, 1)}
        buttons = [action_button(action, "swatch") for action in self.swatch_actions.values()]
        for button in buttons:
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
            button.setIconSize(QSize(_ICON_SIZE, _ICON_SIZE))
        swatches = _grid(buttons, _SWATCHES_A_ROW, 3)
        for place in range(_SWATCHES_A_ROW):  # equal columns would cut the longest name short
            names = (self.fontMetrics().horizontalAdvance(each.text()) for each in buttons[place::_SWATCHES_A_ROW])
            swatches.setColumnStretch(place, max(_ICON_SIZE, *names) + 10)
        self._letters = {letter: self._make_letter(letter) for letter in LETTERS}
        self._letter_grid = panel(_grid(list(self._letters.values()), _LETTERS_A_ROW, 1))
        self._size = named(WholeNumberBox(1, _LARGEST_BRUSH), "brush_size", tr("Brush size"))
        self._size.valueChanged.connect(lambda: brushes.change(size=self._size.number))
        self._toggle = make_action(self, "single_use", tr("Single-use"), self._toggle_single_use, "", "U", False)
        self._toggle_box = named(QCheckBox(), "single_use", tr("Single-use"))
        self._toggle_box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._toggle_box.setToolTip(tr("Each key of this letter opens one door, and is then spent (U)"))
        self._toggle_box.clicked.connect(self._toggle.trigger)
        self.option_actions = [
            self._toggle,
            make_action(self, "turn_arrow", tr("Turn the arrow"), self._turn_arrow, keys="A"),
            make_action(self, "smaller_brush", tr("Smaller brush"), partial(self._step_size, -1), keys="["),
            make_action(self, "larger_brush", tr("Larger brush"), partial(self._step_size, 1), keys="]"),
            make_action(self, "previous_letter", tr("Previous letter"), partial(self._step_letter, -1), keys=","),
            make_action(self, "next_letter", tr("Next letter"), partial(self._step_letter, 1), keys="."),
        ]
        size = form((tr("Brush size"), self._size))
        self.setLayout(column(label(tr("Palette"), "section"), swatches, self._letter_grid, self._toggle_box, size))
        brushes.changed.connect(self._refresh)
        self._refresh()

    def _make_swatch(self, swatch: Swatch, digit: int) -> QAction:
        choose = self._choose_arrow if swatch == "arrow" else partial(self._brushes.choose, swatch)
        return make_action(self._group, swatch, swatch_name(swatch), choose, keys=str(digit), checked=False)

    def _make_letter(self, letter: str) -> QToolButton:
        button = named(QToolButton(), f"letter_{letter}", tr("Letter {letter}", letter=letter))
        button.setProperty("role", "letter")
        button.setCheckable(True)
        button.setAutoExclusive(True)
        button.setFixedHeight(22)
        button.clicked.connect(lambda: self.choose_letter(letter))
        return button

    @property
    def letter(self) -> str:
        brush = self._brushes.brush
        return brush.player_id or self._next_player if brush.swatch == "player" else brush.letter

    def choose_letter(self, letter: str) -> None:
        if self._brushes.brush.swatch == "player":
            self._brushes.change(player_id=letter)
            return
        self._brushes.change(letter=letter)
        if self._brushes.brush.swatch != "door":
            self._brushes.choose("key")

    def _choose_arrow(self) -> None:
        """Choosing it once more turns it."""
        brush = self._brushes.brush
        if brush.swatch == "arrow" and brush.tool not in TOOLS_WITHOUT_SWATCH:
            self._turn_arrow()
        else:
            self._brushes.choose("arrow")

    def _turn_arrow(self) -> None:
        self._brushes.change(direction=clockwise(self._brushes.brush.direction))
        self._brushes.choose("arrow")

    def _toggle_single_use(self) -> None:
        letter = self._brushes.brush.letter
        wanted = letter not in self._single_use
        text = tr("Make {letter} single-use", letter=letter) if wanted else tr("Make {letter} last", letter=letter)
        self._edit(text, lambda puzzle: set_single_use(puzzle, letter, wanted), "")
        self._refresh()

    def _step_size(self, by: int) -> None:
        self._size.setValue(self._size.number + by)

    def _step_letter(self, by: int) -> None:
        self.choose_letter(LETTERS[(LETTERS.index(self.letter) + by) % len(LETTERS)])

    def show_puzzle(self, puzzle: MapPuzzle) -> None:
        next_player = next(iter(free_player_ids(puzzle)), "z")
        if (next_player, puzzle.single_use) != (self._next_player, self._single_use):
            self._next_player, self._single_use = next_player, puzzle.single_use
            self._refresh()

    def _refresh(self) -> None:
        brush = self._brushes.brush
        self.swatch_actions[brush.swatch].setChecked(True)
        self._size.show_number(brush.size)
        self._letters[self.letter].setChecked(True)
        for letter, button in self._letters.items():
            button.setText(letter.upper() if brush.swatch == "door" else letter)
        self._show_single_use()
        icons_show = brush.letter, brush.direction, self._single_use, brush.player_id or self._next_player, theme()
        if icons_show != self._icons_show:
            self._icons_show = icons_show
            for swatch, action in self.swatch_actions.items():
                action.setIcon(QIcon(art.picture(_ICON_SIZE, self.devicePixelRatioF(), partial(self._draw, swatch))))

    def _show_single_use(self) -> None:
        brush = self._brushes.brush
        of_keys = brush.swatch != "player"
        for toggle in (self._toggle, self._toggle_box):
            toggle.setChecked(brush.letter in self._single_use)
            toggle.setEnabled(of_keys)
        self._toggle_box.setText(tr("Single-use key {letter}", letter=brush.letter))
        for letter, button in self._letters.items():
            if (marked := of_keys and letter in self._single_use) != bool(button.property("single_use")):
                button.setProperty("single_use", marked)
                button.setAccessibleDescription(tr("Single-use") if marked else "")
                button.style().unpolish(button)
                button.style().polish(button)

    def _draw(self, swatch: Swatch, painter: QPainter) -> None:
        brush = self._brushes.brush
        if (tile := swatch_tile(swatch, brush.letter, brush.direction)) is not None:
            art.draw_tile(painter, tile, self._single_use)
        elif swatch == "boss":
            art.draw_boss(painter)
        else:
            art.draw_player(painter, brush.player_id or self._next_player)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and self.layout():
            self._refresh()
