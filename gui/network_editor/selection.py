"""Some regions and roads: what is selected, or what is under the pointer."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from lootpath.core.base.arrays import Indices
from lootpath.core.model.network.puzzle import DropPuzzle


@dataclass(frozen=True)
class Selection:
    regions: frozenset[int] = frozenset()
    roads: frozenset[int] = frozenset()

    @staticmethod
    @lru_cache(maxsize=4096)  # each label of each frame asks for one
    def of_region(region: int) -> "Selection":
        return Selection(regions=frozenset([region]))

    @staticmethod
    @lru_cache(maxsize=4096)
    def of_road(road: int) -> "Selection":
        return Selection(roads=frozenset([road]))

    def __len__(self) -> int:
        return len(self.regions) + len(self.roads)

    def __or__(self, other: "Selection") -> "Selection":
        return Selection(self.regions | other.regions, self.roads | other.roads)

    def __xor__(self, other: "Selection") -> "Selection":
        return Selection(self.regions ^ other.regions, self.roads ^ other.roads)

    @cached_property
    def region_indices(self) -> Indices:
        """The regions as an array. It is cached, since every frame of a drag asks."""
        return np.fromiter(self.regions, int)

    @cached_property
    def road_indices(self) -> Indices:
        return np.fromiter(self.roads, int)

    @property
    def region(self) -> int | None:
        """The region, if the selection is exactly one region."""
        return min(self.regions) if len(self.regions) == len(self) == 1 else None

    @property
    def road(self) -> int | None:
        """The road, if the selection is exactly one road."""
        return min(self.roads) if len(self.roads) == len(self) == 1 else None

    def carried(self, old: DropPuzzle, new: DropPuzzle) -> "Selection":
        """The selection after an edit, without the indices that now stand for other regions or roads."""
        regions, roads = self.regions, self.roads
        if old.region_count != new.region_count:
            regions = frozenset(each for each in regions if old.names[each] == "".join(new.names[each : each + 1]))
        if old.ends is not new.ends:
            shared = min(old.road_count, new.road_count)
            alike = (old.ends[:shared] == new.ends[:shared]).all(axis=1)
            alike &= old.lengths[:shared] == new.lengths[:shared]
            roads = frozenset(road for road in roads if road < shared and alike[road])
        return self if regions is self.regions and roads is self.roads else Selection(regions, roads)


NOTHING = Selection()
