"""Writing a road a line, for every format that lists roads."""

from collections.abc import Iterator, Sequence

from lootpath.core.base.job import Job
from lootpath.core.model.network.lengths import format_length
from lootpath.core.model.network.puzzle import DropPuzzle


def road_lines(puzzle: DropPuzzle, names: Sequence[str], template: str, job: Job) -> Iterator[str]:
    """`template` has three fields, for the two ends as `names` spells them and for the length."""
    for batch in job.pieces(puzzle.road_count, 16_384):
        for first, second, length in zip(*puzzle.ends[batch].T.tolist(), puzzle.lengths[batch].tolist(), strict=True):
            yield template.format(names[first], names[second], format_length(length))
