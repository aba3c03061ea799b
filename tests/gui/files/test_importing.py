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


def test_the_ends_can_be_chosen_and_a_range_is_suggested_for_them(app, dialogs, qtbot):
    def answer(dialog):
        start, end, length, reach = (
            dialog.findChild(QWidget, f"import_{name}") for name in ("from", "to", "length", "range")
        )
        qtbot.waitUntil(lambda: reach.text() == "30")
        start.setCurrentText("west")
        end.setCurrentText("east")
        length.setCurrentIndex(length.findData("none"))
        qtbot.waitUntil(lambda: reach.text() == "2")
        dialog.accept()

    dialogs.will(answer)
    assert app.window.opener.open_text("from,to,west,east,km\nx,y,A,B,30\nx,y,B,C,70\n", "pasted")
    assert (app.puzzle.names, app.puzzle.range, app.puzzle.lengths.tolist()) == (
        ("A", "B", "C"),
        2 * 10**6,
        [10**6] * 2,
    )


def test_a_question_about_the_format_gives_its_cause(app, dialogs):
    def answer(dialog):
        dialog.findChild(QWidget, "import_range").setText("1")
        dialog.accept()

    dialogs.will("counted", answer)
    assert app.window.opener.open_text("5 4\n1 2\n2 3\n3 4\n4 5\n", "pasted")
    assert ("may be a road" in dialogs.texts[0], app.puzzle.road_count) == (True, 4)
