"""The steps of the Floyd-Warshall lesson: the sentence that tells each, and the question that asks for it."""

from dataclasses import dataclass
from math import inf

from lootpath.core.base.translation import tr, trn
from lootpath.core.lessons.lesson import Step
from lootpath.core.lessons.memory import Snapshot
from lootpath.core.lessons.question import Choice, Question, likely_numbers
from lootpath.core.model.network.lengths import UNIT
from lootpath.core.puzzles.drop.lessons.wording import length_text, region_name


def changed_in_round(now: Snapshot) -> list[tuple[int, int]]:
    """The cells of the matrix that the current middle region has made shorter so far, both ways round.

    Those are the ones whose way passes through it, since no way could before its round.
    """
    middle = now.variable("middle")
    its_roads = {road for road, ends in enumerate(now.puzzle.ends.tolist()) if middle in ends}
    return [pair for pair, roads in now["way"].items() if middle not in pair and not its_roads.isdisjoint(roads)]


def _length_choices(right: float, others: list[float], why: str) -> list[Choice]:
    return [Choice(length_text(length), length == right, why) for length in sorted({right, *others})]


class Started(Step):
    line = "start"

    def sentence(self, now: Snapshot) -> str:
        return tr("Each region is at 0 from itself, and no other way is known yet, which is written ∞.")


@dataclass(frozen=True, slots=True)
class PairStep(Step):
    i: int
    j: int

    def _names(self, now: Snapshot) -> dict[str, str]:
        return {"i": region_name(now.puzzle, self.i), "j": region_name(now.puzzle, self.j)}


@dataclass(frozen=True, slots=True)
class RoadEntered(PairStep):
    road: int
    shorter: bool
    line = "road"

    def sentence(self, now: Snapshot) -> str:
        told = self._names(now) | {"length": length_text(now.puzzle.lengths[self.road])}
        if self.i == self.j:
            return tr("A road from {i} to itself cannot beat 0, so nothing changes.", **told)
        if self.shorter:
            return tr("The road {i}–{j} puts {length} in the matrix, once for each direction.", **told)
        return tr("Another road {i}–{j}, of {length}, is no shorter than the one before, so nothing changes.", **told)

    def question(self, before: Snapshot) -> Question | None:
        """Only for a loop or a repeated road, which are what programs get wrong."""
        if (known := before["dist"].get((self.i, self.j))) is None:
            return None
        length = int(before.puzzle.lengths[self.road])
        why = tr("A cell keeps the smaller of what it had and the road's length.")
        choices = _length_choices(min(known, length), [known, length, known + length, inf], why)
        told = self._names(before) | {"length": length_text(length)}
        prompt = tr("The next road is {i}–{j}, of length {length}. What does their cell hold afterwards?", **told)
        return Question(prompt, choices, about=(self.i, self.j), road=self.road)


class MiddleChosen(Step):
    line = "middle"

    def sentence(self, now: Snapshot) -> str:
        middle = region_name(now.puzzle, now.variable("middle"))
        return tr("{k} is the middle region now: is any pair nearer by way of it?", k=middle)


class Comparison(PairStep):
    __slots__ = ()

    def _legs(self, now: Snapshot) -> tuple[int, int]:
        middle = now.variable("middle")
        return now["dist"][self.i, middle], now["dist"][middle, self.j]

    def _told(self, now: Snapshot, known: float) -> dict[str, str]:
        first, second = self._legs(now)
        return self._names(now) | {
            "k": region_name(now.puzzle, now.variable("middle")),
            "sum": f"{length_text(first)} + {length_text(second)} = {length_text(first + second)}",
            "known": length_text(known),
        }

    def question(self, before: Snapshot) -> Question:
        known, (first, second) = before["dist"].get((self.i, self.j), inf), self._legs(before)
        told = self._told(before, known)
        why = tr("The cell takes the smaller of {known} and {sum}.", **told)
        slips = [known, first + second, max(first, second), first + second + UNIT]
        prompt = tr("{i} to {j} is tried by way of {k}. What does their cell hold afterwards?", **told)
        return Question(prompt, _length_choices(min(known, first + second), slips, why), about=(self.i, self.j))


@dataclass(frozen=True, slots=True)
class Shortened(Comparison):
    before: float
    line = "shorten"

    def sentence(self, now: Snapshot) -> str:
        told = self._told(now, self.before)
        return tr("{i} to {j} by way of {k} is {sum}, which beats {known}, so the cell changes.", **told)


class Kept(Comparison):
    __slots__ = ()
    line = "compare"

    def sentence(self, now: Snapshot) -> str:
        told = self._told(now, now["dist"][self.i, self.j])
        return tr("{i} to {j} by way of {k} is {sum}, which does not beat {known}, so the cell stays.", **told)


class MiddleDone(Step):
    line = "middle"

    def sentence(self, now: Snapshot) -> str:
        middle = region_name(now.puzzle, now.variable("middle"))
        if not (pairs := len(changed_in_round(now)) // 2):
            return tr("No pair is nearer by way of {k}, so this round left the matrix as it was.", k=middle)
        return trn(
            "By way of {k}, 1 pair came nearer: its cells and its roads are marked.",
            "By way of {k}, {count} pairs came nearer: their cells and their roads are marked.",
            pairs,
            k=middle,
        )


@dataclass(frozen=True, slots=True)
class RowSummed(Step):
    i: int
    line = "sum"

    def _told(self, now: Snapshot) -> dict[str, str]:
        return {"i": region_name(now.puzzle, self.i), "range": length_text(now.puzzle.range)}

    def sentence(self, now: Snapshot) -> str:
        return tr(
            "In the row of {i}, the items of the regions at {range} or less add up to {total:,}.",
            total=now["sums"][self.i],
            **self._told(now),
        )

    def question(self, before: Snapshot) -> Question:
        reach, items = before.puzzle.range, before.puzzle.items.tolist()
        row = [(before["dist"].get((self.i, j), inf), count) for j, count in enumerate(items)]
        right = sum(count for distance, count in row if distance <= reach)
        nearer = sum(count for distance, count in row if distance < reach)
        totals = likely_numbers(right, (nearer, right - items[self.i], sum(items), items[self.i], right + 1))
        told = self._told(before)
        why = tr("Every region at {range} or less counts, and so does {i} itself.", **told)
        choices = [Choice(f"{total:,}", total == right, why) for total in totals]
        return Question(tr("How many items are within {range} of {i}?", **told), choices, about=(self.i,))
