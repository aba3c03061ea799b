"""From a Tiled map to a level.

The Python libraries for Tiled unpack a layer and open the files that a map names before any limit can be applied.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from statistics import mode

import numpy as np
from msgspec import structs
from numpy.typing import NDArray

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.limits import MAX_SIDE
from lootpath.core.base.translation import quote, tr, trn
from lootpath.core.formats.levels.level import GID_BITS, NO_SYMBOL, Layer, Level, LevelFile, Thing
from lootpath.core.formats.levels.records import as_record
from lootpath.core.formats.levels.tiled import schema
from lootpath.core.formats.levels.tiled.layer_data import decode_gids
from lootpath.core.formats.levels.tiled.schema import FLIPS_SHIFT, PROPERTY_PREFIX, PUZZLE_FIELDS, Chunk
from lootpath.core.formats.levels.tiled.tilesets import Sheet, Tilesets
from lootpath.core.formats.levels.tiled.xml_form import parse_tiled
from lootpath.core.formats.text.source import Source
from lootpath.core.model.map.puzzle import Label

Box = tuple[int, int, int, int]
"""Top, left, bottom and right, in cells."""
Piece = tuple[int, int, NDArray[np.uint32]]
"""Gids, after the row and column at which they start."""


@dataclass(frozen=True)
class _Placed:
    """A layer, with the names and the offset that it has from the groups around it."""

    layer: schema.Layer
    names: tuple[str, ...]
    x: float
    y: float
    visible: bool


def _flattened(layers: list[schema.Layer], group: _Placed | None = None) -> Iterator[_Placed]:
    names, x, y, visible = (group.names, group.x, group.y, group.visible) if group else ((), 0, 0, True)
    for layer in layers:
        placed = _Placed(layer, (layer.name, *names), x + layer.offsetx, y + layer.offsety, visible and layer.visible)
        if layer.type == "group":
            yield from _flattened(layer.layers, placed)
        elif layer.type in ("tilelayer", "objectgroup"):
            yield placed


def read_tiled(source: Source, job: Job) -> LevelFile:
    file = LevelFile(source.name, "tmx" if source.head.startswith("<") else "tmj")
    tiled = as_record(parse_tiled(source, job), schema.Map, source)
    if tiled.orientation != "orthogonal":
        message = tr("this map is {orientation}; expected a square grid", orientation=quote(tiled.orientation))
        raise file.error(message)
    file.add(_Reader(tiled, Tilesets(source, tiled.tilesets, file, job), file, job).level())
    return file


class _Reader:
    def __init__(self, tiled: schema.Map, tilesets: Tilesets, file: LevelFile, job: Job) -> None:
        self._map, self._tilesets, self._file, self._job = tiled, tilesets, file, job
        self._labels: list[tuple[float, float, str]] = []
        self._nameless = 0
        file.family = " ".join(["tiled", *tilesets.names])

    def level(self) -> Level:
        placed = list(_flattened(self._map.layers))
        # Offsets count from the grid that most tile layers share.
        x, y = mode([(each.x, each.y) for each in placed if each.layer.type == "tilelayer"] or [(0.0, 0.0)])
        placed = [replace(each, x=each.x - x, y=each.y - y) for each in placed]
        if hidden := [quote(each.layer.name) for each in placed if not each.visible]:
            self._file.note(tr("hidden layers count like the others: {names}", names=", ".join(hidden[:10])))
        pieces = [self._pieces(each) for each in placed]
        things = [list(self._things(each)) for each in placed]
        top, left, bottom, right = box = self._extent(pieces, things)
        self._file.reserve(bottom - top, right - left)
        layers = [
            self._tile_layer(each.names, own_pieces, box)
            if each.layer.type == "tilelayer"
            else Layer(each.names, things=[_moved(thing, -top, -left) for thing in own_things])
            for each, own_pieces, own_things in zip(placed, pieces, things, strict=True)
        ]
        if self._nameless:
            self._file.note(
                trn(
                    "skipped 1 object that has no class or name",
                    "skipped {count} objects that have no class or name",
                    self._nameless,
                )
            )
        inside = ((y, x, text) for y, x, text in self._labels if top <= y < bottom and left <= x < right and text)
        labels = {(math.floor(y) - top, math.floor(x) - left): text for y, x, text in inside}
        values = self._map.values
        fields = {
            name: str(values[PROPERTY_PREFIX + name]) for name in PUZZLE_FIELDS if PROPERTY_PREFIX + name in values
        }
        return Level((bottom - top, right - left), layers, "", tuple(Label(*each) for each in labels.items()), fields)

    def _pieces(self, placed: _Placed) -> list[Piece]:
        layer, tiled = placed.layer, self._map
        chunks = layer.chunks
        if layer.type != "tilelayer":
            return []
        if not chunks and not (tiled.infinite and not (layer.data and str(layer.data[:99]).strip())):
            chunks = [Chunk(0, 0, layer.width or tiled.width, layer.height or tiled.height, layer.data or [])]
        if 2 * abs(placed.x) >= tiled.tilewidth or 2 * abs(placed.y) >= tiled.tileheight:
            self._file.note(tr("layer {name} was read without its offset", name=quote(layer.name)))
        pieces = []
        for chunk in chunks:
            self._job.check()
            try:
                self._file.reserve(chunk.height, chunk.width)
                pieces.append((chunk.y, chunk.x, decode_gids(chunk, layer)))
            except LootpathError as error:
                raise self._file.error(
                    tr("layer {name}: {fault}", name=quote(layer.name), fault=error.message)
                ) from None
        return pieces

    def _extent(self, pieces: list[list[Piece]], things: list[list[Thing]]) -> Box:
        """An infinite map ends with its tiles, or with its objects unless some lie far away."""
        if not self._map.infinite:
            return 0, 0, self._map.height, self._map.width
        tiled = [_used(*piece) for layer in pieces for piece in layer if piece[2].any()]
        centres = [thing.cell for layer in things for thing in layer]
        whole = _around([*tiled, *((y, x, y + 1, x + 1) for y, x in centres)])
        return _around(tiled) if tiled and max(whole[2] - whole[0], whole[3] - whole[1]) > MAX_SIDE else whole

    def _tile_layer(self, names: tuple[str, ...], pieces: list[Piece], box: Box) -> Layer:
        top, left, bottom, right = box
        shape = bottom - top, right - left
        if [gids.shape for _, _, gids in pieces] != [shape]:
            self._file.reserve(*shape)
        cells, flips = np.zeros(shape, np.uint16), None
        while pieces:
            self._job.check()
            row, column, gids = pieces.pop()
            gids = gids[max(0, top - row) : max(0, bottom - row), max(0, left - column) : max(0, right - column)]
            row, column = max(0, row - top), max(0, column - left)
            part = np.s_[row : row + gids.shape[0], column : column + gids.shape[1]]
            found = np.unique(gids)
            indices = np.array([self._tile_symbol(gid & GID_BITS) for gid in found.tolist()], np.uint16)
            for rows in self._job.pieces(len(gids), 256):
                cells[part][rows] = indices[np.searchsorted(found, gids[rows])]
            if found.size and found[-1] >> FLIPS_SHIFT:
                flips = np.zeros(shape, np.uint8) if flips is None else flips
                flips[part] = gids >> FLIPS_SHIFT
        return Layer(names, cells, flips=flips)

    def _tile_symbol(self, gid: int) -> int:
        if not gid:
            return NO_SYMBOL
        sheet, number = self._tilesets.find(gid)
        kind = sheet.tile(number).kind
        return self._file.symbol(kind or str(gid), (str(gid), kind), sheet.look(number))

    def _things(self, placed: _Placed) -> Iterator[Thing]:
        for done, listed in enumerate(placed.layer.objects):
            if not done % 1024:
                self._job.check()
            found, sheet, number = self._completed(listed)
            tile = sheet.tile(number) if sheet else schema.Tile()
            left, top, right, bottom = self._bounds(found, sheet, placed)
            kind, name, gid = found.kind or tile.kind, found.name, listed.gid & GID_BITS
            both, numbered = f"{kind}.{name}" if kind and name else "", str(gid) if gid else ""
            names = both, name, found.kind, numbered, kind
            if found.text and kind == "label":
                self._labels.append(((top + bottom) / 2, (left + right) / 2, found.text.text))
            elif label := both or kind or name or numbered:
                symbol = self._file.symbol(label, names, sheet.look(number) if sheet else None)
                fields = tile.values | found.values | {"name": name}
                yield Thing(symbol, left, top, right, bottom, fields, _flips(found))
            else:
                self._nameless += 1

    def _completed(self, listed: schema.Object) -> tuple[schema.Object, Sheet | None, int]:
        """An object with what it has from its template, and the tileset and number of its tile."""
        sheet, number = self._tilesets.find(listed.gid & GID_BITS) if listed.gid else (None, 0)
        if not listed.template:
            return listed, sheet, number
        if not (found := self._tilesets.template(listed.template)):
            stem = listed.template.replace("\\", "/").rpartition("/")[2].rpartition(".")[0]
            return structs.replace(listed, type=listed.kind or stem), sheet, number
        template, own_sheet = found
        if not sheet and template.tileset and template.object.gid:
            sheet, number = own_sheet, (template.object.gid & GID_BITS) - template.tileset.firstgid
        stated = {name: value for name, value in structs.asdict(listed).items() if value or name in ("x", "y")}
        stated |= {"class_": listed.kind or template.object.kind, "properties": template.object.values | listed.values}
        return structs.replace(template.object, **stated), sheet, number

    def _bounds(self, found: schema.Object, sheet: Sheet | None, placed: _Placed) -> tuple[float, float, float, float]:
        """In cells. A tile hangs from its bottom left corner, unless its tileset names another point."""
        width, height, across, down = found.width, found.height, 0.0, 0.0
        if sheet:
            width = width or sheet.tileset.tilewidth or self._map.tilewidth
            height = height or sheet.tileset.tileheight or self._map.tileheight
            anchor = sheet.tileset.objectalignment.replace("unspecified", "") or "bottomleft"
            across = 0 if "left" in anchor else 1 if "right" in anchor else 0.5
            down = 0 if "top" in anchor else 1 if "bottom" in anchor else 0.5
        corners = [complex(point.x, point.y) for point in found.polygon or found.polyline]
        corners = corners or [complex((x - across) * width, (y - down) * height) for x in (0, 1) for y in (0, 1)]
        turn = complex(math.cos(angle := math.radians(found.rotation)), math.sin(angle))
        points = [complex(placed.x + found.x, placed.y + found.y) + corner * turn for corner in corners]
        xs = [round(point.real / self._map.tilewidth, 9) for point in points]
        ys = [round(point.imag / self._map.tileheight, 9) for point in points]
        return min(xs), min(ys), max(xs), max(ys)


def _flips(found: schema.Object) -> int:
    """An object's flips, with its rotation to the nearest quarter turn among them."""
    flips = found.gid >> FLIPS_SHIFT
    for _ in range(round(found.rotation / 90) % 4):
        # Turning right is a flip across the diagonal, which swaps the other two, and then a horizontal one.
        flips = (flips & 1 | (flips & 2) << 1 | (flips & 4) >> 1) ^ 0b101
    return flips


def _moved(thing: Thing, down: int, across: int) -> Thing:
    return replace(
        thing, left=thing.left + across, right=thing.right + across, top=thing.top + down, bottom=thing.bottom + down
    )


def _used(top: int, left: int, gids: NDArray[np.uint32]) -> Box:
    rows, columns = (np.flatnonzero(gids.any(axis=axis)).tolist() for axis in (1, 0))
    return top + rows[0], left + columns[0], top + rows[-1] + 1, left + columns[-1] + 1


def _around(boxes: list[Box]) -> Box:
    tops, lefts, bottoms, rights = zip(*boxes or [(0, 0, 1, 1)], strict=True)
    return min(tops), min(lefts), max(bottoms), max(rights)
