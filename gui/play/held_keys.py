"""Repeats a held key at a walking pace. The system's own repeat waits half a second, and then races."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer

from lootpath.core.model.map.tiles import Move

FIRST_REPEAT_MS = 190
STEP_MS = 105


class HeldKeys(QObject):
    """Of several that are held, the last one pressed counts."""

    def __init__(self, parent: QObject, take: Callable[[Move], bool]) -> None:
        """`take` makes a move. Once it returns False, the key does not repeat."""
        super().__init__(parent)
        self._take = take
        self._held: list[Move] = []
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(lambda: self._go(STEP_MS))

    def press(self, move: Move, repeated: bool) -> None:
        if not (repeated and move in self._held):
            self._held = [*(each for each in self._held if each != move), move]
            self._go(FIRST_REPEAT_MS)

    def release(self, move: Move) -> None:
        was_last = self._held[-1:] == [move]
        self._held = [each for each in self._held if each != move]
        if was_last:
            self._timer.start(FIRST_REPEAT_MS) if self._held else self._timer.stop()

    def release_all(self) -> None:
        self._held.clear()
        self._timer.stop()

    def _go(self, next_in: int) -> None:
        self._timer.stop()
        if self._held and self._take(self._held[-1]) and self._held:
            self._timer.start(next_in)
