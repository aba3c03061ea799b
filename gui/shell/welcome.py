"""What the window shows while nothing is open: ways to begin, and examples."""

import json
from collections.abc import Callable
from functools import partial
from itertools import zip_longest
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QAbstractButton, QLabel, QPushButton, QSizePolicy, QToolButton, QWidget

from lootpath.core.base.translation import tr, trn
from lootpath.core.puzzles.kind import kind_named
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.files.example_picture import paint_example
from lootpath.gui.files.examples import example_paths, example_title
from lootpath.gui.files.recent import LastFiles, RecentFiles
from lootpath.gui.puzzles.registry import KIND_UIS
from lootpath.gui.widgets.actions import ENTER_KEYS, literal
from lootpath.gui.widgets.controls import column, label, named, panel, plain_tooltip, row
from lootpath.gui.widgets.icons import application_icon, icon
from lootpath.gui.widgets.painting import new_picture
from lootpath.gui.widgets.theme import Theme, theme

_THUMBNAIL_HEIGHT = 124
_LEAST_ACTION_WIDTH, _LEAST_LOW_WIDTH, _LEAST_EXAMPLE_WIDTH = 198, 268, 156
"""Each row of cards fits a window 900 pixels wide."""
_MOST_RECENT = 5
_MOST_IN_TOOLTIP = 20


class _Late(QWidget):
    """A picture that is first drawn after the window has appeared, so that it does not hold up the launch."""

    def __init__(self, draw: Callable[[QPainter, Viewport], object]) -> None:
        super().__init__()
        self._draw = draw
        self._picture = QPixmap()
        self._drawn_for: tuple[Viewport, Theme] | None = None

    def _wanted(self) -> tuple[Viewport, Theme]:
        return Viewport(self.width(), self.height(), ratio=self.devicePixelRatioF()), theme()

    def _redraw(self) -> None:
        view, _ = self._drawn_for = self._wanted()
        with new_picture(view.width, view.height, view.ratio) as (self._picture, painter):
            self._draw(painter, view)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._drawn_for != self._wanted():
            QTimer.singleShot(0, self, self._redraw)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)


class _Card(QToolButton):
    def __init__(
        self,
        name: str,
        picture: QWidget,
        title: str,
        caption: str,
        width: int,
        run: Callable[[], object],
        low: bool = False,
    ) -> None:
        """A `low` one has its picture beside its text."""
        super().__init__()
        self._least_width = width
        named(self, name, title)
        self.setProperty("role", "card")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)
        heading = label(title)
        heading.setStyleSheet("font-weight: 700")
        text = column(heading, label(caption, "muted", wrap=True), None, spacing=2)
        self._layout = row(picture, 4, text, margin=10) if low else column(picture, text, margin=10, spacing=6)
        self.setLayout(self._layout)
        self.clicked.connect(lambda: run())

    def sizeHint(self) -> QSize:
        return QSize(self._least_width, self._layout.totalMinimumHeightForWidth(self._least_width))


def _action_card(
    name: str, title: str, caption: str, icon_name: str, run: Callable[[], object], low: bool = False
) -> _Card:
    picture = _Late(lambda painter, view: icon(icon_name, "accent").paint(painter, view.rect.toRect()))
    picture.setFixedSize(30, 30)
    return _Card(f"start_{name}", picture, title, caption, _LEAST_LOW_WIDTH if low else _LEAST_ACTION_WIDTH, run, low)


def _example_card(path: Path, open_example: Callable[[Path], object]) -> _Card:
    puzzle = json.loads(path.read_bytes())["puzzles"][0]
    picture = _Late(partial(paint_example, path))
    picture.setFixedHeight(_THUMBNAIL_HEIGHT)
    title, kind = example_title(puzzle["title"]), kind_named(puzzle["kind"]).title()
    return _Card(f"example_{path.stem}", picture, title, kind, _LEAST_EXAMPLE_WIDTH, partial(open_example, path))


class _RecentRow(QWidget):
    def __init__(self, recent: RecentFiles) -> None:
        super().__init__()
        self._recent = recent
        self._heading = label(tr("Recent"), "section")
        self._buttons = [QToolButton() for _ in range(_MOST_RECENT)]
        for index, button in enumerate(self._buttons):
            button.setObjectName(f"recent_{index + 1}")
            button.setProperty("role", "link")
            button.clicked.connect(lambda _=False, button=button: recent.open(Path(button.property("path"))))
        self.setLayout(row(self._heading, *self._buttons, None, spacing=10))
        recent.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        paths = self._recent.paths[:_MOST_RECENT]
        self._heading.setVisible(bool(paths))
        for button, path in zip_longest(self._buttons, paths):
            button.setVisible(path is not None)
            if path:
                button.setText(literal(self.fontMetrics().elidedText(path.name, Qt.TextElideMode.ElideMiddle, 170)))
                button.setToolTip(plain_tooltip(str(path)))
                button.setProperty("path", str(path))


def _reopen_button(last: LastFiles) -> QPushButton:
    text = trn("Reopen the file from last time", "Reopen the {count} files from last time", len(last.paths))
    button = named(QPushButton(text), "reopen", text)
    button.setProperty("role", "primary")
    button.setToolTip(plain_tooltip("\n".join(map(str, last.paths[:_MOST_IN_TOOLTIP]))))
    button.clicked.connect(last.action.trigger)
    return button


def _other_ways(run: Callable[[str], object]) -> list[_Card]:
    ways = (
        (
            "play_pack",
            tr("Play"),
            tr("Levels of our own, from the first key to a real puzzle."),
            "gamepad-variant-outline",
        ),
        (
            "paste_input",
            tr("Paste a problem's input"),
            tr("From a programming contest. See it drawn and solved."),
            "content-paste",
        ),
        (
            "check",
            tr("Check my solution"),
            tr("Find the smallest puzzle that your program gets wrong."),
            "bug-check-outline",
        ),
    )
    return [
        _action_card(name, title, caption, glyph, partial(run, name), low=True) for name, title, caption, glyph in ways
    ]


class Welcome(QWidget):
    def __init__(
        self,
        new: Callable[[str], object],
        open: Callable[[], object],
        open_example: Callable[[Path], object],
        recent: RecentFiles,
        last: LastFiles,
        run: Callable[[str], object],
    ) -> None:
        """`run` triggers an action of the window by its name."""
        super().__init__()
        logo = QLabel()
        logo.setPixmap(application_icon().pixmap(QSize(60, 60), self.devicePixelRatioF()))
        tagline = label(tr("Draw a map or a road network, see the answer and why, play it, and hand it on."), "muted")
        starts = [
            _action_card(f"new_{name}", ui.new_label(), ui.question(), ui.icon, partial(new, name))
            for name, ui in KIND_UIS.items()
        ]
        any_file = tr("A Lootpath file, a map or a road network.")
        starts.append(_action_card("open", tr("Open"), any_file, "folder-open-outline", open))
        examples = [_example_card(path, open_example) for path in example_paths()]
        cards = column(spacing=12)
        for caption, group in ((tr("Start"), starts), ("", _other_ways(run)), (tr("Examples"), examples)):
            if caption:
                heading = label(caption, "section")
                heading.setContentsMargins(0, 14, 0, 0)
                cards.addWidget(heading)
            line = row(spacing=12)
            for card in group:
                line.addWidget(card, 1)
            cards.addLayout(line)
        heading_row = row(logo, column(label("Lootpath", "title"), tagline, spacing=0), None, spacing=14)
        if last.paths:
            heading_row.addWidget(_reopen_button(last))
        content = panel(column(None, heading_row, cards, 8, _RecentRow(recent), None, margin=24))
        content.setMaximumWidth(1140)
        layout = row(None, content, None)
        layout.setStretchFactor(content, 100)
        self.setLayout(layout)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Outside a dialog, Qt's buttons answer only to Space."""
        button = self.focusWidget()
        if event.key() in ENTER_KEYS and isinstance(button, QAbstractButton):
            button.click()
        else:
            super().keyPressEvent(event)
