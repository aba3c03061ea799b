"""If one of these fails, Qt or PySide has changed a layout that `qt_structs` writes by hand. Mend it there."""

import ctypes
from pathlib import Path

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap
from shiboken6 import Shiboken

from lootpath.gui.canvas.qt_structs import draw_line_array, draw_stamps
from lootpath.gui.widgets.painting import to_point


def doubles_of(struct, count):
    return list((ctypes.c_double * count).from_address(Shiboken.getCppPointer(struct)[0]))


def painted(draw):
    image = QImage(64, 64, QImage.Format.Format_RGB32)
    image.fill(QColor("white"))
    with QPainter(image) as painter:
        draw(painter)
    return image


def test_the_fields_lie_in_the_order_that_is_written():
    assert doubles_of(QLineF(1, 2, 3, 4), 4) == [1, 2, 3, 4]
    fragment = QPainter.PixmapFragment.create(QPointF(1, 2), QRectF(3, 4, 5, 6), 7, 8, 9, 0.5)
    assert doubles_of(fragment, 10) == [1, 2, 3, 4, 5, 6, 7, 8, 9, 0.5]


def test_an_array_of_lines_is_drawn_as_each_would_be():
    ends = np.array([[1 + 2j, 50 + 9j], [0, 0], [60 + 3j, 7 + 40j], [0, 0], [5 + 60j, 33 + 33j]])[::2]
    one_by_one = painted(lambda painter: [painter.drawLine(*map(to_point, line)) for line in ends])
    assert painted(lambda painter: draw_line_array(painter, ends)) == one_by_one != painted(lambda _: None)


def test_an_array_of_stamps_is_drawn_as_each_would_be():
    stamp, centres = QPixmap(6, 4), np.array([10 + 12j, 40 + 8j, 25 + 50j])
    stamp.fill(QColor("red"))
    one_by_one = painted(lambda painter: [painter.drawPixmap(to_point(at - (3 + 2j)), stamp) for at in centres])
    assert painted(lambda painter: draw_stamps(painter, centres, stamp)) == one_by_one != painted(lambda _: None)


def test_no_other_module_reaches_under_pyside():
    sources = {path: path.read_text("utf-8") for path in (Path(__file__).parents[3] / "gui").rglob("*.py")}
    assert [path.name for path, code in sources.items() if "shiboken" in code or "__import__" in code] == [
        "qt_structs.py"
    ]
