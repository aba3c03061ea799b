"""From a map to a Tiled map that reads back equal: tiles with classes, and objects for markers and labels."""

import base64
import json
import re
import zlib
from collections.abc import Iterator, Sequence

import msgspec
import numpy as np

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.translation import NOT_XML, quote, tr
from lootpath.core.formats.format import Written
from lootpath.core.formats.levels.meanings import MEANINGS, TILE_OF
from lootpath.core.formats.levels.tiled.schema import PROPERTY_PREFIX, PUZZLE_FIELDS
from lootpath.core.formats.levels.tiled.xml_form import Fields, as_xml
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.map.tiles import FLOOR, WALL
from lootpath.core.model.puzzle import Puzzle
from lootpath.resources import FOLDER

PICTURE = "lootpath-tiles.png"
SIDE, COLUMNS = 32, 12
CLASSES = MEANINGS[:-1]
"""Of the tiles in the picture, in order. A player is always drawn with a letter."""
ROWS = -(-len(CLASSES) // COLUMNS)

_MOST_PLAIN_CELLS = 256 * 256
"""A larger layer is compressed. A smaller one is left as numbers, which diff well."""
_LARGEST_INT = 2**31 - 1
_LABEL_CELLS = 5
_GID = {name: gid for gid, name in enumerate(CLASSES, 1)}


def write_tmx(puzzles: Sequence[Puzzle], job: Job) -> Written:
    tiled = _tiled_map(puzzles, job)
    if found := re.search(NOT_XML, text := as_xml(tiled)):
        around = text[max(0, found.start() - 10) : found.end() + 10]
        raise LootpathError(tr("XML cannot hold the control characters in {text}", text=quote(around)))
    return _with_picture(text)


def write_tmj(puzzles: Sequence[Puzzle], job: Job) -> Written:
    text = json.dumps(_tiled_map(puzzles, job), ensure_ascii=False, indent=1)
    return _with_picture(re.sub(r"(?<=\d,)\n +(?=\d)", "", text) + "\n")


def _with_picture(text: str) -> Written:
    return Written(text, [], {PICTURE: (FOLDER / "tiled" / PICTURE).read_bytes()})


def _tiled_map(puzzles: Sequence[Puzzle], job: Job) -> Fields:
    if len(puzzles) > 1 or not isinstance(puzzle := puzzles[0], MapPuzzle):
        raise LootpathError(tr("a Tiled map holds a single raid or heist"))
    gids = np.zeros(256, np.uint32)
    gids[list(TILE_OF.values())] = [_GID[name] for name in TILE_OF]
    ground = np.where(puzzle.tiles == WALL, gids[WALL], gids[FLOOR])
    gids[[FLOOR, WALL]] = 0
    objects = [{"id": number, **each} for number, each in enumerate(_objects(puzzle), 1)]
    common = {"x": 0, "y": 0, "opacity": 1, "visible": True}
    size = {"width": puzzle.width, "height": puzzle.height}
    layers = [
        {"id": 1, "name": "Ground", "type": "tilelayer", **size, **common, **_data(ground, job)},
        {"id": 2, "name": "Items", "type": "tilelayer", **size, **common, **_data(gids[puzzle.tiles], job)},
        {"id": 3, "name": "Markers", "type": "objectgroup", "draworder": "index", **common, "objects": objects},
    ]
    return {
        "type": "map",
        "version": "1.8",
        "orientation": "orthogonal",
        "renderorder": "right-down",
        **size,
        "tilewidth": SIDE,
        "tileheight": SIDE,
        "infinite": False,
        "nextlayerid": len(layers) + 1,
        "nextobjectid": len(objects) + 1,
        "properties": list(_puzzle_properties(puzzle)),
        "tilesets": [_tileset()],
        "layers": layers,
    }


def _tileset() -> Fields:
    return {
        "firstgid": 1,
        "name": "Lootpath",
        "tilewidth": SIDE,
        "tileheight": SIDE,
        "tilecount": ROWS * COLUMNS,
        "columns": COLUMNS,
        "margin": 0,
        "spacing": 0,
        "image": PICTURE,
        "imagewidth": COLUMNS * SIDE,
        "imageheight": ROWS * SIDE,
        "tiles": [{"id": number, "type": name} for number, name in enumerate(CLASSES)],
    }


def _data(gids: np.ndarray, job: Job) -> Fields:
    job.check()
    if gids.size <= _MOST_PLAIN_CELLS:
        return {"data": gids.ravel().tolist()}
    packed = zlib.compress(gids.astype("<u4").tobytes(), 3)
    return {"encoding": "base64", "compression": "zlib", "data": base64.b64encode(packed).decode()}


def _property(name: str, value: str | int) -> Fields:
    """Tiled's whole numbers have 32 bits, so a larger one is written as text."""
    is_int = isinstance(value, int) and value <= _LARGEST_INT
    return {"name": name, "type": "int" if is_int else "string", "value": value if is_int else str(value)}


def _puzzle_properties(puzzle: MapPuzzle) -> Iterator[Fields]:
    for name in PUZZLE_FIELDS:
        value = getattr(puzzle, name)
        # An empty `single_use` is written too, as a field to fill in.
        if value or name == "single_use":
            yield _property(
                PROPERTY_PREFIX + name, value if isinstance(value, str) else msgspec.json.encode(value).decode()
            )


def _objects(puzzle: MapPuzzle) -> Iterator[Fields]:
    def marker(kind: str, name: str, tile: str, cell: Cell, number: Fields) -> Fields:
        place = {"x": cell[1] * SIDE, "y": (cell[0] + 1) * SIDE, "width": SIDE, "height": SIDE}
        return {"name": name, "type": kind, "gid": _GID[tile], **place, "visible": True, "properties": [number]}

    if boss := puzzle.boss:
        yield marker("boss", "", "boss", boss.at, _property("hp", int(boss.hp)))
    for player in puzzle.players:
        yield marker("player", player.id, f"player:{player.id}", player.at, _property("dps", int(player.dps)))
    for label in puzzle.labels:
        row, column = label.at
        place = {
            "x": (column - _LABEL_CELLS // 2) * SIDE,
            "y": row * SIDE,
            "width": _LABEL_CELLS * SIDE,
            "height": SIDE,
        }
        colour = "#ffffff" if puzzle.tiles[label.at] == WALL else "#000000"
        text = {"text": label.text, "pixelsize": 12, "halign": "center", "valign": "center", "color": colour}
        yield {"name": "", "type": "label", **place, "visible": True, "text": text}
