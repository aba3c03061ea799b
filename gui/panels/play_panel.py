"""The panel beside a game: the goal, steps and par, what the walker has, and the ways back and on."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QComboBox, QGridLayout, QSizePolicy, QToolButton, QWidget

from lootpath.core.base.translation import tr
from lootpath.core.playing.game import Origin
from lootpath.core.playing.question import question_of
from lootpath.core.puzzles.kind import kind_of
from lootpath.gui.panels.play_actions import PlayActions
from lootpath.gui.play.canvas import way_of
from lootpath.gui.results.figures import FigureStack
from lootpath.gui.widgets.actions import action_button
from lootpath.gui.widgets.controls import Readout, column, label, named, panel, row, scrolled, show_text
from lootpath.gui.widgets.painting import one_line
from lootpath.gui.workspace.tabs import Tabs

_LONGEST_NOTES = 600


def _button(action: QAction, role: str = "outlined") -> QToolButton:
    button = action_button(action, role)
    button.setObjectName(action.objectName().removeprefix("action_"))
    button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return button


class PlayPanel(QWidget):
    def __init__(self, tabs: Tabs, actions: PlayActions) -> None:
        super().__init__()
        self._tabs, self._actions = tabs, actions
        self._place = named(label(role="section"), "play_place", tr("Place in the file"))
        self._turners = [action_button(actions.previous), action_button(actions.next)]
        self._title = named(label(role="headline", wrap=True), "play_title", tr("Title"))
        self._goal = named(label(wrap=True), "play_goal", tr("Goal"))
        self._notes = named(label(wrap=True), "play_notes", tr("Notes"))
        self._roles = named(QComboBox(), "play_role", tr("Who you are"))
        self._roles.activated.connect(self._choose_role)
        for widget in (*self._turners, self._roles):
            widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._status = named(label(role="headline"), "play_status", tr("Steps and par"))
        self._figures = named(FigureStack(), "play_figures", tr("Figures"))
        self._remark = named(label(role="callout", wrap=True), "play_remark", tr("How things stand"))
        self._back, self._on = _button(actions.before_fatal, "primary"), _button(actions.next, "primary")
        self._on.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
        self._help = named(label(role="muted", wrap=True), "play_help", tr("How to play"))
        ways = QGridLayout()
        ways.setSpacing(6)
        for place, action in enumerate((actions.take_back, actions.restart, actions.hint, actions.leave)):
            ways.addWidget(_button(action), *divmod(place, 2))
        self._real_start = _button(actions.real_start)
        # The notes come after what changes with each move, which a low window must not scroll away.
        about = self._title, self._goal, self._real_start, self._roles
        body = scrolled(panel(column(*about, self._figures, self._notes, 6, self._help, None)))
        body.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        heading = row(self._place, None, *self._turners, spacing=0)
        layout = column(heading, body, self._remark, self._back, self._on, Readout(self._status), ways, margin=14)
        layout.setStretchFactor(body, 1)
        self.setLayout(layout)
        for button in self.findChildren(QToolButton):
            button.installEventFilter(self)
        tabs.canvas_changed.connect(self._show_puzzle)
        tabs.play_changed.connect(self._show_game)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The keys that move still do so after Tab has gone to a button."""
        page = self._tabs.page
        if page and isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and way_of(event):
            page.setFocus()
            return QCoreApplication.sendEvent(page.front, event)
        return False

    def _choose_role(self) -> None:
        if page := self._tabs.page:
            page.playing.start(Origin(self._roles.currentData()))

    def _show_puzzle(self) -> None:
        if not ((page := self._tabs.page) and (canvas := page.playing.canvas)):
            return
        puzzle, index, count = page.document.puzzle, page.document.index, len(page.document.puzzles)
        place = tr("Puzzle {number:,} of {count:,}", number=index + 1, count=count) if count > 1 else tr("Play")
        self._place.setText(place.upper())
        for button in self._turners:
            button.setVisible(count > 1)
        self._title.setText(one_line(puzzle.title, 120) or kind_of(puzzle).title())
        goal, moved = canvas.game.goal_text(), canvas.game.origin.cell is not None
        if moved:
            goal += " " + tr("You start from a cell of your choice, and par counts from there.")
        self._goal.setText(goal)
        self._real_start.setVisible(moved)
        show_text(self._notes, puzzle.notes[:_LONGEST_NOTES] + "…" * (len(puzzle.notes) > _LONGEST_NOTES))
        self._roles.clear()
        for role, caption in canvas.roles().items():
            self._roles.addItem(caption, role)
        self._roles.setCurrentIndex(self._roles.findData(canvas.role))
        self._roles.setVisible(self._roles.count() > 1)
        self._help.setText("\n\n".join([canvas.controls(), " ".join(question_of(puzzle).rules)]))

    def _show_game(self) -> None:
        if not ((page := self._tabs.page) and (canvas := page.playing.canvas)):
            return
        game, standing = canvas.game, canvas.game.standing
        par = tr("par {par:,}", par=game.par or 0) if game.par_proven else tr("par {par:,} or less", par=game.par or 0)
        self._status.setText(game.score_text() if game.par is None else f"{game.score_text()}  ·  {par}")
        self._status.setProperty("state", standing)
        self._status.setProperty("steps", game.steps)
        show_text(self._remark, "\n".join(filter(None, (canvas.aside, game.remark()))))
        if self._remark.property("standing") != (mood := "stuck" if game.in_vain else standing):
            self._remark.setProperty("standing", mood)
            self._remark.style().polish(self._remark)
        self._back.setVisible(bool(game.fatal_step))
        self._on.setVisible(standing == "won" and page.document.index + 1 < len(page.document.puzzles))
        self._figures.show_figures(canvas.figures(), None)
