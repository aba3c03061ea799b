import pytest
from hypothesis import assume, given

from lootpath.core import load
from lootpath.core.base.errors import LootpathError
from lootpath.core.formats import AmbiguousFormat, NeedsChoice, ReadOptions, read_text, write_text
from lootpath.core.model.network.lengths import format_length
from lootpath.core.model.network.puzzle import DropPuzzle
from support.strategies import drop_puzzles

ROADS = [("Old Mill", "항구", "2.5"), ("항구", "Inn", "1200")]


def roads(puzzle):
    pairs = zip(puzzle.ends.tolist(), puzzle.lengths, strict=True)
    return [(puzzle.names[a], puzzle.names[b], format_length(length)) for (a, b), length in pairs]


def read(text, name="in", **options):
    return read_text(text, name, ReadOptions(range=5, **options))


@pytest.mark.parametrize(
    "text",
    [
        "Old Mill,항구,2.5\n항구,Inn,1200",
        "Source, Target, Weight\nOld Mill, 항구, 2.5\n\n항구, Inn, 1.2e3\n,,\n",
        "Length (km)\tTo\tFrom\n2.5\t항구\tOld Mill\n1,200\tInn\t항구\n",
        "My roads;;\nas of May;;\nvon;nach;Länge\nOld Mill;항구;2,5\n항구;Inn;1.200\n",
        "sep=;\nOld Mill;항구;2,50\n항구;Inn;1 200\n",
        'id,node1,node2,colour,cost\n1,Old Mill,항구,red,"2,5"\n2,항구,Inn,blue,1200\n',
        '# a comment\n"Old Mill"   항구  2.5\n  항구\tInn 1200\n',
        '# u v w\n"Old Mill" 항구 2.5\n항구 Inn 1200\n',
        "2.5,Old Mill,항구\n1200,항구,Inn\n",
        ",출발,도착,거리\n0,Old\u00a0Mill,항구\u200b,2.5\n1,항구,Inn,1200\n",
        "# weight,source,target\n2.5,Old Mill,항구\n1200,항구,Inn\n",
        "from,to,length\nOld Mill,항구,2.5\n# 항구,Inn,1\n항구,Inn,1200\n",
        "from,to,lanes,distance_km\nOld Mill,항구,2,2.5\n항구,Inn,4,1200\n",
        "번호,지역1,지역2,거리\n1,Old Mill,항구,2.5\n2,항구,Inn,1200\n",
        "Line,Leaves,Reaches,Distance\nM1,Old Mill,항구,2.5\nM2,항구,Inn,1200\n",
        "here,there,how far\nOld Mill,항구,2.5\n항구,Inn,1200\n",
    ],
)
def test_every_spelling_gives_the_same_roads(text):
    assert roads(read(text).puzzles[0]) == ROADS


@pytest.mark.parametrize(
    "text",
    [
        "# Columns: source target\n1 2 5\n2 3 6\n",
        "# edges from to\n1 2 5\n2 3 6\n",
        "# weight source target\n5 1 2\n6 2 3\n",
        "row,col,data\n1,2,5\n2,3,6\n",
        "link,left,right,length\n1,1,2,5\n2,2,3,6\n",
        "street,left,right,length\nMain,1,2,5\nHigh,2,3,6\n",
        "n1,n2,length,lanes\n1,2,5,2\n2,3,6,2\n",
        "source,target,distance,speed (km/h),cost_per_km\n1,2,5,50,1\n2,3,6,30,1\n",
    ],
)
def test_numbered_regions_are_told_from_other_numbers(text):
    assert roads(read(text).puzzles[0]) == [("1", "2", "5"), ("2", "3", "6")]


@pytest.mark.parametrize(
    "text",
    [
        "u,v,w\nv,w,5\nw,x,6\n",
        "Leaves,Reaches,km,lit,paved\nv,w,5,no,yes\nw,x,6,yes,no\n",
        "Place,Neighbour,km,unit\nv,w,5,km\nw,x,6,km\n",
        "Distances from w in 2024\nv w 5\nw x 6\n",
    ],
)
def test_a_heading_or_another_column_may_repeat_a_word(text):
    assert roads(read(text).puzzles[0]) == [("v", "w", "5"), ("w", "x", "6")]


def test_bare_numbers_are_an_edge_list_unless_their_counts_add_up():
    assert read("1 2 3\n2 3 4\n3 1 5\n").format == "edges"
    assert read("3 5 1\n1 2 3\n1 2 3\n").format == "drop"
    with pytest.raises(LootpathError, match="in:3:3"):
        read("3 5 1\n1 2 3\n1 9 3\n")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("from,to\nA,B\n", "length 1"),
        ("from,to,length\nA,B,0.12345678\n", "1 length was rounded"),
        ("from,to,length\nA,B,1\n", "2 regions have no items"),
        ("source,target,type,weight\nA,B,Directed,1\n", "two-way"),
        ("Title\nfrom,to,length\nA,B,1\n", "skipped 'Title'"),
        ("from,to,length,colour\nA,B,1,red\n", "'colour' is not used"),
        ("from;to;length\nA;B;1,234\n", "decimal commas"),
        ("from;to;length\nA;B;950\nB;C;1.200\n", "'1.200' was read as 1.2,"),
        ("Home,Away\nA,B\nB,C\n", "not as a header"),
        ("from,to,length\nA,B,1\n#B,C,1\n", "'#B' was read as a name"),
        ("street,left,right,length\nMain,1,2,5\n", "columns 'street' and 'left' were read as"),
    ],
)
def test_whatever_is_assumed_is_a_notice(text, words):
    assert any(words in notice.message for notice in read(text, "in.csv").notices)


@pytest.mark.parametrize(
    ("row", "place", "words"),
    [
        ("B,C,-1", "3:5", "negative"),
        ("B,C,inf", "3:5", "expected a number"),
        ("B,C,NaN", "3:5", "expected a number"),
        ("B,C,5 km", "3:5", "expected a number"),
        ("B,C", "3:4", "no length"),
        ("B,,1", "3:3", "nowhere"),
        ("B,C,1,5", "3:7", "4 cells"),
        ('B,C,"1,234"', "3:5", "thousands"),
        ('"B,C,1', "3:1", "quote"),
    ],
)
def test_a_bad_row_is_refused_at_its_cell_even_before_the_range_is_known(row, place, words):
    with pytest.raises(LootpathError, match=f"in.csv:{place}: .*{words}"):
        read_text(f"from,to,length\nA,B,1\n{row}\n", "in.csv")


def test_the_range_and_a_doubtful_length_column_are_asked_for():
    text = "from,to,km,minutes\nA,B,3,7\n"
    with pytest.raises(NeedsChoice, match="--length-column") as asked:
        read(text)
    assert (asked.value.preview.lengths, asked.value.preview.rows) == (("km", "minutes"), (("A", "B", "3", "7"),))
    assert [roads(read(text, length_column=name).puzzles[0])[0][2] for name in ("KM", "4")] == ["3", "7"]
    with pytest.raises(NeedsChoice, match="--range"):
        read_text(text, "in", ReadOptions(length_column="km"))
    with pytest.raises(LootpathError, match="no column 'miles'"):
        read(text, length_column="miles")


def test_a_second_table_gives_the_items(tmp_path):
    (tmp_path / "roads.csv").write_text("A,B,1\nB,C,1\n")
    (tmp_path / "items.csv").write_text("items;region\n7;B\n1.000;Island\n0;C\n")
    with pytest.warns(UserWarning) as notices:
        (puzzle,) = load(tmp_path / "roads.csv", range=0.5, items=tmp_path / "items.csv")
    assert dict(zip(puzzle.names, puzzle.items.tolist(), strict=True)) == {"A": 1, "B": 7, "C": 0, "Island": 1000}
    assert len(notices) == 3
    (tmp_path / "items.csv").write_text("A,2\nA,3\n")
    with pytest.raises(LootpathError, match=r"items.csv:2:1: .*'A' again"):
        load(tmp_path / "roads.csv", range=1, items=tmp_path / "items.csv")


def test_a_name_like_a_formula_is_written_as_text_and_read_back():
    puzzle = DropPuzzle.from_lists(5, {"=A1": 1, "'=A1": 1}, [("=A1", "'=A1", 10**6)])
    text = write_text([puzzle], "edges").text
    assert text == "source,target,length\n'=A1,''=A1,1\n"
    assert read(text).puzzles == [puzzle]


@pytest.mark.parametrize("format", ["edges", "tsv"])
@given(puzzle=drop_puzzles())
def test_what_is_written_reads_back(format, puzzle):
    try:
        text = write_text([puzzle], format).text
    except LootpathError:
        assume(False)
    assert roads(read(text).puzzles[0]) == roads(puzzle)


def test_a_fraction_is_never_taken_for_thousands():
    with pytest.raises(LootpathError, match=r"in.csv:2:5: .*'0.125'"):
        read("A;B;1,5\nB;C;0.125\n", "in.csv")


def test_a_known_header_settles_the_delimiter():
    text = "source,target,length,lines\n" + "".join(f"n{n},hub,2,1;10;20\n" for n in range(40))
    assert roads(read(text).puzzles[0])[0] == ("n0", "hub", "2")


def test_the_items_are_matched_by_whichever_column_has_the_names(tmp_path):
    (tmp_path / "items.csv").write_text("id,name,items\n1,A,5\n2,B,7\n")
    assert read("A,B,1\n", items=str(tmp_path / "items.csv")).puzzles[0].items.tolist() == [5, 7]


def test_too_many_roads_are_refused():
    with pytest.raises(LootpathError, match="1,000,000"):
        read("a,b,1\n" * 1_001_000, "in.csv")


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("Le Mans Paris 2\nParis Lyon 3\nLyon Nice 4\nNice Pau 1\n", "1:15: .*4 cells"),
        ("A,B,3km\nB,C,4\nC,D,1\n", "1:5: .*'3km'"),
        ("from,to,distance_km,time\nA,B,30,1\n", ".*'distance_km', 'time'"),
        ("A B {'weight': 3}\nB C {'weight': -1}\n", "2:1: .*negative"),
        ("A B {'weight': 3}\nB C {'weight'\n", "2:1: .*plain attributes"),
        ("3 1 7\n1 2 3\n2 3 4\n", "3:6: .*'from to length'"),
    ],
)
def test_a_table_that_would_be_misread_is_refused(text, error):
    with pytest.raises(LootpathError, match=f"in:{error}"):
        read(text)


def test_roads_that_happen_to_add_up_as_judge_text_are_asked_about():
    text = "6 3 1\n1 6 3\n1 3 2\n4 5 1\n"
    with pytest.raises(AmbiguousFormat, match="drop, counted, edges"):
        read(text)
    assert "'from to length'" in read_text(text.replace("6 3 1", "6 9 1")).notices[0].message
    assert len(roads(read(f"from to length\n{text}").puzzles[0])) == 4
    assert read_text("3 5 1\n1 2 3\n1 2 3\n").notices == []


def test_rows_that_end_in_a_dictionary():
    text = "# roads\nMill 항구 {'weight': np.float64(2.5), 'name': 'A, B'}\n항구 7 {'lanes': 2, 'weight': 1e3}\n"
    loaded = read(text)
    assert roads(loaded.puzzles[0]) == [("Mill", "항구", "2.5"), ("항구", "7", "1000")]
    assert "'name', 'lanes' are not used" in loaded.notices[0].message
    assert roads(read("0 1 {}\n1 2 {}\n").puzzles[0]) == [("0", "1", "1"), ("1", "2", "1")]


@pytest.mark.parametrize("name", ["#", "# of docks", "#B", "// x", "```", "~~~x"])
def test_a_name_like_a_comment_or_a_fence_is_read_back(name):
    puzzle = DropPuzzle.from_lists(5, {name: 1, "B": 1}, [(name, "B", 10**6)])
    loaded = read(write_text([puzzle], "edges").text)
    assert (loaded.puzzles, len(loaded.notices)) == ([puzzle], 1)


def test_a_fence_does_not_start_in_the_middle_of_a_table():
    assert len(roads(read("source,target,length\nA,B,1\n~~~x,C,1\n").puzzles[0])) == 2


@pytest.mark.parametrize(
    "table",
    [
        "Loot,Zone\n7,1\n1,2\n",
        "Zone,Loot\n1,7\n2,1\n",
        ",site,items\n1,2,1\n2,1,7\n",
        "1,7\n2,1\n",
        "rank,id,items\n1,2,1\n2,1,7\n",
        "1,7\n2,1\nTotal,8\n",
    ],
)
def test_numbered_regions_are_told_from_their_items(tmp_path, table):
    (tmp_path / "items.csv").write_text(table)
    assert read("from,to\n1,2\n", items=str(tmp_path / "items.csv")).puzzles[0].items.tolist() == [7, 1]


@pytest.mark.parametrize(
    "header",
    [
        "LINK_ID,F_NODE,T_NODE,LENGTH\n",
        "OBJECTID,FNODE_,TNODE_,LENGTH\n",
        "link_id,from_junction_no,to_junction_no,km\n",
        "segment_id,west,east,length\n",
        "",
    ],
)
def test_a_column_that_numbers_the_roads_is_no_end(header):
    loaded = read(header + "1,10,20,3\n2,20,30,4\n3,30,40,1", "in.csv", length_column="4")
    assert roads(loaded.puzzles[0]) == [("10", "20", "3"), ("20", "30", "4"), ("30", "40", "1")]


def test_the_starts_of_a_chain_are_not_taken_for_numbers_of_roads():
    loaded = read("1,2,3,9\n2,3,4,9\n3,4,2,9", "in.csv", length_column="3")
    assert roads(loaded.puzzles[0]) == [("1", "2", "3"), ("2", "3", "4"), ("3", "4", "2")]
    assert any("roads' ends" in notice.message for notice in loaded.notices)


@pytest.mark.parametrize("text", ["s,t\nt,u\nu,v\nv,w", "start,a\na,end\nstart,end\nend,b", "u,v\nv,w\nw,x\nx,y"])
def test_a_road_that_looks_like_a_header_is_kept(text):
    assert roads(read(text, "in.csv").puzzles[0]) == [(*line.split(","), "1") for line in text.splitlines()]


@pytest.mark.parametrize(
    "text",
    [
        "0,1,2\nA,B,3\nB,C,4",
        ",0,1,2\n0,A,B,3\n1,B,C,4",
        "A,B,{'weight': 3}\nB,C,{'weight': 4, 'lit': True}",
        "A\tB\t{'weight': 3}\nB\tC\t{'weight': 4}",
        "| From | To | Length |\n|---|:--|--:|\n| A | B | 3 |\n| B | C | 4 |",
        "From | To | Length\n--- | --- | ---\nA | B | 3\nB | C | 4",
    ],
)
@pytest.mark.parametrize("name", ["in", "in.csv"])
def test_tables_as_pandas_networkx_and_markdown_write_them(text, name):
    assert roads(read(text, name).puzzles[0]) == [("A", "B", "3"), ("B", "C", "4")]


def test_networkx_names_may_be_tuples():
    assert roads(read("(0, 0) (0, 1) {}\n").puzzles[0]) == [("(0, 0)", "(0, 1)", "1")]


@pytest.mark.parametrize("missing", ["#N/A", "NA", "null", "#VALUE!", "?", "about 3.5", "~3"])
def test_a_missing_length_in_the_first_row_is_refused(missing):
    with pytest.raises(LootpathError, match=r"in.csv:1:11: a road's length"):
        read(f"Mill,Dock,{missing}\nDock,Farm,4\nFarm,Pier,2", "in.csv")


def test_bare_numbers_say_why_they_are_not_judge_text():
    text = "4 5 3\n5 7 8\n1 2 3\n2 3 4\n3 4 1"
    with pytest.raises(NeedsChoice, match=r"as judge text it has a fault on line \d"):
        read_text(text)
    assert "as judge text" in read(text).notices[0].message
    assert all("judge" not in notice.message for notice in read(text, format="edges").notices)


@pytest.mark.parametrize(
    "text",
    [
        "Origin Code,Origin,Destination,Destination Code,km\nAAA,A,B,BBB,3\nBBB,B,C,CCC,4",
        "Source Code,from,to,km\nOSM,A,B,3\nOSM,B,C,4",
        "From,To No,To,km\nA,2,B,3\nB,3,C,4",
        "segment,next,surface,km\nA,B,tar,3\nB,C,mud,4",
        "A,B,{},3\nB,C,{},4",
    ],
)
def test_other_columns_do_not_draw_the_ends_away(text):
    assert roads(read(text, "in.csv").puzzles[0]) == [("A", "B", "3"), ("B", "C", "4")]


def test_a_region_may_be_called_as_a_heading_is():
    loaded = read("Source,Target,Type\nMill,Target,Undirected\nTarget,Dock,Undirected", "in.csv")
    assert roads(loaded.puzzles[0]) == [("Mill", "Target", "1"), ("Target", "Dock", "1")]
    assert read("Town,Next,?\nA,B,3\nB,C,4", "in.csv").puzzles[0].names == ("A", "B", "C")
    assert any("not as a header" in notice.message for notice in read("u,v\nv,w", "in.csv").notices)


def test_roads_may_begin_far_below_the_header():
    text = "from,to,length\n" + "# a note\n" * 300 + "A,B,3"
    assert roads(read(text, "in.csv").puzzles[0]) == [("A", "B", "3")]
