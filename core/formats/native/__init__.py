"""The native format: JSON that holds everything about any puzzle."""

import re
from collections.abc import Sequence

from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.formats.format import Format, Loaded, Tier, Written
from lootpath.core.formats.text.source import Source
from lootpath.core.model.puzzle import Puzzle


def _confidence(source: Source) -> int:
    return 10 if source.head.startswith("{") else 9 if re.match(r'\[\s*[\[\]{"\d]', source.head) else 0


# The reader and the writer are imported on first use, so that solving judge text does not wait for a JSON library.
def _read(source: Source, job: Job) -> Loaded:
    from lootpath.core.formats.native.reader import read_puzzles

    return Loaded(read_puzzles(source, job), "native", [])


def _precheck_size(data: bytes, name: str, job: Job) -> None:
    from lootpath.core.formats.native.long_lists import refuse_long_lists

    refuse_long_lists(data, name, job)


def _write(puzzles: Sequence[Puzzle], job: Job) -> Written:
    from lootpath.core.formats.native.writer import write_puzzles

    return Written(write_puzzles(puzzles, job), [])


NAME = "lootpath"
VERSION = 1
FORMAT = Format(
    "native",
    lambda: tr("Lootpath puzzles"),
    (".lootpath",),
    Tier.NATIVE,
    _confidence,
    _read,
    _write,
    precheck_size=_precheck_size,
)
