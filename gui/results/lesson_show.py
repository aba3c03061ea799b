"""A recorded lesson while it is on show."""

from collections.abc import Sequence

from lootpath.core.lessons.question import Question
from lootpath.core.lessons.recording import Frame, Recording, Work


class LessonShow:
    """The drawing and the panel both read from it, so that they agree, and each frame is put together only once."""

    def __init__(self, recording: Recording, work: Sequence[Work]) -> None:
        self.recording, self.work = recording, work
        self.asking: Question | None = None
        """The question about the next step, while it waits for an answer."""
        self.traced: tuple[int, ...] = ()
        """The roads behind the number that the user points at."""
        self._last: tuple[int, Question | None, Frame] | None = None

    def frame(self, time: float) -> Frame:
        step = min(int(time), self.recording.last)
        if not self._last or self._last[0] != step or self._last[1] is not self.asking:
            self._last = step, self.asking, self.recording.frame(step, self.asking)
        return self._last[2]

    def cache_key(self, time: float) -> object:
        """Equal for as long as the drawing looks the same."""
        return self, int(time), self.asking, self.traced
