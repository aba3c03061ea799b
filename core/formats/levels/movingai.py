"""Moving AI benchmark maps: `type`, `height`, `width` and `map`, then the rows. Read as a raid with nobody on it."""

import re

import numpy as np

from lootpath.core.base.errors import Notice, Place
from lootpath.core.base.job import Job
from lootpath.core.base.limits import MAX_SIDE
from lootpath.core.base.translation import tr
from lootpath.core.formats.format import Format, Loaded, Tier
from lootpath.core.formats.text.numbers import Whole
from lootpath.core.formats.text.source import Source
from lootpath.core.formats.text.words import Words
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.map.tiles import FLOOR, WALL

_FLOORS, _WALLS = ".GS", "@OTW"
_TO_TILES = bytes(FLOOR if chr(code) in _FLOORS else WALL for code in range(256))


def _confidence(source: Source) -> int:
    header = r"(?i)(type +\S+\s+)?(height|width) +\S+\s+(height|width|map)\b"
    return 10 if re.match(header, source.plain_head) else 0


def _read(source: Source, job: Job) -> Loaded:
    words, sides = Words(source, job), dict[str, int]()
    names = {"height": tr("the number of rows"), "width": tr("the number of columns")}
    while True:
        expected = " / ".join(f"'{name}'" for name in names if name not in sides) or "'map'"
        word = words.word(expected)
        if word.lower() == "map" and len(sides) == 2:
            break
        if word.lower() == "type":
            words.word("'octile'")
        elif word.lower() in names.keys() - sides.keys():
            sides[word.lower()] = words.number(Whole(names[word.lower()], 1, MAX_SIDE))
        else:
            raise words.source.unexpected(word, expected, words.start)
    legend = tr("'.', 'G' or 'S' for floor, or '@', 'O', 'T' or 'W' for a wall")
    codes = words.grid(sides["height"], sides["width"], _FLOORS + _WALLS, legend).codes
    if left_over := words.peek():
        raise words.source.unexpected(left_over[0], tr("the end of the text"), left_over.start())
    tiles = np.frombuffer(codes.tobytes().translate(_TO_TILES), np.uint8).reshape(codes.shape)
    message = tr("the map was read as a raid with no boss or players yet, and no diagonal steps")
    return Loaded([MapPuzzle("raid", tiles)], "movingai", [Notice(message, Place(source.name))])


FORMAT = Format("movingai", lambda: tr("Moving AI map"), (".map",), Tier.OTHER, _confidence, _read)
