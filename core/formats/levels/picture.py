"""A level in a picture, whose symbols are its colours. Also the tile pictures that other levels name."""

import io
import math
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import groupby
from pathlib import Path
from typing import BinaryIO

import numpy as np
from PIL import Image

from lootpath.core.base.errors import LootpathError, Place
from lootpath.core.base.job import Job
from lootpath.core.base.limits import MAX_COLOURS, MAX_PIXELS, MAX_SIDE, require_within, too_many
from lootpath.core.base.translation import tr
from lootpath.core.formats.levels.level import NO_SYMBOL, Layer, Level, LevelFile, Look
from lootpath.core.formats.text.source import Source

_FORMATS = ("PNG", "GIF", "BMP", "JPEG", "WEBP", "TIFF", "PPM")
_HALF_OPAQUE = 128


@contextmanager
def _opened(stream: BinaryIO | Path, place: Place, is_level: bool = False) -> Iterator[Image.Image]:
    """A picture in RGBA. Its size is checked before its pixels are unpacked."""
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(stream, formats=_FORMATS) as image:
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            if is_level:
                fewest = max(image.size) // math.gcd(*image.size)
                require_within(tr("the number of cells along a side"), fewest, 1, MAX_SIDE, place)
            # Converting would clip 16-bit greys to white.
            loaded = (image.point(lambda grey: grey / 257) if image.mode.startswith("I") else image).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_many(tr("the number of pixels"), MAX_PIXELS, place) from None
    except (LootpathError, MemoryError):
        raise
    except Exception:  # Pillow's decoders raise nearly anything on a damaged file
        raise LootpathError(tr("this picture is damaged, or of a kind that cannot be read"), place) from None
    with loaded:
        yield loaded


def read_picture(source: Source, job: Job) -> LevelFile:
    file = LevelFile(source.name, "picture")
    job.begin(tr("Reading"))
    with _opened(io.BytesIO(source.data), file.place, is_level=True) as image:
        if (colours := image.getcolors(MAX_COLOURS)) is None:
            message = tr(
                "this picture has over {most} colours, as a photo or a smoothed drawing does; expected flat colours",
                most=MAX_COLOURS,
            )
            raise file.error(message)
        pixels = np.asarray(image).view("<u4")[:, :, 0]
    job.check()
    rows = np.flatnonzero((pixels[1:] != pixels[:-1]).any(axis=1)) + 1
    columns = np.flatnonzero((pixels[:, 1:] != pixels[:, :-1]).any(axis=0)) + 1
    side = int(np.gcd.reduce(np.concatenate([rows, columns, pixels.shape]))) if len(colours) > 1 else 1
    if side > 1:
        file.note(tr("each block of {side} x {side} pixels was read as one cell", side=side))
    elif len(columns) > 1 and np.diff(columns).min() > 1:
        file.note(tr("the picture does not divide into equal blocks, so each pixel was read as one cell"))
    pixels = pixels[::side, ::side]
    file.reserve(*pixels.shape)
    found = np.sort(np.array([colour for _, colour in colours], np.uint8).view("<u4")[:, 0])
    indices = np.array([_symbol(file, int(value).to_bytes(4, "little")) for value in found], np.uint16)
    cells = np.empty(pixels.shape, np.uint16)
    for piece in job.pieces(len(pixels), 256):
        cells[piece] = indices[np.searchsorted(found, pixels[piece])]
    file.add(Level((len(cells), len(cells[0])), [Layer(cells=cells)]))
    return file


def _symbol(file: LevelFile, rgba: bytes) -> int:
    name = f"#{rgba[:3].hex()}"
    return file.symbol(name, look=Look(name)) if rgba[3] >= _HALF_OPAQUE else NO_SYMBOL


def tile_pictures(looks: Sequence[Look], side: int, job: Job) -> dict[Look, bytes]:
    """Small PNG files of the looks whose picture can be read."""
    pictures: dict[Look, bytes] = {}
    for path, sharing in groupby(sorted(looks, key=lambda look: str(look.file)), lambda look: look.file):
        job.check()
        with suppress(LootpathError, OSError, ValueError):
            if path and path.is_file():
                with _opened(path, Place()) as image:
                    pictures |= {look: png for look in sharing if (png := _thumbnail(image, look, side))}
    return pictures


def _thumbnail(image: Image.Image, look: Look, side: int) -> bytes:
    x, y, width, height = look.box or (0, 0, *image.size)
    scale, stream = side / max(width, height, 1), io.BytesIO()
    size = max(1, round(width * scale)), max(1, round(height * scale))
    box = max(0, x), max(0, y), min(image.width, x + width), min(image.height, y + height)
    if box[0] >= box[2] or box[1] >= box[3]:
        return b""
    image.resize(size, Image.Resampling.NEAREST if scale >= 1 else Image.Resampling.BOX, box).save(stream, "PNG")
    return stream.getvalue()
