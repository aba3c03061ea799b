"""The window's `Driver`, taught to find regions by name and to work the network editor's fields and tables."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from support.driver import LEFT, PLAIN, Driver

EMPTY = QPoint(40, 300)


class NetworkDriver(Driver):
    @property
    def steps(self):
        return self.document.history.index()

    def at(self, where):
        """A point of the canvas as it is, a region by name, or the middle of two of these."""
        if isinstance(where, tuple):
            return (self.at(where[0]) + self.at(where[1])) / 2
        if isinstance(where, str):
            return self.canvas.view.to_screen(*self.canvas.scene.drawing.xy[self.puzzle.names.index(where)]).toPoint()
        return where

    def label(self, text):
        """Where the label is that says this, apart from any note that a result adds to it."""
        self.settle()
        self.canvas.grab()
        labels = self.canvas.scene.labels.placed
        return (
            next(each for each in labels if each.field and each.text.removesuffix(each.note) == text)
            .area.center()
            .toPoint()
        )

    def double_click(self, where):
        point = self.at(where)
        self.click(point)
        QTest.mouseDClick(self.canvas, LEFT, PLAIN, point)
        self.release(point)

    def key(self, key, modifiers=PLAIN):
        QTest.keyClick(self.window.focusWidget(), key, modifiers)

    def type(self, text, then=Qt.Key.Key_Return):
        for character in text:
            self.key(character)
        if then:
            self.key(then)
        QApplication.processEvents()

    def table(self, name):
        """Bring a table to the front of the panel under the canvas."""
        table = self.find(name)
        if not table.isVisible():
            self.do(f"show_{name}")
        assert table.isVisible()
        return table

    def click_cell(self, table, row, column=0, modifier=PLAIN):
        index = table.model().index(row, column)
        table.scrollTo(index)
        table.setFocus()
        QTest.mouseClick(table.viewport(), LEFT, modifier, table.visualRect(index).center())

    def type_in_cell(self, table, row, column, text):
        self.click_cell(table, row, column)
        self.type(text)
        self.qtbot.wait(1)

    def sort_by(self, table, column):
        header = table.horizontalHeader()
        QTest.mouseClick(header.viewport(), LEFT, PLAIN, QPoint(header.sectionViewportPosition(column) + 20, 8))
