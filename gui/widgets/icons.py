"""Vector icons that follow the theme. The icon font loads when the first icon is drawn, not at start-up."""

import json
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QFont, QFontDatabase, QIcon, QIconEngine, QPainter, QPixmap

from lootpath.gui.widgets.theme import theme
from lootpath.resources import FOLDER

_GLYPH_SHARE = 0.875


@cache
def _icon_font() -> tuple[str, dict[str, str]]:
    """Its family, and each icon's code in hexadecimal.

    The files are QtAwesome's. Importing it would load all of Qt's classes and a dozen fonts, a fifth of the start-up.
    """
    package = find_spec("qtawesome")
    assert package
    assert package.origin
    folder = Path(package.origin).with_name("fonts")
    font, codes = (max(folder.glob(f"materialdesignicons6-*{suffix}")) for suffix in (".ttf", ".json"))
    (family, *_) = QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFontFromData(font.read_bytes()))
    return family, json.loads(codes.read_bytes())


class _ThemedEngine(QIconEngine):
    def __init__(self, name: str, role: str) -> None:
        super().__init__()
        self._name, self._role = name, role

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        role = "faint" if mode == QIcon.Mode.Disabled else "accent" if state == QIcon.State.On else self._role
        family, codes = _icon_font()
        font = QFont(family)
        font.setPixelSize(max(1, round(rect.height() * _GLYPH_SHARE)))
        painter.save()
        painter.setFont(font)
        painter.setPen(getattr(theme(), role))
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, chr(int(codes[self._name], 16)))
        painter.restore()

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        pixmap = QPixmap(size)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            self.paint(painter, QRect(QPoint(), size), mode, state)
        return pixmap

    def clone(self) -> QIconEngine:
        return _ThemedEngine(self._name, self._role)


@cache
def icon(name: str, role: str = "muted") -> QIcon:
    """A Material Design icon by name, in the theme's colour `role`."""
    return QIcon(_ThemedEngine(name, role))


def application_icon() -> QIcon:
    return QIcon(str(FOLDER / "icons" / "lootpath.svg"))
