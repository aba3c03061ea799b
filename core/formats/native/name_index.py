"""Finding many regions by name at once."""

from collections.abc import Sequence

import numpy as np

from lootpath.core.base.arrays import I32, I64


def _hashes(names: Sequence[str]) -> I64:
    return np.fromiter(map(hash, names), np.int64, len(names))


class NameIndex:
    """Compares 64-bit hashes in sorted order. A large dictionary misses the processor's cache on nearly every name.

    An unknown name passes for a known one less than once in 10^13 times. Known names are always told apart.
    """

    def __init__(self, names: Sequence[str]) -> None:
        self._names = names
        hashes = _hashes(names)
        self._order = np.argsort(hashes).astype(np.int32)
        self._sorted = hashes[self._order]
        self._usable = bool(len(names)) and bool(np.diff(self._sorted).all())

    def find(self, wanted: Sequence[str]) -> I32:
        """Each one's index. Raises `KeyError` with the first that is unknown."""
        if self._usable:
            hashes = _hashes(wanted)
            order, places = np.argsort(hashes), np.empty(len(wanted), np.intp)
            places[order] = np.searchsorted(self._sorted, hashes[order])
            if np.array_equal(self._sorted.take(places, mode="clip"), hashes):
                return self._order[places]
        by_name = {name: index for index, name in enumerate(self._names)}
        return np.fromiter(map(by_name.__getitem__, wanted), np.int32, len(wanted))
