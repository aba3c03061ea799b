"""A small judge text of each kind, and what refusing a text looks like."""

import pytest

from lootpath.core.base.errors import LootpathError
from lootpath.core.formats import ReadOptions, read_text

RAID = "2 4 2\nq.XB\n...c\nc 5\nq 7\n100\n"
HEIST = "2\n3 3\n*C*\n*$*\n***\nzc\n1 2\n$$\n0\n"
DROP = "3 2.5 2\n5 7 1\n1 2 2.5\n2 3 3\n"
ANSWERS = {RAID: "2\n", HEIST: "1\n2\n", DROP: "12\n"}


def refusal(text, format=None):
    with pytest.raises(LootpathError) as caught:
        read_text(text, "in", ReadOptions(format))
    return caught.value
