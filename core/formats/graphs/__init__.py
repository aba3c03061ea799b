"""Networks in the formats of graph tools."""

from lootpath.core.formats.graphs import dimacs, graphml

FORMATS = (graphml.FORMAT, dimacs.FORMAT)
