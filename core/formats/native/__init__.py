"""The native format: JSON that holds everything about any puzzle."""

import re

from lootpath.core.base.lazy import lazy
from lootpath.core.base.translation import tr
from lootpath.core.formats.format import Format, Tier
from lootpath.core.formats.text.source import Source

NAME = "lootpath"
VERSION = 2
"""The newest. A file is written as the oldest version that holds it, so that older copies can open it."""


def _confidence(source: Source) -> int:
    return 10 if source.head.startswith("{") else 9 if re.match(r'\[\s*[\[\]{"\d]', source.head) else 0


FORMAT = Format(
    "native",
    lambda: tr("Lootpath puzzles"),
    (".lootpath",),
    Tier.NATIVE,
    _confidence,
    lazy("formats.native.reader:read_puzzles"),
    lazy("formats.native.writer:write_puzzles"),
    precheck_size=lazy("formats.native.long_lists:refuse_long_lists"),
)
