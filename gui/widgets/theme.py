"""The light and dark palettes. Painting code asks `theme()` each time, so a switch needs only a repaint."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from lootpath.resources import FOLDER

PRINT = "print"
"""The theme of worksheets. The window never takes it."""


@dataclass(frozen=True, eq=False)
class Theme:
    name: str
    window: QColor
    surface: QColor
    raised: QColor
    border: QColor
    text: QColor
    muted: QColor
    faint: QColor
    accent: QColor
    accent_hover: QColor
    accent_soft: QColor
    on_accent: QColor
    good: QColor
    bad: QColor
    bad_soft: QColor
    gold: QColor
    gold_soft: QColor
    backdrop: QColor
    floor: QColor
    grid: QColor
    wall: QColor
    veil: QColor
    paper: QColor
    boss: QColor
    road: QColor
    on_letter: QColor
    letters: tuple[QColor, ...]
    players: tuple[QColor, ...]
    """The players' colours. None is like any of `letters`, so that no player seems to own a key."""

    @property
    def is_grey(self) -> bool:
        """True for paper, where patterns and letters must do what colours do on a screen."""
        return self.name == PRINT

    def toned(self, colour: QColor) -> QColor:
        """A colour that is the same in every theme, except that on paper it is grey."""
        return QColor(*[colour.lightness()] * 3) if self.is_grey else colour

    def key_colour(self, letter: str) -> QColor:
        """The colour that a key shares with its doors."""
        return self.letters[(ord(letter.lower()) - ord("a")) % len(self.letters)]

    def player_colour(self, player_id: str) -> QColor:
        return self.players[(ord(player_id) - ord("a")) % len(self.players)]


@cache
def load_theme(name: str) -> Theme:
    colours = json.loads((FOLDER / "themes" / f"{name}.json").read_text(encoding="utf-8"))
    letters, players = (tuple(map(QColor, colours.pop(series))) for series in ("letters", "players"))
    return Theme(name, letters=letters, players=players, **{role: QColor(colour) for role, colour in colours.items()})


_current = "light"
_borrowed: ContextVar[str] = ContextVar("borrowed_theme", default="")


def theme() -> Theme:
    return load_theme(_borrowed.get() or _current)


@contextmanager
def using_theme(name: str) -> Iterator[None]:
    """Paint an export in a theme of its own. No event may be handled in the block, or the window would take it too."""
    token = _borrowed.set(name)
    try:
        yield
    finally:
        _borrowed.reset(token)


def with_alpha(colour: QColor, alpha: float) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), round(alpha * 255))


def blend(first: QColor, second: QColor, amount: float) -> QColor:
    """`first` at 0, `second` at 1."""
    channels = [(colour.red(), colour.green(), colour.blue(), colour.alpha()) for colour in (first, second)]
    return QColor(*(round(start + (end - start) * amount) for start, end in zip(*channels, strict=True)))


def system_theme() -> str:
    scheme = QGuiApplication.styleHints().colorScheme()
    if scheme != Qt.ColorScheme.Unknown:
        return "dark" if scheme == Qt.ColorScheme.Dark else "light"
    return _theme_of_first_palette()


@cache
def _theme_of_first_palette() -> str:
    """The theme that the desktop's palette suggests. It is cached, because our own palette then replaces that."""
    return "dark" if QGuiApplication.palette().window().color().lightness() < 128 else "light"


def apply_theme(choice: str) -> None:
    """Switch the whole application to `light`, `dark`, or (any other word) whatever the system prefers."""
    global _current
    system = system_theme()
    _current = choice if choice in ("light", "dark") else system
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    colours = {role: value.name() for role, value in vars(theme()).items() if isinstance(value, QColor)}
    template = Template((FOLDER / "themes" / "style.qss").read_text(encoding="utf-8"))
    sheet = template.substitute(colours, icons=(FOLDER / "icons").as_posix(), name=_current)
    if sheet != application.styleSheet():
        if not application.styleSheet():
            application.setStyle("Fusion")
        application.setPalette(_palette(theme()))
        application.setStyleSheet(sheet)


def _palette(colours: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(colours.surface, colours.window)
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), colours.text),
        ((role.Base, role.ToolTipBase), colours.surface),
        ((role.Highlight, role.Link, role.Accent), colours.accent),
        ((role.HighlightedText,), colours.on_accent),
        ((role.AlternateBase,), colours.raised),
        ((role.PlaceholderText,), blend(colours.muted, colours.surface, 0.15)),
    ):
        for each in roles:
            palette.setColor(each, colour)
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, colours.faint)
    return palette
