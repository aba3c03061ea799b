"""Reading native files. The structs say which fields exist; `validate.py` says which values are allowed."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

import numpy as np
from msgspec import UNSET, Raw, Struct, UnsetType

from lootpath.core.base import limits
from lootpath.core.base.arrays import I32, I64
from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.translation import quote, tr
from lootpath.core.formats.format import Loaded
from lootpath.core.formats.native import NAME, VERSION
from lootpath.core.formats.native.long_lists import refuse_long_lists, require_length
from lootpath.core.formats.native.strict_json import Value
from lootpath.core.formats.text.numbers import Length, Whole
from lootpath.core.formats.text.source import Source
from lootpath.core.formats.text.words import wrong_width
from lootpath.core.model.intended import Intended
from lootpath.core.model.map.puzzle import Boss, Cell, Label, MapPuzzle, Player
from lootpath.core.model.map.tiles import ALPHABET, SYMBOLS
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.model.puzzle import Puzzle
from lootpath.core.model.validate import (
    unknown_tile,
    validate_labels,
    validate_map,
    validate_network,
    validate_players,
    within,
)
from lootpath.core.puzzles.kind import kind_named

_ABSENT = Raw()
_ONE = Raw(b"1")
_PLAIN_TILES = ALPHABET.encode()
_BATCH = 10_000
"""Regions or roads decoded at once. Decoding holds the GIL, and the window has to stay alive meanwhile."""

Element = TypeVar("Element")
Report = Callable[[int], None]
"""A function that is told how many more bytes have been read."""


class _Heading(Struct):
    """The format's name and version. They are read alone first, since a newer version may change all the rest."""

    format: str
    version: Raw


class _Kind(Struct):
    kind: str


class _Fields(Struct, forbid_unknown_fields=True, omit_defaults=True, gc=False):
    pass


class _File(_Fields):
    format: str
    version: Raw
    puzzles: Raw


class _Map(_Fields):
    kind: str
    rows: Raw
    title: str | UnsetType = UNSET
    keys: str | UnsetType = UNSET
    boss: Raw = _ABSENT
    players: Raw = _ABSENT
    collect: str | UnsetType = UNSET
    start: str | UnsetType = UNSET
    single_use: str | UnsetType = UNSET
    labels: Raw = _ABSENT
    notes: str | UnsetType = UNSET
    intended: Raw = _ABSENT


class _Label(_Fields):
    at: tuple[Raw, Raw]
    text: str


class _Intended(_Fields):
    code: str
    at: tuple[Raw, Raw] | UnsetType = UNSET
    name: str | UnsetType = UNSET


class _Boss(_Fields):
    at: tuple[Raw, Raw]
    hp: Raw


class _Player(_Fields):
    id: str
    at: tuple[Raw, Raw]
    dps: Raw = _ABSENT


class _Network(_Fields):
    kind: str
    range: Raw
    title: str | UnsetType = UNSET
    regions: Raw = _ABSENT
    roads: Raw = _ABSENT
    notes: str | UnsetType = UNSET
    intended: Raw = _ABSENT


class _Region(_Fields):
    name: str
    items: Raw = _ABSENT
    xy: tuple[float, float] | UnsetType = UNSET


class _Road(Struct, array_like=True, gc=False):
    """A road. A million tuples would keep the garbage collector busy for longer than the reading takes."""

    first: str
    second: str
    length: Raw
    surplus: Raw = _ABSENT
    """msgspec can refuse a fourth value itself, but does not say in which road."""


def _hashes(names: Sequence[str]) -> I64:
    return np.fromiter(map(hash, names), np.int64, len(names))


class NameIndex:
    """Compares 64-bit hashes in sorted order. A large dictionary misses the processor's cache on nearly every name.

    An unknown name passes for a known one less than once in 10^13 times. Known names are always told apart.
    """

    def __init__(self, names: Sequence[str]) -> None:
        self._names = names
        hashes = _hashes(names)
        self._order = np.argsort(hashes).astype(np.int32)
        self._sorted = hashes[self._order]
        self._usable = bool(len(names)) and bool(np.diff(self._sorted).all())

    def find(self, wanted: Sequence[str]) -> I32:
        """Each one's index. Raises `KeyError` with the first that is unknown."""
        if self._usable:
            hashes = _hashes(wanted)
            order, places = np.argsort(hashes), np.empty(len(wanted), np.intp)
            places[order] = np.searchsorted(self._sorted, hashes[order])
            if np.array_equal(self._sorted.take(places, mode="clip"), hashes):
                return self._order[places]
        by_name = {name: index for index, name in enumerate(self._names)}
        return np.fromiter(map(by_name.__getitem__, wanted), np.int32, len(wanted))


def read_puzzles(source: Source, job: Job) -> Loaded:
    root = Value.of(source, partial(refuse_long_lists, name=source.name, job=job))
    job.begin(tr("Reading"), len(root.raw))
    _require_known_version(root)
    job.check()
    listed = root.part(root.decode(_File).puzzles, ".puzzles")
    job.check()
    raws = _read_list(listed, list[Raw], "puzzles")
    limits.require_within(tr("the number of puzzles"), len(raws), 1, limits.MAX_PUZZLES, listed.place)
    done = 0

    def report(size: int) -> None:
        nonlocal done
        done += size
        job.report(done)

    puzzles = []
    for index, raw in enumerate(raws):
        end = done + len(raw)
        puzzles.append(_read_puzzle(listed.part(raw, f"[{index}]"), report))
        report(end - done)
    return Loaded(puzzles, "native", [])


def _read_list(value: Value, shape: type[list[Element]], field: str) -> list[Element]:
    elements = value.decode(shape)
    require_length(field, len(elements), value.place)
    return elements


def _batches(value: Value, field: str, report: Report) -> Iterator[Value]:
    report(0)
    raws = value.peek(list[Raw])
    require_length(field, len(raws), value.place)
    for first in range(0, max(1, len(raws)), _BATCH):
        batch = value.batch(raws[first : first + _BATCH], first)
        yield batch
        report(len(batch.raw))


def _require_known_version(root: Value) -> None:
    heading = root.peek(_Heading)
    if heading.format != NAME:
        message = tr("found {text}; expected {what}", text=quote(heading.format), what=quote(NAME))
        raise LootpathError(message, within(root.place, ".format"))
    written = root.part(heading.version, ".version")
    version = written.number(Whole(tr("the version"), 1, limits.MAX_AMOUNT))
    if version > VERSION:
        message = tr(
            "this file is version {version}, from a newer Lootpath; expected version {known}. Update to open it",
            version=version,
            known=VERSION,
        )
        raise LootpathError(message, written.place)


def _read_puzzle(value: Value, report: Report) -> Puzzle:
    return kind_named(value.peek(_Kind).kind, within(value.place, ".kind")).shape.read_native(value, report)


def read_map(value: Value, report: Report) -> MapPuzzle:
    fields = value.decode(_Map)
    texts = {name: getattr(fields, name) for name in ("title", "keys", "collect", "start", "single_use", "notes")}
    players = _read_players(value.part(fields.players, ".players")) if fields.players else ()
    labels = _read_labels(value.part(fields.labels, ".labels")) if fields.labels else ()
    puzzle = MapPuzzle.from_rows(
        fields.kind,
        _read_rows(value.part(fields.rows, ".rows")),
        boss=_read_boss(value.part(fields.boss, ".boss")) if fields.boss else None,
        players=players,
        labels=labels,
        intended=_read_intended(value.part(fields.intended, ".intended")),
        **{name: text for name, text in texts.items() if text is not UNSET},
    )
    # The model sorts its players and labels, and an error must count them as the file lists them.
    validate_players(puzzle, players, value.place)
    validate_labels(puzzle, labels, value.place)
    validate_map(puzzle, value.place)
    return puzzle


def _read_rows(value: Value) -> list[str]:
    rows = _read_list(value, list[str], "rows")
    limits.require_within(tr("the number of rows"), len(rows), 1, limits.MAX_SIDE, value.place)
    width = len(rows[0])
    limits.require_within(tr("the number of columns"), width, 1, limits.MAX_SIDE, within(value.place, "[0]"))
    for index, row in enumerate(rows):
        # The first test is the quick one. An arrow's code is no symbol, so it cannot be left to `validate_map`.
        if row.encode().translate(None, _PLAIN_TILES) and (rest := row.lstrip(SYMBOLS)):
            column = len(row) - len(rest)
            raise unknown_tile(row[column], column, within(value.place, f"[{index}]"))
        if len(row) != width:
            raise LootpathError(wrong_width(len(row), width), within(value.place, f"[{index}]"))
    return rows


def _read_boss(value: Value) -> Boss:
    boss = value.decode(_Boss)
    hp = value.part(boss.hp, ".hp").number(Whole(tr("the boss's HP"), 1, limits.MAX_HP))
    return Boss(_read_cell(value, boss.at, ".at"), hp)


def _read_players(value: Value) -> tuple[Player, ...]:
    dps = Whole(tr("the dps"), 1, limits.MAX_AMOUNT)
    return tuple(
        Player(
            player.id,
            _read_cell(value, player.at, f"[{index}].at"),
            value.part(player.dps or _ONE, f"[{index}].dps").number(dps),
        )
        for index, player in enumerate(_read_list(value, list[_Player], "players"))
    )


def _read_labels(value: Value) -> tuple[Label, ...]:
    labels = _read_list(value, list[_Label], "labels")
    return tuple(Label(_read_cell(value, each.at, f"[{index}].at"), each.text) for index, each in enumerate(labels))


def _read_intended(value: Value) -> tuple[Intended, ...]:
    return tuple(
        Intended(each.code, _read_cell(value, each.at, f"[{index}].at") if each.at else None, each.name or "")
        for index, each in enumerate(_read_list(value, list[_Intended], "intended") if value.raw else ())
    )


def _read_cell(value: Value, at: tuple[Raw, Raw], path: str) -> Cell:
    row = value.part(at[0], f"{path}[0]").number(Whole(tr("the row"), 0, limits.MAX_SIDE - 1))
    return row, value.part(at[1], f"{path}[1]").number(Whole(tr("the column"), 0, limits.MAX_SIDE - 1))


def read_network(value: Value, report: Report) -> DropPuzzle:
    report(0)
    fields = value.decode(_Network)
    item_count = Whole(tr("the number of items"), 0, limits.MAX_AMOUNT)
    names: list[str] = []
    items, xy = [], []
    for batch in _batches(value.part(fields.regions or Raw(b"[]"), ".regions"), "regions", report):
        regions = batch.decode(list[_Region])
        names += [region.name for region in regions]
        items.append(batch.numbers([region.items or _ONE for region in regions], item_count, ".items"))
        xy.append(np.array([region.xy or (math.nan, math.nan) for region in regions], np.float64))
    puzzle = DropPuzzle(
        value.part(fields.range, ".range").number(Length(tr("the range"))),
        tuple(names),
        np.concatenate(items),
        xy=np.concatenate(xy),
        title=fields.title or "",
        kind=fields.kind,
        notes=fields.notes or "",
        intended=_read_intended(value.part(fields.intended, ".intended")),
    )
    # Before the roads, which are checked as they are read: a wrong name would otherwise be blamed on a road.
    validate_network(puzzle, value.place)
    if not fields.roads:
        return puzzle
    index_by_name = NameIndex(names)
    batches = _batches(value.part(fields.roads, ".roads"), "roads", report)
    ends, lengths = zip(*(_read_roads(batch, index_by_name) for batch in batches), strict=True)
    return replace(puzzle, ends=np.concatenate(ends), lengths=np.concatenate(lengths))


def _read_roads(batch: Value, index_by_name: NameIndex) -> tuple[I32, I64]:
    roads = batch.peek(list[_Road])
    for index, listed in enumerate(roads):
        if listed.surplus:
            message = tr("this list has the wrong length; expected {count} values", count=3)
            raise LootpathError(message, batch.element(index))
    end_names = [name for road in roads for name in (road.first, road.second)]
    try:
        ends = index_by_name.find(end_names)
    except KeyError as error:
        road, side = divmod(end_names.index(error.args[0]), 2)
        message = tr("there is no region {name}; expected the name of one in 'regions'", name=quote(error.args[0]))
        raise LootpathError(message, batch.element(road, f"[{side}]")) from None
    return ends.reshape(-1, 2), batch.numbers([road.length for road in roads], Length(tr("the length")), "[2]")
