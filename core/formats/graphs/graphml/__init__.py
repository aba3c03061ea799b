"""GraphML, which holds a drop but for its notes: each puzzle is a graph, and a region's name is its node's id."""

import re
from collections.abc import Iterator, Sequence

from lootpath.core.base.errors import LootpathError, Notice, Place
from lootpath.core.base.job import Job
from lootpath.core.base.lazy import lazy
from lootpath.core.base.limits import MAX_REGIONS, MAX_ROADS
from lootpath.core.base.translation import NOT_XML, quote, tr
from lootpath.core.formats import networks
from lootpath.core.formats.annotations import left_out
from lootpath.core.formats.format import Format, Tier, Written
from lootpath.core.formats.networks import road_lines
from lootpath.core.model.network.lengths import format_length
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.model.puzzle import Puzzle

_KEYS = (
    ("title", "graph", "string"),
    ("range", "graph", "double"),
    ("items", "node", "long"),
    ("x", "node", "double"),
    ("y", "node", "double"),
    ("length", "edge", "double"),
)
_ESCAPES = {ord(character): f"&#{ord(character)};" for character in '&<>"\t\n\r\x85\u2028\u2029'}


def precheck_size(text: str | bytes, name: str, _: Job) -> None:
    def count(tag: str) -> int:
        return text.count(tag) if isinstance(text, str) else text.count(tag.encode())

    if count("<graph ") + count("<graph>") == 1:
        if count("<node ") > MAX_REGIONS:
            raise networks.too_many_regions(Place(name))
        if count("<edge ") > MAX_ROADS:
            raise networks.too_many_roads(Place(name))


def _escaped(text: str) -> str:
    if re.search(NOT_XML, text):
        raise LootpathError(tr("XML cannot hold the control characters in {text}", text=quote(text)))
    return text.translate(_ESCAPES)


def _graph(puzzle: DropPuzzle, job: Job) -> Iterator[str]:
    yield '<graph edgedefault="undirected">'
    if puzzle.title:
        yield f'<data key="title">{_escaped(puzzle.title)}</data>'
    yield f'<data key="range">{format_length(puzzle.range)}</data>'
    names = [_escaped(name) for name in puzzle.names]
    for name, items, placed, (x, y) in zip(
        names, puzzle.items.tolist(), puzzle.placed.tolist(), puzzle.xy.tolist(), strict=True
    ):
        position = f'<data key="x">{x!r}</data><data key="y">{y!r}</data>' if placed else ""
        yield f'<node id="{name}"><data key="items">{items}</data>{position}</node>'
    yield from road_lines(puzzle, names, '<edge source="{}" target="{}"><data key="length">{}</data></edge>', job)
    yield "</graph>"


def _write(puzzles: Sequence[Puzzle], job: Job) -> Written:
    lines = ['<?xml version="1.0" encoding="UTF-8"?>', '<graphml xmlns="http://graphml.graphdrawing.org/xmlns">']
    lines += [f'<key id="{name}" for="{owner}" attr.name="{name}" attr.type="{kind}"/>' for name, owner, kind in _KEYS]
    for puzzle in puzzles:
        if not isinstance(puzzle, DropPuzzle):
            raise LootpathError(tr("GraphML holds drops only"))
        lines += _graph(puzzle, job)
    losses = dict.fromkeys(message for puzzle in puzzles for message in left_out(puzzle))
    return Written("\n".join([*lines, "</graphml>", ""]), list(map(Notice, losses)))


FORMAT = Format(
    "graphml",
    lambda: "GraphML",
    (".graphml",),
    Tier.DECLARED,
    lambda source: 10 * (source.xml_root == "graphml"),
    lazy("formats.graphs.graphml.reader:read_graphml"),
    _write,
    decisive_extensions=(".graphml",),
    precheck_size=precheck_size,
    foreign=True,
)
