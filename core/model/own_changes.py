"""Putting the markers and settings that the user changed onto a newer reading of their file."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from lootpath.core.base.errors import NOWHERE, LootpathError
from lootpath.core.model.puzzle import Puzzle
from lootpath.core.model.validate import validate_map, validate_network

_MAP_FIELDS = ("kind", "boss", "players", "start", "collect", "keys", "single_use", "labels")
_FIELDS = (*_MAP_FIELDS, "range", "title", "notes", "intended")


def _changes(read: Puzzle, edited: Puzzle) -> dict[str, Any]:
    values = {name: getattr(edited, name) for name in _FIELDS if hasattr(edited, name) and type(read) is type(edited)}
    return {name: value for name, value in values.items() if value != getattr(read, name)}


def can_be_kept(read: Sequence[Puzzle], edited: Sequence[Puzzle]) -> bool:
    """Whether the puzzles differ only in markers and settings."""
    pairs = zip(read, edited, strict=False)
    return len(read) == len(edited) and all(
        old is new or replace(old, **_changes(old, new)) == new for old, new in pairs
    )


def counterparts(read: Sequence[Puzzle], newer: Sequence[Puzzle]) -> list[int | None]:
    """For each newer puzzle, the place of its older self: by title if titles tell them apart, or else by place."""
    by_title = {puzzle.title: place for place, puzzle in enumerate(read)}
    by_place = [place if place < len(read) else None for place in range(len(newer))]
    found = [by_title.pop(puzzle.title, None) for puzzle in newer] if len(by_title) == len(read) else []
    return found if any(place is not None for place in found) else by_place


def with_own_changes(read: Puzzle, edited: Puzzle, newer: Puzzle) -> tuple[Puzzle, bool]:
    """`newer` with the changes from `read` to `edited`, and whether it has them all.

    A field that the file has changed too stays the file's. So does one that no longer fits, such as a boss in a wall.
    """
    changes = _changes(read, edited)
    if type(newer) is not type(read):
        return newer, not changes
    validate: Any = validate_map if hasattr(newer, "tiles") else validate_network
    for name, value in changes.items():
        if getattr(newer, name) == getattr(read, name):
            with suppress(LootpathError):
                validate(changed := replace(newer, **{name: value}), NOWHERE)
                newer = changed
    return newer, all(getattr(newer, name) == value for name, value in changes.items())
