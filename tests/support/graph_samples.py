"""Small valid files of the graph tools' formats. The first of each is the same network, Mill - Dock - Old Ford."""

from lootpath.core.formats import ReadOptions, read_text
from lootpath.core.model.network.lengths import UNIT

DOT = """// three regions
graph Island {
  node [items=2];
  Mill [items=4, pos="10,20!"];
  f [label="Old Ford"];
  Mill -- Dock [len=2.5];
  Dock:n -- f [len=7];
}
"""
GML = """Creator "a test"
graph [
  name "Island"
  node [ id 1 label "Mill" items 4 graphics [ x 10 y -20 w 30 ] ]
  node [ id 2 label "Old Ford" items 2 ]
  node [ id 3 label "Dock" items 2 ]
  edge [ source 1 target 3 weight 2.5 ]
  edge [ source 3 target 2 weight 7 ]
]
"""
GEXF = """<?xml version="1.0"?>
<gexf xmlns="http://gexf.net/1.3" xmlns:viz="http://gexf.net/1.3/viz"><graph name="Island">
<attributes class="node"><attribute id="0" title="items" type="long"><default>2</default></attribute></attributes>
<nodes>
<node id="1" label="Mill"><attvalues><attvalue for="0" value="4"/></attvalues><viz:position x="10" y="20"/></node>
<node id="2" label="Old Ford"/>
<node id="3" label="Dock"/>
</nodes><edges>
<edge id="0" source="1" target="3" weight="2.5"/>
<edge id="1" source="3" target="2" weight="7"/>
</edges></graph></gexf>
"""
PAJEK = """% three regions
*Network Island
*Vertices 3
1 Mill 10 -20 0.5 box items 4
2 "Old Ford" items 2
3 "Dock" ic Red items 2
*Edges
1 3 2.5 c Blue
3 2 7
"""
NODE_LINK = """{"graph": {"name": "Island"},
"nodes": [{"id": "Mill", "items": 4, "x": 10, "y": -20}, {"id": "Old Ford", "items": 2}, {"id": "Dock", "items": 2}],
"links": [{"source": "Mill", "target": "Dock", "weight": 2.5}, {"source": "Dock", "target": "Old Ford", "weight": 7}]}
"""

GRAPH_SAMPLES: dict[str, list[str]] = {
    "dot": [
        DOT,
        'strict digraph "a" + "b" { range=3; edge [label=2] a -> {b; subgraph s {c d}} -> e /* x */ a -> b [label=4]\n'
        'c [label=<<b>C</b>&amp;>] d [label="\\N\\n2"] } graph { 1, 2 -- 3 [key=k] }',
    ],
    "gml": [GML, 'graph [ directed 1 # arcs\nnode [ id a name "R&amp;D" ] edge [ source a target a value 1e-05 ] ]'],
    "gexf": [
        GEXF,
        '<gexf><graph mode="dynamic" defaultedgetype="directed"><attributes class="edge" mode="dynamic">'
        '<attribute id="k" title="km"/></attributes><nodes><node id="a"><nodes><node id="b"/></nodes></node></nodes>'
        '<edges><edge source="a" target="b" type="mutual"><attvalues><attvalue for="k" value="3" start="1"/>'
        "</attvalues></edge></edges></graph></gexf>",
    ],
    "pajek": [
        PAJEK,
        '*Vertices 3\n*Arcslist\n1 2 3\n*Edges :2 "ferry"\n2 3 4 l x\n*Matrix\n0 1 0\n0 0 2.5\n0 0 0\n',
        "*vertices 3 1\n1 a 0.1 0.2\n2 b 0.9 0.4\n*matrix\n1 2\n*Partition p\n*Vertices 3\n1\n1\n2\n",
    ],
    "node-link": [
        NODE_LINK,
        '{"nodes": [{"name": "a"}, {"name": "b", "pos": [1, 2]}], "edges": [{"source": 0, "target": 1, "value": 3}]}',
        '{"elements": [{"data": {"id": "a"}, "position": {"x": 1, "y": 2}}, {"data": {"source": "a", "target": "a"}}]}',
    ],
}


def read(text, **options):
    return read_text(text, "in", ReadOptions(**{"range": 5, **options}))


def roads(text, **options):
    """The first drop's roads, each as two names and a length."""
    puzzle = read(text, **options).puzzles[0]
    listed = zip(puzzle.ends.tolist(), puzzle.lengths.tolist(), strict=True)
    return [(puzzle.names[first], puzzle.names[second], length / UNIT) for (first, second), length in listed]


def said(text, **options):
    return "\n".join(notice.message for notice in read(text, **options).notices)
