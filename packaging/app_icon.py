"""The application's icon in the formats that Windows and macOS want."""

from pathlib import Path

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from lootpath.resources import FOLDER

_SIDE = 1024


def write_icon(path: Path) -> Path:
    """The suffix, .ico or .icns, chooses the format. Pillow adds the smaller sizes."""
    image = QImage(_SIDE, _SIDE, QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(FOLDER / "icons" / "lootpath.svg")).render(painter)
    Image.frombytes("RGBA", (_SIDE, _SIDE), bytes(image.constBits())).save(path)
    return path
