"""Refusing a native file's over-long list as soon as the limit is passed, before any of the file is decoded."""

import re
from dataclasses import dataclass

import numpy as np

from lootpath.core.base import limits
from lootpath.core.base.errors import Place
from lootpath.core.base.job import Job
from lootpath.core.base.limits import too_many
from lootpath.core.base.translation import tr
from lootpath.core.formats.native.strict_json import structure

_PUZZLES_DEPTH, _FIELD_DEPTH = 2, 4
_SMALL_BYTES = 1 << 18
"""Up to this size, decoding a list and then measuring it costs next to nothing."""


@dataclass
class _OpenList:
    field: str
    commas: int = 0


def require_length(field: str, length: int, place: Place) -> None:
    what, most = {
        "puzzles": (tr("the number of puzzles"), limits.MAX_PUZZLES),
        "rows": (tr("the number of rows"), limits.MAX_SIDE),
        "players": (tr("the number of players"), limits.MAX_PLAYERS),
        "labels": (tr("the number of labels"), limits.MAX_LABELS),
        "intended": (tr("the number of dismissed findings"), limits.MAX_INTENDED),
        "regions": (tr("the number of regions"), limits.MAX_REGIONS),
        "roads": (tr("the number of roads"), limits.MAX_ROADS),
    }.get(field, (tr("the length of this list"), limits.MAX_ROADS))
    if length > most:
        raise too_many(what, most, place)


def refuse_long_lists(data: bytes, name: str, job: Job) -> None:
    """Raise if a list is past its limit. Only lists that span two batches are counted, as the rest are short."""
    if len(data) <= _SMALL_BYTES:
        return
    job.begin(tr("Checking"), len(data))
    lists: dict[int, _OpenList] = {}
    depth = 0
    for batch in structure(data):
        job.report(batch.start)
        codes = batch.codes
        opens, closes = (codes == ord("[")) | (codes == ord("{")), (codes == ord("]")) | (codes == ord("}"))
        depths = depth + (opens.view(np.int8) - closes.view(np.int8)).cumsum(dtype=np.int32)
        depth = int(depths[-1])
        commas = codes == ord(",")
        puzzle = lists[_PUZZLES_DEPTH].commas if _PUZZLES_DEPTH in lists else 0
        for level in (_PUZZLES_DEPTH, _FIELD_DEPTH):
            outside = np.flatnonzero(depths < level)
            separators = commas & (depths == level)
            if running := lists.get(level):
                running.commas += int(np.count_nonzero(separators[: outside[0] if len(outside) else None]))
                path = "$" if level == _PUZZLES_DEPTH else f"$.puzzles[{puzzle}]"
                path += f".{running.field}" if running.field else ""
                require_length(running.field, running.commas + 1, Place(name, json_path=path))
                if not len(outside):
                    continue
                del lists[level]
            opener = int(outside[-1]) + 1 if len(outside) else 0
            if depth >= level and codes[opener] == ord("["):
                field = _field_before(data, batch.offset(opener))
                lists[level] = _OpenList(field, int(np.count_nonzero(separators[opener:])))


def _field_before(data: bytes, offset: int) -> str:
    named = re.search(rb'[{,]\s*"(\w+)"\s*:\s*$', data[max(0, offset - 200) : offset])
    return named[1].decode() if named else ""
