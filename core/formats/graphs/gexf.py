"""GEXF, through NetworkX.

On a whole file NetworkX merges repeated ids, invents missing nodes, ignores defaults, refuses mixed directions, and
knows three of the many namespaces in use. So it only decodes the attributes, of one node or edge at a time.
"""

import re
from functools import partial
from itertools import islice
from xml.etree.ElementTree import Element, SubElement

from networkx.readwrite.gexf import GEXFReader

from lootpath.core.base.errors import Place
from lootpath.core.base.job import Job
from lootpath.core.base.translation import quote, tr
from lootpath.core.formats.format import Loaded
from lootpath.core.formats.graphs.attributed import MOST_DEFAULTS, Graph, Values, too_many_defaults
from lootpath.core.formats.graphs.drops import flipped, read_drops
from lootpath.core.formats.text.source import Source
from lootpath.core.formats.text.trees import parse_xml

_NAMESPACE = "{" + GEXFReader().NS_GEXF + "}"
_DECODED = ("attribute", "default", "attvalues", "attvalue")
_STRUCTURE = frozenset(("id", "source", "target", "type"))
_TAG = re.compile(r"(?s)<!--.*?-->|<!\[CDATA\[.*?]]>|<\?.*?\?>|<([^!/])")


def read_gexf(source: Source, job: Job) -> Loaded:
    elements = list(parse_xml(source, job).iter())
    for batch in job.pieces(len(elements), 4096):
        for element in elements[batch]:
            _tidy(element)
    graph, attributes = Graph(partial(_place, source), 0), {"node": _Attributes(), "edge": _Attributes()}
    if elements[0].tag != "gexf":
        raise graph.error(tr("found {text}; expected {what}", text=quote(f"<{elements[0].tag}>"), what="'<gexf>'"), 0)
    direction = None
    job.begin(tr("Reading"), len(elements))
    for at, element in enumerate(elements):
        if element.tag == "graph":
            if direction is not None:
                raise graph.error(tr("a second graph starts here; expected one in a file"), at)
            graph.at, graph.values, direction = at, element.attrib, element.get("defaultedgetype", "")
            if element.get("mode") == "dynamic":
                graph.remarks.append(tr("this network changes over time, and all of its times were read as one"))
        elif element.tag == "attributes" and (declared := attributes.get(element.get("class", ""))):
            declared.add(element)
            if len(declared.defaults) > MOST_DEFAULTS:
                raise too_many_defaults(graph.locate(at))
        elif element.tag in attributes:
            job.report(at)
            values = attributes[element.tag].values(element)
            if element.tag == "node":
                graph.add_node(at, element.get("id", ""), values)
            else:
                one_way = element.get("type", direction) == "directed"
                graph.add_edge(at, element.get("source", ""), element.get("target", ""), values, one_way)
    if direction is None:
        raise source.cut_short("'<graph>'")
    return read_drops([graph], "gexf", source, job)


def _tidy(element: Element) -> None:
    """Put an element in the namespace that NetworkX looks in, and have it leave every value as text."""
    tag = element.tag.rpartition(":")[2]
    element.tag = _NAMESPACE + tag if tag in _DECODED else tag
    if tag == "attribute":
        element.attrib.update(type="string", title=element.get("title") or element.get("id", ""))
        if "default" in element.attrib:  # as in GEXF 1.0
            SubElement(element, _NAMESPACE + "default").text = element.attrib["default"].strip()
    elif tag == "attributes":
        element.set("mode", "static")
    elif tag == "default":
        element.text = (element.text or "").strip()
    elif tag == "attvalue":
        element.attrib = {"for": element.get("for", element.get("id", "")), "value": element.get("value", "")}


class _Attributes:
    """Those that are declared for nodes, or for edges."""

    def __init__(self) -> None:
        self._reader = GEXFReader()
        self._declared: dict[str, Values] = {}
        self.defaults: Values = {}

    def add(self, declarations: Element) -> None:
        declared, defaults = self._reader.find_gexf_attributes(declarations)
        self._declared |= declared
        self.defaults |= defaults

    def values(self, element: Element) -> Values:
        # Of values that change over time NetworkX would keep the last. Together they are refused as a number.
        seen: Values = {}
        for value in element.iterfind(f"{_NAMESPACE}attvalues/*"):
            key, text = value.get("for", ""), value.get("value", "")
            # Gephi, for one, uses attributes that it has not declared.
            self._declared.setdefault(key, {"title": key, "type": "string", "mode": "static"})
            if seen.setdefault(key, text) != text:
                seen[key] = f"{seen[key].partition(' → ')[0][:40]} → {text}"
                value.set("value", seen[key])
        decoded = self._reader.decode_attr_elements(self._declared, element)
        own = {name: text for name, text in element.attrib.items() if name not in _STRUCTURE}
        rivals = {f"{name} (attvalue)": decoded[name] for name in own if decoded.get(name, own[name]) != own[name]}
        values: Values = self.defaults | decoded | own | rivals
        if (position := element.find("position")) is not None:
            values.update(x=position.get("x", ""), y=flipped(position.get("y", "")))
        return values


def _place(source: Source, number: int) -> Place:
    """Of the element with so many before it."""
    starts = (tag.start() for tag in _TAG.finditer(source.text) if tag[1])
    return source.place(next(islice(starts, number, None), 0))
