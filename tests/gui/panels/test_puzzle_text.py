from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QMenu

from lootpath.core.base.errors import LootpathError
from lootpath.core.model.intended import Intended
from lootpath.core.model.map.puzzle import Boss, Label, MapPuzzle, Player
from lootpath.gui.panels.puzzle_text import edited, shown_text
from lootpath.gui.panels.text_box import TextBox

KEEP = MapPuzzle.from_rows(
    "raid",
    ["a.→.", "##A#", "...."],
    title="Keep",
    keys="b",
    single_use="az",
    boss=Boss((2, 3), 9),
    players=(Player("p", (0, 1), 4),),
    labels=(Label((1, 2), "Gate"),),
    notes="Mind the ledge",
    intended=(Intended("trap", (0, 2)), Intended("key-not-needed", name="a")),
)
TEXT = "a.→.\n##A#\n....\n"
PLAIN = MapPuzzle.from_rows("heist", ["$..", "a.A"])


@pytest.mark.parametrize(
    "puzzle",
    [KEEP, MapPuzzle.blank("raid"), replace(PLAIN, single_use="a"), replace(PLAIN, players=(Player("a", (0, 1)),))],
)
def test_any_map_has_a_text_that_reads_back_whole(puzzle):
    shown = shown_text(puzzle)
    assert (shown.text.split(), shown.as_rows) == (puzzle.rows, True)
    assert edited(puzzle, shown.text, True).puzzle == puzzle


@pytest.mark.parametrize(
    ("text", "boss", "label", "traps"),
    [
        ("####\n" + TEXT, (3, 3), (2, 2), [(1, 2)]),
        ("#a.→.\n###A#\n#....", (2, 4), (1, 3), [(0, 3)]),
        ("##A#\n....", (1, 3), (0, 2), []),
        ("a.→.\n....", (1, 3), (1, 2), [(0, 2)]),
        ("  a.→.\n\n##A#  \n...#", (2, 2), (1, 2), [(0, 2)]),
    ],
)
def test_what_stands_on_a_cell_follows_it(text, boss, label, traps):
    result = edited(KEEP, text, True).puzzle
    assert (result.boss, result.labels) == (Boss(boss, 9), (Label(label, "Gate"),))
    assert [finding.at for finding in result.intended] == [*traps, None]


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("a.→?\n....", "1:4", "'?'"),
        ("1.→.\n....", "1:1", "'1'"),
        ("a.→.\n.*..", "2:2", "'*'"),
        ("a.→.\n.\x01..", "2:2", "u0001"),
        ("a.→.\n...", "2:4", "3 tiles"),
        ("##", "1:1", "no floor"),
        ("", "1:1", "a row"),
        ("1 2 0\nB?\n5", "2:2", "'X' for a wall"),
    ],
)
def test_a_slip_in_rows_is_an_error_at_its_place(text, place, cause):
    with pytest.raises(LootpathError) as caught:
        edited(KEEP, text, True)
    assert (str(caught.value.place), cause in caught.value.message) == (place, True)


def test_either_form_can_be_pasted_over_the_other():
    raid = edited(KEEP, "3 4 1\nq...\nXX.X\n...B\nq 2\n7\n", True)
    assert (raid.as_rows, raid.puzzle.boss.hp, raid.puzzle.single_use) == (False, 7, "")
    assert (raid.puzzle.labels, raid.puzzle.notes, raid.puzzle.intended) == (KEEP.labels, KEEP.notes, KEEP.intended)
    heist = edited(replace(PLAIN, single_use="a"), "*$*\n.aA\n", True)
    assert (heist.puzzle.rows, heist.puzzle.single_use) == (["#$#", ".aA"], "a")
    assert "stay single-use" in heist.notices[0].message
    assert edited(PLAIN, TEXT, False).puzzle.rows == KEEP.rows


def test_rows_stay_rows_while_they_are_typed_in(app, pane):
    app.show(MapPuzzle.from_rows("heist", ["→#", "$."]))
    box = pane.findChild(TextBox)
    box.setFocus()
    app.press("Ctrl+Home", "Del", ".")
    app.qtbot.waitUntil(lambda: app.puzzle.rows == [".#", "$."])
    app.press("Del", ".")
    app.qtbot.waitUntil(lambda: app.puzzle.rows == ["..", "$."])
    assert (box.toPlainText(), app.document.history.count()) == ("..\n$.\n", 1)
    app.click((1, 1))
    assert box.toPlainText() == "1\n2 2\n..\n$*\n0\n"


def test_the_context_menu_types_arrows(app, pane):
    app.show(MapPuzzle.from_rows("heist", ["→#"]))
    box = pane.findChild(TextBox)
    box.contextMenuEvent(QContextMenuEvent(QContextMenuEvent.Reason.Keyboard, QPoint(), QPoint()))
    app.action("insert_arrow_up").trigger()
    box.findChild(QMenu).close()
    app.qtbot.waitUntil(lambda: app.puzzle.rows == ["↑→#"])
    assert app.document.history.count() == 1
