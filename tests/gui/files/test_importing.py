from PySide6.QtWidgets import QLabel, QWidget

from lootpath.core.model.network.puzzle import DropPuzzle

MARKUP = "<h1>&amp;<img src=x>"


def test_a_network_asks_for_its_range_and_length_column_with_a_preview(app, dialogs, tmp_path):
    def answer(dialog):
        assert dialog.findChild(QWidget, "import_preview").texts() == [["A", "B", "3", "7"]]
        dialog.findChild(QWidget, "import_length").setCurrentText("minutes")
        dialog.findChild(QWidget, "import_range").setText("-1")
        dialog.accept()
        assert "negative" in dialog.findChild(QWidget, "import_error").text()
        dialog.findChild(QWidget, "import_range").setText("7.5")
        dialog.accept()

    (tmp_path / "roads.csv").write_text("from,to,km,minutes\nA,B,3,7\n")
    dialogs.will(answer)
    app.window.opener.open(tmp_path / "roads.csv")
    assert (app.puzzle.range, app.puzzle.lengths.tolist()) == (7_500_000, [7_000_000])
    assert "'km' is not used" in app.find("banner").text()


def test_cancelling_the_question_opens_nothing(app, dialogs):
    dialogs.will("cancel")
    assert not app.window.opener.open_text("A,B,3\nB,C,1\n", "pasted")
    assert app.page is None


def test_an_error_shows_its_line_with_the_column_marked(app, dialogs):
    dialogs.will(None)
    app.window.opener.open_text("1\n2 4\n....\n..?.\n0\n", "pasted")
    assert dialogs.texts[0].endswith("4 | ..?.\n      ^")


def test_no_label_reads_a_name_as_markup(app):
    app.show(DropPuzzle.from_lists(1, {MARKUP: 3, "B": 1}, [(MARKUP, "B", 1)]))
    app.settle()
    app.page.pick(0)
    app.settle()
    labels = [label for label in app.window.findChildren(QLabel) if "<h1>" in label.text()]
    assert len(labels) >= 2
    assert all(label.textFormat().name == "PlainText" for label in labels)


def test_a_bad_table_of_items_leads_back_to_the_question(app, dialogs, tmp_path, monkeypatch):
    def choose_items(dialog):
        dialog.findChild(QWidget, "import_range").setText("0,3")
        dialog.findChild(QWidget, "import_items").click()
        dialog.accept()

    (tmp_path / "items.csv").write_text("A,2\nB,lots\n")
    monkeypatch.setattr("PySide6.QtWidgets.QFileDialog.getOpenFileName", lambda *_: (str(tmp_path / "items.csv"), ""))
    dialogs.will(choose_items, None, "accept")
    assert app.window.opener.open_text("A,B,3\nB,C,1\n", "pasted")
    assert all(words in dialogs.texts[1] for words in ("items.csv could not", "whole number"))
    assert (app.puzzle.range, app.puzzle.items.tolist()) == (300_000, [1, 1, 1])
