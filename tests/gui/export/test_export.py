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
from PySide6.QtGui import QGuiApplication

from lootpath.core import load, save
from lootpath.core.model.map.puzzle import Boss, MapPuzzle, Player
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.gui.widgets.theme import theme

RAID = MapPuzzle.from_rows("raid", ["......"], boss=Boss((0, 5), 2), players=(Player("a", (0, 0)),))
DROP = replace(DropPuzzle.from_lists(5, {"=1+1": 2, "<b>&\x01": 3}, [("=1+1", "<b>&\x01", 1)]), title="</svg>\x02")


def export(app, dialogs, puzzle, action, path):
    app.show(puzzle)
    app.solve()
    dialogs.will_save_to(path)
    app.do(action)


def pixels_of(path, colour):
    with Image.open(path) as image:
        return {shade: count for count, shade in image.convert("RGB").getcolors(1 << 24)}.get(colour.getRgb()[:3], 0)


def test_the_png_has_the_overlay_unless_it_is_out_of_date(app, dialogs, tmp_path):
    export(app, dialogs, RAID, "export_picture", tmp_path / "solved.png")
    app.type_into("boss_hp", "3")
    dialogs.will_save_to(tmp_path / "stale.png")
    app.do("export_picture")
    solved, stale = (pixels_of(tmp_path / name, theme().player_colour("a")) for name in ("solved.png", "stale.png"))
    assert solved > stale + 1000 > 1000


def test_names_stay_text_in_svg_and_csv(app, dialogs, tmp_path):
    export(app, dialogs, DROP, "export_picture", tmp_path / "drop.svg")
    texts = "".join(ElementTree.parse(tmp_path / "drop.svg").getroot().itertext())
    assert all(text in texts for text in ("=1+1", "<b>&", "</svg>"))
    dialogs.will_save_to(tmp_path / "drop.csv")
    app.do("export_table")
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
    dialogs.will_save_to(tmp_path / "slide.png")
    app.do("export_frames")
    frames = sorted(tmp_path.glob("slide*"))
    assert [frame.name for frame in frames] == [f"slide-00{number}.png" for number in range(1, 9)]
    assert len({frame.read_bytes() for frame in frames}) == 8


def test_a_failed_export_says_why(app, dialogs, tmp_path):
    dialogs.will(None)
    export(app, dialogs, RAID, "export_picture", tmp_path / "gone" / "a.png")
    assert "gone" in dialogs.texts[0]


@pytest.mark.parametrize(("target", "status"), [("out.png", 0), ("out.svg", 0), ("out.doc", 2)])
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
    dialogs.will("replace")
    export(app, dialogs, RAID, "export_frames", tmp_path / "slide.png")
    assert dialogs.texts[0].count("11 frames") == 1
    assert [path.name for path in tmp_path.glob("slide*") if path.read_bytes() == b"old"] == ["slide-100.png"]


def test_the_colours_of_an_svg_keep_to_their_cells(app, dialogs, tmp_path):
    app.show(replace(RAID, tiles=MapPuzzle.from_rows("raid", ["." * 58 + "#."]).tiles))
    app.solve()
    app.do("exhibit_distances")
    app.settle()
    dialogs.will_save_to(tmp_path / "heat.svg")
    app.do("export_picture")
    elements = list(ElementTree.parse(tmp_path / "heat.svg").getroot().iter())
    assert all(each.get("font-family", "sans-serif").endswith("sans-serif") for each in elements)
    links = [value for each in elements for name, value in each.items() if name.endswith("href")]
    images = [Image.open(io.BytesIO(base64.b64decode(link.partition(",")[2]))) for link in links]
    coloured = [image.getchannel("A").getbbox() for image in images if image.size == (2400, 40) and "A" in image.mode]
    assert (0, 0, 58 * 40, 40) in coloured
