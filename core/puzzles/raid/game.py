"""The raid as a game. You are one player, and the others take a step of their fastest walk for each of yours."""

from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.model.map.rules import start
from lootpath.core.playing.game import Origin
from lootpath.core.playing.walk_game import WalkGame, put_down
from lootpath.core.playing.way_on import WayOn, best_way_on
from lootpath.core.puzzles.raid.fight import Fight, dealt_by, fight
from lootpath.core.puzzles.raid.solver import PlayerOutcome, RaidResult


class RaidGame(WalkGame):
    result: RaidResult

    def __init__(self, result: RaidResult, origin: Origin, job: Job) -> None:
        """The role is a player's id. The result has its walks."""
        puzzle = result.puzzle
        assert puzzle.boss
        self.boss = puzzle.boss
        self._place = next((place for place, player in enumerate(puzzle.players) if player.id == origin.role), 0)
        player = puzzle.players[self._place]
        if origin.cell:
            first = put_down(puzzle, origin.cell, self.boss.at)
            best = best_way_on(first, None, self.best_of, job)
        else:
            first, best = start(puzzle, player.at, self.boss.at), self.best_of(result, self._place)
        super().__init__(result, origin, first, player.id, best)

    @staticmethod
    def best_of(result: RaidResult, place: int = 0) -> WayOn:
        outcome = result.players[place]
        return WayOn(int(outcome.arrival is not None), outcome.walk, outcome.earliest is None)

    @property
    def in_vain(self) -> bool:
        return self.standing == "won" and not self.fight().damage[self._place]

    @property
    def rivals(self) -> list[PlayerOutcome]:
        return [each for each in self.result.players if each.id != self.player_id]

    def _arrivals(self) -> list[int | None]:
        arrivals = [each.arrival for each in self.result.players]
        arrivals[self._place] = self.steps if self.standing == "won" else None
        return arrivals

    def fight(self) -> Fight:
        """With you once you have arrived, and until then without."""
        return fight(self.boss.hp, self._arrivals(), [player.dps for player in self.puzzle.players])

    def hp_left(self) -> int:
        dealt = dealt_by(self.steps, self._arrivals(), [player.dps for player in self.puzzle.players])
        return max(0, self.boss.hp - dealt)

    def ending_text(self) -> str:
        return tr("Too late: the boss has fallen.") if self.in_vain else super().ending_text()

    def goal_text(self) -> str:
        if self.rivals:
            return tr("You are player {id}. Reach the boss before it falls.", id=self.player_id)
        return tr("Reach the boss.")

    def remark(self) -> str:
        if self.standing == "won":
            return f"{self._loot()} {self.against_par()}"
        if self.fatal_step == 0:
            return tr("No walk leads to the boss from where you start.")
        if self.fatal_step:
            return tr("Since step {step:,}, no walk leads to the boss.", step=self.fatal_step)
        if not self.hp_left():
            return tr("The boss fell at {second:,} s, so there is no loot left.", second=self.fight().defeated_at)
        return ""

    def _loot(self) -> str:
        outcome = self.fight()
        if not self.rivals:
            return tr("You reached the boss, and all the loot is yours.")
        if not (damage := outcome.damage[self._place]):
            times = {"arrival": self.steps, "second": outcome.defeated_at}
            return tr("You arrived at {arrival:,} s and the boss fell at {second:,} s, so you get no loot.", **times)
        return tr(
            "You arrived at {arrival:,} s and dealt {damage:,} damage, so your share is {share}.",
            arrival=self.steps,
            damage=damage,
            share=f"{100 * damage / sum(outcome.damage):.3g}%",
        )
