"""Why the thief does or does not get to something, on a map with single-use keys or arrows."""

import numpy as np

from lootpath.core.base.job import Job
from lootpath.core.explain.dungeon_reasons import Hindrance, OutOfReach
from lootpath.core.explain.explainer import Explanation, Link
from lootpath.core.explain.hindrances import Hindrances, marked
from lootpath.core.explain.reasons import Keys
from lootpath.core.model.map.puzzle import Cell
from lootpath.core.model.map.tiles import DOCUMENT, KEY_CODES
from lootpath.core.puzzles.heist import reasons as why
from lootpath.core.puzzles.heist.explainer import MOST_GROUPS, HeistExplainer
from lootpath.core.puzzles.heist.solver import HeistResult
from lootpath.core.reviewing.doors import cells_with

_MOST_LOOKED_AT = 2000


class DungeonHeistExplainer(HeistExplainer):
    def __init__(self, result: HeistResult) -> None:
        super().__init__(result)
        assert result.dungeon is not None
        self._dungeon = result.dungeon
        self._hindrances = Hindrances(result.dungeon, list(result.dungeon.floorplan.quest.starts.values()))

    def _cell(self, cell: Cell, job: Job) -> Explanation:
        route, is_prize = self._result.route, self._puzzle.tiles[cell] == DOCUMENT and self._puzzle.collect != "keys"
        if not (is_prize and route):
            return self._hindrances.explain_cell(cell, job)
        if len(steps := np.flatnonzero(route.flat() == (cell[0] + 1) * route.stride + cell[1] + 1)):
            return Explanation(why.Taken(int(steps[0])), cells=(cell,))
        if self._hindrances.reaches(cell):
            return Explanation(why.LeftOut(), cells=(cell,))
        return self._hindrances.explain_cell(cell, job)

    def overview(self, job: Job) -> list[Explanation]:
        missed = self._missed_keys(job) if self._puzzle.collect == "keys" else self._missed_documents(job)
        in_reach, answer = self._dungeon.possible_prizes(), self._result.answer
        apart = (
            [Explanation(why.NotInOneWalk(in_reach, answer))] if self._dungeon.complete and in_reach > answer else []
        )
        return [self._thief(), *apart, *missed]

    def _missed_documents(self, job: Job) -> list[Explanation]:
        missed = np.flatnonzero((self._puzzle.tiles == DOCUMENT) & ~self._result.reachable)
        groups: dict[tuple[Hindrance, Cell | None], list[tuple[Cell, list[Link]]]] = {}
        for index in missed[:_MOST_LOOKED_AT].tolist():
            job.check()
            hindrance, links = self._hindrances.of(cell := divmod(index, self._puzzle.width), job)
            groups.setdefault((hindrance, links[0][1] if links else None), []).append((cell, links))
        listed = sorted(groups.items(), key=lambda group: -len(group[1]))[:MOST_GROUPS]
        explanations = [
            marked(OutOfReach(why.Documents(len(cells), cells[0][0]), hindrance), *cells[0])
            for (hindrance, _), cells in listed
        ]
        rest = len(missed) - sum(len(cells) for _, cells in listed)
        return explanations + [Explanation(why.Unlisted(rest))] * bool(rest)

    def _missed_keys(self, job: Job) -> list[Explanation]:
        tiles, explanations = self._puzzle.tiles.tobytes(), []
        for key, code in KEY_CODES.items():
            if key not in self._result.keys and (cells := cells_with(self._puzzle, tiles, code)):
                hindrance, links = self._hindrances.of(cell := self._hindrances.least_trouble(cells, job), job)
                explanations.append(marked(OutOfReach(Keys(key), hindrance, key), cell, links))
        return explanations
