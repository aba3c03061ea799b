"""One harness over the real kinds and a toy, which the product has never heard of."""

import ast
import re
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox

from lootpath.core import load, save, solve
from lootpath.core.formats import ReadOptions, read_text, write_text
from lootpath.core.puzzles.kind import BUILT_IN, NETWORK, kind_named, kinds
from lootpath.core.puzzles.kind import registered as core_registered
from lootpath.gui.app.headless import export
from lootpath.gui.files.examples import example_paths
from lootpath.gui.network_editor.editor import NetworkSetup
from lootpath.gui.puzzles.registry import KIND_UIS, registered
from lootpath.gui.results.details import Details
from support.driver import LEFT
from support.texts import DROP, HEIST, RAID
from support.toy_kind import TOY_KIND, TOY_PUZZLE
from support.toy_view import (
    TOY_UI,
    toy_ui,  # noqa: F401 - a fixture
)

pytestmark = pytest.mark.usefixtures("toy_ui")
PLAIN_EXAMPLES = [path for path in example_paths() if "last-key" not in path.stem]
SAMPLES = {puzzle.kind: puzzle for path in PLAIN_EXAMPLES for puzzle in load(path)} | {TOY_KIND.name: TOY_PUZZLE}
IN_TEXT = {puzzle.kind: puzzle for text in (RAID, HEIST, DROP) for puzzle in read_text(text).puzzles}
every_kind = pytest.mark.parametrize("kind", [*BUILT_IN, TOY_KIND.name])


def open_sample(app, dialogs, folder, kind):
    save([SAMPLES[kind]], path := folder / "sample.lootpath")
    dialogs.will_open(path)
    app.do("open")
    app.settle()
    return path


def test_the_window_and_the_core_list_the_same_kinds():
    assert list(KIND_UIS) == [kind.name for kind in kinds()]


@every_kind
def test_a_new_one_is_offered_drawn_on_and_saved(app, dialogs, tmp_path, kind):
    blank = kind_named(kind).blank()
    app.find(f"start_new_{kind}").click()
    assert app.puzzle == blank
    assert app.action(f"new_{kind}") in app.find("menu_new").actions()
    assert app.action(f"new_{kind}") in app.find("menu_file").actions()
    app.do(f"new_{kind}")
    QTest.mouseClick(app.canvas, LEFT, pos=app.canvas.rect().center() + QPoint(5, 5))
    drawn = app.puzzle
    assert (drawn.kind, drawn == blank) == (kind, False)
    app.do(f"add_{kind}")
    dialogs.will_save_to(tmp_path / "new.lootpath")
    app.do("save")
    assert load(tmp_path / "new.lootpath") == [drawn, blank]


@every_kind
def test_a_file_is_solved_explained_and_shown_in_every_view(app, dialogs, tmp_path, kind):
    app.turn_live_off()
    open_sample(app, dialogs, tmp_path, kind)
    puzzle, unsolved = app.puzzle, app.canvas.grab().toImage()
    assert (puzzle, app.headline) == (SAMPLES[kind], KIND_UIS[kind].question())
    app.solve()
    assert app.headline == solve(puzzle).headline()
    assert [type(each) for each in app.window.findChildren(Details) if each.isVisible()] == [
        KIND_UIS[kind].parts.details
    ]

    app.hover(QPointF(*app.canvas.scene.drawing.xy[0]) if hasattr(puzzle, "xy") else _any_item(puzzle))
    app.settle()
    assert app.find("explanation").text() == app.page.inspector.explanation.sentence

    for choice in KIND_UIS[kind].parts.views:
        app.do(f"exhibit_{choice.name}")
        app.settle()
        assert (app.find("exhibit").currentText(), app.find("view_problem").text()) == (choice.label(), "")
        assert (app.page.presenter.view.timeline is not None) == choice.replay
        assert app.canvas.grab().toImage() != unsolved


def _any_item(puzzle):
    cells = ((row, column) for row, line in enumerate(puzzle.rows) for column, tile in enumerate(line) if tile == "$")
    return next(cells, None) or puzzle.players[0].at


@every_kind
def test_the_picture_and_the_table_are_exported(app, dialogs, tmp_path, kind):
    path = open_sample(app, dialogs, tmp_path, kind)
    for action, name in (("export_picture", "a.png"), ("export_table", "a.csv")):
        dialogs.will("accept")
        dialogs.will_save_to(tmp_path / name)
        app.do(action)
    assert export(path, tmp_path / "b.png", 1, ReadOptions()) == 0
    assert QImage(tmp_path / "a.png").size() == QImage(tmp_path / "b.png").size() != QImage().size()
    assert len((tmp_path / "a.csv").read_text("utf-8-sig").splitlines()) > 1


@every_kind
def test_the_text_pane_has_the_judge_text_if_the_kind_has_any(app, kind):
    judge, puzzle = kind_named(kind).judge_format(), IN_TEXT.get(kind, TOY_PUZZLE)
    app.show(puzzle)
    app.do("show_text_pane")
    expected = write_text([puzzle], judge.name).text if judge else "\n".join(puzzle.rows) + "\n"
    assert app.find("judge_text").toPlainText() == expected
    assert ("no judge text" in app.find("text_note").text()) == (not judge)
    assert app.action("copy_as_text").isEnabled() == bool(judge)


def test_a_map_kind_brings_its_own_fields_and_margin(app):
    app.show(TOY_PUZZLE)
    fields = [app.find(name) for name in ("give_key", "boss_hp", "collect")]
    assert ([each.isVisible() for each in fields], app.canvas.scene.bounds().width()) == ([True, False, False], 9)
    app.find("give_key").click()
    app.settle()
    assert app.headline == "4 steps to a document"
    app.do("heist")
    assert ([each.isVisible() for each in fields], app.canvas.scene.bounds().width()) == ([False, False, True], 7)


def test_what_a_kind_lacks_is_not_offered(app):
    app.show(TOY_PUZZLE)
    app.settle()
    assert [
        name for name in ("watch", "step_forward", "export_gif", "export_frames") if app.action(name).isEnabled()
    ] == []
    assert not app.find("scrubber").isEnabled()
    app.do("check")
    box = app.window.findChild(QComboBox, "check_kind")
    assert list(map(box.itemData, range(box.count()))) == list(BUILT_IN)


def namings(code):
    """The lines that import a kind's package or spell its name."""
    names = "|".join(BUILT_IN)
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.ImportFrom):
            found = any(re.search(rf"\.puzzles\.({names})\b", f"{node.module}.{each.name}") for each in node.names)
        else:
            found = isinstance(node, ast.Constant) and node.value in BUILT_IN
        if found:
            yield node.lineno


@pytest.mark.parametrize(
    "code",
    [
        'puzzle.kind == "raid"',
        "from lootpath.core.puzzles.drop.result import X",
        "from lootpath.gui.puzzles import heist",
    ],
)
def test_the_naming_of_a_kind_is_noticed(code):
    assert list(namings(code)) == [1]


def test_shared_code_names_no_kind():
    folder = Path(__file__).parents[3] / "gui"
    own = [folder / "puzzles" / name for name in (*BUILT_IN, "registry.py")]
    shared = [path for path in folder.rglob("*.py") if not any(map(path.is_relative_to, own))]
    assert len(shared) > 50
    assert [f"{path.name}:{line}" for path in shared for line in namings(path.read_text("utf-8"))] == []


def test_another_kind_on_a_network_has_neither_the_drops_field_nor_its_pane(request):
    ui = replace(TOY_UI, name="web", shortcut="", load=lambda: replace(TOY_UI.parts, setup=NetworkSetup()))
    with core_registered(replace(TOY_KIND, name="web", shape=NETWORK)), registered(ui):
        app = request.getfixturevalue("app")
        app.turn_live_off()  # the toy's solver knows only maps
        for kind in ("drop", "web"):
            app.do(f"new_{kind}")
            own = app.find("range").isVisible(), app.action("show_distance_table").isVisible()
            assert (own, app.action("show_road_table").isVisible()) == ((kind == "drop",) * 2, True)
        app.do("close")
