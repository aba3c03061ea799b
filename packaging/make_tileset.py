"""Draws the tileset that goes with a Tiled map, from the window's own art: `python packaging/make_tileset.py`."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QImage, QPainter

from lootpath.core.formats.levels.tiled.writer import CLASSES, COLUMNS, PICTURE, ROWS, SIDE
from lootpath.gui.app.application import make_application
from lootpath.gui.files.importing.legend_table import draw_meaning
from lootpath.gui.map_editor.paint.art import unit_square
from lootpath.gui.widgets.theme import blend, theme
from lootpath.resources import FOLDER

application = make_application()
application.setFont(QFont(["Inter", application.font().family()]))
image = QImage(COLUMNS * SIDE, ROWS * SIDE, QImage.Format.Format_ARGB32)
image.fill(Qt.GlobalColor.transparent)
with QPainter(image) as painter:
    for number, meaning in enumerate(CLASSES):
        cell = QRectF(number % COLUMNS * SIDE, number // COLUMNS * SIDE, SIDE, SIDE)
        if meaning == "wall":
            painter.fillRect(cell, theme().wall)
        elif meaning == "floor":
            painter.fillRect(cell, blend(theme().floor, theme().wall, 0.1))
            painter.fillRect(cell.adjusted(1, 1, 0, 0), theme().floor)
        else:
            painter.setClipRect(cell)
            with unit_square(painter, cell.adjusted(1, 1, -1, -1)):
                draw_meaning(painter, meaning)
            painter.setClipping(False)
image.save(str(FOLDER / "tiled" / PICTURE))
