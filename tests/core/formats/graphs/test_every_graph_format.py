"""What holds for all the graph tools' formats."""

import random
import subprocess
import sys

import pytest

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Cancelled, Job
from lootpath.core.formats import NeedsChoice, ReadOptions, read_text
from lootpath.core.formats.graphs import FORMATS, attributed
from lootpath.core.formats.text.source import Source
from support.damage import puzzles_in
from support.graph_samples import DOT, GEXF, GML, GRAPH_SAMPLES, NODE_LINK, PAJEK, read, roads
from support.samples import mutated

every_format = pytest.mark.parametrize("name", GRAPH_SAMPLES)


@every_format
def test_it_gives_the_title_names_items_positions_and_lengths(name):
    text = GRAPH_SAMPLES[name][0]
    (puzzle,) = read(text).puzzles
    assert (puzzle.title, puzzle.names, puzzle.items.tolist()) == ("Island", ("Mill", "Old Ford", "Dock"), [4, 2, 2])
    assert (puzzle.xy[0].tolist(), puzzle.placed.tolist()) == ([10, -20], [True, False, False])
    assert roads(text) == [("Mill", "Dock", 2.5), ("Dock", "Old Ford", 7)]
    assert read(text).notices == []
    with pytest.raises(NeedsChoice, match="no range"):
        read_text(text)


@every_format
def test_it_is_told_by_its_content_and_survives_damage(name):
    rng = random.Random(1)
    for text in GRAPH_SAMPLES[name]:
        assert read(text).format == name
        for _ in range(30):
            puzzles_in(mutated(text.encode(), rng), name)


@every_format
def test_regions_with_the_same_label_stay_apart(name):
    text = GRAPH_SAMPLES[name][0]
    text = text.replace('"items": 2', '"label": "Mill"') if name == "node-link" else text.replace("Old Ford", "Mill")
    assert read(text).puzzles[0].region_count == 3
    assert "repeated" in read(text).notices[0].message


@every_format
@pytest.mark.parametrize(("limit", "most", "what"), [("MAX_ROADS", 1, "roads"), ("MAX_REGIONS", 2, "regions")])
def test_the_limits_hold(name, limit, most, what, monkeypatch):
    monkeypatch.setattr(attributed, limit, most)
    with pytest.raises(LootpathError, match=f"number of {what} is over the limit"):
        read(GRAPH_SAMPLES[name][0])


@every_format
def test_reading_can_be_cancelled(name):
    class Impatient(Job):
        def begin(self, stage, total=0):
            super().begin(stage, total)
            self.cancel()

    with pytest.raises(Cancelled):
        read_text(GRAPH_SAMPLES[name][0], "in", ReadOptions(range=5), Impatient())


@pytest.mark.parametrize(
    "text",
    ["graph b {'weight': 1}", "graph tree 3\ntree leaf 4", "*vertices*\n*$.......*", '{"nodes": []}', "<svg/>"],
)
def test_a_text_that_only_resembles_one_is_left_alone(text):
    assert not any(format.confidence(Source.of(text)) for format in FORMATS)


def test_no_library_is_loaded_before_it_is_needed():
    code = (
        "import sys, lootpath.core.formats as f; f.read_text('1 1 0 1'); print({'lark', 'networkx'} & {*sys.modules})"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"


@pytest.mark.parametrize(
    ("text", "old", "new", "error"),
    [
        (DOT, "len=7", "len=-7", "in:7:10: .*negative"),
        (DOT, "len=7", "len=7e3", "in:7:20: found '7e3];'"),
        (DOT, "len=7", 'len="7,500"', "in:7:10: .*decimal comma"),
        (DOT, "len=7", "len", "in:7:19: found ']'; expected '='"),
        (DOT, "-- f", "-- ;", "in:7:13: found ';'; expected a name"),
        (DOT, 'Ford"', "Ford", "in:5:12: .*closed"),
        (DOT, "}", "", "in:7:23: the text ends here; expected .*'}'"),
        (DOT, "}", "} more", "in:8:3: found 'more'; expected 'graph'"),
        (DOT, "10,20", "10,up", "in:4:3: .*coordinate"),
        (DOT, "Old", "&#55296;", "in:5:3: .*half of a character"),
        (DOT, "Dock:n", "{" * 101, "in:7:102: .*too deeply"),
        (GML, "target 2", "target 9", "in:8:8: there is no node '9'"),
        (GML, "target 2", "", "in:8:8: this has no 'target'"),
        (GML, "id 2", "id 1", "in: .*'1' again"),
        (GML, "weight 7", "weight", "in:8:35: found ']'; expected a value for 'weight'"),
        (GML, "weight 7", "weight 7 8", "in:8:37: found '8'"),
        (GML, "weight 7", "weight 7 weight 8", "in:8:8: a road's length"),
        (GML, "7 ]", "7", "the text ends here; expected ']'"),
        (GML, "7 ]\n]", "7 ]\n] graph [ ]", "in:9:9: a second graph"),
        (GML, "weight 7", "a [ " * 100, "too deeply"),
        (GEXF, 'target="2"', 'target="9"', "in:10:1: there is no node '9'"),
        (GEXF, 'node id="2"', 'node id="1"', "in:6:1: .*'1' again"),
        (GEXF, '"7"', '"far"', "in:10:1: .*'far'"),
        (GEXF, "<gexf", '<!DOCTYPE g [<!ENTITY a "aa">]><gexf', "in:2:.*entity 'a'"),
        (PAJEK, "3 2 7", "3 4 7", "in:9:1: a vertex's number is 4; the limit is 3"),
        (PAJEK, "3 2 7", "3 2 far", "in:9:1: .*'far'"),
        (PAJEK, "3 2 7", "3", "in:9:1: .*two vertices"),
        (PAJEK, '3 "Dock"', '2 "Dock"', "in:6:1: .*'2' again"),
        (PAJEK, 'Ford"', "Ford", "in:5:1: .*closed"),
        (PAJEK, '"Old Ford"', "Old Ford", "in:5:1: found 'Ford items 2'.*double quotes"),
        (PAJEK, "3 2 7", "3 2 7 500", "in:9:1: found '500'"),
        (PAJEK, "*Edges\n", "", "in:7:1: .*'1' again"),
        (PAJEK, "*Edges", "*Roads", r"in:7:1: found '\*Roads'"),
        (PAJEK, "*Edges", "*Matrix", "in:7:1: this matrix has 8 numbers; expected 9"),
        (PAJEK, "Vertices 3", "Vertices 3000000", "in:3:1: .*200,000"),
        (NODE_LINK, '"target": "Dock"', '"target": "Dok"', r"in:\$.links\[0\]: there is no node 'Dok'"),
        (NODE_LINK, '"target": "Dock"', '"goal": "Dock"', r"in:\$.links\[0\]: .*lacks an end"),
        (NODE_LINK, '"id": "Dock"', '"id": "Mill"', r"in:\$.nodes\[2\]: .*'Mill' again"),
        (NODE_LINK, '"weight": 7', '"weight": true', r"in:\$.links\[1\]: a road's length"),
        (NODE_LINK, "7}]}", "7}", "in:4:1: this is not valid JSON"),
    ],
)
def test_a_fault_is_refused_at_its_place(text, old, new, error):
    assert old in text
    with pytest.raises(LootpathError, match=error):
        read(text.replace(old, new, 1))
