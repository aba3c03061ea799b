"""A raid's own part of the review: the players who never arrive, and how evenly the others do."""

from collections.abc import Iterator
from dataclasses import replace

from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.model.map.map_edits import place
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.puzzles.raid.design import boss_of
from lootpath.core.puzzles.raid.fairest_spot import fairest_spot
from lootpath.core.puzzles.raid.searches.dungeon_arrivals import raid_quest
from lootpath.core.puzzles.raid.solver import RaidResult
from lootpath.core.reviewing.findings import Finding, Measure, Mend
from lootpath.core.reviewing.maps import MapReviewer
from lootpath.core.search.choices.floorplan import Quest


class RaidReviewer(MapReviewer):
    def __init__(self, result: RaidResult) -> None:
        super().__init__(result)
        self._result = result

    def quest(self, puzzle: MapPuzzle) -> Quest:
        return raid_quest(puzzle)

    def own_findings(self, job: Job) -> Iterator[Finding]:
        for player, outcome in zip(self._puzzle.players, self._result.players, strict=True):
            survey = self._dungeon.surveys.get(player.at) if self._dungeon else None
            if outcome.arrival is not None or (survey and survey.prizes):
                continue
            if outcome.earliest is None or (survey and survey.prizes_proven):
                message = tr("Player {id} cannot reach the boss.", id=player.id)
                yield Finding("unreachable", message, player.id, cells=(player.at,), subject=player.id)
            else:
                self._unproven.add("unreachable")

    def measures(self, walked: RaidResult, job: Job) -> Iterator[Measure]:
        arriving = [player for player in walked.players if player.arrival is not None]
        first, whose = next(iter(arriving), None), len(walked.players) > 1
        proven = first is not None and first.earliest is None
        yield from self.walk_measures(first.walk if first else None, proven, first.id if first and whose else "", job)
        if len(arriving) < 2:
            return
        arrivals = [player.arrival or 0 for player in arriving]
        spread, ends = max(arrivals) - min(arrivals), {"first": min(arrivals), "last": max(arrivals)}
        text = tr("{spread:,} s, from {first:,} s to {last:,} s", spread=spread, **ends)
        text = text if walked.exact else tr("{headline} (not proven)", headline=text)
        yield Measure(tr("Spread of arrivals"), text, {"spread": spread})
        yield self._fairest(walked, [player.id for player in arriving], job)

    def _fairest(self, result: RaidResult, players: list[str], job: Job) -> Measure:
        caption, boss = tr("Fairest boss cell"), boss_of(result)
        if not (found := fairest_spot(result, players, job)):
            return Measure(caption, tr("not found within the budget"), {})
        cell, spread = found
        fields, where = {"fairest_boss": list(cell), "least_spread": spread}, {"row": cell[0], "column": cell[1]}
        if cell == boss.at:
            return Measure(caption, tr("where the boss stands"), fields, (cell,))
        text = tr("row {row}, column {column}, with a spread of {spread:,} s", spread=spread, **where)
        move = tr("Move the boss to row {row}, column {column}", **where)
        mend = Mend(move, lambda puzzle: place(puzzle, replace(puzzle.boss, at=cell)), (boss.at, cell))
        return Measure(caption, text, fields, (cell,), (mend,))
