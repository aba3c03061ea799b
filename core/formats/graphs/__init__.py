"""Networks in the formats of graph tools. Each reader, with its library, is loaded when a text declares its format."""

import re

from lootpath.core.base.lazy import lazy
from lootpath.core.base.translation import tr
from lootpath.core.formats.format import Format, Tier
from lootpath.core.formats.graphs import dimacs, graphml
from lootpath.core.formats.text.source import Source

_GAP = r"(?:\s++|(?:#|//)[^\n]*+|/\*.*?\*/)*+"
# `graph b {'weight': 1}` is a road in NetworkX's edge list.
_DOT = (
    rf"""(?is){_GAP}(?:strict\b{_GAP})?(?:di)?graph\b{_GAP}(?:[\w.-]++|(?:"(?:[^"\\]|\\.)*+"[\s+]*+)*+){_GAP}\{{(?!')"""
)
_GML = r'(?:\s++|#.*+|[A-Za-z]\w*+\s++(?:"[^"]*+"|[\d.]++))*+graph\s*\['
_PAJEK = r"(?i)(?:\s++|(?:[%#]|/\*|\*network\b).*+)*+\*vertices[ \t]+\d"
_CYTOSCAPE = r'"elements"\s*:\s*(?:\{\s*"(?:nodes|edges)"|\[\s*\{\s*"(?:data|group)")'


def _node_link_confidence(source: Source) -> int:
    keys = source.json_keys
    listed = "nodes" in keys and not keys.isdisjoint(("links", "edges"))
    return 10 * bool(listed or ("elements" in keys and re.search(_CYTOSCAPE, source.text)))


FORMATS = (
    graphml.FORMAT,
    Format(
        "dot",
        lambda: "Graphviz DOT",
        (".dot", ".gv"),
        Tier.DECLARED,
        lambda source: 10 * bool(re.match(_DOT, source.head)),
        lazy("formats.graphs.dot.reader:read_dot"),
        lazy("formats.graphs.dot.writer:write_dot"),
        decisive_extensions=(".dot", ".gv"),
        foreign=True,
        spares_projects=True,
    ),
    Format(
        "gml",
        lambda: "GML",
        (".gml",),
        Tier.DECLARED,
        lambda source: 10 * bool(re.match(_GML, source.head)),
        lazy("formats.graphs.gml:read_gml"),
        decisive_extensions=(".gml",),
        foreign=True,
        spares_projects=True,
    ),
    Format(
        "gexf",
        lambda: "GEXF",
        (".gexf",),
        Tier.DECLARED,
        lambda source: 10 * (source.xml_root == "gexf"),
        lazy("formats.graphs.gexf:read_gexf"),
        decisive_extensions=(".gexf",),
        foreign=True,
        spares_projects=True,
    ),
    Format(
        "pajek",
        lambda: "Pajek",
        (".net",),
        Tier.DECLARED,
        lambda source: 10 * bool(re.match(_PAJEK, source.head)),
        lazy("formats.graphs.pajek:read_pajek"),
        foreign=True,
    ),
    Format(
        "node-link",
        lambda: tr("Node-link JSON"),
        (".json",),
        Tier.DECLARED,
        _node_link_confidence,
        lazy("formats.graphs.node_link:read_node_link"),
        foreign=True,
    ),
    dimacs.FORMAT,
)
