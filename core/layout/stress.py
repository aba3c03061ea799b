"""Stress majorization: each region moves to where the others, weighted by nearness, would have it.

Small parts weigh every pair and start from classical scaling. Large ones weigh only neighbours and a few far-flung
pivots, each standing for the regions around it, and start from scaling on the pivots alone.
"""

import numpy as np

from lootpath.core.base.arrays import F64
from lootpath.core.base.job import Job
from lootpath.core.layout.parts import Points, Springs, sum_by
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.search.arcs import Adjacency
from lootpath.core.search.dijkstra import Searcher, settle_in_range

GOLDEN_ANGLE = 2.399963
_SETTLED = 0.15
"""Rounds end when no region moves by this many pixels."""


def jitter(count: int) -> Points:
    """Unit steps that are the same every time and differ for any two regions, to part those that coincide."""
    steps: Points = np.exp(GOLDEN_ANGLE * 1j * np.arange(count))
    return steps


def full_stress(springs: Springs, size: int, job: Job) -> Points:
    """Lay out a batch of parts with `size` regions each, a row a part."""
    distance = _all_distances(springs, size)
    _, vectors = np.linalg.eigh(_centred(distance**2))
    points = _scaled(vectors[:, :, -1] + 1j * vectors[:, :, -2], distance) + 8 * jitter(size)
    weight = np.divide(1, distance**2, out=np.zeros_like(distance), where=distance > 0)
    laplacian = np.eye(size) * weight.sum(axis=2, keepdims=True) - weight
    # The constant pins the centre, without which the system has no single solution.
    solve = np.linalg.inv(laplacian + weight.mean(axis=(1, 2), keepdims=True))
    for _ in range(200):
        job.check()
        apart = points[:, :, None] - points[:, None, :]
        pull = (apart * (weight * distance / np.maximum(abs(apart), 1e-9))).sum(axis=2)
        before, points = points, (solve * pull[:, None, :]).sum(axis=2)
        if abs(points - before).max() < _SETTLED:
            break
    return _levelled(points)


def sparse_stress(springs: Springs, job: Job) -> Points:
    """Lay out one large part."""
    count = springs.region_count
    source, target = np.r_[springs.first, springs.second], np.r_[springs.second, springs.first]
    rest = np.r_[springs.rest, springs.rest]
    pivots, distance = _pivot_distances(springs, int(np.clip(1_000_000 // count, 16, 80)), job)
    centred = _centred(distance**2)
    axes = np.linalg.eigh(centred @ centred.T)[1].T @ centred
    points: Points = axes[-1] + 1j * axes[-2]
    points *= distance.sum() / abs(points - points[pivots, None]).sum()
    points += 20 * jitter(count)

    # A pivot speaks for those of its regions that are nearer to it than to the region being moved.
    nearest, far_weight = distance.argmin(axis=0), np.zeros_like(distance)
    for number, row in enumerate(distance):
        share = np.searchsorted(np.sort(row[nearest == number]), row / 2, "right")
        np.divide(share, row**2, out=far_weight[number], where=row > 0)
    total = far_weight.sum(axis=0) + np.bincount(source, rest**-2, count)
    for _ in range(int(np.clip(3_000_000 // (count + len(springs.rest)), 10, 150))):
        apart = points[source] - points[target]
        wanted = sum_by(source, (points[target] + apart * (rest / np.maximum(abs(apart), 1e-9))) / rest**2, count)
        for pivot, row, weight in zip(points[pivots], distance, far_weight, strict=True):
            job.check()
            apart = points - pivot
            wanted += weight * (pivot + apart * (row / np.maximum(abs(apart), 1e-9)))
        points = wanted / total
    levelled: Points = _levelled(points[None])[0]
    return levelled


def _all_distances(springs: Springs, size: int) -> F64:
    distance = np.full((springs.region_count // size, size, size), np.inf)
    part, first, second = springs.first // size, springs.first % size, springs.second % size
    distance[part, first, second] = distance[part, second, first] = springs.rest
    distance[:, range(size), range(size)] = 0
    for via in range(size):
        np.minimum(distance, distance[:, :, via, None] + distance[:, None, via, :], out=distance)
    return distance


def _pivot_distances(springs: Springs, count: int, job: Job) -> tuple[list[int], F64]:
    """Choose pivots, each as far as can be from those before. Returns them, and their distances to every region."""
    regions, lengths = springs.region_count, springs.rest.round().astype(np.int64)
    ends = np.column_stack([springs.first, springs.second]).astype(np.int32)
    # The solver's own search does it, given a range that reaches everything.
    network = DropPuzzle(int(lengths.sum()), ("",) * regions, np.zeros(regions, np.int64), ends, lengths)
    roads = Adjacency.of(network, job)
    searcher = Searcher(roads, settle_in_range.prepare(job, count * (regions + 2 * len(lengths))), job)
    distance, nearest = np.empty((count, regions)), np.full(regions, np.inf)
    pivots: list[int] = []
    for row in distance:
        pivots.append(int(nearest.argmax()))
        searcher.run(pivots[-1])
        row[searcher.settled] = searcher.settled_distances * roads.unit
        np.minimum(nearest, row, out=nearest)
    return pivots, distance


def _centred(squares: F64) -> F64:
    squares = squares - squares.mean(axis=-1, keepdims=True)
    centred: F64 = (squares.mean(axis=-2, keepdims=True) - squares) / 2
    return centred


def _scaled(points: Points, distance: F64) -> Points:
    drawn = abs(points[:, :, None] - points[:, None, :]).sum(axis=(1, 2))
    scaled: Points = points * (distance.sum(axis=(1, 2)) / drawn)[:, None]
    return scaled


def _levelled(points: Points) -> Points:
    """Turn each row so that it is wider than tall, as windows are, with its first region towards the top left."""
    points = points - points.mean(axis=1, keepdims=True)
    points = points * np.exp(-0.5j * np.angle((points**2).sum(axis=1, keepdims=True)))
    x, y = (np.where(axis[:, :1] > 0, -axis, axis) for axis in (points.real, points.imag))
    levelled: Points = x + 1j * y
    return levelled
