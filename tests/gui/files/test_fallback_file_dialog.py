"""Qt's own file dialog, which is the one that the offscreen platform has."""

import gc

import pytest
from PySide6.QtCore import QSettings, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QLineEdit, QTreeView, QWidget

from lootpath.gui.files.file_dialogs import choose_to_open
from lootpath.gui.widgets.theme import apply_theme, theme
from support.colours import contrast
from support.driver import LEFT


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "deep").mkdir()
    for name in ("a.txt", "deep/a.txt", "deep/a.txt.txt"):
        (tmp_path / name).write_text("." * 961)
    QSettings().setValue("files/folder", str(tmp_path))
    return tmp_path


@pytest.fixture
def choose(app, dialogs, folder):
    """Runs `use(dialog, name_field)` in the Open dialog, and gives what was chosen."""

    def run(use):
        def answer(dialog):
            app.qtbot.wait(10)
            use(dialog, dialog.findChild(QLineEdit, "fileNameEdit"))
            app.qtbot.wait(10)
            if dialog.isVisible():
                dialog.reject()

        dialogs.will(answer)
        return choose_to_open(app.window)

    return run


def suggestions(app, name, text):
    QTest.keyClicks(name, text)
    app.qtbot.waitUntil(name.completer().popup().isVisible)
    return name.completer().popup()


@pytest.mark.parametrize("look", ["light", "dark"])
def test_suggestions_can_be_read(app, choose, look):
    def use(dialog, name):
        image = suggestions(app, name, "a").grab().toImage()
        ground = image.pixelColor(image.width() - 20, image.height() // 2)
        assert (ground.alpha(), contrast(ground, theme().text) > 7) == (255, True)

    apply_theme(look)
    choose(use)


def test_a_typed_path_counts_though_the_suggestions_took_the_focus(choose, folder):
    def use(dialog, name):
        name.setCompleter(None)
        name.clearFocus()
        QTest.keyClicks(name, (folder / "deep" / "a.txt.txt").as_posix())
        QTest.keyClick(name, Qt.Key.Key_Return)

    assert choose(use) == [folder / "deep" / "a.txt.txt"]


def test_a_typed_path_counts_after_garbage_is_collected(qtbot, folder):
    """Without `choose`, whose hold on the dialog would keep the repairs alive."""

    def use():
        gc.collect()
        dialog = QApplication.activeModalWidget()
        name = dialog.findChild(QLineEdit, "fileNameEdit")
        name.setCompleter(None)
        name.clearFocus()
        QTest.keyClicks(name, (folder / "deep" / "a.txt.txt").as_posix())
        QTest.keyClick(name, Qt.Key.Key_Return)
        if dialog.isVisible():
            dialog.reject()

    qtbot.addWidget(parent := QWidget())
    QTimer.singleShot(0, lambda: QTimer.singleShot(50, use))
    assert choose_to_open(parent) == [folder / "deep" / "a.txt.txt"]


def test_open_takes_one_click_while_suggestions_show(app, choose, folder):
    def use(dialog, name):
        popup, button = suggestions(app, name, "a.txt"), dialog.findChild(QDialogButtonBox).buttons()[0]
        QTest.mouseClick(popup, LEFT, pos=popup.mapFromGlobal(button.mapToGlobal(button.rect().center())))

    assert choose(use) == [folder / "a.txt"]


def test_no_size_or_date_is_cut(app, choose):
    def use(dialog, name):
        files = dialog.findChild(QTreeView)
        app.qtbot.waitUntil(lambda: files.model().rowCount(files.rootIndex()) == 2)
        app.qtbot.waitUntil(lambda: all(files.columnWidth(n) >= files.sizeHintForColumn(n) for n in (0, 1, 3)))

    choose(use)


def test_a_typed_file_opens_whatever_the_filter(app, choose, folder):
    def use(dialog, name):
        files = dialog.findChild(QTreeView)
        app.qtbot.waitUntil(lambda: files.model().rowCount(files.rootIndex()) == 2)
        QTest.keyClicks(name, "input")
        dialog.findChild(QDialogButtonBox).buttons()[0].click()

    (folder / "input").touch()
    assert choose(use) == [folder / "input"]
