"""The known mistakes in raids, each acted out as a change to the fight or to who comes to it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from lootpath.core.base.translation import tr
from lootpath.core.check.cases import Mistake, Simulation
from lootpath.core.model.map.puzzle import MapPuzzle, Player
from lootpath.core.model.map.tiles import LETTERS
from lootpath.core.puzzles.raid.check.cases import Raid, arrivals_of, boss_of, line_order
from lootpath.core.puzzles.raid.fight import dealt_by, fight


@dataclass(frozen=True)
class _Party:
    raid: MapPuzzle
    hp: int
    arrivals: Sequence[int | None]
    dps: Sequence[int]

    @property
    def looters(self) -> int:
        return fight(self.hp, self.arrivals, self.dps).looters

    @property
    def comers(self) -> list[tuple[int, int]]:
        """The arrival and dps of those who get to the boss, earliest first and then by id."""
        pairs = zip(self.arrivals, self.dps, strict=True)
        return sorted(((arrival, dps) for arrival, dps in pairs if arrival is not None), key=lambda pair: pair[0])

    def hp_at(self, second: int) -> int:
        return self.hp - dealt_by(second, self.arrivals, self.dps)


def _acted(*answers: Callable[[_Party], int]) -> list[Simulation]:
    def simulate(answer: Callable[[_Party], int], case: Raid) -> list[int]:
        (raid,) = case
        return [answer(_Party(raid, boss_of(raid).hp, arrivals_of(raid), [player.dps for player in raid.players]))]

    return [partial(simulate, answer) for answer in answers]


def _alive_at_zero(party: _Party) -> int:
    return replace(party, hp=party.hp + 1).looters


def _last_moment(party: _Party) -> int:
    return sum(party.hp_at(arrival - 1) > 0 for arrival, _ in party.comers)


def _unreached_at(second: int, party: _Party) -> int:
    # Everyone comes a second later, so that a distance of -1 is a time that the fight knows.
    return replace(party, arrivals=[1 + (second if each is None else each) for each in party.arrivals]).looters


def _through_walls(party: _Party) -> int:
    row, column = boss_of(party.raid).at
    return replace(party, arrivals=[abs(p.at[0] - row) + abs(p.at[1] - column) for p in party.raid.players]).looters


def _first_letters_only(party: _Party) -> int:
    known = LETTERS[: len(party.dps)]
    pairs = zip(party.raid.players, party.arrivals, strict=True)
    return replace(party, arrivals=[arrival if player.id in known else None for player, arrival in pairs]).looters


def _lines_taken_by(order: Callable[[Player], str | tuple[int, int]], party: _Party) -> int:
    line_of = dict(zip(sorted(party.raid.players, key=order), line_order(party.raid), strict=True))
    return replace(party, dps=[line_of[player].dps for player in party.raid.players]).looters


def _lines_taken_from_a(party: _Party) -> int:
    """The dps lines go to a, b, c and so on, whatever their ids. A player left without a line deals no damage."""
    dps_of = dict(zip(LETTERS, (player.dps for player in line_order(party.raid)), strict=False))
    party = replace(party, dps=[dps_of.get(player.id, 0) for player in party.raid.players])
    return sum(party.hp_at(arrival) > 0 for arrival, _ in party.comers)


def _wrapped(value: int) -> int:
    return (value + 2**31) % 2**32 - 2**31


def _total_wraps(party: _Party) -> int:
    return sum(_wrapped(party.hp - party.hp_at(arrival)) < party.hp for arrival, _ in party.comers)


def _hp_wraps(party: _Party) -> int:
    """HP is brought up to date at each arrival, until it is seen to be gone."""
    gone = (place for place, (arrival, _) in enumerate(party.comers) if _wrapped(party.hp_at(arrival)) <= 0)
    return next(gone, len(party.comers))


def _hits_in_turn(party: _Party) -> int:
    comers = party.comers
    return sum(
        party.hp_at(arrival) > sum(dps for _, dps in comers[:place]) for place, (arrival, _) in enumerate(comers)
    )


def _one_a_second(party: _Party) -> int:
    """Players are kept by their arrival, so the last id overwrites those who tie with it."""
    dps_at = dict(party.comers)
    return replace(party, arrivals=list(dps_at), dps=list(dps_at.values())).looters


MISTAKES = (
    Mistake(
        "exact-zero",
        lambda: tr("The program keeps the boss alive at exactly 0 HP. End the fight at 0 HP or less."),
        _acted(_alive_at_zero),
    ),
    Mistake(
        "last-moment",
        lambda: tr(
            "The program gives loot to a player who arrives just as the boss dies. "
            "A player's first hit lands in the second after they arrive."
        ),
        _acted(_last_moment),
    ),
    Mistake(
        "walled-off",
        lambda: tr(
            "The program lets a player who cannot reach the boss fight from the start. "
            "Leave out the players that the search never reaches."
        ),
        _acted(partial(_unreached_at, 0), partial(_unreached_at, -1)),
    ),
    Mistake(
        "through-walls",
        lambda: tr("The program measures distances through walls. Use a breadth-first search from the boss."),
        _acted(_through_walls),
    ),
    Mistake(
        "ids-from-a",
        lambda: tr("The program takes the players' ids to be a, b, c and so on. Allow for any of the 26 letters."),
        _acted(_first_letters_only),
    ),
    Mistake(
        "dps-order",
        lambda: tr("The program expects the dps lines in a certain order. Give each dps to the id on its line."),
        _acted(
            partial(_lines_taken_by, lambda player: player.id),
            partial(_lines_taken_by, lambda player: player.at),
            _lines_taken_from_a,
        ),
    ),
    Mistake(
        "overflow",
        lambda: tr("The damage dealt before a late player arrives overflows 32 bits. Count it in 64-bit integers."),
        _acted(_total_wraps, _hp_wraps),
    ),
    Mistake(
        "ties",
        lambda: tr(
            "The program leaves out a player who hits in the same second as another. "
            "Let all the hits of a second land before looking at the boss's HP."
        ),
        _acted(_hits_in_turn, _one_a_second),
    ),
)
