"""Counted work, so that a search gives up at the same point on every machine."""

from lootpath.core.base.job import Job
from lootpath.core.search.keys.key_graph import OverBudget as OverBudget


class Budget:
    def __init__(self, units: int, job: Job) -> None:
        self.left, self.job = units * job.effort, job

    def spend(self, units: int) -> None:
        """Raises `OverBudget`, or `Cancelled` if the job is."""
        self.left -= units
        self.job.check()
        if self.left < 0:
            raise OverBudget(for_good=False)
