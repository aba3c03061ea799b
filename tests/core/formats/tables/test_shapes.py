"""Matrices, lines of counts and workbooks: tables that are no plain list of roads."""

import io
import zipfile

import pytest

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.formats import AmbiguousFormat, NeedsChoice, NeedsLegend
from lootpath.core.formats import workbook as workbooks
from lootpath.core.formats.usual_range import usual_range
from lootpath.core.model.network.lengths import UNIT, format_length
from lootpath.core.model.network.puzzle import DropPuzzle
from support.levels import ROOM, ROOM_DRAWN, ROOM_LEGEND, drawing, read, said, workbook

ROADS = [("A", "B", "2.5"), ("B", "C", "4")]
NUMBERED = [("1", "2", "2.5"), ("2", "3", "4")]
NAMES = pytest.mark.parametrize("name", ["in", "in.csv"])


def roads(content, name="in", **options):
    (puzzle,) = read(content, name, range=5, **options).puzzles
    pairs = zip(puzzle.ends.tolist(), puzzle.lengths, strict=True)
    return sorted((*sorted(puzzle.names[end] for end in ends), format_length(length)) for ends, length in pairs)


@NAMES
@pytest.mark.parametrize(
    "text",
    [
        ",A,B,C\nA,0,2.5,\nB,2.5,0,4\nC,,4,0\n",
        "Distances\nkm;A;B;C\nA;9;2,5;0\nB;2,5;9;4\nC;0;4;9\n",
        "\tA\tB\tC\nA\nB\t2.5\nC\t-\t4\n",
        ",A,B,C\nC,inf,4,0\nA,0,2.5,inf\nB,2.5,0,4\n",
        '"A" "B" "C"\n"A" 0 2.5 NA\n"B" 2.5 0 4\n"C" NA 4 0\n',
        "   A   B  C\nA  0 2.5  0\nB  0   0  4\nC  0   0  0\n",
        ",V1,V2,V3\nA,0,2.5,0\nB,2.5,0,4\nC,0,4,0\n",
        "A,0\nB,2.5,0\nC,0,4,0\n",
        "A,B,C\n0,2.5,0\n2.5,0,4\n0,4,0\n",
        "A,0,2.5,0\nB,2.5,0,4\nC,0,4,0\n",
    ],
)
def test_every_spelling_of_a_matrix(text, name):
    assert roads(text, name) == ROADS


@pytest.mark.parametrize(
    "text",
    [
        "0 2.5 0\n2.5 0 4\n0 4 0",
        "3\n0 2.5 0\n2.5 0 4\n0 4 0",
        "[[0,2.5,0],[2.5,0,4],[0,4,0]]",
        ",1,2,3\n1,7,2.5,0\n2,2.5,7,4\n3,0,4,7",
    ],
)
def test_a_matrix_of_numbered_regions(text):
    assert roads(text) == NUMBERED


def test_a_diagonal_and_one_way_roads_are_noted():
    loaded = read(",A,B,C\nA,1,2,3\nB,2,0,0\nC,5,0,0", range=1)
    assert "1 number on the diagonal" in said(loaded) and "2 one-way roads" in said(loaded)
    assert sorted(loaded.puzzles[0].lengths // UNIT) == [2, 3, 5]


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (",A,B,C\nA,0,2,0\nB,2,0,-4\nC,0,4,0", "3:7: .*negative"),
        (",A,B,C\nA,0,2,0\nB,2,0,4\nD,0,4,0", "4:1: no column is headed 'D'"),
        (",A,B,C\nA,0,2,0\nB,2,0,4", "3:8: .*row 3 of 3"),
        (",A,B,C\nA,0,2,0\nB,2,0,4,9\nC,0,4,0", "3:9: the table goes on"),
        ("5 4\n1 2 9\n2 3 9\n3 4 9\n4 5 9\n1 5 9\n", "1:1: this line counts 4 roads, but 5 lines"),
    ],
)
def test_a_fault_is_placed(text, error):
    with pytest.raises(LootpathError, match=f"in:{error}"):
        roads(text)


@pytest.mark.parametrize(
    ("text", "options", "formats"),
    [
        ("5 4\n1 2\n2 3\n3 4\n4 5\n", {}, ["counted", "edges"]),
        ("6 5\n1 2\n2 3\n3 4\n4 5\n5 6\n", {"range": 1}, ["counted", "edges"]),  # its words add up as a drop
        ("5 4 2\n1 2 7\n2 3 7\n3 4 8\n4 5 9\n", {"range": 1}, ["counted", "edges"]),
        (",0,1,2\n0,1,1,1\n1,1,0,1\n2,1,1,1", {}, ["cells", "matrix"]),
        ("0,1,4\n1,0,4\n1,2,0", {"range": 1}, ["matrix", "edges"]),
        ("1 2 3 4\n5 6 7 8\n9 1 2 3\n4 5 6 7", {"range": 1}, ["matrix", "edges"]),
        ("0 1 1 0\n1 0 0 1\n1 0 0 1\n0 1 1 0", {}, ["cells", "matrix"]),
    ],
)
def test_a_table_with_two_readings_is_asked_about(text, options, formats):
    with pytest.raises(AmbiguousFormat) as asked:
        read(text, **options)
    assert asked.value.formats == formats
    if "counted" in formats:
        counted, listed = (roads(text, format=format) for format in formats)
        assert len(counted) == len(listed) - 1 == text.count("\n") - 1


@pytest.mark.parametrize("counts", ["4 2\n", "4\n2\n", "%%MatrixMarket matrix coordinate real symmetric\n4 4 2\n"])
def test_counts_that_cannot_be_a_road_are_read_as_counts(counts):
    loaded = read(f"{counts}1 2 2.5\n2 3 4\n", range=1)
    assert roads(f"{counts}1 2 2.5\n2 3 4\n") == NUMBERED
    assert (loaded.puzzles[0].names, "numbers of regions and of roads" in said(loaded)) == (tuple("1234"), True)


def test_a_start_and_a_goal_beside_the_counts_or_after_the_roads_are_no_road():
    listed = "4 2 30\n4 3 20\n2 3 20\n2 1 30\n1 3 30\n"
    assert len(roads(f"4 5 4 3\n{listed}")) == len(roads(f"4 5\n{listed}4 3\n")) == 5
    with pytest.raises(NeedsChoice):
        read(f"4 5 4 3\n{listed}")  # whose words add up as a drop


def test_counts_whose_words_add_up_as_a_drop_are_not_its_header():
    text = "5 3\n1 2 1\n2 1 1\n3 4 5\n"
    assert (read(text, range=1).format, read(text, format="drop").puzzles[0].road_count) == ("counted", 1)


def test_the_ends_can_be_chosen_and_an_id_is_not_taken_for_the_length():
    text = "from,to,west,east,SUID\nx,y,A,B,301\ny,z,B,C,302\n"
    with pytest.raises(NeedsChoice) as asked:
        roads(text)
    assert (asked.value.preview.ends, asked.value.preview.lengths) == (("from", "to"), ("SUID",))
    assert roads(text, ends=("West", "4"), length_column="none") == [("A", "B", "1"), ("B", "C", "1")]
    with pytest.raises(LootpathError, match="both ends are in one column"):
        roads(text, ends=("west", "3"))


def test_repeated_roads_with_a_range_are_no_level():
    assert len(roads("1,3,5,road\n3,1,2,road\n1,3,1,road\n1,3,5,road\n3,3,1,road\n")) == 5


def test_a_workbook_with_an_endless_row_is_refused_before_it_is_parsed(monkeypatch):
    stream = io.BytesIO(workbook(Room=ROOM))
    with zipfile.ZipFile(stream, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet2.xml", f"<sheetData><row>{'<c/>' * 300_000}</row></sheetData>")
    monkeypatch.setattr(workbooks.openpyxl, "load_workbook", lambda *_, **__: pytest.fail("parsed"))
    with pytest.raises(LootpathError, match="cells in a row"):
        read(stream.getvalue())


def test_a_sheet_is_read_as_any_table_is():
    listed = [["From", "To", "km"], ["A", "B", 2.5], ["B", "C", 4]]
    assert roads(workbook(Matrix=[[], [None, "A", "B", "C"], ["A", 0, 2.5], ["B", 2.5, 0, 4], ["C", None, 4]])) == ROADS
    book = workbook(Towns=[["Town", "People"], ["A", 9], ["B", 4]], Roads=listed, Blank=[])
    assert (roads(book), "sheet 'Towns' is not used" in said(read(book, range=1))) == (ROADS, True)
    twice = workbook(Old=listed[:2], New=listed)
    assert [puzzle.title for puzzle in read(twice, range=1).puzzles] == ["Old", "New"]
    assert roads(twice, layers=("New",)) == ROADS
    with pytest.raises(LootpathError, match=r"in\[Roads\]:4:3: .*'far'"):
        roads(workbook(Roads=[*listed, ["C", "D", "far"]]))


def test_a_sheet_may_be_a_level_anywhere_on_it():
    book = workbook(Room=[[], *([None, *(cell or None for cell in row)] for row in ROOM)])
    assert (drawing(book, tiles=ROOM_LEGEND), said(read(book, tiles=ROOM_LEGEND))) == (ROOM_DRAWN, "")
    with pytest.raises(NeedsLegend, match="'1' × 8"):
        read(book)


def test_a_workbook_is_held_to_the_limits_before_it_is_unpacked(monkeypatch):
    stream = io.BytesIO(workbook(Room=ROOM))
    with zipfile.ZipFile(stream, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/media/large", bytes(2**21))
    monkeypatch.setattr(workbooks, "MAX_SHEET_CELLS", 1000)
    with pytest.raises(LootpathError, match="number of cells is over the limit"):
        read(workbook(Far=[{2000: 1}]))
    with pytest.raises(LootpathError, match="in: this workbook is damaged"):
        read(stream.getvalue()[:-50])
    monkeypatch.setattr(workbooks, "MAX_FILE_BYTES", 2**20)
    monkeypatch.setattr(zipfile.ZipFile, "open", lambda *_: pytest.fail("unpacked"))
    with pytest.raises(LootpathError, match="unpacked, this workbook is over the limit of 1 MB"):
        read(stream.getvalue())


@pytest.mark.parametrize(("length", "suggested"), [(UNIT, 5 * UNIT), (1_234_567, 6_200_000), (0, UNIT)])
def test_the_suggested_range_reaches_a_fifth_of_the_regions(length, suggested):
    ring = [(str(n), str((n + 1) % 50), length) for n in range(50)]
    assert usual_range(DropPuzzle.from_lists(0, {str(n): 1 for n in range(50)}, ring), Job()) == suggested
