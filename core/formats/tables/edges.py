"""Edge lists: a road a row, in CSV, TSV or plain text."""

import re
from collections.abc import Sequence
from functools import partial

import numpy as np

from lootpath.core.base.errors import LootpathError, Notice
from lootpath.core.base.job import Job
from lootpath.core.base.spreadsheet import guarded
from lootpath.core.base.translation import quote, tr, trn
from lootpath.core.formats.format import Format, Loaded, Tier, Written
from lootpath.core.formats.roads import road_lines
from lootpath.core.formats.tables.records import region_name, trimmed
from lootpath.core.formats.text.source import Source
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.model.puzzle import Puzzle


# The reader is imported on first use, so that solving judge text does not wait for it.
def _resemblance(source: Source) -> int:
    from lootpath.core.formats.tables.edges_reader import resemblance

    return resemblance(source)


def _refuse_long(data: bytes, name: str, job: Job) -> None:
    from lootpath.core.formats.tables.edges_reader import refuse_long

    refuse_long(data, name, job)


def _read(source: Source, job: Job) -> Loaded:
    from lootpath.core.formats.tables.edges_reader import read_edges

    return read_edges(source, job)


def _losses(puzzle: DropPuzzle) -> list[Notice]:
    messages = [tr("an edge list leaves out the range")]
    if alone := puzzle.region_count - len(np.unique(puzzle.ends)):
        messages.append(
            trn(
                "an edge list leaves out 1 region that has no road",
                "an edge list leaves out {count} regions that have no road",
                alone,
            )
        )
    if (puzzle.items != 1).any():
        messages.append(tr("an edge list leaves out the items"))
    if puzzle.placed.any():
        messages.append(tr("an edge list leaves out the regions' positions"))
    if puzzle.title:
        messages.append(tr("an edge list leaves out the title"))
    return [Notice(message) for message in messages]


def _write(delimiter: str, puzzles: Sequence[Puzzle], job: Job) -> Written:
    if len(puzzles) > 1 or not isinstance(puzzle := puzzles[0], DropPuzzle) or not puzzle.road_count:
        raise LootpathError(tr("an edge list holds a single drop, with at least one road"))
    cells = [guarded(name) for name in puzzle.names]
    for name, cell in zip(puzzle.names, cells, strict=True):
        if region_name(trimmed(cell)) != name or re.search("[\r\0]|\n\\s*(```|~~~)", name) or len(name) > 100_000:
            raise LootpathError(tr("an edge list cannot keep the name {name} as it is", name=quote(name)))
    # Quoted wherever another delimiter, a comment or a code fence might be suspected.
    quoted = [_quoted(cell) if re.search('[,;|\t"\n]|^[#%/`~]', cell) else cell for cell in cells]
    lines = [
        delimiter.join(("source", "target", "length")),
        *road_lines(puzzle, quoted, delimiter.join(["{}"] * 3), job),
        "",
    ]
    # With the mark, a spreadsheet reads names in any script correctly.
    return Written(("" if all(map(str.isascii, cells)) else "\ufeff") + "\n".join(lines), _losses(puzzle))


def _quoted(cell: str) -> str:
    return '"' + cell.replace('"', '""') + '"'


FORMAT = Format(
    "edges",
    lambda: tr("Edge list"),
    (".csv",),
    Tier.OTHER,
    _resemblance,
    _read,
    partial(_write, ","),
    (".csv",),
    _refuse_long,
)
# The one reader finds the delimiter by itself, so this entry is there to be written.
TAB_FORMAT = Format(
    "tsv",
    lambda: tr("Edge list with tabs"),
    (".tsv",),
    Tier.OTHER,
    lambda _: 0,
    _read,
    partial(_write, "\t"),
    (".tsv",),
    _refuse_long,
)
