"""The road network that a drop is played on."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Self

import numpy as np

from lootpath.core.base.arrays import F64, I32, I64, Mask, frozen, same_fields
from lootpath.core.model.intended import Intended
from lootpath.core.model.network.lengths import UNIT


def marked_name(name: str) -> str:
    """A name as it is shown among numbers: one that is a number itself gets a `#`."""
    return f"#{name}" if name.isdecimal() else name


@dataclass(frozen=True, eq=False)
class DropPuzzle:
    """An immutable road network, held as columns. The range and the lengths are in millionths (see `lengths`)."""

    range: int
    names: tuple[str, ...] = ()
    items: I64 = field(default_factory=lambda: np.empty(0, np.int64))
    ends: I32 = field(default_factory=lambda: np.empty((0, 2), np.int32))
    """For each road, the indices of its two regions."""
    lengths: I64 = field(default_factory=lambda: np.empty(0, np.int64))
    xy: F64 = field(default_factory=lambda: np.empty((0, 2)))
    """For each region, its position, or NaN where it has none. Left out, no region has one."""
    title: str = ""
    kind: str = "drop"
    notes: str = ""
    intended: tuple[Intended, ...] = ()

    def __post_init__(self) -> None:
        xy = self.xy if len(self.xy) else np.full((len(self.names), 2), np.nan)
        object.__setattr__(self, "items", frozen(self.items, np.int64))
        object.__setattr__(self, "ends", frozen(self.ends if len(self.ends) else np.empty((0, 2)), np.int32))
        object.__setattr__(self, "lengths", frozen(self.lengths, np.int64))
        object.__setattr__(self, "xy", frozen(xy, np.float64))

    def __eq__(self, other: object) -> bool:
        return same_fields(self, other)

    @classmethod
    def from_lists(cls, range: int, items: Mapping[str, int], roads: Iterable[tuple[str, str, int]] = ()) -> Self:
        """Build a network from items by region name, and roads between names that are known to exist."""
        index = {name: number for number, name in enumerate(items)}
        listed = list(roads)
        ends = np.array([(index[first], index[second]) for first, second, _ in listed], np.int32)
        lengths = np.array([length for _, _, length in listed], np.int64)
        return cls(range, tuple(items), np.array(list(items.values()), np.int64), ends, lengths)

    @property
    def region_count(self) -> int:
        return len(self.names)

    size = region_count
    labels = ()
    has_plain_rules = True
    """Labels, arrows and single-use keys are only on maps."""

    @property
    def road_count(self) -> int:
        return len(self.lengths)

    @property
    def placed(self) -> Mask:
        """Which regions have a position."""
        placed: Mask = ~np.isnan(self.xy[:, 0])
        return placed

    def has(self, subject: object) -> bool:
        return isinstance(subject, int) and 0 <= subject < self.region_count

    def still_has(self, subject: Any, before: object) -> bool:
        """Whether a region that was pointed at in an earlier version is still at that index."""
        if not isinstance(before, DropPuzzle) or not self.has(subject):
            return False
        return before.region_count <= self.region_count or before.names[subject] == self.names[subject]

    def same_but_for_positions(self, other: object) -> bool:
        """A quick test of whether a result still holds. It misses equal columns that are not the same objects."""
        if not isinstance(other, DropPuzzle) or self.range != other.range:
            return False
        return all(getattr(self, name) is getattr(other, name) for name in ("names", "items", "ends", "lengths"))


def blank_network(kind: str) -> DropPuzzle:
    return DropPuzzle(5 * UNIT, kind=kind)
