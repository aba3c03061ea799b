"""Vector icons that follow the theme. QtAwesome loads when the first icon is drawn, which is after the first paint."""

from functools import cache
from typing import Any

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QIcon, QIconEngine, QPainter, QPixmap

from lootpath.gui.widgets.painting import new_picture
from lootpath.gui.widgets.theme import theme
from lootpath.resources import FOLDER


@cache
def _icon_font() -> Any:
    """Only the one font. `qtawesome.icon` would load all twelve, and on Windows install them for the user."""
    import qtawesome

    folder, files = qtawesome.get_fonts_info()
    (file,) = (name for name in files if name.startswith("materialdesignicons6"))
    font = qtawesome.IconicFont()
    font.load_font("mdi6", file, file.replace("webfont", "webfont-charmap").replace(".ttf", ".json"), folder)
    return font


@cache
def _picture(name: str, colour: str, width: int, height: int) -> QPixmap:
    """Kept, since an edit repaints some fifty icons and a glyph takes 0.2 ms."""
    with new_picture(width, height, 1) as (pixmap, painter):
        _icon_font().icon(f"mdi6.{name}", color=colour).paint(painter, pixmap.rect())
    return pixmap


class _ThemedEngine(QIconEngine):
    """Asks for the colour each time that it paints, where QtAwesome's own icons keep the one they were made with."""

    def __init__(self, name: str, role: str) -> None:
        super().__init__()
        self._name, self._role = name, role

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        size = rect.size() * painter.device().devicePixelRatioF()
        painter.drawPixmap(rect, self.pixmap(size, mode, state))

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        role = "faint" if mode == QIcon.Mode.Disabled else "accent" if state == QIcon.State.On else self._role
        colour = getattr(theme(), role).name()
        return QPixmap() if size.isEmpty() else _picture(self._name, colour, size.width(), size.height())

    def clone(self) -> QIconEngine:
        return _ThemedEngine(self._name, self._role)


@cache
def icon(name: str, role: str = "muted") -> QIcon:
    """A Material Design icon by name, in the theme's colour `role`."""
    return QIcon(_ThemedEngine(name, role))


def application_icon() -> QIcon:
    return QIcon(str(FOLDER / "icons" / "lootpath.svg"))
