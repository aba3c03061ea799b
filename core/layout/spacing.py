"""Moves regions off each other, and off roads that they have nothing to do with."""

import cmath

import numpy as np

from lootpath.core.base.arrays import Mask
from lootpath.core.base.job import Job
from lootpath.core.layout.parts import Points, Springs, sum_by
from lootpath.core.layout.stress import GOLDEN_ANGLE, jitter

GAP = 72.0
"""The least distance between two regions of a small part: both discs, and a name between them."""
_ROAD_GAP = 46.0
_LARGEST_OFF_ROADS = 40


def separate(points: Points, springs: Springs, job: Job) -> Points:
    """Leave at least `GAP` between any two regions in each row of `points`."""
    size = points.shape[1]
    # A larger part is seen from further away, where names take up more of it.
    roomy = min(96 + size / 2, 150)
    for turn in range(90):
        job.check()
        apart = points[:, :, None] - points[:, None, :]
        distance = np.maximum(abs(apart), 1e-9)
        push = (apart * (np.maximum(roomy - distance, 0) / distance)).sum(axis=2) * 0.4
        if size <= _LARGEST_OFF_ROADS and turn < 60:
            push += _off_roads(points, springs)
        if abs(push).max() < 0.3:
            break
        points = points + push + 0.01 * jitter(size)
    closest = (abs(points[:, :, None] - points[:, None, :]) + np.diag(np.full(size, np.inf))).min(axis=(1, 2))
    # Two more pixels, because positions are rounded later.
    spread: Points = points * np.maximum(1, (GAP + 2) / closest)[:, None]
    return spread


def _off_roads(points: Points, springs: Springs) -> Points:
    """The push that moves each region off the roads that pass over it without ending there."""
    size, flat = points.shape[1], points.ravel()
    part = springs.first // size
    start, along = flat[springs.first, None], (flat[springs.second] - flat[springs.first])[:, None]
    length = np.maximum(abs(along), 1e-9)
    local = (points[part] - start) * along.conj() / length
    beside = (local.real > 1) & (local.real < length - 1) & (abs(local.imag) < _ROAD_GAP)
    push = beside * np.copysign(_ROAD_GAP - abs(local.imag), local.imag) * 0.3j * along / length
    total = sum_by((part[:, None] * size + np.arange(size)).ravel(), push.ravel(), flat.size)
    limited: Points = total / np.maximum(1, abs(total) / 8)
    return limited.reshape(points.shape)


def thin_out(points: Points, job: Job) -> Points:
    """Ease the crowding in a large part. Only regions that share a square of a shifting grid push each other."""
    count = len(points)
    points = points + jitter(count) * np.sqrt(np.arange(count) / count) * GAP / 2
    for _ in range(16):
        if len(np.unique(_squares(points, GAP))) > count / 2:
            break
        points = points * 1.25
    for shift in jitter(int(np.clip(1_500_000 // count, 8, 120))):
        job.check()
        order = np.argsort(_squares(points + shift * GAP, 1.5 * GAP), kind="stable")
        ordered, push = points[order], np.zeros(count, complex)
        for step in (1, 2, 3):
            apart = ordered[step:] - ordered[:-step]
            distance = np.maximum(abs(apart), 1e-9)
            apart *= np.maximum(GAP - distance, 0) / distance / 2
            push[step:] += apart
            push[:-step] -= apart
        points[order] += push
    return points


def _squares(points: Points, side: float) -> Points:
    return np.floor(points.real / side) + 1j * np.floor(points.imag / side)


def settle_beside(points: Points, fixed: Mask, loose: Mask, job: Job) -> Points:
    """Give each loose region the first spot, on a spiral from where it is, that is clear of all before it."""
    side, points = GAP + 2, points.copy()
    taken: dict[tuple[float, float], list[complex]] = {}
    tried: dict[tuple[float, float], int] = {}

    def square(point: complex) -> tuple[float, float]:
        return point.real // side, point.imag // side

    def is_clear(point: complex) -> bool:
        x, y = square(point)
        near = (other for dx in (-1, 0, 1) for dy in (-1, 0, 1) for other in taken.get((x + dx, y + dy), ()))
        return all(abs(other - point) >= side for other in near)

    for point in points[fixed].tolist():
        taken.setdefault(square(point), []).append(point)
    for region in np.flatnonzero(loose).tolist():
        job.check()
        spot = wanted = complex(points[region])
        while not is_clear(spot):
            # Going on from where the last spiral here stopped keeps a crowd from costing its square.
            turn = tried[square(wanted)] = tried.get(square(wanted), 0) + 1
            spot = wanted + side / 2 * cmath.rect(turn**0.55, GOLDEN_ANGLE * turn)
        taken.setdefault(square(spot), []).append(spot)
        points[region] = spot
    return points
