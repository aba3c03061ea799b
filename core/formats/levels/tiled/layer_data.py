"""A tile layer's gids, from any of Tiled's encodings. No more is unpacked than the layer's size calls for."""

import base64
import io
import sys
import zlib

import numpy as np
from numpy.typing import NDArray

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.translation import quote, tr
from lootpath.core.formats.levels.tiled.schema import Chunk, Layer

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

_ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS


def decode_gids(chunk: Chunk, layer: Layer) -> NDArray[np.uint32]:
    size = chunk.width * chunk.height
    try:
        if not isinstance(chunk.data, str):
            gids = np.array(chunk.data, np.uint32)
        elif layer.encoding == "csv":
            gids = _from_csv(chunk.data)
        elif layer.encoding == "base64":
            packed = base64.b64decode("".join(chunk.data.split()), validate=True)
            gids = np.frombuffer(_unpacked(packed, layer.compression, 4 * size + 4), "<u4")
        else:
            raise _unknown(layer.encoding, "csv, base64")
    except (ValueError, OverflowError, zlib.error, zstd.ZstdError):
        encoding = " ".join(filter(None, (layer.encoding, layer.compression)))
        raise LootpathError(tr("its data is damaged; expected tile numbers as {encoding}", encoding=encoding)) from None
    if len(gids) > size:
        raise LootpathError(tr("it has more tiles than its {size:,} cells", size=size))
    if len(gids) < size:
        raise LootpathError(tr("it has {count:,} tiles; expected {size:,}", count=len(gids), size=size))
    return gids.reshape(chunk.height, chunk.width)


def _from_csv(text: str) -> NDArray[np.uint32]:
    rows = [np.array(line.strip().rstrip(",").split(","), np.uint32) for line in io.StringIO(text) if line.strip()]
    return np.concatenate([np.empty(0, np.uint32), *rows])


def _unpacked(packed: bytes, compression: str, most: int) -> bytes:
    if not compression:
        return packed
    if compression not in ("zlib", "gzip", "zstd"):
        raise _unknown(compression, "zlib, gzip, zstd")
    unpacker = zstd.ZstdDecompressor() if compression == "zstd" else zlib.decompressobj(_ZLIB_OR_GZIP)
    data = unpacker.decompress(packed, most)
    if len(data) < most and not unpacker.eof:
        raise ValueError("the stream ends before its checksum")
    return data


def _unknown(found: str, choices: str) -> LootpathError:
    return LootpathError(tr("found {text}; expected one of: {choices}", text=quote(found), choices=choices))
