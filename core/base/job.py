"""The link between long work and whoever waits for it: progress goes one way, a request to stop the other."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from numpy.typing import NDArray

from lootpath.core.base.arrays import I64, Scalar

CANCEL, DONE, TOTAL = range(3)
MAX_EFFORT = 16
"""Budgets stop growing here, which caps the memory that a search takes."""


class Cancelled(Exception):
    """Raised inside the work when its job has been cancelled."""


class Job:
    """Any thread may read the progress or cancel. Kernels are given `signals`, and use them without the GIL."""

    def __init__(self, effort: int = 1) -> None:
        self.effort = max(1, min(effort, MAX_EFFORT))
        """Multiplies the budgets of the searches that can run out."""
        self.share = 1.0
        """How much of its budget the shortening of a route may use. It is less when someone waits for each result."""
        self.signals: I64 = np.zeros(3, np.int64)
        self.stage = ""

    def cancel(self) -> None:
        self.signals[CANCEL] = 1

    @property
    def cancelled(self) -> bool:
        return bool(self.signals[CANCEL])

    @property
    def fraction(self) -> float | None:
        """How much of the current stage is done, or None if that is not known."""
        done, total = int(self.signals[DONE]), int(self.signals[TOTAL])
        return min(1.0, done / total) if total else None

    def begin(self, stage: str, total: int = 0) -> None:
        """Start a stage of `total` units. `stage` is shown to the user."""
        self.stage = stage
        self.signals[TOTAL] = total
        self.report(0)

    @contextmanager
    def aside(self, stage: str) -> Iterator[None]:
        """Show another stage for a while, then start the interrupted one again."""
        interrupted = self.stage, int(self.signals[TOTAL])
        self.begin(stage)
        yield
        self.begin(*interrupted)

    def pieces(self, length: int, size: int = 1 << 19) -> Iterator[slice]:
        """Slices that cover a long array, with a chance to cancel before each."""
        for start in range(0, length, size):
            self.check()
            yield slice(start, min(start + size, length))

    def zeros(self, size: int, dtype: type[Scalar] | np.dtype[Scalar]) -> NDArray[Scalar]:
        """Like `np.zeros`, for an array that is about to be written all over.

        The system hands out memory when it is first touched. For the largest maps that can take over 100 ms, which one
        scattered write would spend with no chance to cancel.
        """
        array = np.empty(size, dtype)
        for piece in self.pieces(size):
            array[piece] = 0
        return array

    def report(self, done: int) -> None:
        self.signals[DONE] = done
        self.check()

    def check(self) -> None:
        if self.cancelled:
            raise Cancelled


class Batch(Job):
    """One job over many puzzles. Its progress counts them, whatever stages the work on each goes through."""

    def __init__(self, count: int) -> None:
        super().__init__()
        self.count, self.finished = count, 0

    @property
    def fraction(self) -> float:
        return self.finished / max(1, self.count)

    def begin(self, stage: str, total: int = 0) -> None:
        super().begin(self.stage, total)
