"""What is shown can be read, and stays where the hand expects it."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QApplication, QLabel, QTabBar, QToolButton

from lootpath.core import save
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.gui.widgets.theme import apply_theme, theme
from support.colours import contrast
from support.networks import village

BLANK = MapPuzzle.blank("heist", 2, 2)
OVERRIDE = "\u202e"


def test_the_duplicate_button_stays_put_as_the_list_grows(app):
    app.show(BLANK)
    action, places = app.action("duplicate_puzzle"), set()
    (button,) = (each for each in app.window.findChildren(QToolButton) if each.defaultAction() is action)
    for _ in range(7):
        app.qtbot.wait(10)
        places.add(button.mapTo(app.window, QPoint()).toTuple())
        app.do("duplicate_puzzle")
    assert len(places) == 1, places


def test_a_close_button_is_nearer_its_own_name_than_the_next(app):
    for _ in range(3):
        app.do("new_raid")
    bar = app.window.tabs.tabBar()
    cross, image = bar.tabButton(0, QTabBar.ButtonPosition.RightSide).geometry(), bar.grab().toImage()
    rows = range(cross.top(), cross.bottom())
    inked = [x for x in range(image.width()) if any(image.pixelColor(x, y).lightness() < 170 for y in rows)]
    own, following = max(x for x in inked if x < cross.left()), min(x for x in inked if x > cross.right())
    assert 2 * (cross.left() - own) < following - cross.right()


def test_no_name_can_reverse_the_words_after_it(app, dialogs, tmp_path):
    names = village().names
    drop = replace(village(), title=f"a{OVERRIDE}b", names=tuple(OVERRIDE + name for name in names))
    save([drop, BLANK], path := tmp_path / f"c{OVERRIDE}d.lootpath")
    app.window.opener.open(path)
    app.solve()
    app.document.mark_unsaved()
    dialogs.will("cancel", None)
    app.do("close")
    app.window.opener.open(path.with_suffix(".absent"))
    shown = [label.text() for label in app.window.findChildren(QLabel)] + dialogs.texts
    shown += [app.window.windowTitle(), app.window.tabs.tabText(0), *app.find("puzzle_list").model().stringList()]
    assert [text for text in shown if OVERRIDE in text] == []
    assert (app.puzzle, app.find("title").text()) == (drop, drop.title)


@pytest.mark.parametrize("ground", ["window", "surface", "raised"])
def test_secondary_text_in_the_dark_is_bright_enough_for_the_thin_strokes_of_hangul(ground):
    apply_theme("dark")
    assert contrast(theme().muted, getattr(theme(), ground)) >= 7
    assert contrast(QApplication.palette().color(QPalette.ColorRole.PlaceholderText), theme().surface) >= 4.5
