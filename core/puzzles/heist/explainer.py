"""Why the thief does or does not get to something."""

from dataclasses import replace

import numpy as np

from lootpath.core.base.job import Job
from lootpath.core.explain.barriers import Barriers
from lootpath.core.explain.explainer import Explanation
from lootpath.core.explain.reasons import DoorLocked, Keys, Lock, Pointed, Wall
from lootpath.core.explain.wording import Reason
from lootpath.core.model.map.puzzle import Cell
from lootpath.core.model.map.tiles import DOCUMENT, LETTERS, WALKABLE
from lootpath.core.puzzles.heist import reasons as why
from lootpath.core.puzzles.heist.design import Stages, stages
from lootpath.core.puzzles.heist.solver import HeistResult

MOST_GROUPS = 10
"""How many groups of missed documents an overview lists."""


class HeistExplainer:
    def __init__(self, result: HeistResult) -> None:
        self._result = result
        self._puzzle = result.puzzle
        self._stages: Stages | None = None
        self._barriers: Barriers | None = None

    def explain(self, subject: str | Cell, job: Job) -> Explanation:
        thief = self._puzzle.thief
        if thief and subject in (thief.id, thief.at):
            return replace(self._thief(), area=self._result.reachable)
        if isinstance(subject, str):
            return Explanation(why.Bystander(subject), players=(subject,))
        return self._cell(subject, job)

    def _cell(self, cell: Cell, job: Job) -> Explanation:
        thing = Pointed(chr(self._puzzle.tiles[cell]))
        if not WALKABLE[self._puzzle.tiles[cell]]:
            return Explanation(Wall(), cells=(cell,))
        if self._result.reachable[cell]:
            return self._reachable(thing, cell, job)
        barriers = self._beyond(job)
        if barriers.locks[cell] and barriers.is_locked_door(cell):
            return self._locked_door(thing, cell, job)
        keys_there = thing.tile if thing.tile.islower() and thing.tile not in self._result.keys else ""
        area = barriers.room(cell, job)
        return replace(self._missed(thing, cell, keys_there, job), area=area)

    def overview(self, job: Job) -> list[Explanation]:
        missed = self._missed_keys(job) if self._puzzle.collect == "keys" else self._missed_documents(job)
        return [self._thief(), *missed]

    def _beyond(self, job: Job) -> Barriers:
        self._barriers = self._barriers or Barriers(self._puzzle, self._result.flood, job)
        return self._barriers

    def _thief(self) -> Explanation:
        thief = self._puzzle.thief
        reason = why.Thief(thief.id if thief else None, self._puzzle.collect, self._result.answer)
        return Explanation(reason, cells=(thief.at,), players=(thief.id,)) if thief else Explanation(reason)

    def _reachable(self, thing: Pointed, cell: Cell, job: Job) -> Explanation:
        staged = self._stages = self._stages or stages(self._result, job)
        stage = int(staged.stage[cell])
        reason = why.Reachable(thing, stage, staged.opened[stage])
        key = thing.tile.lower()
        if not thing.tile.isupper() or key in self._puzzle.keys:
            return Explanation(reason, cells=(cell,))
        copies = np.flatnonzero((self._puzzle.tiles == ord(key)) & self._result.reachable)
        first_found = divmod(int(copies[staged.order.reshape(-1)[copies].argmin()]), self._puzzle.width)
        return Explanation(reason, cells=(cell, first_found), links=((cell, first_found),))

    def _locked_door(self, thing: Pointed, cell: Cell, job: Job) -> Explanation:
        blockage = self._beyond(job).blockage(cell, job)
        assert blockage is not None
        obstacle = blockage.obstacle
        reason: Reason = DoorLocked(thing.tile, obstacle)
        if outer := obstacle.lock.doors.removesuffix(thing.tile):
            reason = why.BehindDoors(thing, replace(obstacle, lock=Lock(outer, any_one=False)))
        return Explanation(reason, cells=blockage.cells or (cell,), links=blockage.links)

    def _missed(self, thing: why.Thing, cell: Cell, keys_there: str, job: Job) -> Explanation:
        if blockage := self._beyond(job).blockage(cell, job, keys_there):
            return Explanation(why.BehindDoors(thing, blockage.obstacle), cells=blockage.cells, links=blockage.links)
        return Explanation(why.Sealed(thing), cells=(cell,))

    def _missed_documents(self, job: Job) -> list[Explanation]:
        """Explain the sealed documents, and then the largest groups that are behind the same doors."""
        if not self._result.documents_missed:
            return []
        missed = (self._puzzle.tiles == DOCUMENT) & ~self._result.reachable
        locks = self._beyond(job).locks
        ordered = np.sort(locks[missed])
        firsts = np.flatnonzero(np.diff(ordered, prepend=-1))
        causes, counts = ordered[firsts], np.diff(firsts, append=len(ordered))
        listed = np.lexsort((-counts, causes != 0))[:MOST_GROUPS]
        explanations = []
        for group in listed:
            job.check()
            first = divmod(int((missed & (locks == causes[group])).argmax()), self._puzzle.width)
            explanations.append(self._missed(why.Documents(int(counts[group]), first), first, "", job))
        if rest := len(ordered) - int(counts[listed].sum()):
            explanations.append(Explanation(why.Unlisted(rest)))
        return explanations

    def _missed_keys(self, job: Job) -> list[Explanation]:
        barriers = self._beyond(job)
        groups: dict[int, dict[str, Cell]] = {}
        for key in LETTERS:
            if key not in self._result.keys and (cell := barriers.key_cell(key, job)):
                groups.setdefault(int(barriers.locks[cell]), {})[key] = cell
        return [self._missed(Keys("".join(group)), group[min(group)], "".join(group), job) for group in groups.values()]
