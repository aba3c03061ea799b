"""The raid as a game. You are one player, and the others take a step of their fastest walk for each of yours."""

from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.model.map.rules import start
from lootpath.core.model.puzzle import Subject
from lootpath.core.playing.walk_game import WalkGame, put_down
from lootpath.core.playing.way_on import WayOn, best_way_on
from lootpath.core.puzzles.raid.fight import Fight, dealt_by, fight
from lootpath.core.puzzles.raid.solver import PlayerOutcome, RaidResult


class RaidGame(WalkGame):
    result: RaidResult

    def __init__(self, result: RaidResult, origin: Subject | None, job: Job) -> None:
        """`origin` is the id of the player to be, or a cell on which to put the first. The result has its walks."""
        puzzle = result.puzzle
        assert puzzle.boss
        self.boss = puzzle.boss
        self._place = next((place for place, player in enumerate(puzzle.players) if player.id == origin), 0)
        player, outcome = puzzle.players[self._place], result.players[self._place]
        if isinstance(origin, tuple):
            first = put_down(puzzle, origin, self.boss.at)
            best = best_way_on(first, None, job)
        else:
            first = start(puzzle, player.at, self.boss.at)
            best = WayOn(int(outcome.arrival is not None), outcome.walk, outcome.earliest is None)
        super().__init__(result, first, player.id, best)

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
