import io
import struct
import zlib

import numpy as np
import pytest
from PIL import Image, ImageFile

from lootpath.core.base.errors import LootpathError
from lootpath.core.formats import NeedsLegend
from support.levels import ROOM, ROOM_DRAWN, drawing, picture, read, said

COLOURS = [(255, 255, 255, 255), (16, 32, 48, 255), (0, 255, 0, 255), (255, 0, 170, 255)]
LEGEND = {"#102030": "wall", "#00ff00": "player", "#FF00AA": "boss", "#ffffff": "floor"}
WALLS = np.array(ROOM) == 1


@pytest.mark.parametrize(
    ("side", "format", "mode"), [(1, "PNG", "RGBA"), (8, "PNG", "RGB"), (3, "BMP", "RGB"), (2, "GIF", "RGB")]
)
def test_a_block_of_equal_pixels_is_a_cell(side, format, mode):
    data = picture(ROOM, COLOURS, side, format, mode)
    assert drawing(data, tiles=LEGEND) == ROOM_DRAWN
    assert (f"{side} x {side}" in said(read(data, tiles=LEGEND))) == (side > 1)
    with pytest.raises(NeedsLegend, match="'#102030' × 8"):
        read(data)


@pytest.mark.parametrize("colours", [[(250, 250, 0, 255), (0, 0, 255, 255)], [(0, 0, 0, 0), (200, 200, 200, 255)]])
def test_of_two_colours_the_darker_is_wall(colours):
    assert drawing(picture(WALLS.astype(int), colours, 4)) == ["####", "#..#", "#..#"]


def test_sixteen_bit_greys_are_not_clipped_to_one_colour():
    stream = io.BytesIO()
    Image.fromarray(np.where(WALLS, 1000, 60_000).astype(np.uint16)).save(stream, "PNG")
    assert drawing(stream.getvalue()) == ["####", "#..#", "#..#"]


def test_a_photo_is_refused_as_one():
    noise = np.random.default_rng(1).integers(0, 256, (400, 4))
    with pytest.raises(LootpathError, match=r"in: .*over 256 colours"):
        read(picture(np.arange(400).reshape(20, 20), noise))


@pytest.mark.parametrize("size", [(9000, 9000), (60_000, 60_000), (50_001, 1000)])
def test_a_huge_picture_is_refused_before_it_is_unpacked(size, monkeypatch):
    data = bytearray(picture(ROOM, COLOURS))
    data[16:24] = struct.pack(">II", *size)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda _: pytest.fail("unpacked"))
    with pytest.raises(LootpathError, match=r"in: the number of .* limit"):
        read(bytes(data))
