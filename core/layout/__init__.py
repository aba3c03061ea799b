"""Positions for the regions that have none.

Each connected part is drawn so that distances on the canvas follow distances along the roads (`stress`), crowded
regions are moved apart (`spacing`), and the parts are set side by side (`packing`). The outcome depends only on the
roads and on the positions already given. It does not promise few crossings, nor that lengths can be measured off it.

Within this package a position is a complex number, which makes turning and scaling one multiplication.
"""

import numpy as np

from lootpath.core.base.arrays import F64
from lootpath.core.base.job import Job
from lootpath.core.base.limits import MAX_COORDINATE
from lootpath.core.base.translation import tr
from lootpath.core.layout.packing import fit_to_anchors, pack
from lootpath.core.layout.parts import LARGEST_FULL, Points, Springs, part_numbers, parts_by_size
from lootpath.core.layout.spacing import separate, settle_beside, thin_out
from lootpath.core.layout.stress import full_stress, sparse_stress
from lootpath.core.model.network.puzzle import DropPuzzle


def is_quick(puzzle: DropPuzzle) -> bool:
    """Whether `lay_out` takes so little time that nobody would notice the wait."""
    return puzzle.region_count <= 24 and puzzle.road_count <= 200


def lay_out(puzzle: DropPuzzle, job: Job) -> F64:
    """A position for every region. Those that have one keep it exactly."""
    placed = puzzle.placed
    if placed.all():
        return puzzle.xy
    springs = Springs.of(puzzle)
    parts = part_numbers(springs)
    points: Points = np.zeros(puzzle.region_count, complex)
    job.begin(tr("Laying out the regions"), puzzle.region_count)
    done = 0
    for members, inner in parts_by_size(parts, springs):
        if members.shape[1] > LARGEST_FULL:
            points[members[0]] = thin_out(sparse_stress(inner, job), job)
        elif members.shape[1] > 1:
            points[members] = separate(full_stress(inner, members.shape[1], job), inner, job)
        done += members.size
        job.report(done)

    given = puzzle.xy[:, 0] + 1j * puzzle.xy[:, 1]
    anchored = np.isin(parts, parts[placed])
    if not anchored.all():
        points[~anchored] = pack(points[~anchored], parts[~anchored])
    if placed.any():
        points = fit_to_anchors(points, given, parts, springs, job)
        points = settle_beside(points, placed, anchored & ~placed, job)
        if not anchored.all():
            corner = points[anchored].real.max() + 1j * points[anchored].imag.min()
            points[~anchored] += corner + 150
    xy = np.column_stack([points.real, points.imag]).round().clip(-MAX_COORDINATE, MAX_COORDINATE) + 0.0
    return np.where(placed[:, None], puzzle.xy, xy)
