import base64
import csv
import io
import os
import subprocess
import sys
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from PIL import Image
from pypdf import PdfReader
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from lootpath.core import load, save
from lootpath.core.formats import ReadOptions
from lootpath.core.model.map.puzzle import Boss, MapPuzzle, Player
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.gui.app import headless
from lootpath.gui.export import handouts
from lootpath.gui.widgets.theme import apply_theme, load_theme, theme

RAID = MapPuzzle.from_rows("raid", ["......"], boss=Boss((0, 5), 2), players=(Player("a", (0, 0)),))
DROP = replace(DropPuzzle.from_lists(5, {"=1+1": 2, "<b>&\x01": 3}, [("=1+1", "<b>&\x01", 1)]), title="</svg>\x02")


def choosing(button="accept", **choices):
    """An answer to the export dialog. A list's choice is given by its caption."""

    def answer(dialog):
        for name, value in choices.items():
            field = dialog.findChild(QWidget, f"export_{name}")
            field.setChecked(value) if isinstance(value, bool) else field.setCurrentIndex(field.findText(value))
        assert not dialog.findChild(QWidget, "export_preview").pixmap().isNull()
        dialog.findChild(QWidget, button).click()

    return answer


def export_again(app, dialogs, action, path, *later_answers, **choices):
    dialogs.will(choosing(**choices), *later_answers)
    dialogs.will_save_to(path)
    app.do(action)
    return path


def export(app, dialogs, puzzle, action, path, *later_answers, **choices):
    app.show(puzzle)
    app.solve()
    return export_again(app, dialogs, action, path, *later_answers, **choices)


def svg_text(path):
    return " ".join(" ".join(ElementTree.parse(path).getroot().itertext()).split())


def pixels_of(path, colour):
    with Image.open(path) as image:
        return {shade: count for count, shade in image.convert("RGB").getcolors(1 << 24)}.get(colour.getRgb()[:3], 0)


def test_the_png_has_the_overlay_unless_it_is_out_of_date(app, dialogs, tmp_path):
    export(app, dialogs, RAID, "export_picture", tmp_path / "solved.png")
    app.turn_live_off()
    app.type_into("boss_hp", "3")
    export_again(app, dialogs, "export_picture", tmp_path / "stale.png")
    solved, stale = (pixels_of(tmp_path / name, theme().player_colour("a")) for name in ("solved.png", "stale.png"))
    assert solved > stale + 1000 > 1000


def test_names_stay_text_in_svg_and_csv(app, dialogs, tmp_path):
    export(app, dialogs, DROP, "export_picture", tmp_path / "drop.svg")
    texts = "".join(ElementTree.parse(tmp_path / "drop.svg").getroot().itertext())
    assert all(text in texts for text in ("=1+1", "<b>&", "</svg>"))
    export_again(app, dialogs, "export_table", tmp_path / "drop.csv")
    with (tmp_path / "drop.csv").open(encoding="utf-8-sig", newline="") as file:
        assert "'=1+1" in [row[0] for row in csv.reader(file)]


def test_the_picture_goes_to_the_clipboard(app):
    app.show(RAID)
    app.do("copy_picture")
    assert QGuiApplication.clipboard().image().width() >= 480
    QGuiApplication.clipboard().clear()


def test_the_replay_becomes_a_gif_and_a_frame_for_each_second(app, dialogs, tmp_path):
    export(app, dialogs, RAID, "export_gif", tmp_path / "raid.gif")
    with Image.open(tmp_path / "raid.gif") as animation:
        assert animation.n_frames > 7
    export_again(app, dialogs, "export_frames", tmp_path / "slide.png")
    frames = sorted(tmp_path.glob("slide*"))
    assert [frame.name for frame in frames] == [f"slide-00{number}.png" for number in range(1, 9)]
    assert len({frame.read_bytes() for frame in frames}) == 8


def test_a_failed_export_says_why(app, dialogs, tmp_path):
    export(app, dialogs, RAID, "export_picture", tmp_path / "gone" / "a.png", None)
    assert "gone" in dialogs.texts[1]


@pytest.mark.parametrize(
    ("target", "status"), [("out.png", 0), ("out.svg", 0), ("out.html", 0), ("out.pdf", 0), ("out.doc", 2)]
)
def test_the_command_exports_without_a_display(tmp_path, target, status):
    save([RAID], tmp_path / "in.lootpath")
    environment = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "QT_QPA_PLATFORM")}
    command = [sys.executable, "-m", "lootpath.gui", "in.lootpath", "--export", target]
    run = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert (run.returncode, (tmp_path / target).exists(), "Traceback" in run.stderr) == (status, not status, False)
    if target == "out.png":
        assert pixels_of(tmp_path / target, theme().boss) > 500
    assert load(tmp_path / "in.lootpath") == [RAID]


def test_the_command_exports_standard_input(tmp_path):
    save([RAID], tmp_path / "in.lootpath")
    command = [sys.executable, "-m", "lootpath.gui", "-", "--export", "out.png"]
    subprocess.run(command, cwd=tmp_path, input=(tmp_path / "in.lootpath").read_bytes(), check=True)
    assert pixels_of(tmp_path / "out.png", theme().boss) > 500


def test_new_frames_replace_a_longer_series_whole(app, dialogs, tmp_path):
    for name in [*(f"slide-{number:03}.png" for number in range(1, 12)), "slide-100.png"]:
        (tmp_path / name).write_bytes(b"old")
    export(app, dialogs, RAID, "export_frames", tmp_path / "slide.png", "replace")
    assert dialogs.texts[1].count("11 frames") == 1
    assert [path.name for path in tmp_path.glob("slide*") if path.read_bytes() == b"old"] == ["slide-100.png"]


def test_the_colours_of_an_svg_keep_to_their_cells(app, dialogs, tmp_path):
    app.show(replace(RAID, tiles=MapPuzzle.from_rows("raid", ["." * 58 + "#."]).tiles))
    app.solve()
    app.do("exhibit_distances")
    app.settle()
    export_again(app, dialogs, "export_picture", tmp_path / "heat.svg")
    elements = list(ElementTree.parse(tmp_path / "heat.svg").getroot().iter())
    assert all(each.get("font-family", "sans-serif").endswith("sans-serif") for each in elements)
    links = [value for each in elements for name, value in each.items() if name.endswith("href")]
    images = [Image.open(io.BytesIO(base64.b64decode(link.partition(",")[2]))) for link in links]
    coloured = [image.getchannel("A").getbbox() for image in images if image.size == (2400, 40) and "A" in image.mode]
    assert (0, 0, 58 * 40, 40) in coloured


@pytest.mark.parametrize(
    ("puzzle", "needed"),
    [
        (replace(RAID, keys="c"), ["in how few steps?", "The boss has 2 HP.", "(dps): a 1.", "from the start: c."]),
        (DROP, ["Where should you land", "The range is 0.000005."]),
    ],
    ids=["raid", "drop"],
)
def test_a_picture_without_its_solution_has_the_question_and_its_givens(app, dialogs, tmp_path, puzzle, needed):
    text = svg_text(export(app, dialogs, puzzle, "export_picture", tmp_path / "a.svg", solution=False, table=True))
    assert [each for each in needed if each not in text] == []
    assert [each for each in (app.headline, "arrival", "yield") if each in text] == []


def test_the_dialog_starts_as_the_window_shows_the_puzzle_and_can_put_the_solution_back(app, dialogs, tmp_path):
    app.show(RAID)
    answer = app.headline
    app.do("exhibit_puzzle")
    assert answer not in svg_text(export_again(app, dialogs, "export_picture", tmp_path / "a.svg"))
    text = svg_text(export_again(app, dialogs, "export_picture", tmp_path / "b.svg", solution=True, table=True))
    assert answer in text
    assert "a 0 0 1 5 2 1 yes yes" in text


def test_a_picture_is_light_unless_asked_and_has_the_chosen_size(app, dialogs, tmp_path):
    apply_theme("dark")
    light = export(app, dialogs, RAID, "export_picture", tmp_path / "light.png")
    dark = export_again(app, dialogs, "export_picture", tmp_path / "dark.png", theme="Dark", size="Large")
    backdrops = [load_theme(name).backdrop for name in ("light", "dark")]
    assert [[pixels_of(path, each) > 1000 for each in backdrops] for path in (light, dark)] == [[1, 0], [0, 1]]
    with Image.open(light) as medium, Image.open(dark) as large:
        assert large.width == 2 * medium.width
    assert theme().name == "dark"


def test_an_unfinished_puzzle_has_a_picture_only_without_a_solution(app, dialogs, tmp_path):
    def ask_for_the_solution(dialog):
        dialog.findChild(QWidget, "export_solution").setChecked(True)
        assert "no boss" in dialog.findChild(QWidget, "export_preview").text()
        assert not dialog.findChild(QWidget, "accept").isEnabled()
        choosing("copy", solution=False)(dialog)

    app.show(replace(RAID, boss=None))
    dialogs.will(ask_for_the_solution)
    app.do("export_picture")
    assert QGuiApplication.clipboard().image().width() >= 480
    QGuiApplication.clipboard().clear()


def test_a_table_without_the_solution_only_repeats_the_puzzle(app, dialogs, tmp_path):
    path = export(app, dialogs, RAID, "export_table", tmp_path / "a.csv", solution=False)
    assert path.read_text("utf-8-sig").split() == ["player,row,column,dps", "a,0,0,1"]


def test_a_replay_can_begin_with_the_puzzle_only(app, dialogs, tmp_path):
    with Image.open(export(app, dialogs, RAID, "export_gif", tmp_path / "a.gif", question_first=True)) as animation:
        assert animation.info["duration"] == 4000
    export_again(app, dialogs, "export_frames", tmp_path / "slide.png", question_first=True)
    assert len({frame.read_bytes() for frame in tmp_path.glob("slide*")}) == 9


def test_a_replay_without_its_solution_is_one_frame(app, dialogs, tmp_path):
    with Image.open(export(app, dialogs, RAID, "export_gif", tmp_path / "a.gif", solution=False)) as animation:
        assert animation.n_frames == 1
    app.do("exhibit_puzzle")
    export_again(app, dialogs, "export_frames", tmp_path / "slide.png")
    export_again(app, dialogs, "export_frames", tmp_path / "both.png", solution=True, question_first=True)
    assert [path.read_bytes() for path in tmp_path.glob("slide*")] == [(tmp_path / "both-001.png").read_bytes()]


def test_a_lone_raiders_solution_answers_the_question_that_was_asked(app, dialogs, tmp_path):
    assert "reached in 5 steps" in svg_text(export(app, dialogs, RAID, "export_picture", tmp_path / "a.svg"))


def test_copying_from_the_dialog_keeps_its_choices_for_the_next_copy(app, dialogs):
    app.show(RAID)
    app.do("copy_picture")
    medium = QGuiApplication.clipboard().image().width()
    dialogs.will(choosing("copy", size="Large"))
    app.do("export_picture")
    QGuiApplication.clipboard().clear()
    app.do("copy_picture")
    assert QGuiApplication.clipboard().image().width() == 2 * medium
    assert app.page.toast.text() == "Copied the picture, with its solution."
    QGuiApplication.clipboard().clear()


PACK = [replace(RAID, title="Corridor"), replace(DROP, title="Island")]


def text_of(path):
    if path.suffix == ".pdf":
        return " ".join(" ".join(page.extract_text() for page in PdfReader(path).pages).split())
    return path.read_text("utf-8")


@pytest.mark.parametrize(("action", "name"), [("export_web_page", "a.html"), ("export_worksheet", "a.pdf")])
def test_a_handout_has_every_puzzle_or_only_this_one(app, dialogs, tmp_path, action, name):
    app.show(*PACK)
    whole = text_of(export_again(app, dialogs, action, tmp_path / name))
    one = text_of(export_again(app, dialogs, action, tmp_path / name, every_puzzle="Only this one"))
    assert [[title in text for title in ("Corridor", "Island")] for text in (whole, one)] == [[1, 1], [1, 0]]


def test_a_web_page_is_refused_in_its_dialog_with_the_reason(app, dialogs):
    app.show(RAID, replace(RAID, boss=None))
    dialogs.will(lambda dialog: dialog.findChild(QWidget, "accept").isEnabled() or dialog.reject())
    app.do("export_web_page")
    assert "Puzzle 2 cannot be exported. This raid has no boss" in dialogs.texts[0]


def test_print_hands_the_chosen_worksheet_to_the_print_dialog(app, dialogs, monkeypatch):
    printed = []
    monkeypatch.setattr(handouts.worksheets, "print_worksheet", lambda parent, sheet, count: printed.append(sheet))
    app.show(*PACK)
    dialogs.will(choosing(per_page="1", solution=False, paper="Letter"))
    app.press("Ctrl+P")
    assert [(sheet.page_count, sheet.page_layout.pageSize().key()) for sheet in printed] == [(2, "Letter")]


@pytest.mark.parametrize("name", ["a.html", "a.pdf"])
def test_the_command_exports_every_puzzle_unless_one_is_chosen(tmp_path, name):
    save(PACK, tmp_path / "in.lootpath")

    def exported(number, solution):
        assert headless.export(tmp_path / "in.lootpath", tmp_path / name, number, ReadOptions(), solution) == 0
        return text_of(tmp_path / name)

    whole, second, bare = exported(None, True), exported(2, True), exported(None, False)
    assert [["Corridor" in text, "Island" in text] for text in (whole, second, bare)] == [[1, 1], [0, 1], [1, 1]]
    assert len(bare) < len(whole)
    assert name == "a.html" or ("reached in 5 steps" in whole, "reached in" in bare) == (True, False)


def test_the_command_exports_a_picture_without_its_solution(tmp_path):
    save([replace(RAID, players=())], tmp_path / "in.lootpath")
    command = [sys.executable, "-m", "lootpath.gui", "in.lootpath", "--export", "out.svg", "--no-solution"]
    subprocess.run(command, cwd=tmp_path, check=True)
    assert "The boss has 2 HP." in svg_text(tmp_path / "out.svg")
