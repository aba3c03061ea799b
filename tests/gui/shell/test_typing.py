"""What is half typed counts, whatever the user does next."""

from dataclasses import replace

import pytest
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from lootpath.core import load
from lootpath.core.model.map.puzzle import Boss, MapPuzzle
from lootpath.core.model.network.lengths import UNIT
from support.driver import LEFT
from support.networks import village

RAID = MapPuzzle.from_rows("raid", ["...", "..."], boss=Boss((0, 0), 5))


def half_type(app, name, text):
    field = app.find(name)
    field.setFocus()
    field.selectAll()
    QTest.keyClicks(field, text)


def test_every_action_sees_what_was_typed(app, dialogs, monkeypatch):
    """A dialog would commit the typing too, by taking the focus, but only after the command had read the puzzle."""
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([], ""))
    dialogs.will_save_to("")
    seen, tabs = [], app.window.tabs
    actions = [each for each in app.window.findChildren(QAction) if each.objectName().startswith("action_")]
    actions = [each for each in actions if not each.menu() and each is not app.action("follow_system_theme")]
    assert len(actions) > 90
    for hp, action in enumerate(actions, 10):
        if not tabs.page or tabs.count() > 1 or not app.find("boss_hp").isVisible() or not app.puzzle.boss:
            for page in tabs.pages:
                tabs.remove_page(page)
            app.show(RAID)
            app.document.committed.connect(
                lambda document=app.document: seen.append((document.puzzle, QApplication.activeModalWidget()))
            )
        app.qtbot.waitUntil(app.window.isActiveWindow)
        half_type(app, "boss_hp", str(hp))
        expected, seen[:] = replace(app.puzzle, boss=replace(app.puzzle.boss, hp=hp)), []
        dialogs.plan[:] = [None]
        action.setVisible(True)
        action.setEnabled(True)
        action.trigger()
        assert seen[:1] == [(expected, None)], action.objectName()
        if QApplication.activeWindow() is not app.window:
            app.window.activateWindow()
    dialogs.plan.clear()


def test_typing_goes_to_the_tab_that_it_was_typed_for(app):
    app.show(RAID)
    first, tabs = app.document, app.window.tabs
    app.show(RAID)
    second = app.document
    half_type(app, "boss_hp", "7")
    QTest.mouseClick(tabs.tabBar(), LEFT, pos=tabs.tabBar().tabRect(0).center())
    assert (app.document, first.puzzle.boss.hp, second.puzzle.boss.hp) == (first, 5, 7)
    half_type(app, "boss_hp", "8")
    app.show(RAID)
    assert (first.puzzle.boss.hp, app.puzzle.boss.hp) == (8, 5)


@pytest.mark.parametrize("close", [lambda window: window.close(), lambda window: window.tabs.tabCloseRequested.emit(0)])
def test_closing_asks_about_what_was_typed(app, dialogs, tmp_path, close):
    app.show(village())
    half_type(app, "range", "2")
    dialogs.will("save")
    dialogs.will_save_to(tmp_path / "a.lootpath")
    close(app.window)
    assert load(tmp_path / "a.lootpath")[0].range == 2 * UNIT


def test_a_stroke_goes_on_through_a_change_of_brush_and_ends_at_a_save(app, dialogs, tmp_path):
    app.show(RAID)
    app.drag((0, 1), (0, 2), release=False)
    app.do("document")
    app.hover((1, 2))
    dialogs.will_save_to(tmp_path / "a.lootpath")
    app.do("save")
    assert (load(tmp_path / "a.lootpath")[0].rows, app.document.modified) == ([".##", "..#"], False)
    app.release((1, 2))
