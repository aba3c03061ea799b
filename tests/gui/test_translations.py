import os
import re
import runpy
import shutil
import subprocess
import sys
import time
from pathlib import Path
from string import Formatter
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QSettings, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLabel, QLineEdit, QTableView, QWidget

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.check.running.process import Program
from lootpath.core.formats import read_file
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.gui.app.application import make_application
from lootpath.gui.app.services import FaultReporter
from lootpath.gui.files.examples import example_paths
from lootpath.gui.files.recovery.keeping import Recovery
from lootpath.gui.files.recovery.restoring import offer_recovery
from lootpath.gui.files.recovery.store import Origin, Shelf
from lootpath.gui.shell.language import LANGUAGES, choose_language, install_language
from lootpath.gui.widgets.progress import wait_for
from support.students import run_here, source

tools = SimpleNamespace(**runpy.run_path(Path(__file__).parents[2] / "packaging" / "update_translations.py"))
every_catalogue = pytest.mark.parametrize(
    "catalogue", [tools.CATALOGUES / f"lootpath_{code}.ts" for code in LANGUAGES if code != "en"], ids=lambda p: p.stem
)

HANGUL = re.compile("[가-힣]")
# Names of products, formats and keys, and the problems' own abbreviations.
SAME_IN_KOREAN = re.compile(
    r"\b(Lootpath|English|HP|dps|DPS|ms|PNG|PDF|KB|Letter|SVG|GIF|CSV|Qt|PySide6|Python|Ctrl|Shift|Alt|Esc|Enter"
    r"|Space|Del|Delete|Tab|Backtab|Home|End|PgUp|PgDown|Tiled|Graphviz)\b|\.(py|cpp|java|csv|txt)\b",
    re.ASCII,
)


@every_catalogue
def test_every_template_is_translated_and_none_is_left_over(catalogue):
    translations = tools.read_catalogue(catalogue)
    assert set(translations) == set(tools.source_templates()), "run packaging/update_translations.py"
    assert [template for template, text in translations.items() if not text] == []


def marks(template):
    fields = {part[1:] for part in Formatter().parse(template) if part[1] is not None}
    return fields, re.findall(r"&(\w)", template.upper()), template.endswith("…")


@every_catalogue
def test_a_translation_keeps_the_fields_mnemonic_and_ellipsis(catalogue):
    translations = tools.read_catalogue(catalogue).items()
    assert [(source, text) for source, text in translations if text and marks(source) != marks(text)] == []


@every_catalogue
def test_the_compiled_catalogue_is_up_to_date(catalogue, tmp_path):
    tools.compile_catalogue(catalogue, tmp_path / "fresh.qm")
    assert (tmp_path / "fresh.qm").read_bytes() == catalogue.with_suffix(".qm").read_bytes()


@pytest.mark.parametrize("code", ["tr(name)", 'tr(f"{name}")', 'text.tr("a" + b)', 'trn("one", many, 2)'])
def test_a_template_that_cannot_be_extracted_is_refused(code):
    with pytest.raises(ValueError, match=r"a\.py:2: .* needs a literal template"):
        list(tools.templates_in(f"\n{code}", "a.py"))


def test_merging_keeps_translations_adds_new_templates_and_drops_old_ones(tmp_path):
    catalogue = shutil.copy(tools.CATALOGUES / "lootpath_ko.ts", tmp_path)
    tools.merge(catalogue, ["&File", "A <new> one"])
    assert tools.read_catalogue(catalogue) == {"&File": "파일(&F)", "A <new> one": ""}
    assert "<location" not in Path(catalogue).read_text("utf-8")


@pytest.mark.parametrize(
    ("choice", "system", "expected"),
    [
        ("system", ["ko-Kore-KR", "en"], "ko"),
        ("system", ["en-GB", "ko"], "en"),
        ("system", ["kok-IN"], "en"),
        ("system", ["fr", "ko"], "ko"),
        ("en", ["ko"], "en"),
        ("ko", ["C"], "ko"),
        ("unheard of", ["ko"], "ko"),
    ],
)
def test_the_choice_comes_before_the_system(choice, system, expected):
    assert choose_language(choice, system) == expected


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the system's language is not in the environment")
def test_an_exported_picture_follows_the_system(tmp_path):
    korean = {"LOOTPATH_LANGUAGE": "", "LANGUAGE": "ko", "XDG_CONFIG_HOME": str(tmp_path)}
    command = [sys.executable, "-m", "lootpath.gui", example_paths()[0], "--export", tmp_path / "a.svg"]
    subprocess.run(command, env=os.environ | korean, check=True)
    assert "전리품 획득" in (tmp_path / "a.svg").read_text("utf-8")


@pytest.fixture
def unpinned(monkeypatch):
    monkeypatch.delenv("LOOTPATH_LANGUAGE")
    yield
    install_language(QApplication.instance(), "en")


def test_the_menu_changes_the_language_at_the_next_start(app, dialogs, unpinned):
    dialogs.will(None)
    app.do("language_ko")
    assert "next time Lootpath starts" in dialogs.texts[0]
    assert "다음에 시작할 때" in dialogs.texts[0]
    assert tr("Cancel") == "Cancel"
    make_application()
    assert tr("Cancel") == "취소"


@pytest.fixture(params=LANGUAGES)
def language(request, unpinned):
    """Ask for this before `app`, so that the window is built in the language."""
    QSettings().setValue("preferences/language", request.param)
    make_application()
    return request.param


def texts_of(top):
    for widget in [top, *top.findChildren(QWidget)]:
        yield from (widget.windowTitle(), widget.accessibleName(), re.sub("<.*?>", "", widget.toolTip()))
        if isinstance(widget, QLabel | QAbstractButton):
            yield widget.text()
        elif isinstance(widget, QLineEdit):
            yield widget.placeholderText()
        elif isinstance(widget, QComboBox):
            yield from map(widget.itemText, range(widget.count()))
        elif isinstance(widget, QTableView) and (model := widget.model()):
            across = widget.horizontalHeader().orientation()
            yield from (str(model.headerData(column, across)) for column in range(model.columnCount()))
    yield from (action.text() for action in top.findChildren(QAction) if action.isVisible())


def assert_speaks(language, texts, data=()):
    """`data` is what came from a file or a fault, and so is not translated."""
    text = "\n".join(texts).replace(LANGUAGES["ko"], "")
    for each in data:
        text = text.replace(str(each), "")
    english = re.findall("[A-Za-z]{2,}", SAME_IN_KOREAN.sub("", text))
    assert (bool(HANGUL.search(text)), english if language == "ko" else []) == (language == "ko", [])


def test_the_window_and_every_view_of_every_example(language, app):
    assert_speaks(language, texts_of(app.window))
    region_names = []  # Of every tab, since the hidden panel of another kind keeps its texts.
    for path in example_paths():
        app.find(f"example_{path.stem}").click()
        app.solve()
        region_names += getattr(app.puzzle, "names", ())
        for kind in app.page.presenter.choices:
            app.do(f"exhibit_{kind.name}")
            app.settle()
            assert_speaks(language, texts_of(app.window), region_names)


def test_play_and_helps_rules(language, app):
    app.do("play_pack")
    for _ in app.document.puzzles[1:]:
        app.press("H")
        app.qtbot.waitUntil(lambda: not app.canvas.busy, timeout=60_000)
        assert_speaks(language, texts_of(app.window))
        app.do("play_next")
    app.do("rules")
    assert_speaks(language, texts_of(app.find("help")))


@pytest.mark.parametrize(("kind", "slip"), [("raid", "dps-order"), ("heist", "no-return"), ("drop", "repeated-roads")])
def test_the_check_panel(language, app, monkeypatch, kind, slip):
    code = Program([source(kind, slip)])
    monkeypatch.setattr("lootpath.core.check.trial.run_program", lambda _, text, job: run_here(code, text, job))
    app.do(f"new_{kind}")
    app.do("check")
    panel, names = app.find("check_panel"), ["python3 solution.py", "JavaScript", "Java", "Kotlin", "Rust", "MB"]
    assert_speaks(language, texts_of(panel), names)
    app.find("check_run").setText("a")
    app.find("check_cases").setValue(20)
    monkeypatch.setattr("lootpath.core.check.cases.FEWEST_WITH_LARGEST", 99)
    app.find("check_start").click()
    app.qtbot.waitUntil(lambda: not panel.worker.job, timeout=60_000)
    assert app.find("check_cause").text()
    assert_speaks(language, texts_of(panel), names)


def test_buttons_tooltips_and_undo_steps_show_no_mnemonic(language, app):
    app.show(MapPuzzle.blank("raid", 5, 5))
    app.do("line")
    app.drag((0, 0), (0, 2))
    shown = app.find("solve_button").text(), app.action("solve").toolTip(), app.action("undo").iconText()
    assert (
        shown == {"en": ("Solve", "Solve (F5)", "Undo Line"), "ko": ("풀기", "풀기 (F5)", "직선 실행 취소")}[language]
    )
    assert app.action("open").iconText() == {"en": "Open", "ko": "열기"}[language]


def test_a_refusal_by_the_system_is_translated(language, tmp_path):
    with pytest.raises(LootpathError) as refusal:
        read_file(tmp_path / "absent.txt")
    assert_speaks(language, [refusal.value.message])


def opening(name, text):
    def run(app, folder):
        (folder / name).write_text(text, "utf-8")
        app.window.opener.open(folder / name)

    return run


def doing(action):
    def run(app, folder):
        app.show(MapPuzzle.blank("raid", 5, 5))
        app.click((1, 1))
        app.do(action)

    return run


def exporting(name):
    def run(app, folder):
        app.window.opener.open_pack()
        app.settle()
        app.do(f"export_{name}")

    return run


def recover(app, folder):
    shelf = Shelf()
    shelf.prepare()
    shelf.new_copy().write([MapPuzzle.blank("raid", 5, 5)], Origin("a.txt", "", "raid"), Job())
    shelf.release()
    recovery = Recovery(app.window.tabs)
    offer_recovery(app.window, recovery, lambda document: None)
    recovery.close()


DIALOGS = {
    "resize": doing("resize"),
    "import": opening("a.csv", "1,2,3\n2,3,4\n"),
    "legend": opening("b.csv", "1,1,1,1\n1,2,0,3\n1,1,1,1\n"),
    "error": opening("a.txt", "1\n2 2\n.?\n..\n0\n"),
    "plain_error": opening("a.txt", ""),
    "unsaved": doing("close"),
    "cannot_hold": doing("copy_as_text"),
    "shortcuts": doing("shortcuts"),
    "generator": doing("new_from_generator"),
    "grade": doing("grade"),
    "recovery": recover,
    "about": doing("about"),
    "paste": doing("paste_input"),
    **{name: exporting(name) for name in ("picture", "gif", "table", "web_page", "worksheet")},
}


@pytest.mark.parametrize("name", DIALOGS)
def test_every_dialog(language, app, dialogs, tmp_path, name):
    texts = []
    dialogs.will(lambda dialog: (texts.extend(texts_of(dialog)), dialog.close()))
    DIALOGS[name](app, tmp_path)
    assert_speaks(language, texts, [tmp_path, "MB"])


def test_the_waiting_dialog(language, app, qtbot):
    texts = []

    def read():
        if dialog := QApplication.activeModalWidget():
            texts.extend(texts_of(dialog))

    def work(job):
        while not texts:
            time.sleep(0.01)

    timer = QTimer(interval=10, timeout=read)
    timer.start()
    wait_for(app.window, tr("Saving {name}…", name="a.txt"), work)
    timer.stop()
    assert_speaks(language, texts)


def test_the_fault_box_with_qts_own_buttons(language, app, qtbot, tmp_path):
    reporter = FaultReporter(app.window)
    reporter.close()
    reporter.caught.emit("1 / 0", "1 / 0", tmp_path)
    qtbot.wait(1)
    assert_speaks(language, texts_of(app.find("fault")), [tmp_path])
