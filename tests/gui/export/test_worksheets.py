import io
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from pypdf import PdfReader
from PySide6.QtCore import QLocale, QMarginsF
from PySide6.QtGui import QFontDatabase, QImage, QPageLayout, QPageSize
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from lootpath.core import load
from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Cancelled, Job
from lootpath.core.model.map.puzzle import Boss, MapPuzzle, Player
from lootpath.gui.export.worksheets import PER_PAGE, Worksheet, default_page_size, prepare, print_worksheet
from lootpath.gui.files.examples import example_paths
from lootpath.gui.shell.language import install_language
from lootpath.gui.widgets.theme import apply_theme, theme
from support.networks import lattice, tangle, village
from support.toy_view import toy_ui  # noqa: F401

A4, LETTER = QPageSize.PageSizeId.A4, QPageSize.PageSizeId.Letter
CORRIDOR = MapPuzzle.from_rows(
    "raid", ["......"], title="Corridor", boss=Boss((0, 5), 4), players=(Player("a", (0, 0)), Player("b", (0, 3)))
)


@pytest.fixture(autouse=True)
def no_print_service(monkeypatch, tmp_path):
    """Keeps Qt from looking for the machine's own printers."""
    monkeypatch.setenv("CUPS_SERVER", str(tmp_path / "no-cups"))
    monkeypatch.setenv("DBUS_SYSTEM_BUS_ADDRESS", "unix:path=/nonexistent")


def example_puzzles():
    names = ("great-hall", "archive", "keep", "harbour-island", "last-key")
    return [load(path)[0] for path in example_paths() if path.stem.partition("-")[2] in names]


@cache
def examples(answer_key=True):
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(prepare, example_puzzles(), Job(), answer_key).result()


def sheet_of(*puzzles, per_page=2, answer_key=True):
    return Worksheet("Sheet", prepare(puzzles, Job(), answer_key), per_page, A4)


def pages(pdf):
    return PdfReader(io.BytesIO(pdf)).pages


def squeezed(text):
    """A PDF holds positions, from which a reader guesses the spaces and line ends."""
    return "".join(text.split())


def texts(pdf):
    return [squeezed(page.extract_text()) for page in pages(pdf)]


def missing(wanted, text):
    return [each for each in wanted if squeezed(each) not in text]


def pixels(image):
    image = image.convertToFormat(QImage.Format.Format_RGBX8888)
    return np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4)[..., :3].copy()


def assert_margins_are_clear(sheet):
    for index in range(sheet.page_count):
        page = pixels(sheet.preview(index, 595))
        page[38:-30, 41:-41] = 255
        assert page.min() == 255, index


def test_the_questions_come_first_and_the_key_starts_a_page():
    sheet = Worksheet("Week 3", examples(), page_size=A4)
    found = texts(sheet.pdf())
    key = next(index for index, text in enumerate(found) if "Answerkey" in text)
    assert (len(found), key, sheet.notices) == (sheet.page_count, 3, [])
    assert found[key].startswith("Answerkey")
    assert missing(["Week 3", "Name", "Date", "single-use door", "boss", "wall"], found[0]) == []
    assert all(f"Page{number}of{len(found)}" in text for number, text in enumerate(found, 1))
    questions, answers = "".join(found[:key]), "".join(found[key:])
    for each in examples():
        assert missing([each.puzzle.title, each.question.text, *each.question.givens], questions) == []
        assert [questions.count(squeezed(rule)) for rule in each.question.rules] == [1] * len(each.question.rules)
        secrets = [each.answer.headline, *each.answer.explanations, *filter(None, [each.puzzle.notes])]
        assert (missing(secrets, answers), missing(secrets, questions)) == ([], secrets)


def test_the_question_pages_are_the_same_without_the_key():
    keyed, bare = (Worksheet("Week 3", examples(key), page_size=A4) for key in (True, False))
    assert bare.page_count == 3
    assert missing(["Answer key", "Review", "get loot"], "".join(texts(bare.pdf()))) == [
        "Answer key",
        "Review",
        "get loot",
    ]
    for index in range(3):
        above_footer = [pixels(sheet.preview(index, 595))[:790] for sheet in (keyed, bare)]
        assert np.array_equal(*above_footer)


def test_a_drawing_does_not_depend_on_the_answer():
    easy, hard = (sheet_of(replace(village(), range=reach)) for reach in (1_000_000, 9_000_000))
    differing = (pixels(easy.preview(0, 595)) != pixels(hard.preview(0, 595))).any(axis=(1, 2))
    assert 0 < np.ptp(np.flatnonzero(differing)) < 12  # the one line that gives the range


@pytest.mark.parametrize("per_page", PER_PAGE)
def test_small_puzzles_fill_the_pages(per_page):
    sheet = sheet_of(*[CORRIDOR] * 12, per_page=per_page, answer_key=False)
    assert [text.count("Thebosshas4HP") for text in texts(sheet.pdf())] == [per_page] * (12 // per_page)


def test_a_large_puzzle_takes_more_room():
    large = replace(CORRIDOR, title="Field", tiles=MapPuzzle.blank("raid", 50, 40).tiles)
    sheet = sheet_of(CORRIDOR, large, CORRIDOR, per_page=4, answer_key=False)
    assert ([text.count("Thebosshas4HP") for text in texts(sheet.pdf())], sheet.notices) == ([1, 1, 1], [])


def test_pages_are_grey_shapes_with_little_ink_whatever_the_windows_theme():
    apply_theme("dark")
    sheet = Worksheet("Week 3", examples(), 4, LETTER)
    for index in range(sheet.page_count):
        page = pixels(sheet.preview(index, 700))
        assert page.shape == (906, 700, 3)
        assert np.ptp(page, axis=2).max() == 0
        assert 0.85 < page.mean() / 255 < 1
    assert theme().name == "dark"
    for page in pages(sheet.pdf()):
        colours = [each for each, operator in page.get_contents().operations if operator in (b"scn", b"SCN")]
        assert {len(set(colour)) for colour in colours} == {1}
    assert [len(page.images) for page in pages(Worksheet("Week 3", examples(False)).pdf())] == [0, 0, 0]


def test_each_players_line_has_its_own_pattern():
    players = tuple(Player(letter, at) for letter, at in zip("abcd", [(0, 5), (5, 0), (10, 5), (5, 10)], strict=True))
    cross = MapPuzzle.from_rows("raid", ["." * 11] * 11, boss=Boss((5, 5), 9), players=players)
    operations = pages(sheet_of(cross).pdf())[-1].get_contents().operations
    assert len({tuple(each[0]) for each, operator in operations if operator == b"d"}) == 4


def test_korean(qapp, monkeypatch):
    if not QFontDatabase.families(QFontDatabase.WritingSystem.Korean):
        pytest.skip("no font with Hangul is installed")
    monkeypatch.delenv("LOOTPATH_LANGUAGE")
    install_language(qapp, "ko")
    try:
        sheet = Worksheet("셋째 주", prepare([replace(CORRIDOR, title="긴 복도"), village()], Job()), page_size=A4)
        found, notices = texts(sheet.pdf()), sheet.notices
    finally:
        install_language(qapp, "en")
    assert missing(["셋째 주", "긴 복도", "이름", "날짜", sheet.exercises[0].question.text], found[0]) == []
    assert missing(["정답과 해설", *sheet.exercises[0].answer.explanations], found[-1]) == []
    assert notices == []
    assert_margins_are_clear(sheet)


@pytest.mark.parametrize(
    ("title", "shown"),
    [
        ("<b>R&amp;D</b> <img src='x'> {number} %s", None),
        ("W" * 300, None),
        ("many words " * 150, None),
        ("two\nlines\tand\u202e a turn", "two lines and a turn"),
        ("\u202e", "Can"),
    ],
    ids=["markup", "word", "words", "controls", "invisible"],
)
def test_a_title_stays_text_and_stays_on_the_page(title, shown):
    puzzle = replace(CORRIDOR, title=title, notes=title, players=CORRIDOR.players[:1])
    sheet = Worksheet(title, prepare([puzzle], Job()), page_size=A4)
    assert missing([shown or title], "".join(texts(sheet.pdf()))) == []
    assert_margins_are_clear(sheet)


def test_long_notes_run_on_over_pages():
    lines = [f"line {number}." for number in range(150)]
    sheet = sheet_of(replace(CORRIDOR, notes="\n".join(lines)))
    assert sheet.page_count == 4
    assert missing(lines, "".join(texts(sheet.pdf())[1:])) == []
    assert_margins_are_clear(sheet)


def test_a_letter_without_a_font_is_noticed():
    (notice,) = sheet_of(replace(CORRIDOR, title="\U00012000")).notices
    assert notice.message == "No installed font has these characters: \U00012000"


@pytest.mark.parametrize("answer_key", [True, False])
def test_an_unfinished_puzzle_does_not_spoil_the_rest(answer_key):
    puzzles = [replace(CORRIDOR, title="Draft", boss=None), CORRIDOR, replace(lattice(1)[0], names=(), xy=[], items=[])]
    sheet = Worksheet("", prepare(puzzles, Job(), answer_key, first_number=7), page_size=A4)
    assert [notice.message[:32] for notice in sheet.notices] == [f"Puzzle {n}: It has no answer yet. " for n in (7, 9)]
    text = "".join(texts(sheet.pdf()))
    assert missing(["Worksheet", "7 Draft", "8 Corridor"], text) == []
    key = ["This puzzle has no answer yet", "has no boss", "players get loot"]
    assert missing(key, text) == ([] if answer_key else key)


def test_a_dense_network_lists_the_lengths_that_its_drawing_lacks():
    sheet = sheet_of(tangle(20, 70, 1), answer_key=False)
    assert "Roadsthatarenotclear" in "".join(texts(sheet.pdf()))
    assert sheet.notices == []
    assert_margins_are_clear(sheet)


@pytest.mark.parametrize("unit", [0.001, 10_000])
def test_positions_in_any_unit_are_drawn_legibly(unit):
    (text,) = texts(sheet_of(replace(village(), xy=village().xy * unit), answer_key=False).pdf())
    assert missing([*village().names, "not clear"], text) == ["not clear"]


@pytest.mark.parametrize(("rows", "page_count"), [(60, 1), (88, 2)])
def test_the_first_puzzle_shrinks_to_fit_under_the_heading_while_it_stays_legible(rows, page_count):
    sheet = sheet_of(replace(CORRIDOR, tiles=MapPuzzle.blank("raid", rows, 20).tiles), answer_key=False)
    assert (sheet.page_count, sheet.notices) == (page_count, [])


def test_huge_puzzles_take_a_page_each_and_are_noticed():
    network, places = lattice(90)
    field = replace(CORRIDOR, tiles=MapPuzzle.blank("raid", 150, 300).tiles)
    sheet = sheet_of(field, replace(network, xy=places * 100, range=0))
    expected = [f"Puzzle {number}: It is too large to be legible on paper." for number in (1, 2)]
    assert [notice.message for notice in sheet.notices] == expected
    assert sheet.page_count == 4
    assert len(sheet.pdf()) < 2_000_000
    assert_margins_are_clear(sheet)


def test_a_kind_without_a_question_is_printed_too(toy_ui):  # noqa: F811
    puzzle = MapPuzzle.from_rows(toy_ui.name, ["...$"], title="Ball", players=(Player("a", (0, 0)),))
    sheet = sheet_of(puzzle)
    assert ["Ball" in text for text in texts(sheet.pdf())] == [True, True]


def test_preparing_and_painting_can_be_cancelled():
    job, calls = Job(), []
    job.cancel()
    with pytest.raises(Cancelled):
        prepare([CORRIDOR], job)

    def on_page(done, total):
        calls.append((done, total, theme().name))
        if done == 1:
            raise Cancelled

    with pytest.raises(Cancelled):
        Worksheet("Week 3", examples(False)).pdf(on_page)
    assert calls == [(0, 3, "light"), (1, 3, "light")]


@pytest.mark.parametrize(("locale", "size"), [("en_US", LETTER), ("fr_CA", LETTER), ("ko_KR", A4), ("C", A4)])
def test_the_paper_follows_the_locale(locale, size):
    assert default_page_size(QLocale(locale)) == size
    box = pages(Worksheet("Empty", [], page_size=size).pdf())[0].mediabox
    assert (box.width, box.height) == ((595, 842) if size == A4 else (612, 792))


def to_file(printer, path):
    printer.setOutputFormat(QPrinter.OutputFormat.PdfFormat)
    printer.setOutputFileName(str(path))
    return printer


@pytest.mark.parametrize("full_page", [False, True])
def test_a_printers_paper_margins_and_range_are_respected(full_page, tmp_path):
    printer = to_file(QPrinter(QPrinter.PrinterMode.HighResolution), tmp_path / "out.pdf")
    size, turned = QPageSize(QPageSize.PageSizeId.A5), QPageLayout.Orientation.Landscape
    printer.setPageLayout(QPageLayout(size, turned, QMarginsF(100, 20, 20, 20)))
    printer.setFullPage(full_page)
    printer.setFromTo(2, 3)
    Worksheet("Week 3", examples(), page_size=A4).print_on(printer)
    second, third = pages((tmp_path / "out.pdf").read_bytes())
    assert (second.mediabox.width, second.mediabox.height) == (595, 420)
    assert "Page3of" in squeezed(third.extract_text())
    lefts = []
    second.extract_text(visitor_text=lambda text, matrix, *_: lefts.append(matrix[4]) if "Week" in text else None)
    assert lefts == [pytest.approx(100, abs=1)]


def test_a_range_past_the_end_is_refused(tmp_path):
    printer = to_file(QPrinter(), tmp_path / "out.pdf")
    printer.setFromTo(5, 6)
    with pytest.raises(LootpathError, match="which is page 2"):
        sheet_of(CORRIDOR).print_on(printer)
    assert not (tmp_path / "out.pdf").exists()


@pytest.mark.qt_log_ignore("QPainter::begin", extend=True)
def test_a_printer_that_fails_is_reported(tmp_path):
    with pytest.raises(LootpathError, match="printer did not take"):
        sheet_of(CORRIDOR).print_on(to_file(QPrinter(), tmp_path / "no folder" / "out.pdf"))


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the dialog is the system's, which a test cannot press")
@pytest.mark.parametrize("accepted", [True, False])
def test_the_print_dialog_decides(accepted, qtbot, dialogs, tmp_path):
    def choose(dialog):
        dialog.findChild(QLineEdit, "filename").setText(str(tmp_path / "out.pdf"))
        dialog.findChild(QCheckBox, "reverse").setChecked(True)
        dialog.accept() if accepted else dialog.reject()

    dialogs.will(choose)
    qtbot.addWidget(parent := QWidget())
    assert print_worksheet(parent, sheet_of(CORRIDOR)) == accepted
    printed = [text[-8:] for path in tmp_path.glob("*.pdf") for text in texts(path.read_bytes())]
    assert printed == (["Page2of2", "Page1of2"] if accepted else [])


def test_windows_without_a_printer_says_so(qtbot, monkeypatch):
    monkeypatch.setattr("platform.system", lambda: "Windows")
    monkeypatch.setattr(QPrinter, "outputFormat", lambda _: QPrinter.OutputFormat.PdfFormat)
    qtbot.addWidget(parent := QWidget())
    with pytest.raises(LootpathError, match="no printer is installed"):
        print_worksheet(parent, Worksheet("Empty", []))
