"""Counted work, so that a search gives up at the same point on every machine."""

from lootpath.core.base.job import Job


class OverBudget(Exception):
    """Raised when a map is too large for a method. `for_good` means that more effort would not help."""

    def __init__(self, for_good: bool) -> None:
        super().__init__()
        self.for_good = for_good


class Budget:
    def __init__(self, units: int, job: Job) -> None:
        self.left, self.job = units * job.effort, job

    def spend(self, units: int) -> None:
        """Raises `OverBudget`, or `Cancelled` if the job is."""
        self.left -= units
        self.job.check()
        if self.left < 0:
            raise OverBudget(for_good=False)
