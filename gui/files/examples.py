"""The examples that come with Lootpath."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from lootpath.core.base.translation import tr
from lootpath.resources import FOLDER

if TYPE_CHECKING:
    from lootpath.core.model.puzzle import Puzzle


def example_title(title: str) -> str:
    return {
        "The great hall": tr("The great hall"),
        "Night at the archive": tr("Night at the archive"),
        "Keys to the keep": tr("Keys to the keep"),
        "Harbour island": tr("Harbour island"),
        "The last key": tr("The last key"),
    }.get(title, title)


def translated_example(puzzle: "Puzzle") -> "Puzzle":
    """With its title, notes and labels in the window's language."""
    from lootpath.core.model.map.puzzle import MapPuzzle  # It loads NumPy, which the first paint does not wait for.

    if isinstance(puzzle, MapPuzzle) and puzzle.title == "The last key":
        rooms = {"Library": tr("Library"), "Vault": tr("Vault"), "Study": tr("Study")}
        notes = tr(
            "Each key a opens one door A, and is then spent. Arrows go one way. One door, opened too early, "
            "leaves the thief stuck: open Review to see which, and to mend it."
        )
        labels = tuple(replace(label, text=rooms[label.text]) for label in puzzle.labels)
        puzzle = replace(puzzle, labels=labels, notes=notes)
    return replace(puzzle, title=example_title(puzzle.title))


def example_paths() -> list[Path]:
    return sorted((FOLDER / "examples").glob("*.lootpath"))
