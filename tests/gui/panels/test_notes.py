from dataclasses import replace

import pytest
from PySide6.QtTest import QTest

from lootpath.core.model.map.puzzle import MapPuzzle


@pytest.mark.parametrize("kind", ["raid", "drop"])
def test_notes_take_no_room_until_they_are_used_and_typing_is_one_step(app, kind):
    app.do(f"new_{kind}")
    box = app.find("notes")
    assert not box.isVisible()
    app.find("add_notes").click()
    QTest.keyClicks(box, "<b>1")
    app.press("Return", "2")
    assert (app.puzzle.notes, app.document.history.count()) == ("<b>1\n2", 1)
    app.press("Ctrl+Z")
    assert (app.puzzle.notes, box.toPlainText(), box.isVisible()) == ("", "", True)
    app.canvas.setFocus()
    app.qtbot.waitUntil(lambda: not box.isVisible() and app.find("add_notes").isVisible())


def test_notes_follow_the_puzzle_and_refuse_too_much(app):
    noted = replace(MapPuzzle.blank("heist"), notes="a\u00a0b\r\nc")
    app.show(noted, MapPuzzle.blank("heist"))
    box = app.find("notes")
    assert box.isVisible()
    box.insertPlainText("x" * 100_000)
    assert (app.puzzle, box.toPlainText()) == (noted, "a b\nc")
    app.do("next_puzzle")
    assert (box.isVisible(), app.document.modified) == (False, False)
