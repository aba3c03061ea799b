"""A result as a table, for a spreadsheet."""

import csv
import io
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.spreadsheet import guarded
from lootpath.core.base.translation import tr
from lootpath.core.model.kinds import Kind
from lootpath.core.model.map.tiles import DOCUMENT, FIRST_KEY
from lootpath.core.puzzles.drop.result import DropResult
from lootpath.core.puzzles.heist.design import NEVER, route_events, stages
from lootpath.core.puzzles.heist.result import HeistResult
from lootpath.core.puzzles.raid.result import RaidResult
from lootpath.core.puzzles.result import Result

MAX_ROWS = 1_000_000
_CHUNK = 4096

Rows = Iterator[Sequence[object]]


def result_csv(result: Result, job: Job) -> str:
    """A header, then a row for each player, for each document and key, or for each region. Lines end in CR LF."""
    text = io.StringIO()
    writer = csv.writer(text)
    for row in _TABLES[result.puzzle.kind](result, job):
        job.check()
        writer.writerow(row)
    return text.getvalue()


def _yes_or_no(fact: bool) -> str:
    return tr("yes") if fact else tr("no")


def _raid_rows(result: RaidResult, job: Job) -> Rows:
    yield (
        tr("player"), tr("row"), tr("column"), tr("dps"), tr("arrival"), tr("damage"), tr("share"), tr("loot"),
        tr("proven"),
    )  # fmt: skip
    for player, outcome in zip(result.puzzle.players, result.players, strict=True):
        yield (
            player.id, *player.at, player.dps, outcome.arrival, outcome.damage, f"{outcome.share:.6g}",
            _yes_or_no(outcome.loot), _yes_or_no(outcome.earliest is None),
        )  # fmt: skip


def _heist_rows(result: HeistResult, job: Job) -> Rows:
    tiles = result.puzzle.tiles
    listed = (tiles == DOCUMENT) | (tiles >= FIRST_KEY)
    if (count := int(np.count_nonzero(listed))) > MAX_ROWS:
        raise LootpathError(
            tr("This map has {count:,} documents and keys; a table holds at most {most:,}.", count=count, most=MAX_ROWS)
        )
    first_visit = route_events(result if result.route else result.with_walks(job)).first_visit
    columns = np.stack([tiles[listed], *np.nonzero(listed), stages(result, job).stage[listed], first_visit[listed]], 1)
    yield tr("item"), tr("row"), tr("column"), tr("reached"), tr("stage"), tr("step")
    # In chunks, since making a million lists in one call would hold the GIL.
    for first in range(0, count, _CHUNK):
        for tile, row, column, stage, step in columns[first : first + _CHUNK].tolist():
            item = tr("document") if tile == DOCUMENT else tr("key {key}", key=chr(tile))
            reached = stage != NEVER
            yield item, row, column, _yes_or_no(reached), stage + 1 if reached else None, step if step >= 0 else None


def _drop_rows(result: DropResult, job: Job) -> Rows:
    yield tr("region"), tr("items"), tr("yield"), tr("best")
    puzzle = result.puzzle
    for name, items, total in zip(puzzle.names, puzzle.items.tolist(), result.totals.tolist(), strict=True):
        yield guarded(name), items, total, _yes_or_no(total == result.answer)


_TABLES: dict[Kind, Callable[[Any, Job], Rows]] = {"raid": _raid_rows, "heist": _heist_rows, "drop": _drop_rows}
