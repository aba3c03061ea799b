"""The swatches and letters that choose what the brush draws."""

from functools import partial

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QIcon, QPainter
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QToolButton, QWidget

from lootpath.core.base.translation import tr
from lootpath.core.model.map.map_edits import free_player_ids
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.map.tiles import LETTERS
from lootpath.gui.map_editor.brush import SWATCHES, BrushHolder, Swatch, swatch_name, swatch_tile
from lootpath.gui.map_editor.paint import art
from lootpath.gui.widgets.actions import action_button, make_action
from lootpath.gui.widgets.controls import WholeNumberBox, column, form, label, named, panel
from lootpath.gui.widgets.theme import theme

_ICON_SIZE = 26
_LETTERS_A_ROW = 9
_LARGEST_BRUSH = 256


def _grid(buttons: list[QToolButton], columns: int, spacing: int, last_span: int = 1) -> QGridLayout:
    layout = QGridLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)
    for index, button in enumerate(buttons):
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        layout.addWidget(button, *divmod(index, columns), 1, last_span if button is buttons[-1] else 1)
    return layout


class Palette(QWidget):
    def __init__(self, brushes: BrushHolder) -> None:
        super().__init__()
        self._brushes = brushes
        self._next_player = "a"
        self._icons_show: object = None
        self._group = QActionGroup(self)
        self.swatch_actions = {swatch: self._make_swatch(swatch, digit) for digit, swatch in enumerate(SWATCHES, 1)}
        buttons = [action_button(action, "swatch") for action in self.swatch_actions.values()]
        for button in buttons:
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
            button.setIconSize(QSize(_ICON_SIZE, _ICON_SIZE))
        swatches = _grid(buttons, 4, 4, last_span=2)  # the longest name gets the spare place
        self._letters = {letter: self._make_letter(letter) for letter in LETTERS}
        self._letter_grid = panel(_grid(list(self._letters.values()), _LETTERS_A_ROW, 1))
        self._size = named(WholeNumberBox(1, _LARGEST_BRUSH), "brush_size", tr("Brush size"))
        self._size.valueChanged.connect(lambda: brushes.change(size=self._size.number))
        self.step_actions = [
            make_action(self, "smaller_brush", tr("Smaller brush"), partial(self._step_size, -1), keys="["),
            make_action(self, "larger_brush", tr("Larger brush"), partial(self._step_size, 1), keys="]"),
            make_action(self, "previous_letter", tr("Previous letter"), partial(self._step_letter, -1), keys=","),
            make_action(self, "next_letter", tr("Next letter"), partial(self._step_letter, 1), keys="."),
        ]
        size = form((tr("Brush size"), self._size))
        self.setLayout(column(label(tr("Palette"), "section"), swatches, self._letter_grid, size))
        brushes.changed.connect(self._refresh)
        self._refresh()

    def _make_swatch(self, swatch: Swatch, digit: int) -> QAction:
        choose = partial(self._brushes.choose, swatch)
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

    def _step_size(self, by: int) -> None:
        self._size.setValue(self._size.number + by)

    def _step_letter(self, by: int) -> None:
        self.choose_letter(LETTERS[(LETTERS.index(self.letter) + by) % len(LETTERS)])

    def show_puzzle(self, puzzle: MapPuzzle) -> None:
        next_player = next(iter(free_player_ids(puzzle)), "z")
        if next_player != self._next_player:
            self._next_player = next_player
            self._refresh()

    def _refresh(self) -> None:
        brush = self._brushes.brush
        self.swatch_actions[brush.swatch].setChecked(True)
        self._size.show_number(brush.size)
        self._letters[self.letter].setChecked(True)
        for letter, button in self._letters.items():
            button.setText(letter.upper() if brush.swatch == "door" else letter)
        icons_show = brush.letter, brush.player_id or self._next_player, theme()
        if icons_show != self._icons_show:
            self._icons_show = icons_show
            for swatch, action in self.swatch_actions.items():
                action.setIcon(QIcon(art.picture(_ICON_SIZE, self.devicePixelRatioF(), partial(self._draw, swatch))))

    def _draw(self, swatch: Swatch, painter: QPainter) -> None:
        brush = self._brushes.brush
        if (tile := swatch_tile(swatch, brush.letter)) is not None:
            art.draw_tile(painter, tile)
        elif swatch == "boss":
            art.draw_boss(painter)
        else:
            art.draw_player(painter, brush.player_id or self._next_player)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and self.layout():
            self._refresh()
