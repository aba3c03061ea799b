"""Works the window as a user does: through named actions and fields, and real mouse and key events."""

import time

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from lootpath.gui.document.document import Document

LEFT, RIGHT, MIDDLE = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton, Qt.MouseButton.MiddleButton
PLAIN = Qt.KeyboardModifier.NoModifier
SHIFT, ALT, CONTROL = (
    Qt.KeyboardModifier.ShiftModifier,
    Qt.KeyboardModifier.AltModifier,
    Qt.KeyboardModifier.ControlModifier,
)


class Driver:
    def __init__(self, window, qtbot):
        self.window, self.qtbot = window, qtbot

    @property
    def page(self):
        return self.window.tabs.page

    @property
    def document(self):
        return self.page.document

    @property
    def puzzle(self):
        return self.document.puzzle

    @property
    def canvas(self):
        return self.find("canvas")

    @property
    def headline(self):
        return self.find("headline").text()

    def find(self, name):
        (widget,) = self.window.findChildren(QWidget, name)
        return widget

    def action(self, name):
        (action,) = self.window.findChildren(QAction, f"action_{name}")
        return action

    def do(self, name):
        action = self.action(name)
        assert action.isEnabled(), f"{name} is disabled"
        action.trigger()
        self.qtbot.wait(1)

    def show(self, *puzzles, wait=True):
        """Open them in a new tab, and wait for Live to solve the first."""
        self.window.assembly.show_document(Document(puzzles))
        self.qtbot.wait(1)
        if wait:
            self.settle()
        return self.canvas

    def turn_live_off(self):
        """For a test of what the window shows while a puzzle is unsolved, or its result out of date."""
        assert self.action("live").isChecked()
        self.do("live")

    def press(self, *keys):
        """Keys such as "Ctrl+Z", sent to whichever widget has the focus."""
        for key in keys:
            QTest.keySequence(self.window.focusWidget() or self.window, QKeySequence(key))

    def type_into(self, name, text):
        field = self.find(name)
        field.setFocus()
        field.selectAll()
        QTest.keyClicks(field, text)
        QTest.keyClick(field, Qt.Key.Key_Return)
        self.canvas.setFocus()

    def at(self, where):
        """The canvas position of the middle of a `(row, column)`, or of a point of the drawing."""
        world = where if isinstance(where, QPointF) else QPointF(where[1] + 0.5, where[0] + 0.5)
        return self.canvas.view.to_screen(world.x(), world.y()).toPoint()

    def hover(self, where):
        QTest.mouseMove(self.canvas, self.at(where) + QPoint(1, 0))
        QTest.mouseMove(self.canvas, self.at(where))

    def drag(self, *places, button=LEFT, modifier=PLAIN, release=True):
        canvas, points = self.canvas, [self.at(place) for place in places]
        QTest.mousePress(canvas, button, modifier, points[0])
        for point in points[1:]:
            QTest.mouseMove(canvas, point)
        if release:
            QTest.mouseRelease(canvas, button, modifier, points[-1])

    def click(self, where, **options):
        self.drag(where, **options)

    def release(self, where, button=LEFT):
        QTest.mouseRelease(self.canvas, button, PLAIN, self.at(where))

    def settle(self):
        """Wait until nothing is being solved, explained or prepared."""
        deadline = time.monotonic() + 120
        while self.page.busy:
            assert time.monotonic() < deadline, "still busy"
            self.qtbot.wait(1)

    def solve(self):
        self.do("solve")
        self.settle()

    def colour_at(self, where):
        self.settle()
        image = self.canvas.grab().toImage()
        return image.pixelColor(self.at(where) * image.devicePixelRatio())


def distance(first, second):
    """How far apart two colours are, in their most different channel."""
    return max(abs(a - b) for a, b in zip(first.getRgb(), second.getRgb(), strict=True))
