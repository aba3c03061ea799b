"""A heist's tally of documents, keys and doors: at the end, and at each moment of a replay."""

from collections.abc import Callable, Mapping
from typing import cast

import numpy as np
from PySide6.QtWidgets import QLabel

from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr, trn
from lootpath.core.model.map import tiles
from lootpath.core.model.map.puzzle import Cell
from lootpath.core.puzzles.heist import design
from lootpath.core.puzzles.heist.design import RouteEvents, RouteTally
from lootpath.core.puzzles.heist.solver import HeistResult
from lootpath.core.search.grid.key_ledger import keys_in_hand
from lootpath.gui.map_editor.brush import tile_name
from lootpath.gui.map_editor.paint.tags import letters_counted
from lootpath.gui.results.details import Details, Row
from lootpath.gui.results.view import Moment
from lootpath.gui.widgets.controls import column, form, label, named

_MOST_ROWS = 500
_BAND = 128
_IS_ITEM = np.array([tiles.is_item(tile) for tile in range(256)])


def _route_summary(result: HeistResult) -> str:
    if result.route is None:
        return tr("Finding a route…")
    if not result.route.spans:
        empty = not result.documents_missed and result.puzzle.collect == "documents"
        return tr("Choose Document in the palette and click the map.") if empty else tr("There is nothing to walk to.")
    if result.shortest:
        return trn("The shortest route takes 1 step.", "The shortest route takes {count} steps.", result.route.steps)
    return tr(
        "The best route found takes {steps:,} steps, at most {percent}% longer than the best possible: "
        "none takes fewer than {least:,}.",
        steps=result.route.steps,
        percent=result.percent_over,
        least=result.lower_bound,
    )


def _things(result: HeistResult) -> list[Cell]:
    """The cells of the first few hundred documents, keys and doors, with those out of reach listed first."""
    puzzle, found = result.puzzle, list[Cell]()
    for top in range(0, puzzle.height, _BAND):
        band = puzzle.tiles[top : top + _BAND]
        indices = np.flatnonzero(tiles.look_up(_IS_ITEM, band))[: _MOST_ROWS - len(found)]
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
    return _thing_row(result, cell, outcome, muted=reached)


def _dungeon_row(result: HeistResult, tally: RouteTally | None, cell: Cell) -> Row:
    """Where choices matter, the route need not take all that is within reach. `tally` is None until it is found."""
    tile, used = int(result.puzzle.tiles[cell]), bool(tally and cell in tally.stood_on)
    if not result.reachable[cell]:
        letter = tiles.TILES[tile].needs
        counted = letter and letter in result.puzzle.single_use
        return _thing_row(result, cell, tr("locked"), muted=False) if counted else _row(result, cell)
    if not tally:
        outcome = "…"
    elif tiles.is_door(tile):
        outcome = tr("opened") if used else tr("not opened")
    else:
        outcome = tr("taken") if used else tr("left behind")
    return _thing_row(result, cell, outcome, muted=used)


def _thing_row(result: HeistResult, cell: Cell, outcome: str, muted: bool) -> Row:
    # The column has no room to say "single-use". The map shows it, and the tally counts them.
    return Row([tile_name(int(result.puzzle.tiles[cell])), f"{cell[0]}, {cell[1]}", outcome], cell, muted=muted)


def _listed(counts: Mapping[str, int]) -> str:
    return letters_counted(counts) or tr("none")


def moments(result: HeistResult, events: RouteEvents, job: Job) -> Callable[[float], Moment]:
    """A function from a replay's time to the panel's table. `events` are those of the thief's walk or of the flood."""
    puzzle = result.puzzle
    things = sorted(_things(result), key=lambda cell: (puzzle.tiles[cell], cell))
    doors, ledger = design.door_counts(puzzle, job), events.ledger

    def moment(time: float) -> Moment:
        now = int(time)
        found = [letter for step, letter in events.keys if step <= now]
        hand = dict(sorted(keys_in_hand(puzzle, events.keys, ledger, now).items()))
        taken = int(events.documents.searchsorted(now, "right"))

        def row_at(index: int) -> Row:
            cell = things[index]
            about = tiles.TILES[int(puzzle.tiles[cell])]
            letter = about.gives or about.needs
            lasts = letter and letter not in puzzle.single_use
            done = letter in hand if lasts else bool(0 <= events.first_visit[cell] <= now)
            if about.needs:
                state = tr("locked") if not done else tr("unlocked") if lasts else tr("opened")
            else:
                state = tr("taken") if done else tr("not taken")
            return _thing_row(result, cell, state, muted=done)

        spent = {letter: ledger.spent(letter, now) for letter in puzzle.single_use}
        unlocked = {door: spent.get(door.lower(), int(door.lower() in hand)) for door in doors}
        letters = {
            tr("Keys held"): hand,
            **({tr("Keys spent"): spent} if ledger.letters else {}),
            tr("Doors unlocked"): unlocked,
            tr("Doors still locked"): {door: count - unlocked[door] for door, count in doors.items()},
        }
        facts = [(caption, _listed(each)) for caption, each in letters.items()]
        if puzzle.collect == "keys":
            summary = trn("1 key collected so far", "{count} keys collected so far", len(found))
        else:
            summary = trn("1 document taken so far", "{count} documents taken so far", taken)
        return Moment(summary, (tr("What"), tr("Where"), tr("State")), len(things), row_at, facts, (things, taken))

    return moment


class HeistDetails(Details[HeistResult]):
    def __init__(self) -> None:
        super().__init__()
        self.lead = self._summary = named(label(role="muted", wrap=True), "heist_route", tr("Route"))
        captions = {
            "taken": tr("Documents taken"),
            "missed": tr("Documents missed"),
            "keys": tr("Keys in reach"),
            "opened": tr("Doors that open"),
            "locked": tr("Doors still locked"),
        }
        self._values = {name: named(label(wrap=True), f"heist_{name}", caption) for name, caption in captions.items()}
        self._tally = form(*((caption, self._values[name]) for name, caption in captions.items()))
        headers = [tr("What"), tr("Where"), tr("Outcome")]
        self._table = self.add_table("heist_table", tr("Documents, keys and doors"), headers)
        self.setLayout(column(self._tally, self._table))

    def show_result(self, result: HeistResult) -> None:
        self._summary.setText(_route_summary(result))
        things = _things(result)
        for name, count in (("taken", result.documents_taken), ("missed", result.documents_missed)):
            self._values[name].setText(f"{count:,}")
        if result.dungeon:
            self._show_dungeon(result, things)
            return
        self._table.show_rows(len(things), lambda index: _row(result, things[index]))
        self._show_letters("keys", tr("Keys in reach"), dict.fromkeys(result.keys, 1))
        self._show_letters("opened", tr("Doors that open"), dict.fromkeys(result.opened_doors, 1))
        self._show_letters("locked", tr("Doors still locked"), dict.fromkeys(result.locked_doors, 1))

    def _show_dungeon(self, result: HeistResult, things: list[Cell]) -> None:
        tally = design.route_tally(result, things, Job()) if result.route else None
        rows = sorted(things, key=lambda cell: (bool(result.reachable[cell]), bool(tally and cell in tally.stood_on)))
        self._table.show_rows(len(rows), lambda index: _dungeon_row(result, tally, rows[index]))
        self._show_letters("keys", tr("Keys picked up"), tally.keys if tally else None)
        self._show_letters("opened", tr("Doors opened"), tally.opened if tally else None)
        self._show_letters("locked", tr("Doors left shut"), tally.shut if tally else None)

    def _show_letters(self, name: str, caption: str, counts: Mapping[str, int] | None) -> None:
        value = self._values[name]
        value.setText("…" if counts is None else _listed(counts))
        value.setAccessibleName(caption)
        cast(QLabel, self._tally.labelForField(value)).setText(caption)
