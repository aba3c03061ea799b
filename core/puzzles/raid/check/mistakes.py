"""The known mistakes in raids, each acted out as a change to the fight or to who comes to it."""

from dataclasses import dataclass
from typing import Literal

from lootpath.core.base.translation import tr
from lootpath.core.check.checker import Mistake
from lootpath.core.model.map.tiles import LETTERS
from lootpath.core.puzzles.raid.check.cases import boss_of
from lootpath.core.puzzles.raid.check.traits import Party


def _wrapped(value: int) -> int:
    return (value + 2**31) % 2**32 - 2**31


@dataclass(frozen=True)
class Student:
    """A raid solver whose fields each swap in a mistake."""

    through_walls: bool = False
    unreached: Literal["left out", "at 0", "at -1", "counted", "with the last", "after the last"] = "left out"
    """What becomes of a player who cannot reach the boss."""
    first_letters_only: bool = False
    dps_lines: Literal["by id", "alphabet", "rows", "from a"] = "by id"
    """Whom the first, second and later dps lines are given to."""
    alive_at_zero: bool = False
    hits_on_arrival: bool = False
    """Whether a player who comes in the boss's last second shares the loot."""
    wraps: Literal["nothing", "total", "hp"] = "nothing"
    ties: Literal["together", "in turn", "overwritten"] = "together"

    def __call__(self, party: Party) -> list[int]:
        hp, comers = boss_of(party.raid).hp + self.alive_at_zero, self._comers(party)
        looters = party.arrivals.count(None) if self.unreached == "counted" and not self.through_walls else 0
        for place, (arrival, _) in enumerate(comers):
            dealt = sum(max(0, arrival - self.hits_on_arrival - other) * dps for other, dps in comers)
            if self.ties == "in turn":
                dealt += sum(dps for _, dps in comers[:place])
            if self.wraps == "hp" and _wrapped(hp - dealt) <= 0:
                break
            looters += self.wraps == "hp" or (_wrapped(dealt) if self.wraps == "total" else dealt) < hp
        return [looters]

    def _comers(self, party: Party) -> list[tuple[int, int]]:
        """The arrival and dps of the players who are taken to reach the boss, earliest first and then by id."""
        players = party.raid.players
        arrivals = party.straight_distances if self.through_walls else party.arrivals
        last = max((arrival for arrival in arrivals if arrival is not None), default=0)
        instead = {"at 0": 0, "at -1": -1, "with the last": last, "after the last": last + 1}.get(self.unreached)
        true_dps = {player.id: player.dps for player in players}
        owners = {
            "by id": party.lines,
            "alphabet": list(true_dps),
            "rows": [player.id for player in sorted(players, key=lambda player: player.at)],
            "from a": LETTERS,
        }[self.dps_lines]
        dps = {owner: true_dps[name] for owner, name in zip(owners, party.lines, strict=False)}
        comers = [
            (at, dps.get(player.id, 0))
            for player, arrival in zip(players, arrivals, strict=True)
            if (at := instead if arrival is None else arrival) is not None
            and (not self.first_letters_only or player.id in LETTERS[: len(players)])
        ]
        comers.sort(key=lambda comer: comer[0])
        return list(dict(comers).items()) if self.ties == "overwritten" else comers


MISTAKES = (
    Mistake(
        "exact-zero",
        lambda: tr("The program keeps the boss alive at exactly 0 HP. End the fight at 0 HP or less."),
        [{"alive_at_zero": True}],
    ),
    Mistake(
        "last-moment",
        lambda: tr(
            "The program gives loot to a player who arrives just as the boss dies. "
            "A player's first hit lands in the second after they arrive."
        ),
        [{"hits_on_arrival": True}],
    ),
    Mistake(
        "walled-off",
        lambda: tr(
            "The program lets a walled-off player, who cannot reach the boss, fight from the start. "
            "Leave out the players that the search never reaches."
        ),
        [{"unreached": "at 0"}, {"unreached": "at -1"}],
        telltale=True,
    ),
    Mistake(
        "walled-off-counted",
        lambda: tr(
            "The program counts a walled-off player, who cannot reach the boss, among those who get loot. "
            "Leave out the players that the search never reaches."
        ),
        [{"unreached": way} for way in ("counted", "with the last", "after the last")],
    ),
    Mistake(
        "walled-off-stops",
        lambda: tr(
            "The program crashes or hangs on a walled-off player, who cannot reach the boss. "
            "Let the search end without them, and leave them out of the fight."
        ),
        stops_on="walled-off",
    ),
    Mistake(
        "through-walls",
        lambda: tr("The program measures distances through walls. Use a breadth-first search from the boss."),
        [{"through_walls": True}],
    ),
    Mistake(
        "ids-from-a",
        lambda: tr("The program takes the players' ids to be a, b, c and so on. Allow for any of the 26 letters."),
        [{"first_letters_only": True}],
    ),
    Mistake(
        "ids-stop",
        lambda: tr(
            "The program crashes or hangs unless the ids are a, b, c and so on. Allow for any of the 26 letters."
        ),
        stops_on="ids",
    ),
    Mistake(
        "dps-order",
        lambda: tr("The program expects the dps lines in a certain order. Give each dps to the id on its line."),
        [{"dps_lines": way} for way in ("alphabet", "rows", "from a")],
        telltale=True,
    ),
    Mistake(
        "overflow",
        lambda: tr("The damage dealt before a late player arrives overflows 32 bits. Count it in 64-bit integers."),
        [{"wraps": "total"}, {"wraps": "hp"}],
    ),
    Mistake(
        "ties",
        lambda: tr(
            "The program leaves out a player who hits in the same second as another. "
            "Let all the hits of a second land before looking at the boss's HP."
        ),
        [{"ties": "in turn"}, {"ties": "overwritten"}],
    ),
)
