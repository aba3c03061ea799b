"""Which attribute is the length, shown on GraphML, and what else GraphML keeps outside its data."""

import pytest

from lootpath.core.base.errors import LootpathError
from lootpath.core.formats import NeedsChoice, ReadOptions, read_text
from support.graph_samples import read, roads, said


def graphml(**columns):
    edges = "".join(
        '<edge source="a" target="b">'
        + "".join(f'<data key="{name}">{cell}</data>' for name, cell in zip(columns, row, strict=True))
        + "</edge>"
        for row in zip(*columns.values(), strict=True)
    )
    return f'<graphml><graph><node id="a"/><node id="b"/>{edges}</graph></graphml>'


def lengths(text, **options):
    return [length for *_, length in roads(text, **options)]


@pytest.mark.parametrize("name", ["SUID", "id", "e_id", "edgeId", "osmid", "Edge Id", "networkx_key"])
def test_an_id_is_no_length(name):
    text = graphml(**{name: [301, 305]})
    assert lengths(text) == [1, 1]
    assert f"'{name}' is not used" in said(text)
    assert lengths(text, length_column=name) == [301, 305]


@pytest.mark.parametrize(
    "columns",
    [
        {"year": [1999, 2004]},
        {"time": [1999, 2004]},
        {"lanes": [2, 4]},
        {"label": [1, 2, 3, 4]},
        {"weight": [1, 2], "length": [3, 4]},
    ],
)
def test_what_is_unclear_is_asked_and_none_is_an_answer(columns):
    with pytest.raises(NeedsChoice, match="'none' makes every road 1") as raised:
        read(graphml(**columns))
    assert raised.value.preview.lengths == tuple(columns)
    assert set(lengths(graphml(**columns), length_column="none")) == {1}


@pytest.mark.parametrize(
    "columns",
    [
        {"SUID": [8, 9], "year": [1999, 2004], "Weight": [3, 4]},
        {"weight": [3, 4], "length": ["3.0", "4.0"]},
        {"weight": [3, 4], "label": [5, 6]},
        {"label": ["3 km", "4 km"]},
        {"travel_time": [3, 4]},
    ],
)
def test_what_is_clear_is_taken(columns):
    assert lengths(graphml(**columns)) == [3, 4]


def test_an_attribute_may_be_called_none():
    assert lengths(graphml(none=[3]), length_column="none") == [3]


def test_mixed_units_are_refused():
    with pytest.raises(LootpathError, match="a road's length"):
        read(graphml(length=["300 m", "4 km"]))


def test_an_elements_own_attributes_are_read():
    text = """<graphml><key id="w" for="edge" attr.name="weight"><default>9</default></key><graph id="g">
    <node id="0" mainText="Mill" positionX="5" positionY="70"/><node id="1"/>
    <edge id="10" source="0" target="1" weight="7" isDirect="true"/><edge source="1" target="0"/></graph></graphml>"""
    assert roads(text) == [("Mill", "1", 7), ("1", "Mill", 9)]
    assert read(text).puzzles[0].xy[0].tolist() == [5, 70]
    assert "1 one-way road" in said(text)


def test_names_come_back_from_igraph():
    text = """<graphml><key id="v_id" for="node" attr.name="id"/><graph>
    <node id="n0"><data key="v_id">Mill</data><data key="x">NaN</data><data key="y">NaN</data></node>
    <node id="n1"><data key="v_id">7</data></node></graph></graphml>"""
    assert read(text).puzzles[0].names == ("Mill", "7")
    assert read(text.replace('"n0"', '"Inn"')).puzzles[0].names == ("Inn", "n1")


@pytest.mark.parametrize(
    ("name", "values", "is_length"),
    [("strength", (2, 4, 3, 5), True), ("built", (1999, 2004, 1960, 2001), False), ("ref", (31, 32, 33, 34), False)],
)
def test_a_lone_number_in_graphml_is_the_length_unless_it_only_tells_edges_apart(name, values, is_length):
    edges = "".join(f'<edge source="a" target="a"><data key="{name}">{value}</data></edge>' for value in values)
    text = f'<graphml><graph><node id="a"/>{edges}</graph></graphml>'
    if is_length:
        assert read_text(text, options=ReadOptions(range=1)).puzzles[0].lengths.tolist() == [n * 10**6 for n in values]
    else:
        with pytest.raises(NeedsChoice):
            read_text(text, options=ReadOptions(range=1))
