"""What a network's drawing does not tell, because a label found no room or could be misread, put into words."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from lootpath.core.base.arrays import F64, Indices, Mask
from lootpath.core.base.translation import tr
from lootpath.core.model.network.lengths import format_length
from lootpath.core.model.network.puzzle import DropPuzzle, marked_name
from lootpath.gui.canvas.scene import MOST_LEFT_OUT
from lootpath.gui.network_editor.paint.labels import Label
from lootpath.gui.network_editor.paint.projection import Points, Projection
from lootpath.gui.network_editor.paint.regions import shows_in_full
from lootpath.gui.widgets.painting import one_line

_MOST_COMPARED = 1000
"""With more regions and roads than this together, overlaps are not looked for: that takes quadratic time."""
_NEAR_A_LENGTH = 5


@dataclass(frozen=True, eq=False)
class Omissions:
    puzzle: DropPuzzle
    regions: Indices
    roads: Indices

    @classmethod
    def of(cls, projection: Projection, labels: Sequence[Label]) -> Self:
        puzzle = projection.puzzle
        named, measured = np.zeros(puzzle.region_count, bool), np.zeros(puzzle.road_count, bool)
        names = [label for label in labels if label.field == "name"]
        lengths = [label for label in labels if label.field == "length"]
        uses = Counter(label.text for label in names)  # long names can be cut to the same text
        for label in names:
            named[label.owner.region] = uses[label.text] == 1
        for label in lengths:
            measured[label.owner.road] = True
        if named.any() and puzzle.region_count + puzzle.road_count <= _MOST_COMPARED:
            named &= ~_overlapping(projection)
            measured &= ~_misleading(projection, lengths)
        # A region that cannot be found in the drawing needs all its roads listed.
        measured &= named[puzzle.ends].all(axis=1)
        counted = named.copy()
        counted[named] = [shows_in_full(projection, items) for items in puzzle.items[named].tolist()]
        return cls(puzzle, np.flatnonzero(~counted), np.flatnonzero(~measured))

    @property
    def can_be_listed(self) -> bool:
        return len(self.regions) + len(self.roads) <= MOST_LEFT_OUT

    def paragraphs(self) -> list[str]:
        if not self.can_be_listed:
            return [
                tr(
                    "The drawing leaves out too much to list (regions: {regions:,}, roads: {roads:,}).",
                    regions=len(self.regions),
                    roads=len(self.roads),
                )
            ]
        puzzle, paragraphs = self.puzzle, []
        if len(self.regions):
            each = ", ".join(f"{self._name(region)}: {puzzle.items[region]}" for region in self.regions.tolist())
            paragraphs.append(tr("Items that are not clear in the drawing: {each}.", each=each))
        if len(self.roads):
            ends = np.sort(puzzle.ends[self.roads], axis=1).tolist()
            roads = sorted(zip(ends, puzzle.lengths[self.roads].tolist(), strict=True))
            each = ", ".join(f"{self._name(a)}–{self._name(b)}: {format_length(length)}" for (a, b), length in roads)
            paragraphs.append(tr("Roads that are not clear in the drawing, with their lengths: {each}.", each=each))
        return paragraphs

    def _name(self, region: int) -> str:
        return one_line(marked_name(self.puzzle.names[region]))


def _overlapping(projection: Projection) -> Mask:
    """The regions whose disc covers much of another's."""
    close = abs(projection.spots[:, None] - projection.spots) < 1.6 * projection.radius
    overlapping: Mask = close.sum(axis=1) > 1
    return overlapping


def _misleading(projection: Projection, lengths: Sequence[Label]) -> Mask:
    """The roads that run under some other region, or whose length lies on another road as well."""
    misleading = np.zeros(projection.puzzle.road_count, bool)
    pieces, owners = projection.road_segments
    under = _distances(projection.spots, pieces) < 0.8 * projection.radius
    for ends in projection.puzzle.ends[owners].T:
        under[ends, np.arange(len(owners))] = False
    misleading[owners[under.any(axis=0)]] = True
    roads = np.array([label.owner.road for label in lengths], np.intp)
    centres = np.array([complex(label.area.center().x(), label.area.center().y()) for label in lengths], complex)
    crossed = (_distances(centres, pieces) < _NEAR_A_LENGTH) & (roads[:, None] != owners)
    misleading[roads[crossed.any(axis=1)]] = True
    return misleading


def _distances(points: Points, pieces: Points) -> F64:
    """A row for each point, with its distance from each straight piece."""
    offset, step = points[:, None] - pieces[:, 0], pieces[:, 1] - pieces[:, 0]
    fraction = ((offset * step.conj()).real / np.maximum(abs(step) ** 2, 1e-9)).clip(0, 1)
    distances: F64 = abs(offset - step * fraction)
    return distances
