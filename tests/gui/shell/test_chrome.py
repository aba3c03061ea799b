"""Pasting and dropping, recent files, themes, and what the window remembers."""

import sys

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from lootpath.core import save
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.gui.shell.main_window import MainWindow
from lootpath.gui.widgets.theme import theme
from support.driver import LEFT, PLAIN

HEIST = "1\n2 2\n$*\n.a\n0\n"


def test_a_pasted_puzzle_opens_and_is_copied_back_as_it_came(app):
    QGuiApplication.clipboard().setText(HEIST)
    app.press("Ctrl+V")
    assert app.puzzle.rows == ["$#", ".a"]
    QGuiApplication.clipboard().clear()
    app.do("copy_as_text")
    assert QGuiApplication.clipboard().text() == HEIST


def test_a_puzzle_that_judge_text_cannot_hold_is_not_copied(app, dialogs):
    app.show(MapPuzzle.from_rows("raid", ["aA"]))
    QGuiApplication.clipboard().setText("before")
    dialogs.will(None)
    app.do("copy_as_text")
    assert QGuiApplication.clipboard().text() == "before"


def test_a_dropped_file_opens_and_is_then_a_recent_file(app, qtbot, tmp_path):
    path = tmp_path / "R&D.lootpath"
    save([MapPuzzle.blank("raid", 2, 2)], path)
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    QApplication.sendEvent(app.window, QDragEnterEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, LEFT, PLAIN))
    QApplication.sendEvent(app.window, QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, LEFT, PLAIN))
    qtbot.waitUntil(lambda: app.page is not None)
    app.do("close")
    assert app.find("recent_1").text() == "R&&D.lootpath"
    QTest.mouseClick(app.find("recent_1"), LEFT)
    assert app.document.path == path
    app.do("close")
    app.find("menu_recent").aboutToShow.emit()
    app.do("recent_1")
    assert app.document.path == path


def test_the_theme_and_layout_are_those_of_the_last_run(app):
    app.do("new_raid")
    app.do("theme_dark")
    assert app.colour_at((1, 1)).lightness() < 80
    app.do("show_text_pane")
    app.do("rulers")
    app.window.resizeDocks([app.find("dock_results")], [315], Qt.Orientation.Horizontal)
    app.qtbot.wait(1)
    app.window.close()

    again = MainWindow()
    again.show()
    again.opener.new("raid")
    app.qtbot.wait(1)
    assert theme().name == "dark"
    assert again.findChild(QWidget, "text_pane").isVisible()
    assert again.findChild(QWidget, "dock_results").width() == 315
    assert not again.findChild(type(app.action("rulers")), "action_rulers").isChecked()
    again.close()
    again.deleteLater()


def test_the_shortcut_sheet_lists_both_editors(app, dialogs):
    dialogs.will(None)
    app.press("F1")
    assert all(text in dialogs.texts[0] for text in ("Fill\nF", "Find a region\nCtrl+F", "Alt+click"))
    assert "DURING A LESSON\nNext method\nM" in dialogs.texts[0]


def test_each_tab_keeps_its_own_history_and_view(app):
    first = app.show(MapPuzzle.blank("raid", 2, 2))
    app.click((0, 0))
    app.do("zoom_in")
    zoom = first.zoom
    app.do("new_drop")
    assert not app.action("undo").isEnabled()
    app.press("Meta+Tab" if sys.platform == "darwin" else "Ctrl+Tab")
    assert (app.canvas, first.zoom, app.action("undo").isEnabled()) == (first, zoom, True)
