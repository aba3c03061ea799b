"""A lesson as a picture, as frames and as a GIF."""

from itertools import pairwise
from xml.etree import ElementTree

from PIL import Image, ImageChops, ImageSequence
from PySide6.QtWidgets import QWidget

from lootpath.gui.export.animation import lesson_times
from lootpath.gui.results.lesson import sheet
from lootpath.gui.results.view import Timeline
from support.dungeons import drawn
from support.networks import village

RAID = drawn("raid", "1!")


def export(app, dialogs, action, path, frame_for=None):
    def answer(dialog):
        if frame_for:
            dialog.findChild(QWidget, "export_by_round").setCurrentText(frame_for)
        dialog.findChild(QWidget, "accept").click()

    dialogs.will(answer)
    dialogs.will_save_to(path)
    app.do(action)
    return path


def test_a_picture_has_the_pseudocode_the_structures_and_the_sentence(app, dialogs, tmp_path):
    app.learn(village(), method=1)
    app.press(*["Right"] * 3, "A", "Right", "Right")
    assert app.page.quiz.question
    root = ElementTree.parse(export(app, dialogs, "export_picture", tmp_path / "step.svg")).getroot()
    text = " ".join(" ".join(root.itertext()).split())
    lines = [" ".join(line.text.split()) for line in app.recording.pseudocode]
    assert [each for each in (*lines, "Heap, smallest first", "Dock = 3", app.sentence) if each not in text] == []
    assert (app.step, app.page.quiz.question) == (4, None)


def test_a_picture_of_a_map_numbers_its_rows_and_columns(app, dialogs, tmp_path):
    app.learn(drawn("heist", "1......$"))
    texts = ElementTree.parse(export(app, dialogs, "export_picture", tmp_path / "step.svg")).getroot().itertext()
    assert {text.strip() for text in texts} >= set("01234567")


def test_a_gif_has_all_three_for_each_step_and_time_to_read_them(app, dialogs, tmp_path, monkeypatch):
    areas = {}

    def note_area(name):
        def paint(painter, rect, *rest):
            areas[name] = painter.transform().mapRect(rect).toRect().getCoords()
            return real(painter, rect, *rest)

        real = getattr(sheet, name)
        monkeypatch.setattr(sheet, name, paint)

    note_area("paint_pseudocode")
    note_area("paint_structures")
    app.learn(RAID)
    with Image.open(export(app, dialogs, "export_gif", tmp_path / "raid.gif")) as gif:
        frames = [(frame.convert("RGB"), frame.info["duration"]) for frame in ImageSequence.Iterator(gif)]
    assert [duration for _, duration in frames] == [3000] * (app.recording.last + 1)
    code, structures = areas.values()
    sentence = code[0], code[3] + 1, code[2], structures[1]
    for area in (code, sentence, structures):
        assert area[2] < gif.width and area[3] < gif.height
        for (before, _), (after, _) in pairwise(frames[:5]):
            assert ImageChops.difference(before, after).crop(area).getbbox()


def test_frames_can_go_by_rounds_and_leave_the_lesson_where_it_was(app, dialogs, tmp_path):
    app.learn(drawn("heist", "1$"))
    app.press("Right")
    export(app, dialogs, "export_frames", tmp_path / "slide.png", "Each round")
    assert len({path.read_bytes() for path in tmp_path.glob("slide-*.png")}) == 3
    assert (app.in_lesson, app.step) == (True, 1)


def test_of_a_long_lesson_an_unbroken_stretch_is_taken():
    timeline = Timeline(1000, str, round_ends=[10, 400, 1000])
    assert lesson_times(timeline, 300, by_round=False) == [*range(300, 500)]
    assert lesson_times(timeline, 990, by_round=False) == [*range(801, 1001)]
    assert lesson_times(timeline, 300, by_round=True) == [0, 10, 400, 1000]


def test_a_lesson_that_is_refused_is_not_exported(app, dialogs):
    app.learn(drawn("heist", "1→$"))
    dialogs.will(None)
    app.do("export_gif")
    assert "arrows or single-use doors" in dialogs.texts[0]
