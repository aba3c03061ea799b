"""Pajek networks, through NetworkX.

NetworkX reads one list of vertices and one of edges. It merges vertices with the same label, takes a later heading or a
comment for an edge, and drops a weight that is no number. So every section is put in that one form, with each line's
offset, and given to it in batches, which also lets the reading be cancelled.
"""

import math
import re
import shlex
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby, islice, takewhile

import networkx

from lootpath.core.base.job import Job
from lootpath.core.base.limits import MAX_REGIONS, too_many
from lootpath.core.base.translation import quote, tr
from lootpath.core.formats import networks
from lootpath.core.formats.format import Loaded
from lootpath.core.formats.graphs.attributed import Graph, Node, Values
from lootpath.core.formats.graphs.drops import read_drops
from lootpath.core.formats.tables.table import is_number
from lootpath.core.formats.text.numbers import Whole, parse
from lootpath.core.formats.text.source import Source

_LINE = re.compile(r"^[^\S\n]*+(?![%#]|/\*)(?:\d++: ++)?(\S.*)", re.MULTILINE)
"""A line that is no comment, without the number of its relation."""
_WORD = re.compile(r'"([^"]*+)"(?!\S)|(\S+)')
_TIMES = re.compile(r"(?<=\s)\[[\d\s,*-]++]\s*+$")
_ZERO = re.compile(r"[+-]?[0.]+(?:[eE][+-]?\d+)?")
_LONGEST_WORD = 10_000
"""NetworkX's time grows as the square of a word's length."""
_BATCH = 1000
_LINKS = ("*edges", "*arcs", "*edgeslist", "*arcslist", "*matrix")
_SKIPPED = ("*partition", "*vector", "*permutation", "*cluster", "*hierarchy")
_DRAWING = frozenset("w c p s a ap lp lr lphi lc la fos font h1 h2 a1 k1 a2 k2 ic bc bw x_fact y_fact phi r q".split())  # noqa: SIM905
"""An edge's `w` is the width of its line."""
_SHAPES = frozenset("ellipse box diamond triangle cross empty house man woman".split())  # noqa: SIM905

_Line = tuple[int, list[str]]


def read_pajek(source: Source, job: Job) -> Loaded:
    job.begin(tr("Reading"), len(source.text))
    return read_drops(_Reader(source, job).graphs(), "pajek", source, job)


class _Reader:
    def __init__(self, source: Source, job: Job) -> None:
        self._source, self._job = source, job
        self._graph = Graph(source.place, source.start)
        self._count = self._first_mode = self._total = 0

    def graphs(self) -> Iterator[Graph]:
        source, title, started, skipping = self._source, "", False, False
        for at, heading, lines in self._sections():
            name = heading[0].lower()
            if name == "*network":
                title, skipping = " ".join(heading[1:]), False
            elif name in _SKIPPED:
                self._graph.remarks.append(tr("section {name} is not used", name=quote(heading[0])))
                skipping = True
            elif name == "*vertices" and not skipping:
                if started:
                    yield _spread(self._graph)
                self._graph, title, started = Graph(source.place, at, {"title": title}), "", True
                self._vertices(at, heading, lines)
            elif name in _LINKS and started:
                self._edges(at, name, lines)
            elif name != "*vertices":
                raise source.unexpected(heading[0], "*Edges, *Arcs, *Matrix" if started else "*Vertices", at)
        if not started:
            raise source.cut_short("*Vertices")
        yield _spread(self._graph)

    def _sections(self) -> Iterator[tuple[int, list[str], Iterator[_Line]]]:
        latest: _Line = (0, [])

        def heading(line: _Line) -> _Line:
            nonlocal latest
            latest = line if line[1][0].startswith("*") or not latest[1] else latest
            return latest

        for (at, words), lines in groupby(self._lines(), heading):
            yield at, words, islice(lines, 1, None)

    def _lines(self) -> Iterator[_Line]:
        for line in _LINE.finditer(self._source.text):
            self._job.report(at := line.start(1))
            text, timed = _TIMES.subn("", line[1])
            if timed:
                self._graph.remarks.append(tr("this network changes over time, and all of its times were read as one"))
            words = [quoted or bare for quoted, bare in _WORD.findall(text)]
            if max(map(len, words)) > _LONGEST_WORD:
                raise too_many(tr("the length of a word"), _LONGEST_WORD, self._source.place(at))
            yield at, words

    def _whole(self, word: str, number: Whole, at: int) -> int:
        return parse(word, number, lambda: self._source.place(at))

    def _vertex(self, word: str, at: int) -> str:
        return str(self._whole(word, Whole(tr("a vertex's number"), 1, self._count), at))

    def _vertices(self, at: int, heading: list[str], lines: Iterator[_Line]) -> None:
        """A vertex needs no line of its own. A second count is that of the first of two modes."""
        count, first_mode, *_ = *heading[1:], "0", "0"
        self._count = self._whole(count, Whole(tr("the number of regions"), 0, MAX_REGIONS), at)
        self._first_mode = self._whole(first_mode, Whole(tr("the number of regions"), 0, self._count), at)
        self._total += self._count
        if self._total > max(MAX_REGIONS, len(self._source.text)):
            raise networks.too_many_regions(self._source.place(at))
        graph = self._graph
        while batch := [self._tidy_vertex(*line) for line in islice(lines, _BATCH)]:
            for offset, read in networkx.parse_pajek([f"*vertices {len(batch)}", *batch]).nodes(data=True):
                graph.add_node(int(offset), read["id"], _values(read))
        graph.nodes = {id: graph.nodes.get(id) or Node(at, {}, id) for id in map(str, range(1, self._count + 1))}

    def _tidy_vertex(self, at: int, words: list[str]) -> str:
        """A number, a label, up to three coordinates, a shape, and then names and values."""
        if len(words) > 1 and words[1].startswith('"'):
            raise self._source.error(tr("a quotation or comment starts here; expected it to be closed"), at)
        position = list(takewhile(is_number, words[2:5]))
        rest = words[2 + len(position) :]
        has_shape = bool(rest) and (rest[0].lower() in _SHAPES or (len(position) > 1 and len(rest) % 2 == 1))
        known = zip(("label", "x", "y"), [*words[1:2], *position], strict=False)
        start = [self._vertex(words[0], at), str(at), "-", "-", "-"]
        return _tidied(start, [*known, *self._pairs(rest[has_shape:], at)])

    def _pairs(self, words: list[str], at: int) -> list[tuple[str, str]]:
        if len(words) % 2:
            what = tr("attributes with a value each, and double quotes around text that has spaces")
            raise self._source.unexpected(" ".join(words), what, at)
        pairs = zip(words[::2], words[1::2], strict=True)
        return [("label" if name == "l" else name, text) for name, text in pairs if name.lower() not in _DRAWING]

    def _edges(self, at: int, section: str, lines: Iterator[_Line]) -> None:
        if section == "*matrix":
            lines = self._matrix(at, lines)
        elif section.endswith("list"):
            # The sign is that of the relation, in a signed network.
            lines = ((start, [words[0], end.removeprefix("-")]) for start, words in lines for end in words[1:])
        while batch := list(islice(lines, _BATCH)):
            self._job.check()
            tidied = [self._tidy_edge(number, *line) for number, line in enumerate(batch)]
            read = networkx.parse_pajek(["*vertices 0", "*arcs", *tidied]).edges(data=True)
            for first, second, edge in sorted(read, key=lambda edge: edge[2]["weight"]):
                start = batch[int(edge["weight"])][0]
                self._graph.add_edge(start, first, second, _values(edge), not section.startswith("*edges"))

    def _tidy_edge(self, number: int, at: int, words: list[str]) -> str:
        """Two vertices, a weight, and then names and values. NetworkX's weight is used to keep the edges in order."""
        if len(words) < 2:
            raise self._source.unexpected(words[0], tr("the numbers of two vertices"), at)
        weight = [] if len(words) > 3 and words[2].lower() in _DRAWING | {"l"} else words[2:3]
        attributes = [*(("weight", word) for word in weight), *self._pairs(words[2 + len(weight) :], at)]
        return _tidied([self._vertex(words[0], at), self._vertex(words[1], at), str(number)], attributes)

    def _matrix(self, at: int, lines: Iterator[_Line]) -> Iterator[_Line]:
        """With two modes, the rows are the first and the columns the second."""
        height, width, count = self._first_mode or self._count, self._count - self._first_mode, 0
        for start, words in lines:
            for cell, word in enumerate(words, count):
                if cell < height * width and not _ZERO.fullmatch(word):
                    yield start, [str(cell // width + 1), str(self._first_mode + cell % width + 1), word]
            count += len(words)
        if count != height * width:
            message = tr("this matrix has {count:,} numbers; expected {due:,}", count=count, due=height * width)
            raise self._source.error(message, at)


def _tidied(start: list[str], attributes: list[tuple[str, str]]) -> str:
    """The mark keeps the attributes' names apart from those that NetworkX uses."""
    return shlex.join([*start, *(word for name, text in attributes for word in (f"@{name}", text))])


def _values(read: Values) -> Values:
    return {name[1:]: text for name, text in read.items() if name.startswith("@")}


def _spread(graph: Graph) -> Graph:
    """Pajek draws in a square of side 1, and other tools put every vertex at 0 when they have no positions."""
    placed = [node.values for node in graph.nodes.values() if "y" in node.values and "x" in node.values]
    with suppress(ValueError):
        points = [(float(values["x"]), float(values["y"])) for values in placed]
        side, spread = max(600, round(100 * math.sqrt(len(points)))), len(set(points)) > 1
        if all(0 <= x <= 1 and 0 <= y <= 1 for x, y in points):
            for values, (x, y) in zip(placed, points, strict=True):
                values.update(x=f"{x * side:.2f}" * spread, y=f"{y * side:.2f}" * spread)
    return graph
