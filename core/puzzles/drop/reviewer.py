"""A drop's review: the regions that are cut off, how far the best landing leads, and what would even that out."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice

import numpy as np

from lootpath.core.base.job import Job
from lootpath.core.base.limits import MAX_AMOUNT
from lootpath.core.base.translation import quote, tr, trn
from lootpath.core.explain.wording import listed
from lootpath.core.layout.parts import Springs, part_numbers
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.puzzles.drop.solver import DropResult
from lootpath.core.reviewing.findings import Finding, Measure, Mend, Review

_MOST_NAMED = 4
_MOST_CHANGES = 3
_MOST_TRIED = 30

Change = tuple[int, int]
"""A region, and the items that it is to have."""


class DropReviewer:
    def __init__(self, result: DropResult) -> None:
        self._result, self._puzzle = result, result.puzzle

    def review(self, job: Job) -> Review:
        puzzle = self._puzzle
        parts = part_numbers(Springs.of(puzzle))
        job.check()
        cut_off = np.flatnonzero(parts != np.bincount(parts).argmax()).tolist()
        if not cut_off:
            return Review(puzzle, all_clear=tr("Every region is connected to every other."))
        names = tuple(puzzle.names[region] for region in cut_off)
        shown = [quote(name) for name in names[:_MOST_NAMED]]
        shown += [tr("{count:,} more", count=len(names) - len(shown))] * (len(names) > len(shown))
        message = trn(
            "{names} has no way to the largest part of the network.",
            "{names} have no way to the largest part of the network.",
            len(names),
            names=listed(shown),
        )
        return Review(puzzle, (Finding("cut-off", message, regions=names, subject=cut_off[0]),))

    def measures(self, walked: DropResult, job: Job) -> Iterator[Measure]:
        puzzle, totals, best = self._puzzle, walked.totals, walked.best[0]
        if puzzle.region_count < 2:
            return
        second = int(np.where(np.arange(len(totals)) == best, -1, totals).argmax())
        lead, caption = walked.answer - int(totals[second]), tr("Lead of the best landing")
        changes = list(islice(self._evening_out(best, second, job), _MOST_CHANGES)) if lead else []
        fields = {"lead": lead, "even_out": [{"region": puzzle.names[region], "items": to} for region, to in changes]}
        if lead:
            names = {"best": quote(puzzle.names[best]), "second": quote(puzzle.names[second])}
            text = trn("{best} is 1 item ahead of {second}", "{best} is {count} items ahead of {second}", lead, **names)
        else:
            text = tr("0 items, as {count:,} landings tie", count=len(walked.best))
        yield Measure(caption, text, fields, (best,), tuple(map(self._as_mend, changes)))

    def _evening_out(self, best: int, second: int, job: Job) -> Iterator[Change]:
        """Changes to one region after which another landing ties with the best, the smallest first.

        Roads go both ways, so a region's items count for exactly the landings that are within its own range.
        """
        result, items = self._result, self._puzzle.items
        ours, theirs = (result.landing(each).regions for each in (best, second))
        theirs_alone, ours_alone = theirs[~np.isin(theirs, ours)], ours[~np.isin(ours, theirs)]
        beyond = np.delete(np.arange(len(items)), ours)
        found = []
        for region in dict.fromkeys(
            np.concatenate([each[: _MOST_TRIED // 3] for each in (ours_alone, theirs_alone, beyond)]).tolist()
        ):
            job.check()
            affected = np.zeros(len(items), np.bool_)
            affected[result.landing(region).regions] = True
            gap = int(result.totals[affected].max()) - int(result.totals[~affected].max(initial=-MAX_AMOUNT))
            if 0 <= (to := int(items[region]) - gap) <= MAX_AMOUNT:
                found.append((abs(gap), region, to))
        return ((region, to) for _, region, to in sorted(found, key=lambda each: each[0]))

    def _as_mend(self, change: Change) -> Mend:
        region, to = change
        facts = {"name": quote(self._puzzle.names[region]), "now": int(self._puzzle.items[region]), "to": to}
        text = tr("Change the items in {name} from {now:,} to {to:,}", **facts)
        return Mend(text, partial(_with_items, region, to), (region,))

    def mends(self, finding: Finding, job: Job) -> tuple[Mend, ...]:
        return ()


def _with_items(region: int, count: int, puzzle: DropPuzzle) -> DropPuzzle:
    items = puzzle.items.copy()
    items[region] = count
    return replace(puzzle, items=items)
