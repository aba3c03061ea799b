"""A tool turns mouse gestures into edits."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Generic, TypeVar

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter

C = TypeVar("C")


@dataclass(frozen=True)
class Pointer:
    screen: QPointF
    world: QPointF
    modifiers: Qt.KeyboardModifier = Qt.KeyboardModifier.NoModifier
    right: bool = False
    """The gesture began with the right button."""
    released: bool = False
    """The gesture ends here."""

    @property
    def shift(self) -> bool:
        return bool(self.modifiers & Qt.KeyboardModifier.ShiftModifier)

    @property
    def alt(self) -> bool:
        return bool(self.modifiers & Qt.KeyboardModifier.AltModifier)


Gesture = Generator[None, Pointer, None]
"""Runs from press to release, top to bottom: `pointer = yield` waits for the next move, or for the release.

Escape closes the generator, which cancels any `with document.draft(...)` that it is in.
"""


class Tool(Generic[C]):
    def gesture(self, canvas: C, pointer: Pointer) -> Gesture:
        raise NotImplementedError

    def paint(self, canvas: C, painter: QPainter, pointer: Pointer) -> None:
        """Show what a click would do, or what the gesture in progress has marked."""


def until_release(pointer: Pointer) -> Generator[None, Pointer, Pointer]:
    while not pointer.released:
        pointer = yield
    return pointer
