"""Carries the regions' names and positions over to the drop that was read from its edited judge text."""

from dataclasses import replace

import numpy as np

from lootpath.core.base.arrays import I64
from lootpath.core.model.network.puzzle import DropPuzzle

_MOST_CUTS_TRIED = 100


def carry_regions(old: DropPuzzle, read: DropPuzzle) -> DropPuzzle:
    origins = _origins(old, read)
    xy = np.vstack([old.xy, (np.nan, np.nan)])[origins]
    if all(name == str(number) for number, name in enumerate(old.names, 1)):
        return replace(read, xy=xy)  # regions that only have numbers follow the text's numbers
    names, taken, number = [], set(old.names), 0
    for region, origin in enumerate(origins.tolist()):
        if origin < 0:
            number = max(number, region) + 1
            while str(number) in taken:
                number += 1
        names.append(old.names[origin] if origin >= 0 else str(number))
    return replace(read, names=tuple(names), xy=xy)


def _origins(old: DropPuzzle, read: DropPuzzle) -> I64:
    """For each region that was read, its index in `old`, or -1 if it is new."""
    if read.region_count <= old.region_count:
        return _kept(old, read)
    origins = np.full(read.region_count, -1, np.int64)
    origins[_kept(read, old)] = np.arange(old.region_count)
    return origins


def _kept(larger: DropPuzzle, smaller: DropPuzzle) -> I64:
    """Where each region of `smaller` is in `larger`, taking the difference to be one run of regions.

    The run is put where most item counts agree, then where most roads agree, and then as late as possible.
    """
    count, gap = smaller.region_count, larger.region_count - smaller.region_count
    regions = np.arange(count)
    if not gap:
        return regions
    gain = (smaller.items == larger.items[:count]).astype(np.int64) - (smaller.items == larger.items[gap:])
    agreement = np.concatenate([[0], gain.cumsum()])
    cuts = np.flatnonzero(agreement == agreement.max())[::-1][:_MOST_CUTS_TRIED]
    weights = np.array([larger.region_count, 1])
    roads, ends = np.sort(larger.ends) @ weights, np.sort(smaller.ends)
    cut = max(cuts, key=lambda cut: int(np.isin((ends + gap * (ends >= cut)) @ weights, roads).sum()))
    kept: I64 = regions + gap * (regions >= cut)
    return kept
