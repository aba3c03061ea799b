import subprocess
import sys

import pytest
from PySide6.QtWidgets import QWidget

from lootpath.core.generate import GENERATORS, Recipe, generate
from lootpath.core.puzzles.solving import solve


def part(dialog, name):
    return dialog.findChild(QWidget, name if name in ("accept", "cancel") else f"generator_{name}")


def choose(dialog, name, **numbers):
    part(dialog, "name").setCurrentIndex(list(GENERATORS).index(name))
    for field, number in numbers.items():
        part(dialog, field).setValue(number)


@pytest.mark.parametrize("name", ["cave", "dungeon", "roads"])
def test_the_previewed_puzzle_opens_unsaved(app, dialogs, qtbot, name):
    expected = generate(Recipe(name, "drop" if name == "roads" else "heist", seed=12))

    def create(dialog):
        choose(dialog, name, seed=12)
        qtbot.waitUntil(lambda: part(dialog, "headline").text() == solve(expected).headline())
        picture = part(dialog, "preview").grab().toImage()
        assert len({picture.pixel(x, picture.height() // 2) for x in range(picture.width())}) > 3
        part(dialog, "accept").click()

    dialogs.will(create)
    app.do("new_from_generator")
    assert app.puzzle == expected
    assert app.document.modified


def test_create_waits_for_the_newest_options(app, dialogs, qtbot):
    def create(dialog):
        qtbot.waitUntil(lambda: bool(part(dialog, "headline").text()))
        choose(dialog, "dungeon", rows=15, seed=3, depth=7)
        part(dialog, "accept").click()

    dialogs.will(create)
    app.do("new_from_generator")
    assert app.puzzle == generate(Recipe("dungeon", size=(15, 31), seed=3, depth=7))


def test_a_refusal_is_shown_until_it_is_mended_and_cancel_opens_nothing(app, window, dialogs, qtbot):
    def try_out(dialog):
        choose(dialog, "dungeon", rows=5, columns=5, depth=9)
        qtbot.waitUntil(lambda: "holds at most 3" in part(dialog, "error").text())
        assert not part(dialog, "accept").isEnabled()
        choose(dialog, "dungeon", rows=60)
        assert (part(dialog, "accept").isEnabled(), part(dialog, "error").isVisible()) == (True, False)
        part(dialog, "cancel").click()

    dialogs.will(try_out)
    app.do("new_from_generator")
    assert window.tabs.page is None


def test_starting_the_window_does_not_import_the_generators():
    code = "import sys, lootpath.gui.shell.main_window; print('lootpath.core.generate' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


def test_a_dungeon_alone_offers_single_use_keys_which_set_the_judge_aside(app, dialogs):
    def create(dialog):
        part(dialog, "judge").setChecked(True)
        part(dialog, "style").setCurrentIndex(part(dialog, "style").findData("trap-free"))
        shown = []
        for name in ("cave", "dungeon"):
            choose(dialog, name, seed=5)
            shown.append([field for field in ("style", "promise", "judge") if part(dialog, field).isVisible()])
        assert shown == [["judge"], ["style", "promise"]]
        part(dialog, "accept").click()

    dialogs.will(create)
    app.do("new_from_generator")
    assert app.puzzle == generate(Recipe("dungeon", seed=5, style="trap-free"))
