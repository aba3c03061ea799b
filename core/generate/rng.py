"""Random numbers that depend on the seed alone.

NumPy does not promise that its distributions stay the same between versions, so this is SplitMix64, whose n-th number
is a formula of n and can be worked out for a whole array at once.
"""

from collections.abc import Sequence
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from lootpath.core.base.arrays import I64, Mask

Item = TypeVar("Item")

_STEP = np.uint64(0x9E3779B97F4A7C15)
_ROUNDS = ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB))


class Dice:
    """A seeded random number generator."""

    def __init__(self, seed: int) -> None:
        self._seed = np.uint64(seed)
        self._thrown = 0

    def bits(self, count: int) -> NDArray[np.uint64]:
        words = np.arange(self._thrown + 1, self._thrown + 1 + count, dtype=np.uint64) * _STEP + self._seed
        self._thrown += count
        for shift, factor in _ROUNDS:
            words ^= words >> np.uint64(shift)
            words *= np.uint64(factor)
        words ^= words >> np.uint64(31)
        return words

    def numbers(self, count: int, least: int | I64, most: int | I64) -> I64:
        """Whole numbers within bounds that include both ends, and may differ for each number."""
        return (self.bits(count) >> np.uint64(1)).astype(np.int64) % (most - least + 1) + least

    def number(self, least: int, most: int) -> int:
        return int(self.numbers(1, least, most)[0])

    def chances(self, count: int, percent: int) -> Mask:
        octets = self.bits(count // 8 + 1).astype("<u8", copy=False).view(np.uint8)
        return octets[:count] < percent * 256 // 100

    def order(self, count: int) -> I64:
        """The numbers below `count`, shuffled."""
        return np.argsort(self.bits(count), kind="stable").astype(np.int64)

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        return [items[index] for index in self.order(len(items)).tolist()]

    def spaced(self, count: int, total: int) -> I64:
        """Rising numbers below `total`, one from each of `count` equal stretches."""
        cuts = np.arange(count + 1, dtype=np.int64) * total // max(count, 1)
        return self.numbers(count, cuts[:-1], cuts[1:] - 1)
