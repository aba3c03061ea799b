import re

import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QWidget

from lootpath.core.puzzles.kind import kinds
from lootpath.gui.dialogs.help.manual import MANUAL, manual_pages
from lootpath.gui.widgets.glossary import judge_meaning
from support.dungeons import drawn


def texts(widget):
    return [label.text() for label in widget.findChildren(QLabel) if label.isVisible()]


@pytest.mark.parametrize("kind", kinds(), ids=lambda kind: kind.name)
def test_help_opens_on_the_rules_of_the_puzzle_in_front_with_a_picture(app, kind):
    app.show(kind.blank())
    app.press("Shift+F1")
    assert set(kind.rules()) < set(texts(app.find("help")))
    picture = app.find("rules_picture").pixmap().toImage()
    assert len({picture.pixel(x, y) for x in range(0, 560, 3) for y in range(0, 350, 3)}) > 20


def test_every_topic_can_be_reached_by_keyboard_and_has_text(app):
    app.do("rules")
    topics, manual, read = app.find("help_topics"), app.find("manual"), {}
    for _ in range(topics.count()):
        QTest.keyClick(topics, Qt.Key.Key_Down)
        app.qtbot.wait(1)
        read[topics.currentItem().text()] = manual.toPlainText() if manual.isVisible() else " ".join(texts(app.window))
    assert judge_meaning() in read["Words"]
    assert [title for title in manual_pages().values() if not read[title].startswith(title)] == []


def test_the_manuals_links_lead_to_their_page_and_heading(app):
    app.do("manual")
    manual = app.find("manual")
    manual.anchorClicked.emit(QUrl("formats.md#errors"))
    assert app.find("help_topics").currentItem().text() == "File formats"
    assert manual.verticalScrollBar().value() > 1000
    links = [link for page in MANUAL.glob("*.md") for link in re.findall(r"\]\(([^)#\s]+)", page.read_text("utf-8"))]
    assert [link for link in links if not link.endswith((".md", ".png")) or link.startswith("..")] == []


def test_the_welcome_page_starts_the_pack(app):
    app.find("start_play_pack").setFocus()
    app.press("Return")
    assert (len(app.document.puzzles) > 8, app.find("play_status").property("state")) == (True, "playing")
    app.press("Right")
    assert app.find("play_status").property("steps") == 1


def test_the_welcome_page_takes_a_problems_input_and_keeps_one_that_does_not_read(app, dialogs):
    def paste(dialog):
        box = dialog.findChild(QWidget, "pasted_input")
        box.setPlainText("what?")
        dialog.findChild(QWidget, "accept").click()
        assert (dialog.isVisible(), box.toPlainText()) == (True, "what?")
        box.setPlainText(box.placeholderText())
        dialog.findChild(QWidget, "accept").click()

    dialogs.will(paste, None)
    app.find("start_paste_input").click()
    app.settle()
    assert judge_meaning() in dialogs.texts[0]
    assert app.headline.endswith("of 2 players get loot")


def test_the_welcome_page_opens_the_check(app):
    app.find("start_check").click()
    assert app.find("check_summary").isVisible()
    assert judge_meaning() in app.find("check_summary").text()


def test_the_text_pane_says_what_judge_text_is(app):
    app.show(drawn("raid", "1.!"))
    app.do("show_text_pane")
    app.qtbot.waitUntil(lambda: judge_meaning() in texts(app.window))
