"""GraphML's elements as graphs with attributes."""

import re
from collections.abc import Iterator

from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.formats.format import Loaded
from lootpath.core.formats.graphs.attributed import Graph
from lootpath.core.formats.graphs.drops import read_drops
from lootpath.core.formats.graphs.graphml import precheck_size
from lootpath.core.formats.graphs.graphml.parser import GraphMLParser
from lootpath.core.formats.text.source import Source


def read_graphml(source: Source, job: Job) -> Loaded:
    precheck_size(source.text, source.name, job)
    loaded = read_drops(_graphs(source, job), "graphml", source, job)
    if not loaded.puzzles:
        raise source.cut_short("'<graph>'")
    return loaded


def _graphs(source: Source, job: Job) -> Iterator[Graph]:
    parser = GraphMLParser(source)
    graph = Graph(parser.place, None, trusts_lone_number=True)
    for element in parser.elements(job):
        attributes = element.attributes
        if element.tag == "node":
            graph.add_node(element.at, attributes.get("id", ""), element.values)
        elif element.tag == "edge":
            ends = attributes.get("source", ""), attributes.get("target", "")
            graph.add_edge(element.at, *ends, element.values, element.directed)
        else:
            graph.at, graph.values = element.at, element.values
            if parser.nested:
                graph.remarks.append(tr("graphs inside nodes were read as part of the graph around them"))
            _restore_ids(graph)
            yield graph
            graph = Graph(parser.place, None, trusts_lone_number=True)


def _restore_ids(graph: Graph) -> None:
    """igraph numbers the nodes afresh, and keeps the ids that it read in an attribute."""
    if all(re.fullmatch(r"n\d+", id) and node.values.get("id") for id, node in graph.nodes.items()):
        for node in graph.nodes.values():
            node.name = node.values.pop("id")
