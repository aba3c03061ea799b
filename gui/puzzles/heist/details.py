"""A heist's tally of documents, keys and doors: at the end, and at each moment of a replay."""

from collections.abc import Callable

import numpy as np

from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr, trn
from lootpath.core.model.map import tiles
from lootpath.core.model.map.puzzle import Cell
from lootpath.core.puzzles.heist.design import RouteEvents
from lootpath.core.puzzles.heist.solver import HeistResult
from lootpath.core.search.grid.flood import Contents
from lootpath.gui.map_editor.brush import tile_name
from lootpath.gui.results.details import Details, Row
from lootpath.gui.results.view import Moment
from lootpath.gui.widgets.controls import column, form, label, named

_MOST_ROWS = 500
_BAND = 128


def _route_summary(result: HeistResult) -> str:
    if result.route is None:
        return tr("Finding a route…")
    if not result.route.spans:
        empty = not result.documents_missed and result.puzzle.collect == "documents"
        return tr("Choose Document in the palette and click the map.") if empty else tr("There is nothing to walk to.")
    if result.shortest:
        return trn("The shortest route takes 1 step.", "The shortest route takes {count} steps.", result.route.steps)
    return tr(
        "The best route found takes {steps:,} steps. It is not proven shortest, but none takes fewer than {least:,}.",
        steps=result.route.steps,
        least=result.lower_bound,
    )


def _things(result: HeistResult) -> list[Cell]:
    """The cells of the first few hundred documents, keys and doors, with those out of reach listed first."""
    puzzle, found = result.puzzle, list[Cell]()
    for top in range(0, puzzle.height, _BAND):
        band = puzzle.tiles[top : top + _BAND]
        indices = np.flatnonzero((band != tiles.FLOOR) & (band != tiles.WALL))[: _MOST_ROWS - len(found)]
        found += [divmod(index + top * puzzle.width, puzzle.width) for index in indices.tolist()]
        if len(found) == _MOST_ROWS:
            break
    return sorted(found, key=lambda cell: (bool(result.reachable[cell]), puzzle.tiles[cell]))


def _row(result: HeistResult, cell: Cell) -> Row:
    tile, reached = int(result.puzzle.tiles[cell]), bool(result.reachable[cell])
    if tiles.is_door(tile):
        outcome = tr("opens") if reached else tr("locked") if chr(tile) in result.locked_doors else tr("out of reach")
    else:
        outcome = tr("missed") if not reached else tr("in reach") if tiles.is_key(tile) else tr("taken")
    return Row([tile_name(tile), f"{cell[0]}, {cell[1]}", outcome], cell, muted=reached)


def moments(result: HeistResult, events: RouteEvents, job: Job) -> Callable[[float], Moment]:
    """A function from a replay's time to the panel's table. `events` are those of the thief's walk or of the flood."""
    puzzle = result.puzzle
    things = sorted(_things(result), key=lambda cell: (puzzle.tiles[cell], cell))
    doors = tiles.key_letters(Contents.of(puzzle, job).doors)

    def moment(time: float) -> Moment:
        now = int(time)
        held = sorted([*puzzle.keys, *(letter for step, letter in events.keys if step <= now)])
        taken = int(events.documents.searchsorted(now, "right"))

        def row_at(index: int) -> Row:
            cell = things[index]
            if tiles.is_door(tile := int(puzzle.tiles[cell])):
                done = tiles.TILES[tile].needs in held
                state = tr("unlocked") if done else tr("locked")
            else:
                done = chr(tile) in held if tiles.is_key(tile) else bool(0 <= events.first_visit[cell] <= now)
                state = tr("taken") if done else tr("not taken")
            return Row([tile_name(tile), f"{cell[0]}, {cell[1]}", state], cell, muted=done)

        letters = {
            tr("Keys held"): held,
            tr("Doors unlocked"): [door.upper() for door in doors if door in held],
            tr("Doors still locked"): [door.upper() for door in doors if door not in held],
        }
        facts = [(caption, " ".join(each) or tr("none")) for caption, each in letters.items()]
        if puzzle.collect == "keys":
            summary = trn("1 key collected so far", "{count} keys collected so far", len(held) - len(puzzle.keys))
        else:
            summary = trn("1 document taken so far", "{count} documents taken so far", taken)
        return Moment(summary, (tr("What"), tr("Where"), tr("State")), len(things), row_at, facts, (things, taken))

    return moment


class HeistDetails(Details[HeistResult]):
    def __init__(self) -> None:
        super().__init__()
        self._summary = named(label(role="muted", wrap=True), "heist_route", tr("Route"))
        captions = {
            "taken": tr("Documents taken"),
            "missed": tr("Documents missed"),
            "keys": tr("Keys in reach"),
            "opened": tr("Doors that open"),
            "locked": tr("Doors still locked"),
        }
        self._values = {name: named(label(wrap=True), f"heist_{name}", caption) for name, caption in captions.items()}
        tally = form(*((caption, self._values[name]) for name, caption in captions.items()))
        headers = [tr("What"), tr("Where"), tr("Outcome")]
        self._table = self.add_table("heist_table", tr("Documents, keys and doors"), headers)
        self.setLayout(column(self._summary, 4, tally, self._table))

    def show_result(self, result: HeistResult) -> None:
        self._summary.setText(_route_summary(result))
        things = _things(result)
        self._table.show_rows(len(things), lambda index: _row(result, things[index]))
        for name, count in (("taken", result.documents_taken), ("missed", result.documents_missed)):
            self._values[name].setText(f"{count:,}")
        for name, letters in (("keys", result.keys), ("opened", result.opened_doors), ("locked", result.locked_doors)):
            self._values[name].setText(" ".join(letters) or tr("none"))
