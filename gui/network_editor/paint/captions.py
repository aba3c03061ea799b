"""Chooses which names and lengths a frame shows, and where each would best go."""

import numpy as np

from lootpath.core.base.arrays import F64, Indices
from lootpath.core.model.network.lengths import format_length
from lootpath.gui.network_editor.paint.labels import Labels, Style, short_name
from lootpath.gui.network_editor.paint.projection import Sight
from lootpath.gui.network_editor.selection import Selection

MOST_LABELLED = 160
"""With more regions than this in view, names would hide the drawing."""

_SIDES = np.array([1j, -1j, 1, -1])
_RELUCTANCE = np.array([0, 0.12, 0.2, 0.25])
_FRACTIONS = np.array([0.5, 0.4, 0.6, 0.3, 0.7])
_MOST_LENGTHS = 130
_SHORTEST_LABELLED = 20


def add_names(labels: Labels, sight: Sight, regions: Indices, style: Style, texts: list[str] | None = None) -> None:
    """Name each region on whichever side its roads leave most free, below if all are alike."""
    if not len(regions):
        return
    if texts is None:
        texts = [short_name(sight.puzzle.names[region]) for region in regions.tolist()]
    sides = _SIDES[np.argsort(_crowding(sight, regions) + _RELUCTANCE, axis=1)]
    halves = np.array([style.size(text) for text in texts])[:, None] / 2
    touching = sight.spots[regions, None] + sides.real * halves.real + 1j * sides.imag * halves.imag
    # The wider gap clears a yield on the region's shoulder.
    places = touching[..., None] + sides[..., None] * (max(sight.radius, 6) + np.array([4, 11]))
    for region, text, centres in zip(regions.tolist(), texts, places.reshape(len(texts), -1).tolist(), strict=True):
        note = text.removeprefix(short_name(sight.puzzle.names[region]))
        labels.add(text, style, centres, Selection.of_region(region), "name", note)


def _crowding(sight: Sight, regions: Indices) -> F64:
    """For each region and side, how squarely a road leaves that way."""
    row = np.full(sight.puzzle.region_count, -1)
    row[regions] = np.arange(len(regions))
    ends = sight.puzzle.ends.take(sight.roads[: sight.most(4000)], axis=0)
    source, target = ends.ravel(), ends[:, ::-1].ravel()
    source, target = source[row[source] >= 0], target[row[source] >= 0]
    step = sight.spots[target] - sight.spots[source]
    heading = np.where(source == target, -0.7 - 0.7j, step / np.maximum(abs(step), 1e-9))
    crowding = np.zeros((len(regions), len(_SIDES)))
    np.maximum.at(crowding, row[source], ((heading[:, None] * _SIDES.conj()).real - 0.4).clip(0))
    return crowding


def add_lengths(labels: Labels, sight: Sight, roads: Indices, style: Style) -> None:
    """Put lengths on roads that have room, unless there are so many that nobody could tell whose they are."""
    most = max(_MOST_LENGTHS, 2.5 * len(sight.regions)) if sight.view.thorough else _MOST_LENGTHS
    if len(roads) > 8 * most or sight.radius < 9:
        return
    start, end = sight.road_ends(roads)
    points = sight.along(roads, _FRACTIONS)
    middle, view = points[:, 0], sight.view
    roomy = sight.is_loop(roads) | (abs(end - start) > 2 * sight.radius + _SHORTEST_LABELLED)
    near = (abs(middle.real - view.width / 2) < view.width * 0.6) & (
        abs(middle.imag - view.height / 2) < view.height * 0.6
    )
    if np.count_nonzero(near) <= most:
        for road, centres in zip(roads[roomy & near].tolist(), points[roomy & near].tolist(), strict=True):
            labels.add(format_length(sight.puzzle.lengths[road]), style, centres, Selection.of_road(road), "length")
