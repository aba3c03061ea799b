"""Small levels and workbooks in other tools' formats, made as those tools write them."""

import base64
import gzip
import io
import json
import zlib

import numpy as np
import openpyxl
from PIL import Image

from lootpath.core.formats import ReadOptions, read_bytes
from lootpath.core.formats.levels.tiled.layer_data import zstd

ROOM = [[1, 1, 1, 1], [1, 2, 0, 1], [1, 0, 3, 1]]
ROOM_LEGEND = {"1": "wall", "2": "player", "3": "boss"}
ROOM_DRAWN = ["####", "#@.#", "#.!#"]
_PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstd.compress}


def read(content, name="in", **options):
    return read_bytes(content.encode() if isinstance(content, str) else content, name, ReadOptions(**options))


def drawn(puzzle):
    """Its rows, with `@` for a player and `!` for the boss."""
    rows = [list(row) for row in puzzle.rows]
    for marker in (*puzzle.players, *filter(None, [puzzle.boss])):
        rows[marker.at[0]][marker.at[1]] = "!" if marker is puzzle.boss else "@"
    return ["".join(row) for row in rows]


def drawing(content, **options):
    (puzzle,) = read(content, **options).puzzles
    return drawn(puzzle)


def said(loaded):
    return "\n".join(notice.message for notice in loaded.notices)


def packed(gids, compression):
    return base64.b64encode(_PACKERS[compression](np.array(gids, "<u4").tobytes())).decode()


def tile_layer(gids, name="Tiles", encoding="csv", compression="", more=""):
    flat = np.ravel(gids).tolist()
    data = {"csv": ",".join(map(str, flat)), "": "".join(f'<tile gid="{gid}"/>' for gid in flat)}.get(encoding)
    coding = "".join(f' {k}="{v}"' for k, v in (("encoding", encoding), ("compression", compression)) if v)
    size = f'width="{len(gids[0])}" height="{len(gids)}"'
    return f'<layer name="{name}" {size} {more}><data{coding}>\n{data or packed(flat, compression)}\n</data></layer>'


def object_layer(*objects, more=""):
    return f'<objectgroup name="Objects" {more}>{"".join(objects)}</objectgroup>'


def tmx(*parts, width=4, height=3, more='orientation="orthogonal"'):
    size = f'width="{width}" height="{height}" tilewidth="10" tileheight="10"'
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<map {more} {size}>\n' + "\n".join(parts) + "\n</map>\n"


def tmj(*layers, **more):
    return json.dumps({"height": 3, "layers": layers, "tileheight": 10, "tilewidth": 10, "width": 4} | more, indent=1)


def ldtk_layer(name, columns=4, rows=3, side=8, **content):
    kind = (
        "IntGrid"
        if "intGridCsv" in content or "intGrid" in content
        else "Tiles"
        if "gridTiles" in content
        else "Entities"
    )
    return {"__identifier": name, "__type": kind, "__cWid": columns, "__cHei": rows, "__gridSize": side} | content


def entity(name, x, y, width=8, height=8, pivot=(0, 0), **enums):
    fields = [{"__identifier": key, "__type": "LocalEnum.Colour", "__value": value} for key, value in enums.items()]
    size = {"width": width, "height": height}
    return {"__identifier": name, "__pivot": pivot, "px": [x, y], **size, "fieldInstances": fields}


def ldtk_level(name, *layers):
    return {"identifier": name, "pxWid": 32, "pxHei": 24, "layerInstances": layers}


def ldtk(*levels, **more):
    walls = {"identifier": "Walls", "intGridValues": [{"value": 1, "identifier": "stone", "color": "#112233"}]}
    return json.dumps({"jsonVersion": "1.5.3", "defs": {"layers": [walls]}, "levels": levels} | more)


def picture(grid, colours, side=1, format="PNG", mode="RGBA"):
    pixels = np.array(colours, np.uint8)[np.array(grid)].repeat(side, axis=0).repeat(side, axis=1)
    stream = io.BytesIO()
    Image.fromarray(pixels).convert(mode).save(stream, format)
    return stream.getvalue()


def workbook(**sheets):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(stream)
    return stream.getvalue()
