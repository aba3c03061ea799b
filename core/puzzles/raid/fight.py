"""The fight in closed form. It uses Python's integers, so no amount of HP or damage overflows or takes long."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Fight:
    defeated_at: int | None
    damage: tuple[int, ...]

    @property
    def looters(self) -> int:
        return len(self.damage) - self.damage.count(0)


def fight(hp: int, arrivals: Sequence[int | None], dps: Sequence[int]) -> Fight:
    """Play out the fight. Those who have arrived deal `second * rate - missed` by the end of a second."""
    players = list(zip(arrivals, dps, strict=True))
    defeated_at = None
    rate = missed = 0
    for arrival, strength in sorted([(arrival, strength) for arrival, strength in players if arrival is not None]):
        if defeated_at is not None and defeated_at <= arrival:
            break
        rate += strength
        missed += strength * arrival
        defeated_at = -(-(hp + missed) // rate)
    end = defeated_at or 0
    damage = [0 if arrival is None or arrival > end else (end - arrival) * strength for arrival, strength in players]
    return Fight(defeated_at, tuple(damage))


def dealt_by(second: int, arrivals: Sequence[int | None], dps: Sequence[int]) -> int:
    """The damage done by the end of a second to a boss that never falls. With more HP it is still standing then."""
    players = zip(arrivals, dps, strict=True)
    return sum(max(0, second - arrival) * strength for arrival, strength in players if arrival is not None)
