"""The examples and the pack of levels that come with Lootpath."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from lootpath.core.base.translation import tr
from lootpath.gui.files.example_words import words_of
from lootpath.resources import FOLDER

if TYPE_CHECKING:
    from lootpath.core.model.puzzle import Puzzle


def example_title(title: str) -> str:
    return words.title if (words := words_of(title)) else title


def translated_example(puzzle: "Puzzle") -> "Puzzle":
    """With its title, notes and labels in the window's language."""
    from lootpath.core.model.map.puzzle import MapPuzzle  # It loads NumPy, which the first paint does not wait for.

    if not (words := words_of(puzzle.title)):
        return puzzle
    if isinstance(puzzle, MapPuzzle):
        labels = (replace(label, text=words.names.get(label.text, label.text)) for label in puzzle.labels)
        puzzle = replace(puzzle, labels=tuple(labels))
    else:
        puzzle = replace(puzzle, names=tuple(words.names.get(name, name) for name in puzzle.names))
    return replace(puzzle, title=words.title, notes=words.notes)


def example_paths() -> list[Path]:
    return sorted((FOLDER / "examples").glob("*.lootpath"))


def pack_path() -> Path:
    return FOLDER / "packs" / "first-keys.lootpath"


def pack_name() -> str:
    return tr("First keys")
