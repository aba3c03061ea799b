"""Which attribute of a graph's edges is the length. One is taken only if its name says so, and otherwise asked for."""

import re
from collections import defaultdict
from dataclasses import dataclass

from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.formats import networks
from lootpath.core.formats.format import Preview
from lootpath.core.formats.graphs.attributed import Graph
from lootpath.core.formats.networks import NO_LENGTH, column_key, names_length
from lootpath.core.formats.tables.table import is_number, looks_like_amount
from lootpath.core.formats.text.source import Source

_SAMPLE = 20
_MOST_COMPARED = 4
_UNIT = re.compile(r"(?<=\d) ?(?:km|m|mi|miles|min|h|s|ms)$", re.IGNORECASE)
_ID = re.compile(r"(?:.*[\W_])?(?i:(?:su|osm|[fgou]|uu|edge|object)?id|key|index)|.*[a-z]I[Dd]")
_DRAWING = re.compile(
    r"penwidth|arrowsize|minlen|(?:label)?fontsize|label(?:angle|distance)|pos|x?lp|(?:head|tail)_lp|"
    r"(?:head|tail)port|same\w*(?:head|tail)|(?:font|fill)?color|constraint|model_\w+|start|end|timestamp"
)
"""Graphviz's and Graph Online's settings that hold numbers, and GEXF's times."""
_YEAR = re.compile(r"(?:19|20)\d\d(?:\.0)?")
_EFFORT = re.compile(r"weight|cost|duration|minutes|traveltime|^wt$")


@dataclass(frozen=True)
class LengthChoice:
    attribute: str | None
    unit: str
    """What follows every number, such as `km`."""
    unused: set[str]
    preview: Preview


def choose_length(graph: Graph, source: Source, needs_range: bool, job: Job) -> LengthChoice:
    columns = _columns(graph, job)
    numeric = [name for name, cells in columns.items() if _holds_numbers(cells)]
    possible = dict.fromkeys(name for name in numeric if not _ID.fullmatch(name) and not _DRAWING.fullmatch(name))
    likely = [name for name in columns if names_length(name, name in possible)]
    labels = [name for name in possible if column_key(name) == "label"]
    if graph.is_drawing or not likely:
        likely += labels
    if not likely and len(possible) == 1:
        likely = [
            name
            for name in possible
            if _EFFORT.search(column_key(name)) or (graph.trusts_lone_number and not _is_no_length(name, columns[name]))
        ]
    copies = _copies(graph, likely)
    likely = [name for name in likely if name not in copies]
    wanted = source.options.length_column if graph.edges else None
    if wanted is not None:
        likely, copies = _wanted(source, wanted, list(columns)), []
    first_edges = graph.edges[: networks.PREVIEW_ROWS]
    rows = tuple((a, b, *(values.get(name, "") for name in columns)) for _, a, b, values in first_edges)
    preview = Preview((tr("From"), tr("To"), *columns), rows, tuple(dict.fromkeys([*likely, *possible])), needs_range)
    if wanted is None and (len(likely) > 1 or (_is_doubtful(graph, likely[0], columns) if likely else possible)):
        raise networks.doubt_length(source, preview)
    unit = _common_unit(columns[likely[0]]) if likely else ""
    return LengthChoice(next(iter(likely), None), unit, columns.keys() - {*likely, *copies}, preview)


def _columns(graph: Graph, job: Job) -> dict[str, list[str]]:
    """Each attribute's values. A run of edges that share their attributes counts once."""
    columns, last = defaultdict(list), None
    for batch in job.pieces(len(graph.edges), 4096):
        for edge in graph.edges[batch]:
            if edge.values is not last:
                last = edge.values
                for name, text in last.items():
                    if cell := text.strip():
                        columns[name].append(cell)
    return columns


def _holds_numbers(cells: list[str]) -> bool:
    """Its first value is a number, or half of its first few are. A slip among them is then refused."""
    numbers = [is_number(_UNIT.sub("", cell)) for cell in cells[:_SAMPLE]]
    return numbers[0] or sum(numbers) * 2 > len(numbers) - looks_like_amount(cells[0])


def _common_unit(cells: list[str]) -> str:
    unit = match[0].strip() if (match := _UNIT.search(cells[0])) else ""
    return unit if all(cell.endswith(unit) for cell in cells) else ""


def _copies(graph: Graph, names: list[str]) -> list[str]:
    """Those that say the same as the first on every edge, so that there is nothing to choose."""

    def said(text: str) -> float | str:
        try:
            return float(text)
        except ValueError:
            return text

    return [
        name
        for name in names[1:_MOST_COMPARED]
        if all(said(edge.values.get(name, "")) == said(edge.values.get(names[0], "")) for edge in graph.edges)
    ]


def _is_doubtful(graph: Graph, name: str, columns: dict[str, list[str]]) -> bool:
    """Whether a drawing has weights on only some edges, a label or a time holds years, or a label counts edges."""
    key, cells = column_key(name), columns[name]
    if graph.is_drawing and key == "weight":
        return not all(edge.values.get(name) for edge in graph.edges)
    if key in ("label", "time") and all(_YEAR.fullmatch(cell) for cell in cells):
        return True
    counts = (all(cell == str(number) for number, cell in enumerate(cells, first)) for first in (0, 1))
    return key == "label" and len(cells) > 3 and any(counts)


def _is_no_length(name: str, cells: list[str]) -> bool:
    """Whether numbers are years, serial numbers, or by their name something else."""
    if re.search("year|date|number|lanes|speed", column_key(name)) or all(_YEAR.fullmatch(cell) for cell in cells):
        return True
    numbers = [int(cell) for cell in cells if cell.isascii() and cell.isdigit() and len(cell) < 19]
    return len(numbers) == len(cells) > 3 and numbers == list(range(numbers[0], numbers[0] + len(numbers)))


def _wanted(source: Source, wanted: str, names: list[str]) -> list[str]:
    matches = [wanted] if wanted in names else [name for name in names if name.casefold() == wanted.casefold()]
    if not matches and wanted != NO_LENGTH:
        raise networks.no_such_column(source, wanted, [*names[:19], NO_LENGTH])
    return matches[:1]
