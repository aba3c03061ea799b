"""GraphML, DIMACS and Moving AI."""

import re

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.translation import NOT_XML
from lootpath.core.formats import NeedsChoice, ReadOptions, read_bytes, read_text, write_text
from support.samples import DIMACS, GRAPHML, MOVINGAI
from support.strategies import drop_puzzles

YED = """<graphml xmlns:y="urn:y"><key id="d" for="node" yfiles.type="nodegraphics"/><graph edgedefault="undirected">
<node id="n0"><data key="d"><y:ShapeNode><y:Geometry x="10" y="-20"/><y:NodeLabel>Mill<y:Model/></y:NodeLabel>
</y:ShapeNode></data></node><node id="n1"/>
<edge source="n0" target="n1"><data key="e"><y:Edge><y:EdgeLabel>4</y:EdgeLabel></y:Edge></data></edge>
</graph></graphml>"""


def read(text, **options):
    return read_text(text, "in", ReadOptions(range=5, **options))


def said(loaded):
    return " ".join(notice.message for notice in loaded.notices)


def test_graphml_gives_labels_positions_items_and_defaults():
    loaded = read(GRAPHML)
    (puzzle,) = loaded.puzzles
    assert (puzzle.names, puzzle.items.tolist(), puzzle.lengths.tolist()) == (
        ("R&D", "b"),
        [4, 1],
        [2_500_000, 9_000_000],
    )
    assert (puzzle.xy[0].tolist(), puzzle.placed.tolist()) == ([10, -20], [True, False])
    assert "2 one-way roads" in said(loaded)
    with pytest.raises(NeedsChoice):
        read_text(GRAPHML)


def test_graphml_as_a_diagram_editor_draws_it():
    (puzzle,) = read(YED).puzzles
    assert (puzzle.names, puzzle.xy[0].tolist(), puzzle.lengths.tolist()) == (("Mill", "n1"), [10, -20], [4_000_000])


@given(st.lists(drop_puzzles(), min_size=1, max_size=2))
def test_graphml_holds_all_of_a_drop(puzzles):
    assume(not re.search(NOT_XML, "".join(puzzle.title + "".join(puzzle.names) for puzzle in puzzles)))
    assert read_text(write_text(puzzles, "graphml").text).puzzles == puzzles


def test_graphml_in_the_encoding_that_it_declares():
    text = '<?xml version="1.0" encoding="ISO-8859-2"?><graphml><graph><node id="Łódź"/></graph></graphml>'
    assert read_bytes(text.encode("iso-8859-2"), "in", ReadOptions(range=5)).puzzles[0].names == ("Łódź",)


def test_dimacs_pairs_each_arc_with_its_opposite():
    loaded = read(DIMACS)
    (puzzle,) = loaded.puzzles
    assert (puzzle.region_count, puzzle.ends.tolist()) == (4, [[0, 1], [1, 2]])
    assert "1 one-way road" in said(loaded)


def test_moving_ai_floors_and_walls():
    assert read_text(MOVINGAI).puzzles[0].rows == ["...#", "###."]


@pytest.mark.parametrize(
    ("text", "old", "new", "error"),
    [
        (GRAPHML, 'target="b"', 'target="z"', "in:9:1: there is no node 'z'"),
        (GRAPHML, 'id="b"', 'id="a"', "in:8:1: .*'a' again"),
        (GRAPHML, ">2.5<", ">-2<", "in:9:1: .*negative"),
        (GRAPHML, ">10<", ">NaN<", "in:7:1: .*coordinate"),
        (GRAPHML, "</graph></graphml>", "", "not well-formed"),
        (GRAPHML, "</graphml>", "</graphml>more", "not well-formed"),
        (GRAPHML, "<graphml>", '<!DOCTYPE g [<!ENTITY a "aa">]><graphml>', "in:2:.*entity 'a'"),
        (GRAPHML, "<graphml>", '<!DOCTYPE g [<!ENTITY a SYSTEM "a.txt">]><graphml>', "in:2:.*entity 'a'"),
        (GRAPHML, '<node id="b"/>', "<a>" * 200, "nested too deeply"),
        (DIMACS, "a 2 3 7", "a 2 5 7", "in:5:5: .*limit is 4"),
        (DIMACS, "a 2 3 7", "a 2 3 -7", "in:5:7: .*negative"),
        (DIMACS, "a 2 3 7\n", "", "ends here; expected arc 3 of 3"),
        (DIMACS, "a 2 3 7", "a 2 3 7\na 1 1 1", "in:6:1: .*one arc more"),
        (DIMACS, "sp 4", "sp 4000000", "in:2:6: .*200,000"),
        (MOVINGAI, "@TW.", "@T?.", "in:6:3: "),
        (MOVINGAI, "@TW.", "@TW", "in:6:4: "),
        (MOVINGAI, "@TW.", "@TW.\n....", "in:7:1: .*end of the text"),
        (MOVINGAI, "height 2", "height 99999", "in:2:8: .*4,096"),
    ],
)
def test_a_fault_is_refused_at_its_place(text, old, new, error):
    with pytest.raises(LootpathError, match=error):
        read(text.replace(old, new, 1))


def test_a_slip_in_the_first_graphml_length_is_refused():
    edges = "".join(f'<edge source="a" target="b"><data key="t">{text}</data></edge>' for text in ("30 km", "40"))
    text = f'<graphml><key id="t" attr.name="label"/><graph><node id="a"/><node id="b"/>{edges}</graph></graphml>'
    with pytest.raises(LootpathError, match="30 km"):
        read_text(text, "in", ReadOptions(range=5))


def test_another_dimacs_problem_is_refused():
    with pytest.raises(LootpathError, match=r"in:2:3: found 'edge'"):
        read_text("c x\np edge 3 2\ne 1 2\ne 2 3", "in", ReadOptions(range=5))
