"""The steps of the raid's lessons: the sentence that tells each, and the question that asks for it."""

from dataclasses import dataclass

from lootpath.core.base.translation import tr, trn
from lootpath.core.explain.wording import listed
from lootpath.core.lessons.lesson import Step
from lootpath.core.lessons.map_search import cell_name, who_joins_next, who_leaves_next
from lootpath.core.lessons.memory import Snapshot
from lootpath.core.lessons.question import Choice, Question, pick_a_spot
from lootpath.core.model.map import rules
from lootpath.core.model.map.puzzle import Cell
from lootpath.core.model.map.tiles import TILES, Move
from lootpath.core.puzzles.raid.lessons.moves import Place, holding, place_name, step_back


@dataclass(frozen=True, slots=True)
class SearchStep(Step):
    place: Place
    """The one that the search is working on."""


class Started(SearchStep):
    __slots__ = ()
    line = "start"

    def sentence(self, now: Snapshot) -> str:
        cell = cell_name(self.place.at)
        if player := now.variable("player"):
            return tr(
                "A new search starts from player {id}: {cell} is in the queue, at distance 0.", id=player, cell=cell
            )
        return tr("The only search starts from the boss: {cell} is in the queue, at distance 0.", cell=cell)


class Taken(SearchStep):
    __slots__ = ()
    line = "take"

    def sentence(self, now: Snapshot) -> str:
        told = {"cell": place_name(self.place), "distance": now["dist"][self.place]}
        return tr("{cell} leaves the front of the queue, at distance {distance}.", **told)

    def question(self, before: Snapshot) -> Question | None:
        return who_leaves_next([(place.at, place_name(place)) for place in before["queue"]])


@dataclass(frozen=True, slots=True)
class Added(SearchStep):
    neighbour: Place
    line = "add"

    def sentence(self, now: Snapshot) -> str:
        told = {"cell": cell_name(self.neighbour.at), "distance": now["dist"][self.neighbour]}
        if len(holding(self.neighbour)) > len(holding(self.place)):
            return tr(
                "{cell} joins the queue at distance {distance} with key {key}, and with it every cell is new again.",
                key=TILES[int(now.puzzle.tiles[self.neighbour.at])].gives,
                **told,
            )
        if len(holding(self.neighbour)) < len(holding(self.place)):
            return tr(
                "{cell} joins the queue at distance {distance}, and its door uses up one key {key}.",
                key=TILES[int(now.puzzle.tiles[self.neighbour.at])].needs,
                **told,
            )
        told["cell"] = place_name(self.neighbour)
        return tr("{cell} is new, so it gets distance {distance} and joins the back of the queue.", **told)

    def question(self, before: Snapshot) -> Question | None:
        step = rules.step if before.variable("player") else step_back

        def obstacle(move: Move, cell: Cell) -> str:
            if beside := step(self.place, move):
                seen = before["dist"].get(beside)
                return "" if seen is None else tr("It has a distance already: {distance}.", distance=seen)
            if not before.puzzle.contains(cell):
                return tr("That is off the map.")
            if not (tile := TILES[int(before.puzzle.tiles[cell])]).walkable:
                return tr("That is a wall.")
            if tile.needs and cell not in self.place.used and not self.place.in_hand(tile.needs):
                return tr("That is a door, and its key is not held.")
            return tr("An arrow forbids that step.")

        return who_joins_next(self.place.at, self.neighbour.at, obstacle)


@dataclass(frozen=True, slots=True)
class Found(SearchStep):
    player: str
    line = "found"

    def sentence(self, now: Snapshot) -> str:
        told = {"id": self.player, "seconds": now["arrival"][self.player]}
        if now.variable("player"):
            return tr("The boss is here, so player {id} arrives at {seconds} s, and this search can stop.", **told)
        return tr("Player {id} stands here, and so arrives at {seconds} s.", **told)


@dataclass(frozen=True, slots=True)
class RanDry(Step):
    players: tuple[str, ...]
    line = "loop"

    def sentence(self, now: Snapshot) -> str:
        return tr("The queue is empty, so there is no way to the boss for {players}.", players=listed(self.players))


class FightBegan(Step):
    line = "fight"

    def sentence(self, now: Snapshot) -> str:
        return tr("The searching is done, and the fight begins with the boss at {hp:,} HP.", hp=now.variable("hp"))


@dataclass(frozen=True, slots=True)
class FightStep(Step):
    player: str

    def _gets_loot(self, before: Snapshot) -> Question:
        hp = before.variable("hp")
        why = tr("A player gets loot only if the boss has more than 0 HP on their arrival, and it has {hp:,}.", hp=hp)
        choices = Choice(tr("yes"), hp > 0, why), Choice(tr("no"), hp <= 0, why)
        return Question(tr("Does player {id} get loot?", id=self.player), choices)


@dataclass(frozen=True, slots=True)
class Arrived(FightStep):
    waited: int
    line = "arrive"

    def sentence(self, now: Snapshot) -> str:
        hp, rate = now.variable("hp"), now.variable("rate")
        told = {"id": self.player, "second": now.variable("second")}
        if not (damage := rate * self.waited):
            return tr("Player {id} arrives at {second} s, and the boss still has {hp:,} HP.", hp=hp, **told)
        working = f"{hp + damage:,} − {rate:,} × {self.waited} = {hp:,}"
        return tr("Player {id} arrives at {second} s, when the boss's HP is {sum}.", sum=working, **told)

    def question(self, before: Snapshot) -> Question | None:
        arrival, soonest = before["arrival"], before["arrival"][self.player]

        def choice(player: str) -> Choice:
            told = {"id": player, "seconds": arrival[player]}
            if right := arrival[player] == soonest:
                why = tr("Of those still on their way, nobody arrives before {seconds} s.", **told)
            else:
                why = tr("Player {id} needs {seconds} s, and somebody is sooner.", **told)
            return Choice(tr("player {id}", id=player), right, why, before.puzzle.player(player).at)

        coming = sorted((player for player in arrival if player not in before["looters"]), key=arrival.get)
        return pick_a_spot(tr("Who arrives next?"), [choice(player) for player in coming])


class TooLate(FightStep):
    line = "late"

    def sentence(self, now: Snapshot) -> str:
        return tr("The boss is dead by then, so player {id} is too late, as is anyone after.", id=self.player)

    def question(self, before: Snapshot) -> Question:
        return self._gets_loot(before)


class Joined(FightStep):
    line = "join"

    def sentence(self, now: Snapshot) -> str:
        told = {"id": self.player, "rate": now.variable("rate")}
        return tr("The boss is alive, so player {id} gets loot, and the rate rises to {rate:,} a second.", **told)

    def question(self, before: Snapshot) -> Question:
        return self._gets_loot(before)


class Answered(Step):
    line = "answer"

    def sentence(self, now: Snapshot) -> str:
        return trn(
            "The answer is {count}: one player finds the boss alive.",
            "The answer is {count}: that many players find the boss alive.",
            len(now["looters"]),
        )
