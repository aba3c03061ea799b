"""What a kind of puzzle hands to the exported web page."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from PySide6.QtGui import QColor, QPainter

Drawing = Callable[[QPainter], object]
"""Paints in the unit square, in the current theme."""


@dataclass(frozen=True)
class WebLevel:
    """One solved puzzle, as the kind's script in `resources/web` reads it."""

    fields: Mapping[str, object]
    words: Mapping[str, str]
    """The script's sentences by name, translated, with the `{fields}` that it fills in still open."""
    solution: Mapping[str, object] = field(default_factory=dict)
    """More fields, which give the answer away. The game can be played without them."""
    sprites: Mapping[str, Drawing] = field(default_factory=dict)
    """A name means the same drawing in every level."""
    colours: Callable[[], Mapping[str, QColor]] = dict
    """Those that the script needs besides the theme's own, in the current theme."""
