"""Hands Qt whole arrays of its own structs, since making a Python object for each would cost more than drawing it.

Only this module relies on how Qt lays those out in memory, and on PySide passing their address on as it is. That is
why PySide's version has an upper bound. Raise it when `test_qt_structs.py` passes with the new one.
"""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF
from PySide6.QtGui import QPainter, QPixmap
from shiboken6 import Shiboken


def draw_line_array(painter: QPainter, ends: NDArray[np.complex128]) -> None:
    """A line for each row of two points. A `QLineF` is four doubles: x1, y1, x2, y2."""
    lines = np.ascontiguousarray(ends, np.complex128)
    painter.drawLines(Shiboken.wrapInstance(lines.ctypes.data, QLineF), len(lines))  # type: ignore[call-overload]


def draw_stamps(painter: QPainter, centres: NDArray[np.complex128], stamp: QPixmap) -> None:
    """A `QPainter.PixmapFragment` is ten doubles: centre, source rectangle, two scales, rotation and opacity."""
    fragments = np.tile([0.0, 0, 0, 0, stamp.width(), stamp.height(), 1, 1, 0, 1], (len(centres), 1))
    fragments[:, 0], fragments[:, 1] = centres.real, centres.imag
    first = Shiboken.wrapInstance(fragments.ctypes.data, QPainter.PixmapFragment)
    painter.drawPixmapFragments(first, len(fragments), stamp)  # type: ignore[arg-type]
