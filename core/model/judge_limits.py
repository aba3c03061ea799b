"""The inputs that the judges promise, as ranges that include both ends. They are advice, and never stop a solve."""

from dataclasses import dataclass

from lootpath.core.base.translation import tr


@dataclass(frozen=True)
class Bounds:
    least: int
    most: int

    def fault(self, what: str, value: int) -> str:
        """Empty if the value is within them."""
        if self.least <= value <= self.most:
            return ""
        return tr(
            "{what} is {value:,}; the judge allows {least:,} to {most:,}",
            what=what,
            value=value,
            least=self.least,
            most=self.most,
        )


RAID_SIDE = Bounds(6, 1000)
RAID_DPS = Bounds(1, 10_000)
RAID_HP = Bounds(10, 1_000_000)

HEIST_CASES = Bounds(1, 100)
HEIST_SIDE = Bounds(2, 100)

DROP_REGIONS = Bounds(1, 100)
DROP_ROADS = Bounds(1, 100)
DROP_ITEMS = Bounds(1, 30)
DROP_LENGTH = Bounds(1, 15)
"""For lengths and the range, in whole units and not in millionths."""
