from dataclasses import replace

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from lootpath.core import load
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.gui.panels.text_box import TextBox

VAULT = MapPuzzle.from_rows("heist", ["$..", "..."], title="Vault")
TEXT = "1\n2 3\n$..\n...\n0\n"


@pytest.fixture
def box(app, pane):
    app.show(VAULT)
    return pane.findChild(TextBox)


def overtype(box, offset, text, replacing=1):
    box.setFocus()
    cursor = box.textCursor()
    cursor.setPosition(offset)
    cursor.setPosition(offset + replacing, cursor.MoveMode.KeepAnchor)
    box.setTextCursor(cursor)
    QTest.keyClicks(box, text)


def said(pane, name):
    label = pane.findChild(QLabel, f"text_{name}")
    return label.text() if label.isVisible() else ""


def paste(app, box, text):
    QApplication.clipboard().setText(text)
    box.setFocus()
    app.press("Ctrl+A", "Ctrl+V")


def test_drawing_changes_the_text_and_not_the_caret(app, box):
    box.moveCursor(box.textCursor().MoveOperation.Down)
    app.click((1, 1))
    assert (box.toPlainText(), box.textCursor().position()) == (TEXT.replace("...", ".*."), 2)


def test_a_burst_of_typing_is_one_step_and_is_not_reformatted(app, box):
    overtype(box, 7, "*")
    app.qtbot.waitUntil(lambda: app.puzzle.rows[0] == "$#.")
    overtype(box, 3, "   ")
    overtype(box, 10, "b")
    app.qtbot.waitUntil(lambda: app.puzzle.rows[0] == "$#b")
    assert (box.toPlainText(), box.textCursor().position()) == ("1\n2   3\n$*b\n...\n0\n", 11)
    assert (app.puzzle.title, app.document.history.count()) == ("Vault", 1)
    app.press("Ctrl+Z")
    assert (app.puzzle, box.toPlainText()) == (VAULT, TEXT)
    app.press("Ctrl+Shift+Z")
    assert "$*b" in box.toPlainText()


def test_an_error_is_underlined_leaves_the_drawing_and_outlasts_a_tab_switch(app, pane, box):
    first = app.page
    overtype(box, 11, "?")
    app.show(MapPuzzle.blank("heist", 1, 1))
    assert (said(pane, "error"), box.extraSelections()) == ("", [])
    app.window.tabs.setCurrentWidget(first)
    (mark,) = box.extraSelections()
    assert (mark.cursor.selectedText(), app.puzzle) == ("?", VAULT)
    assert said(pane, "error").startswith("Line 4, column 2: found '?'")
    box.setFocus()
    app.press("Ctrl+Z")
    assert (box.toPlainText(), said(pane, "error")) == (TEXT, "")


def test_typing_just_before_a_save_or_a_switch_is_kept(app, box, dialogs, tmp_path):
    document = app.document
    overtype(box, 7, "*")
    dialogs.will_save_to(tmp_path / "a.lootpath")
    app.do("save")
    assert load(tmp_path / "a.lootpath")[0].rows[0] == "$#."
    overtype(box, 8, "*")
    app.do("new_drop")
    assert document.puzzle.rows[0] == "$##"


def test_what_the_pane_cannot_show_or_take_is_said(app, pane, box):
    paste(app, box, "." * 5_000_000)
    assert (box.toPlainText(), "too large" in said(pane, "note")) == (TEXT, True)
    app.show(MapPuzzle.blank("heist", 1100, 1100))
    assert (box.toPlainText(), box.isReadOnly(), "too large" in said(pane, "note")) == ("", True, True)
    app.show(replace(VAULT, kind="raid"))
    assert "cannot hold keys, doors or documents" in said(pane, "note")
    paste(app, box, "2 5 1\r\n3 4\r\n1 2 5\r\n")
    app.qtbot.waitUntil(lambda: app.puzzle.kind == "drop")
    assert (app.puzzle.title, said(pane, "note")) == ("Vault", "")


def test_a_hidden_pane_waits_until_it_is_shown(app, pane, box):
    pane.hide()
    app.click((1, 1))
    assert box.toPlainText() == TEXT
    pane.show()
    assert ".*." in box.toPlainText()


@pytest.mark.parametrize("old", ["", "a", "a\n", "a\nb\na", "\n\n", "😀\nb\nc\n"])
def test_any_text_can_replace_any_other(box, old):
    for new in ("", "a\na\n", "a\nb\nb\na", "\n", "😀\nc\n"):
        box.setPlainText(old)
        box.show_text(new)
        assert box.toPlainText() == new


def test_text_with_an_error_stays_with_its_puzzle(app, box):
    overtype(box, 11, "?")
    app.do("add_raid")
    assert "?" not in box.toPlainText()
    app.do("previous_puzzle")
    assert "?" in box.toPlainText()
    app.click((0, 1))
    assert (app.document.faulty_texts, "?" in box.toPlainText()) == ({}, False)


def test_closing_asks_about_text_with_an_error(app, box, dialogs):
    overtype(box, 11, "?")
    dialogs.will(lambda dialog: dialog.defaultButton().click(), "discard")
    app.do("close")
    assert ("text with an error" in dialogs.texts[0], "?" in box.toPlainText()) == (True, True)
    app.do("close")
    assert app.page is None


def test_undoing_the_edit_that_replaced_text_with_an_error_brings_it_back(app, box):
    overtype(box, 11, "?")
    app.click((0, 1))
    app.do("undo")
    assert (app.puzzle, "?" in box.toPlainText()) == (VAULT, True)


def test_text_with_an_error_is_not_duplicated_and_closing_goes_to_it(app, box, dialogs):
    app.do("duplicate_puzzle")
    overtype(box, 11, "?")
    app.do("previous_puzzle")
    assert "?" not in box.toPlainText()
    app.do("duplicate_puzzle")
    dialogs.will("cancel")
    app.do("close")
    assert (app.document.index, "?" in box.toPlainText()) == (2, True)


def test_text_with_an_error_goes_and_comes_back_with_its_puzzle(app, box):
    app.do("duplicate_puzzle")
    app.do("previous_puzzle")
    overtype(box, 11, "?")
    app.do("remove_puzzle")
    assert (box.toPlainText(), app.document.faulty_texts) == (TEXT, {})
    assert app.window.tabs.tabIcon(0).isNull()
    app.do("undo")
    assert ("?" in box.toPlainText(), list(app.document.faulty_texts)) == (True, [0])
    assert not app.window.tabs.tabIcon(0).isNull()
