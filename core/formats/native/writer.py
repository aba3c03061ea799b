"""Writing native files: one map row, player, region or road a line, in a stable order, so that they diff well."""

import json
import math
from collections.abc import Iterable, Iterator, Sequence

from lootpath.core.base.job import Job
from lootpath.core.formats.format import Written
from lootpath.core.formats.native import NAME
from lootpath.core.formats.networks import road_lines
from lootpath.core.model.intended import Intended
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.network.lengths import format_length
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.model.puzzle import Puzzle
from lootpath.core.puzzles.kind import kind_of

_string = json.JSONEncoder(ensure_ascii=False).encode


def write_puzzles(puzzles: Sequence[Puzzle], job: Job) -> Written:
    texts = []
    for index, puzzle in enumerate(puzzles):
        job.report(index)
        fields = [f'"kind": "{puzzle.kind}"']
        if puzzle.title:
            fields.append(f'"title": {_string(puzzle.title)}')
        fields += kind_of(puzzle).shape.native_fields(puzzle, job)
        if puzzle.notes:
            fields.append(f'"notes": {_string(puzzle.notes)}')
        if puzzle.intended:
            fields.append(_list("intended", map(_intended, puzzle.intended)))
        texts.append("  {\n    " + ",\n    ".join(fields) + "\n  }")
    opening = f'{{"format": "{NAME}", "version": {max(map(_oldest_version, puzzles))}, "puzzles": [\n'
    return Written(opening + ",\n".join(texts) + "\n]}\n", [])


def _oldest_version(puzzle: Puzzle) -> int:
    return 2 if puzzle.labels or puzzle.notes or puzzle.intended or not puzzle.has_plain_rules else 1


def map_fields(puzzle: MapPuzzle, job: Job) -> Iterator[str]:
    yield _list("rows", (f'"{row}"' for row in puzzle.rows))
    if puzzle.keys:
        yield f'"keys": "{puzzle.keys}"'
    if puzzle.single_use:
        yield f'"single_use": "{puzzle.single_use}"'
    if puzzle.boss:
        yield f'"boss": {{"at": {_cell(puzzle.boss.at)}, "hp": {puzzle.boss.hp}}}'
    if puzzle.players:
        players = (f'{{"id": "{each.id}", "at": {_cell(each.at)}, "dps": {each.dps}}}' for each in puzzle.players)
        yield _list("players", players)
    if puzzle.collect != "documents":
        yield f'"collect": "{puzzle.collect}"'
    if puzzle.start is not None:
        yield f'"start": "{puzzle.start}"'
    if puzzle.labels:
        yield _list("labels", (f'{{"at": {_cell(each.at)}, "text": {_string(each.text)}}}' for each in puzzle.labels))


def network_fields(puzzle: DropPuzzle, job: Job) -> Iterator[str]:
    yield f'"range": {format_length(puzzle.range)}'
    names = [_string(name) for name in puzzle.names]
    if names:
        yield _list("regions", map(_region, names, puzzle.items.tolist(), *puzzle.xy.T.tolist()))
    if puzzle.road_count:
        yield _list("roads", road_lines(puzzle, names, "[{}, {}, {}]", job))


def _region(name: str, items: int, x: float, y: float) -> str:
    position = "" if math.isnan(x) else f', "xy": [{_coordinate(x)}, {_coordinate(y)}]'
    return f'{{"name": {name}, "items": {items}{position}}}'


def _intended(finding: Intended) -> str:
    at = f', "at": {_cell(finding.at)}' if finding.at else ""
    name = f', "name": {_string(finding.name)}' if finding.name else ""
    return f'{{"code": {_string(finding.code)}{at}{name}}}'


def _coordinate(value: float) -> str:
    return str(int(value)) if value.is_integer() else repr(value)


def _cell(cell: Cell) -> str:
    return f"[{cell[0]}, {cell[1]}]"


def _list(field: str, lines: Iterable[str]) -> str:
    return f'"{field}": [\n      ' + ",\n      ".join(lines) + "\n    ]"
