"""How the outputs that a problem page gives for its samples compare with our answers."""

from collections.abc import Sequence

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr, trn
from lootpath.core.check.report import tokens_text
from lootpath.core.formats.format import Sample
from lootpath.core.puzzles.solving import solve


def sample_sentences(samples: Sequence[Sample], job: Job) -> list[str]:
    """A sample that has no output, or that cannot be solved, is passed over."""
    differences, compared = [], 0
    for number, sample in enumerate(samples, 1):
        try:
            ours = tuple(str(solve(puzzle, job).answer) for puzzle in sample.puzzles if sample.output)
        except LootpathError:
            continue
        compared += bool(ours)
        if ours != sample.output:
            told = {"number": number, "theirs": tokens_text(sample.output), "ours": tokens_text(ours)}
            differences.append(
                tr("The output given for sample {number} is {theirs}, but our answer is {ours}.", **told)
            )
    if differences or not compared:
        return differences
    return [
        trn("The sample's output equals our answer.", "The outputs of {count} samples equal our answers.", compared)
    ]
