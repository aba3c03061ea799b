"""What the benchmark modules share: timing, and the rows they report."""

import time
from dataclasses import dataclass

MEGABYTE = 10**6


@dataclass(frozen=True)
class Row:
    """Our seconds, bytes or steps beside a baseline's from the same run. `at_most` is the target for the ratio."""

    work: str
    ours: float
    baseline: str
    theirs: float
    at_most: float | None = None
    unit: str = "ms"

    def show(self, amount):
        if self.unit == "steps":
            return f"{amount:,} steps"
        if self.unit == "KB":
            return f"{amount / 1000:.0f} KB"
        return f"{amount / MEGABYTE:.1f} MB" if self.unit == "MB" else f"{amount * 1000:.1f} ms"

    @property
    def ratio(self):
        return self.ours / self.theirs

    @property
    def missed(self):
        return self.at_most is not None and self.ratio > self.at_most


def best_time(work, repeats=7):
    """The least time of several calls, which is the one least disturbed, and what the last call returned."""
    times = []
    for _ in range(repeats):
        started = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - started)
    return min(times), result
