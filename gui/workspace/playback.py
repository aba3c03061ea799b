"""The clock of a replay."""

import math

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal

from lootpath.gui.results.view import Timeline

SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0)


class Playback(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.timeline: Timeline | None = None
        self.time = 0.0
        self.speed = 1.0
        self._clock = QElapsedTimer()
        self._timer = QTimer(self, interval=16, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    def load(self, timeline: Timeline | None, play: bool, part: float = 0.0) -> None:
        self.timeline = timeline
        self.seek(round(part * timeline.steps) if timeline else 0)
        if play:
            self.play()

    def play(self) -> None:
        if self.timeline:
            self.time = 0 if self.time >= self.timeline.steps else self.time
            self._clock.start()
            self._timer.start()
            self.changed.emit()

    def seek(self, time: float) -> None:
        """Go to a time, and pause there."""
        self._timer.stop()
        self.time = min(max(time, 0), self.timeline.steps) if self.timeline else 0
        self.changed.emit()

    def step(self, by: int) -> None:
        self.seek((math.floor(self.time) if by > 0 else math.ceil(self.time)) + by)

    def _tick(self) -> None:
        # By the clock and not by the frame, so that a slow frame skips ahead instead of slowing the replay.
        if self.timeline:
            self.time = self.timeline.advance(self.time, self._clock.restart() / 1000 * self.speed)
            if self.time >= self.timeline.steps:
                self._timer.stop()
            self.changed.emit()
