"""The inputs that the judges promise, as ranges that include both ends. They are advice, and never stop a solve."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Bounds:
    least: int
    most: int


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
