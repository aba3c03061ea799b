"""What a puzzle must satisfy to be saved or loaded. An unfinished puzzle is still a valid one."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import get_args

import numpy as np

from lootpath.core.base import limits
from lootpath.core.base.arrays import U8, Indices
from lootpath.core.base.errors import NOWHERE, LootpathError, Place, not_one_of
from lootpath.core.base.limits import require_within
from lootpath.core.base.translation import quote, tr
from lootpath.core.model.map.puzzle import OUTSIDE, Cell, Collect, Label, MapPuzzle, Player
from lootpath.core.model.map.tiles import FLOOR, IS_TILE, LETTERS, TILES
from lootpath.core.model.network.lengths import MAX_LENGTH
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.model.puzzle import Puzzle

_ROWS_AT_ONCE = 128
"""Checking tiles keeps other threads waiting, which the window would feel on the largest maps."""


def validate_map(puzzle: MapPuzzle, place: Place) -> None:
    """Refuse anything that a native file may not hold. The error's JSON path continues that of `place`."""
    _require_text(puzzle.title, within(place, ".title"))
    _validate_tiles(puzzle, place)
    _validate_markers(puzzle, place)
    _validate_choices(puzzle, place)
    validate_labels(puzzle, puzzle.labels, place)
    _validate_remarks(puzzle, place, partial(_require_cell, puzzle))


def validate_network(puzzle: DropPuzzle, place: Place) -> None:
    _require_text(puzzle.title, within(place, ".title"))
    _validate_regions(puzzle, place)
    _validate_roads(puzzle, place)
    _validate_remarks(puzzle, place, _refuse_cell)


def within(place: Place, path: str) -> Place:
    """The place of a part of the JSON value at `place`. `path` is like `.players[0]`."""
    return replace(place, json_path=(place.json_path or "$") + path)


def unknown_tile(tile: str, column: int, place: Place) -> LootpathError:
    message = tr(
        "found {tile} in column {column}; expected '.', '#', '$', a letter from a to z or A to Z, or one of ← ↑ → ↓",
        tile=quote(tile),
        column=column,
    )
    return LootpathError(message, place)


def _validate_tiles(puzzle: MapPuzzle, place: Place) -> None:
    require_within(tr("the number of rows"), puzzle.height, 1, limits.MAX_SIDE, within(place, ".rows"))
    require_within(tr("the number of columns"), puzzle.width, 1, limits.MAX_SIDE, within(place, ".rows"))
    for top in range(0, puzzle.height, _ROWS_AT_ONCE):
        if puzzle.tiles[top : top + _ROWS_AT_ONCE].tobytes().translate(None, bytes(TILES)):
            raise first_unknown_tile(puzzle.tiles, place)


def first_unknown_tile(tiles: U8, place: Place = NOWHERE) -> LootpathError:
    row, column = divmod(int(IS_TILE[tiles].argmin()), tiles.shape[1])
    return unknown_tile(chr(tiles[row, column]), column, within(place, f".rows[{row}]"))


def _validate_markers(puzzle: MapPuzzle, place: Place) -> None:
    if puzzle.boss:
        _require_floor(puzzle, puzzle.boss.at, within(place, ".boss.at"))
        _require_whole(tr("the boss's HP"), puzzle.boss.hp, 1, limits.MAX_HP, within(place, ".boss.hp"))
    validate_players(puzzle, puzzle.players, place)


def validate_players(puzzle: MapPuzzle, players: Sequence[Player], place: Place) -> None:
    free_ids = set(LETTERS)
    for index, player in enumerate(players):
        here = within(place, f".players[{index}]")
        if player.id not in free_ids:
            message = tr("found {id}; expected a letter from a to z that no other player has", id=quote(player.id))
            raise LootpathError(message, within(here, ".id"))
        free_ids.remove(player.id)
        _require_floor(puzzle, player.at, within(here, ".at"))
        _require_whole(tr("the dps"), player.dps, 1, limits.MAX_AMOUNT, within(here, ".dps"))


def validate_labels(puzzle: MapPuzzle, labels: Sequence[Label], place: Place) -> None:
    require_within(tr("the number of labels"), len(labels), 0, limits.MAX_LABELS, within(place, ".labels"))
    taken: set[Cell] = set()
    for index, label in enumerate(labels):
        at, text = (within(place, f".labels[{index}].{field}") for field in ("at", "text"))
        _require_cell(puzzle, label.at, at)
        if label.at in taken:
            message = tr(
                "the cell [{row}, {column}] has a label already; expected one a cell",
                row=label.at[0],
                column=label.at[1],
            )
            raise LootpathError(message, at)
        taken.add(label.at)
        require_within(tr("the length of the label"), len(label.text), 1, limits.MAX_LABEL_LENGTH, text)
        _require_text(label.text, text)


def _validate_remarks(puzzle: Puzzle, place: Place, require_cell: Callable[[Cell, Place], None]) -> None:
    notes, listed = within(place, ".notes"), within(place, ".intended")
    require_within(tr("the length of the notes"), len(puzzle.notes), 0, limits.MAX_NOTES_LENGTH, notes)
    _require_text(puzzle.notes, notes)
    require_within(tr("the number of dismissed findings"), len(puzzle.intended), 0, limits.MAX_INTENDED, listed)
    for index, finding in enumerate(puzzle.intended):
        code, at, name = (within(listed, f"[{index}].{field}") for field in ("code", "at", "name"))
        if not finding.code:
            raise LootpathError(tr("this code is empty; expected that of a finding, such as 'trap'"), code)
        _require_text(finding.code, code)
        _require_text(finding.name, name)
        if finding.at is not None:
            require_cell(finding.at, at)


def _refuse_cell(cell: Cell, place: Place) -> None:
    raise LootpathError(tr("found a cell, which only a map has; expected a 'name' or nothing"), place)


def _require_cell(puzzle: MapPuzzle, cell: Cell, place: Place) -> None:
    _require_whole(tr("the row"), cell[0], 0, puzzle.height - 1, place)
    _require_whole(tr("the column"), cell[1], 0, puzzle.width - 1, place)


def _require_floor(puzzle: MapPuzzle, cell: Cell, place: Place) -> None:
    _require_cell(puzzle, cell, place)
    tile = int(puzzle.tiles[cell[0], cell[1]])
    if tile != FLOOR:
        message = tr(
            "the cell [{row}, {column}] holds {tile}; expected floor under a player or the boss",
            row=cell[0],
            column=cell[1],
            tile=quote(TILES[tile].symbol if tile in TILES else chr(tile)),
        )
        raise LootpathError(message, place)


def _validate_choices(puzzle: MapPuzzle, place: Place) -> None:
    for path, keys in ((".keys", puzzle.keys), (".single_use", puzzle.single_use)):
        for key in keys:
            if key not in LETTERS:
                message = tr("found the key {key}; expected letters from a to z", key=quote(key))
                raise LootpathError(message, within(place, path))
    starts = [OUTSIDE, *(player.id for player in puzzle.players)]
    for path, value, choices in (
        (".collect", puzzle.collect, get_args(Collect)),
        (".start", OUTSIDE if puzzle.start is None else puzzle.start, starts),
    ):
        if value not in choices:
            raise not_one_of(value, choices, within(place, path))


def _validate_regions(puzzle: DropPuzzle, place: Place) -> None:
    count = puzzle.region_count
    require_within(tr("the number of regions"), count, 0, limits.MAX_REGIONS, within(place, ".regions"))
    if puzzle.items.shape != (count,) or puzzle.xy.shape != (count, 2):
        raise LootpathError(tr("expected one item count and one position a region"), within(place, ".regions"))
    seen: set[str] = set()
    for index, name in enumerate(puzzle.names):
        if not name or name in seen:
            message = tr("found the name {name}; expected one that is not empty and not repeated", name=quote(name))
            raise LootpathError(message, within(place, f".regions[{index}].name"))
        if not name.isprintable():
            _require_text(name, within(place, f".regions[{index}].name"))
        seen.add(name)
    if (wrong := _first_outside(puzzle.items, limits.MAX_AMOUNT)) is not None:
        here = within(place, f".regions[{wrong}].items")
        require_within(tr("the number of items"), int(puzzle.items[wrong]), 0, limits.MAX_AMOUNT, here)
    usable = (np.abs(puzzle.xy) <= limits.MAX_COORDINATE).all(axis=1) | np.isnan(puzzle.xy).all(axis=1)
    if not usable.all():
        message = tr("the position is out of range; the limit is {most:,} either way", most=limits.MAX_COORDINATE)
        raise LootpathError(message, within(place, f".regions[{usable.argmin()}].xy"))


def _validate_roads(puzzle: DropPuzzle, place: Place) -> None:
    _require_whole(tr("the range in millionths"), puzzle.range, 0, MAX_LENGTH, within(place, ".range"))
    require_within(tr("the number of roads"), puzzle.road_count, 0, limits.MAX_ROADS, within(place, ".roads"))
    if puzzle.ends.shape != (puzzle.road_count, 2):
        raise LootpathError(tr("expected two ends and one length a road"), within(place, ".roads"))
    if (wrong := _first_outside(puzzle.ends, puzzle.region_count - 1)) is not None:
        here = within(place, f".roads[{wrong // 2}][{wrong % 2}]")
        raise LootpathError(tr("this road leads nowhere; expected a region at each end"), here)
    if (wrong := _first_outside(puzzle.lengths, MAX_LENGTH)) is not None:
        here = within(place, f".roads[{wrong}][2]")
        require_within(tr("the length in millionths"), int(puzzle.lengths[wrong]), 0, MAX_LENGTH, here)


def _first_outside(values: Indices, most: int) -> int | None:
    outside = (values < 0) | (values > most)
    return int(outside.argmax()) if outside.any() else None


def _require_whole(what: str, value: int, least: int, most: int, place: Place) -> None:
    if isinstance(value, bool) or not isinstance(value, int | np.integer):
        message = tr("{what} is {text}; expected a whole number", what=what, text=quote(str(value)))
        raise LootpathError(message, place)
    require_within(what, value, least, most, place)


def _require_text(text: str, place: Place) -> None:
    try:
        text.encode()
    except UnicodeEncodeError as error:
        message = tr("found {text}, which is half of a character; expected whole ones", text=quote(text[error.start]))
        raise LootpathError(message, place) from None
