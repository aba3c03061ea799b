"""Why a player does not get to the boss or to a cell, on a map with single-use keys or arrows."""

from dataclasses import replace

from lootpath.core.base.job import Job
from lootpath.core.explain.dungeon_reasons import Hindrance
from lootpath.core.explain.explainer import Explanation
from lootpath.core.explain.hindrances import Hindrances, marked
from lootpath.core.model.map.puzzle import Cell, Player
from lootpath.core.puzzles.raid.explainer import RaidExplainer
from lootpath.core.puzzles.raid.reasons import Hindered
from lootpath.core.puzzles.raid.solver import RaidResult


class DungeonRaidExplainer(RaidExplainer):
    def __init__(self, result: RaidResult) -> None:
        super().__init__(result)
        assert result.dungeon is not None
        self._dungeon = result.dungeon
        self._of_everyone = Hindrances(result.dungeon, [player.at for player in result.puzzle.players])

    def _stranded(self, player: Player, job: Job) -> Explanation:
        hindrances, boss = Hindrances(self._dungeon, [player.at]), self._boss.at
        hindrance, links = hindrances.of(boss, job)
        if hindrance.cause == "unproven" and self._result.players[self._puzzle.players.index(player)].earliest is None:
            hindrance = Hindrance("unknown")
        # It is the player who waits for the door, not the boss behind it.
        links = [(player.at if at == boss else at, to) for at, to in links]
        explanation = marked(Hindered(player.id, hindrance), player.at, links)
        return replace(explanation, area=hindrances.area(), players=(player.id,))

    def _cell(self, cell: Cell, job: Job) -> Explanation:
        return self._of_everyone.explain_cell(cell, job)
