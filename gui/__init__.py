"""The window. It imports the core, never the reverse. `render` is promised for good; everything else is internal."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from os import PathLike

    from lootpath.core.model.puzzle import Puzzle

__all__ = ["render"]


def render(puzzle: Puzzle, path: str | PathLike[str], solution: bool = True) -> None:
    """Write a picture of a puzzle, as the name's `.png` or `.svg` asks. It needs no display."""
    from lootpath.gui.app.headless import render_picture

    if not hasattr(puzzle, "kind"):
        raise TypeError("render() takes one puzzle, and load() gives a list of them; try render(load(path)[0], out)")
    render_picture(puzzle, path, solution)
