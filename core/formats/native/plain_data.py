"""One puzzle as the dictionary that it is in a native file. Both ways go through the file's text, and its checks."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.translation import tr
from lootpath.core.formats.native import NAME, VERSION
from lootpath.core.formats.reading import read_text
from lootpath.core.formats.text.source import ReadOptions
from lootpath.core.formats.writing import write_text
from lootpath.core.model.puzzle import Puzzle


def _plain(value: object) -> object:
    """NumPy's numbers and arrays, and mappings that are no dictionaries."""
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"a puzzle's fields hold text, numbers, lists and dictionaries, and no {type(value).__name__}")


def puzzle_from_fields(fields: Mapping[str, Any]) -> Puzzle:
    try:
        text = json.dumps({"format": NAME, "version": VERSION, "puzzles": [fields]}, default=_plain, allow_nan=False)
    except ValueError:
        raise LootpathError(
            tr("a number here is infinite or NaN, or a list holds itself; expected plain values")
        ) from None
    try:
        return read_text(text, options=ReadOptions("native")).puzzles[0]
    except LootpathError as error:
        path = error.place.json_path.replace(".puzzles[0]", "", 1)
        raise LootpathError(error.message, replace(error.place, json_path=path or "$")) from None


def fields_of(puzzle: Puzzle) -> dict[str, Any]:
    return dict(json.loads(write_text([puzzle], "native").text)["puzzles"][0])
