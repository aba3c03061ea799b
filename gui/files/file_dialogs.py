"""Choosing files. The filters come from the format registry."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QFileDialog, QWidget

from lootpath.core.base.translation import tr
from lootpath.core.formats import FORMATS
from lootpath.core.model.puzzle import Puzzle
from lootpath.gui.files.fallback_file_dialog import repaired
from lootpath.gui.widgets import messages

_FOLDER_SETTING = "files/folder"


def _filter(caption: str, extensions: Sequence[str]) -> str:
    return f"{caption} ({' '.join(f'*{extension}' for extension in extensions)})"


def last_folder() -> Path:
    return Path(str(QSettings().value(_FOLDER_SETTING, str(Path.home()))))


def choose_to_open(parent: QWidget) -> list[Path]:
    extensions = list(dict.fromkeys(extension for each in FORMATS.values() for extension in each.extensions))
    filters = [_filter(tr("Puzzle files"), extensions), _filter(tr("All files"), [""])]
    with repaired():
        names, _ = QFileDialog.getOpenFileNames(parent, tr("Open"), str(last_folder()), ";;".join(filters))
    if names:
        QSettings().setValue(_FOLDER_SETTING, str(Path(names[0]).parent))
    return [Path(name) for name in names]


def choose_one(parent: QWidget, title: str, start: Path | None = None, filters: str = "") -> Path | None:
    """Choose a file that is not a puzzle. The folder remembered for puzzles stays as it is."""
    with repaired():
        name, _ = QFileDialog.getOpenFileName(parent, title, str(start or last_folder()), filters)
    return Path(name) if name else None


def choose_folder(parent: QWidget, title: str, start: Path | None = None) -> Path | None:
    with repaired():
        name = QFileDialog.getExistingDirectory(parent, title, str(start or last_folder()))
    return Path(name) if name else None


def choose_target(
    parent: QWidget, title: str, suggestion: Path, file_types: Mapping[str, Sequence[str]]
) -> tuple[Path, str] | None:
    """Ask for a file to write. Returns it with its caption among `file_types`, which a typed extension decides."""
    filters = {_filter(caption, extensions): caption for caption, extensions in file_types.items()}
    with repaired():
        name, chosen = QFileDialog.getSaveFileName(parent, title, str(suggestion), ";;".join(filters))
    if not name:
        return None
    path, caption = Path(name), filters.get(chosen, next(iter(file_types)))
    QSettings().setValue(_FOLDER_SETTING, str(path.parent))
    for candidate in (caption, *file_types):
        if path.suffix.lower() in file_types[candidate]:
            return path, candidate
    # The file dialog asked about overwriting the name as typed, not this one.
    path = path.with_name(path.name + file_types[caption][0])
    question = tr("{name} already exists. Replace it?", name=path.name)
    if os.path.lexists(path) and not messages.ask(parent, question, {"replace": tr("Replace")}):
        return None
    return path, caption


def choose_to_save(parent: QWidget, suggestion: Path, puzzles: Sequence[Puzzle]) -> tuple[Path, str] | None:

    formats = {each.label(): each for each in FORMATS.values() if each.writable and each.kind in ("", puzzles[0].kind)}
    extensions = {label: each.extensions for label, each in formats.items()}
    target = choose_target(parent, tr("Save as"), suggestion, extensions)
    return (target[0], formats[target[1]].name) if target else None
