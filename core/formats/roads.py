"""Writing a road a line, for every format that lists roads."""

from collections.abc import Iterator, Sequence

from lootpath.core.base.job import Job
from lootpath.core.model.network.lengths import format_length
from lootpath.core.model.network.puzzle import DropPuzzle

_BATCH = 16_384


def road_lines(puzzle: DropPuzzle, names: Sequence[str], template: str, job: Job) -> Iterator[str]:
    """`template` has three fields, for the two ends as `names` spells them and for the length."""
    for start in range(0, puzzle.road_count, _BATCH):
        job.check()
        batch = slice(start, start + _BATCH)
        for first, second, length in zip(*puzzle.ends[batch].T.tolist(), puzzle.lengths[batch].tolist(), strict=True):
            yield template.format(names[first], names[second], format_length(length))
