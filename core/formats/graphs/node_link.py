"""Lists of nodes and links in JSON, as NetworkX, D3, Cytoscape.js, vis.js and graphology keep them."""

from typing import Any

from lootpath.core.base.errors import Place
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.formats.format import Loaded
from lootpath.core.formats.graphs.attributed import Graph, Values
from lootpath.core.formats.graphs.drops import read_drops
from lootpath.core.formats.text.source import Source
from lootpath.core.formats.text.trees import parse_json

_HOLDERS = ("attributes", "data", "properties", "position")
"""Objects whose fields count as their owner's."""
_IDS = ("id", "name", "label")
_ENDS = (("source", "target"), ("from", "to"))

_At = tuple[str, int | None]
"""The path of a list, and an index in it."""
_Entry = tuple[_At, dict[str, Any]]


def read_node_link(source: Source, job: Job) -> Loaded:
    def locate(at: _At) -> Place:
        return Place(source.name, json_path=at[0] if at[1] is None else f"{at[0]}[{at[1]}]")

    job.begin(tr("Reading"))
    root, graph = parse_json(source), Graph(locate, ("$", None))
    nodes, links = _lists(root, graph, job)
    graph.values = _values(_object(root.get("graph")) | _fields(root))
    directed = root.get("directed") is True or _object(root.get("options")).get("type") == "directed"
    ends = [_take_ends(link, graph) for link in links]
    field = next((name for name in _IDS if any(name in node for _, node in nodes)), "id")
    ids = [node.get(field) for _, node in nodes]
    # D3 replaces each end with its node once it has run.
    named = [end.get(field, end.get("index")) if isinstance(end, dict) else end for pair in ends for end in pair]
    by_index = (bool(links) and _are_indices(named, ids)) or all(id is None for id in ids)
    if by_index and field == "id" and any(ids):
        graph.remarks.append(tr("the links' ends were read as places in the list of nodes, counted from 0"))
    job.begin(tr("Reading"), len(nodes) + len(links))
    for number, (at, node) in enumerate(nodes):
        job.report(number)
        id = _text(node.pop(field, None))
        graph.add_node(at, str(number) if by_index else id, _values(node)).name = id or str(number)
    for number, (at, link) in enumerate(links):
        job.report(len(nodes) + number)
        one_way = directed and link.pop("undirected", None) is not True
        graph.add_edge(at, _text(named[2 * number]), _text(named[2 * number + 1]), _values(link), one_way)
    return read_drops([graph], "node-link", source, job)


def _lists(root: Any, graph: Graph, job: Job) -> tuple[list[_Entry], list[_Entry]]:
    def entries(owner: dict[str, Any], path: str, name: str) -> list[_Entry]:
        path, listed = f"{path}.{name}", owner.get(name, [])
        if not isinstance(listed, list):
            raise graph.error(tr("this is not a list; expected one of nodes or of links"), (path, None))
        batches = job.pieces(len(listed), 4096)
        return [((path, i), _fields(listed[i])) for batch in batches for i in range(batch.start, batch.stop)]

    owner, path = _object(root), "$"
    if "nodes" not in owner and isinstance(owner.get("elements"), list):
        elements = entries(owner, path, "elements")
        return [e for e in elements if "source" not in e[1]], [e for e in elements if "source" in e[1]]
    if "nodes" not in owner and "elements" in owner:
        owner, path = _object(owner["elements"]), "$.elements"
    if "nodes" not in owner:
        raise graph.error(tr("this has no {name}; expected one", name="'nodes'"), (path, None))
    return entries(owner, path, "nodes"), entries(owner, path, "links") + entries(owner, path, "edges")


def _object(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _fields(entry: Any) -> dict[str, Any]:
    """An entry that is no object is a node's id."""
    if not isinstance(entry, dict):
        return {"id": entry}
    fields = dict(entry)
    # graphology calls a node's id its key.
    if "key" in fields and "id" not in fields and "source" not in fields:
        fields["id"] = fields.pop("key")
    for holder in _HOLDERS:
        if isinstance(fields.get(holder), dict):
            fields = fields.pop(holder) | fields
    if isinstance(fields.get("pos"), list) and len(fields["pos"]) in (2, 3):
        fields["x"], fields["y"] = fields.pop("pos")[:2]
    return fields


def _take_ends(entry: _Entry, graph: Graph) -> tuple[Any, Any]:
    at, link = entry
    for first, second in _ENDS:
        if first in link and second in link:
            return link.pop(first), link.pop(second)
    raise graph.error(tr("this link lacks an end; expected 'source' and 'target', or 'from' and 'to'"), at)


def _are_indices(ends: list[Any], ids: list[Any]) -> bool:
    """Whether ends count the nodes from 0. One that is a node's id rules that out, so that a slip is refused."""
    if not all(type(end) is int and 0 <= end < len(ids) for end in ends):
        return False
    return {id for id in ids if type(id) is int}.isdisjoint(ends)


def _values(fields: dict[str, Any]) -> Values:
    return {name: _text(value) for name, value in fields.items()}


def _text(value: Any) -> str:
    """A short list is kept, since NetworkX names the nodes of a grid by pairs."""
    if isinstance(value, list) and len(value) < 10 and not any(isinstance(each, list | dict) for each in value):
        return f"({', '.join(map(str, value))})"
    return "" if value is None else "[…]" if isinstance(value, list | dict) else str(value)
