"""Maps in other people's formats. A reader gives grids of symbols (`level.py`), and a legend makes maps of those."""

import re
from collections.abc import Callable
from dataclasses import replace

from lootpath.core.base.lazy import lazy
from lootpath.core.base.translation import tr
from lootpath.core.formats.format import CERTAIN, Format, Tier
from lootpath.core.formats.levels import maze, movingai
from lootpath.core.formats.text.source import Source


def _format(
    name: str,
    label: Callable[[], str],
    extensions: str,
    reader: str,
    declares: Callable[[Source], object] | None = None,
) -> Format:
    symbols, with_legend = lazy(f"formats.levels.{reader}"), lazy("formats.levels.legend:apply_legend")
    return Format(
        name,
        label,
        tuple(extensions.split()),
        Tier.DECLARED,
        lambda source: CERTAIN if declares and declares(source) else 0,
        lambda source, job: with_legend(symbols(source, job), source.options, job),
        foreign=True,
    )


def _is_tmx(source: Source) -> bool:
    return source.xml_root == "map" and bool(re.search(r"\s(tilewidth|orientation)\s*=", source.head))


def _is_tmj(source: Source) -> bool:
    # Tiled sorts its fields, so that the start of a damaged file does not yet have the size of a tile.
    return "layers" in source.json_keys and not source.json_keys.isdisjoint(("tilewidth", "infinite", "orientation"))


def _is_ldtk(source: Source) -> bool:
    return not source.json_keys.isdisjoint(("jsonVersion", "layerInstances")) or (
        "__header__" in source.json_keys and "LDtk" in source.head
    )


_PICTURES = (
    rb"(?s)\x89PNG|GIF8[79]a|BM.{4}\0{4}|\xff\xd8\xff|RIFF.{4}WEBP|II\*\0|MM\0\*"
    rb"|P[1-35-6]\r?\n(?:#[^\n]*+\n)*+\d+ \d+\r?\n *\d[\d ]*\r?\n"
)

CHARACTERS = _format("level", lambda: tr("Level in text"), ".txt", "characters:read_characters")
CELLS = _format("cells", lambda: tr("Level in a table"), ".csv .tsv", "cells:read_cells")
FORMATS = (
    maze.FORMAT,
    movingai.FORMAT,
    CHARACTERS,
    CELLS,
    replace(
        _format("picture", lambda: tr("Level in a picture"), ".png .gif .bmp .webp", "picture:read_picture"),
        signature=_PICTURES,
        spares_projects=True,
    ),
    replace(
        _format("tmx", lambda: tr("Tiled map"), ".tmx", "tiled.reader:read_tiled", _is_tmx),
        write=lazy("formats.levels.tiled.writer:write_tmx"),
        spares_projects=True,
    ),
    replace(
        _format("tmj", lambda: tr("Tiled map as JSON"), ".tmj", "tiled.reader:read_tiled", _is_tmj),
        write=lazy("formats.levels.tiled.writer:write_tmj"),
        spares_projects=True,
    ),
    replace(
        _format("ldtk", lambda: tr("LDtk project"), ".ldtk .ldtkl", "ldtk:read_ldtk", _is_ldtk), spares_projects=True
    ),
)
WITH_LEGEND = frozenset(format.name for format in FORMATS if format.foreign)
