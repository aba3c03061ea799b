"""Brings separately drawn parts together: side by side, or onto the positions that some of their regions have."""

import numpy as np

from lootpath.core.base.arrays import I64
from lootpath.core.base.job import Job
from lootpath.core.layout.parts import Points, Springs, sum_by

_MARGIN = 120.0
_ASPECT = 1.5


def pack(points: Points, parts: I64) -> Points:
    """Set the parts on shelves, the tallest first, starting at the origin."""
    _, part = np.unique(parts, return_inverse=True)
    xy = np.column_stack([points.real, points.imag])
    low, high = np.full((part.max() + 1, 2), np.inf), np.full((part.max() + 1, 2), -np.inf)
    np.minimum.at(low, part, xy)
    np.maximum.at(high, part, xy)
    sizes = high - low + _MARGIN
    shelf_width = max(sizes[:, 0].max(), np.sqrt(sizes.prod(axis=1).sum() * _ASPECT))
    order = np.argsort(-sizes[:, 1].round(), kind="stable")
    corners = np.zeros(len(sizes), complex)
    x = y = shelf_height = 0.0
    for number, (width, height) in zip(order.tolist(), sizes[order].tolist(), strict=True):
        if x and x + width / 2 > shelf_width:
            x, y, shelf_height = 0.0, y + shelf_height, 0.0
        corners[number] = complex(x, y)
        x, shelf_height = x + width, max(shelf_height, height)
    packed: Points = points + (corners - low[:, 0] - 1j * low[:, 1])[part]
    return packed


def fit_to_anchors(points: Points, given: Points, parts: I64, springs: Springs, job: Job) -> Points:
    """Turn, scale and bend each part that has `given` positions (NaN where there is none) so that it meets them."""
    count, known = len(points), ~np.isnan(given)
    anchors = np.bincount(parts[known], minlength=count)

    def total(values: Points) -> Points:
        return sum_by(parts[known], values[known], count)[parts]

    centre = total(given) / np.maximum(anchors[parts], 1)
    drawn = points - total(points) / np.maximum(anchors[parts], 1)
    straight, mirrored = total((given - centre) * drawn.conj()), total((given - centre) * drawn)
    mirror = abs(mirrored) > abs(straight) * 1.001
    turn = np.where(mirror, mirrored, straight) / np.maximum(total(drawn * drawn.conj()).real, 1e-9)
    turn = np.where(abs(turn) > 1e-9, np.exp(1j * np.angle(turn)) * abs(turn).clip(0.6, 3), 1)
    fitted = centre + turn * np.where(mirror, drawn.conj(), drawn)

    # What the anchors still miss by is passed on along the roads, so that their neighbours come with them.
    source, target = np.r_[springs.first, springs.second], np.r_[springs.second, springs.first]
    degree = np.maximum(np.bincount(source, minlength=count), 1)
    miss = np.where(known, given - fitted, 0)
    for _ in range(30):
        job.check()
        miss = np.where(known, miss, sum_by(source, miss[target], count) / degree)
    return np.where(anchors[parts] > 0, fitted + miss, points)
