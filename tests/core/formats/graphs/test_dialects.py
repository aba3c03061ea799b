"""The forms of GML, GEXF, Pajek and node-link JSON that a library would misread or refuse."""

import json

import networkx
import pytest

from lootpath.core.base.errors import LootpathError
from support.graph_samples import GEXF, GRAPH_SAMPLES, read, roads, said


@pytest.mark.parametrize(
    "write",
    [
        networkx.generate_gml,
        networkx.generate_gexf,
        networkx.generate_pajek,
        networkx.generate_graphml,
        lambda graph: [json.dumps(networkx.node_link_data(graph))],
    ],
)
def test_what_networkx_writes(write):
    expected = [("Mühle", "O'Neil", 0.00001), ("Mühle", "O'Neil", 3), ("O'Neil", "Old Ford", 2.5)]
    graph = networkx.MultiGraph()
    graph.add_weighted_edges_from(expected)
    text = "\n".join(write(graph))
    assert roads(text) == expected
    assert not read(text).puzzles[0].placed.any()


def test_gml_keeps_repeated_edges_their_order_and_exponents():
    edges = "edge [ source 2 target 1 key 0 value 1e-05 ] edge [ source 1 target 2 key 0 value 2E3 ] " * 2
    text = f'graph [ node [ id 1 _x "" ] node [ id "2" label "two\n\nlines" ] {edges} ]'
    assert roads(text) == [("two lines", "1", 0.00001), ("1", "two lines", 2000)] * 2
    assert "one-way" not in said(text)
    assert "4 one-way" in said(text.replace("graph [", "graph [ directed 1"))


def test_gml_as_a_diagram_editor_draws_it():
    text = """Version "2" graph [ node [ id 0 label "" LabelGraphics [ ] LabelGraphics [ text "Mill" ] ]
    edge [ source 0 target 0 graphics [ width 2 ] LabelGraphics [ text "4" ] ] ]"""
    assert roads(text) == [("Mill", "Mill", 4)]


@pytest.mark.parametrize(
    "namespace",
    ["www.gephi.org/gexf", "www.gephi.org/gexf/1.1draft", "www.gexf.net/1.2draft", "gexf.net/1.2", "www.gexf.net/1.3"],
)
def test_gexf_in_any_namespace(namespace):
    assert read(GEXF.replace("gexf.net/1.3", namespace)).puzzles == read(GEXF).puzzles


def test_gexf_in_its_first_version_and_with_an_undeclared_attribute():
    text = """<gexf><graph><attributes class="node"><attribute id="0" title="items" default="6"/></attributes>
    <nodes><node id="a"/></nodes><edges><edge source="a" target="a">
    <attvalues><attvalue id="weight" value="3"/></attvalues></edge></edges></graph></gexf>"""
    assert (read(text).puzzles[0].items.tolist(), roads(text)) == ([6], [("a", "a", 3)])


def test_gexf_with_mixed_directions_and_repeated_edge_ids():
    text = GEXF.replace('id="1" source="3" target="2"', 'id="0" source="1" target="3" type="directed"')
    assert roads(text) == [("Mill", "Dock", 2.5), ("Mill", "Dock", 7)]
    assert "1 one-way" in said(text)


def test_a_gexf_length_that_changes_over_time_is_refused():
    text = GRAPH_SAMPLES["gexf"][1]
    assert roads(text) == [("a", "b", 3)]
    with pytest.raises(LootpathError, match="3 → 4"):
        read(text.replace("</attvalues>", '<attvalue for="k" value="4" start="2"/></attvalues>'))


def test_pajek_with_unlisted_vertices_and_every_sort_of_section():
    text = GRAPH_SAMPLES["pajek"][1].replace("*Matrix", "% 1 2\n\n*Matrix")
    assert roads(text) == [("1", "2", 1), ("1", "3", 1), ("2", "3", 4), ("1", "2", 1), ("2", "3", 2.5)]
    assert "4 one-way" in said(text)


def test_a_pajek_project_with_two_modes_and_positions_in_the_unit_square():
    text = GRAPH_SAMPLES["pajek"][2]
    assert roads(text) == [("a", "b", 1), ("a", "3", 2)]
    assert read(text).puzzles[0].xy[:2].tolist() == [[60, 120], [540, 240]]
    assert "'*Partition' is not used" in said(text)
    assert len(read(text + "*Network second\n*Vertices 1\n").puzzles) == 2


def test_a_pajek_lines_width_and_times_are_no_lengths():
    assert roads("*Vertices 2\n*Edges\n1 2 w 5\n1 2 [1-4]\n1 2 3 w 5") == [("1", "2", 1), ("1", "2", 1), ("1", "2", 3)]


A, B = {"id": "a"}, {"id": "b"}
LINK = {"source": "b", "target": "a", "weight": 3}


@pytest.mark.parametrize(
    "document",
    [
        {"nodes": [{"name": "a"}, {"name": "b"}], "links": [{"source": 1, "target": 0, "value": 3}]},
        {"nodes": [{"name": "a"}, {"name": "b"}], "links": [LINK]},
        {"nodes": [A, B], "links": [{"source": 1, "target": 0, "weight": 3}]},
        {"nodes": [A, B], "links": [{"source": B, "target": A, "index": 0, "weight": 3}]},
        {"nodes": ["a", "b"], "edges": [LINK]},
        {"nodes": [{"id": 1, "label": "a"}, {"id": 0, "label": "b"}], "edges": [{"from": 0, "to": 1, "length": 3}]},
        {"elements": {"nodes": [{"data": A}, {"data": B}], "edges": [{"data": {"id": "9", **LINK}}]}},
        {"elements": [{"data": LINK}, {"data": A}, {"data": B}]},
        {"nodes": [{"key": "a"}, {"key": "b"}], "edges": [{"source": "b", "target": "a", "attributes": {"cost": 3}}]},
    ],
)
def test_the_dialects_of_node_link_json(document):
    assert roads(json.dumps(document)) == [("b", "a", 3)]


def test_a_wrong_number_among_ids_does_not_make_the_ends_indices():
    with pytest.raises(LootpathError, match="no node '0'"):
        read('{"nodes": [{"id": 1}, {"id": 2}], "links": [{"source": 0, "target": 1}]}')
