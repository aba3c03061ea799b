"""The legends that the user has given, kept in the settings for the same file and for the next of its family."""

import json
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import msgspec
from PySide6.QtCore import QSettings

from lootpath.core.formats import ReadOptions
from lootpath.core.formats.levels.level import LevelFile
from lootpath.core.formats.levels.meanings import MEANINGS

_SETTING = "import/legends"
_MOST_KEPT = 40


@dataclass(frozen=True)
class Remembered:
    name: str
    path: str
    """Empty for a text that was pasted."""
    family: str
    tiles: dict[str, str]
    layers: tuple[str, ...]
    single_use: str

    def applied_to(self, options: ReadOptions) -> ReadOptions:
        return replace(
            options,
            tiles=self.tiles,
            layers=options.layers or self.layers,
            single_use=options.single_use or self.single_use,
        )


def _stored() -> list[Remembered]:
    """Newest first."""
    try:
        found = msgspec.convert(json.loads(str(QSettings().value(_SETTING, "[]"))), list[Remembered])
    except (msgspec.ValidationError, ValueError):
        return []
    return [each for each in found if set(each.tiles.values()) <= set(MEANINGS)]


def remember(name: str, path: Path | None, file: LevelFile, options: ReadOptions) -> None:
    new = Remembered(name, str(path or ""), file.family, dict(options.tiles), options.layers, options.single_use)
    others = [each for each in _stored() if each != new and not (path and each.path == new.path)]
    QSettings().setValue(_SETTING, json.dumps([asdict(each) for each in [new, *others][:_MOST_KEPT]]))


def for_path(path: Path | None, file: LevelFile) -> Remembered | None:
    return _fitted(
        next((each for each in _stored() if each.path == str(path) and each.family == file.family), None), file
    )


def for_family(file: LevelFile) -> Remembered | None:
    """The newest that shares most of its symbols with the file, or has most of those in the file."""
    labels = {entry.symbol.label for entry in file.entries(file.levels)}
    fitting = (
        each
        for each in _stored()
        if each.family == file.family and 2 * len(labels & each.tiles.keys()) > min(len(labels), len(each.tiles))
    )
    return _fitted(next(fitting, None), file)


def _fitted(found: Remembered | None, file: LevelFile) -> Remembered | None:
    return found and replace(found, layers=tuple(name for name in found.layers if name in file.layer_names))
