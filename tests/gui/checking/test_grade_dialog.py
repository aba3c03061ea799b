import csv

from PySide6.QtWidgets import QFileDialog, QWidget

from support.students import source


def test_a_folder_is_graded_after_a_warning_and_saved(app, dialogs, qtbot, tmp_path, monkeypatch):
    (tmp_path / "kim.py").write_text(source("drop", "exact-range"))
    (tmp_path / "lee.py").write_text("def (")
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    dialogs.will_save_to(tmp_path / "marks")
    seen = []

    def work(dialog):
        def part(name):
            return dialog.findChild(QWidget, f"grade_{name}")

        part("cases").setValue(3)
        part("choose").click()
        seen.append((part("notice").text(), part("table").texts()))
        (tmp_path / "late.py").write_text(source("drop"))
        part("start").click()
        seen.append((part("notice").text(), part("start").isEnabled()))
        part("start").click()
        qtbot.waitUntil(part("save").isEnabled, timeout=120_000)
        part("table").selectRow(0)
        seen.append(([row[:3] for row in part("table").texts()], part("detail").text()))
        part("save").click()
        dialog.reject()

    app.do("new_drop")
    dialogs.will(work)
    app.do("grade")
    (warning, before), (recounted, waits), (rows, detail) = seen
    assert (warning.startswith("These 2 programs will run with your rights"), before) == (True, [])
    assert (recounted.startswith("These 3 programs"), waits) == (True, True)
    assert rows == [
        ["kim.py", "Wrong answer", "✗ 2/3"],
        ["late.py", "Passed", "✓ 3/3"],
        ["lee.py", "Does not build", ""],
    ]
    assert "exactly the range" in detail
    saved = csv.DictReader((tmp_path / "marks.csv").read_text().splitlines())
    assert [row["verdict"] for row in saved] == ["wrong-answer", "passed", "build-failed"]
