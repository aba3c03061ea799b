"""The steps of the Dijkstra lesson: the sentence that tells each, and the question that asks for it."""

from dataclasses import dataclass
from math import inf

from lootpath.core.base.translation import tr
from lootpath.core.lessons.lesson import Step
from lootpath.core.lessons.memory import Snapshot
from lootpath.core.lessons.question import Choice, Question, pick_a_spot
from lootpath.core.puzzles.drop.lessons.wording import length_text, region_name


@dataclass(frozen=True, slots=True)
class RegionStep(Step):
    u: int
    """The region that the search is working on."""


class Started(RegionStep):
    line = "start"

    def sentence(self, now: Snapshot) -> str:
        return tr("A new search starts from {u}, which goes on the heap at 0.", u=region_name(now.puzzle, self.u))


@dataclass(frozen=True, slots=True)
class EntryStep(RegionStep):
    d: int

    def _told(self, now: Snapshot) -> dict[str, str]:
        known = length_text(now["dist"][self.u])
        return {"u": region_name(now.puzzle, self.u), "d": length_text(self.d), "known": known}

    def _is_stale(self, before: Snapshot) -> Question:
        told, stale = self._told(before), self.d > before["dist"][self.u]
        why = tr("The entry says {d}, and the best distance known for {u} is {known}.", **told)
        choices = Choice(tr("its items are added"), not stale, why), Choice(tr("it is skipped"), stale, why)
        return Question(tr("{u} came off the heap at {d}. What happens to it?", **told), choices)


class Popped(EntryStep):
    __slots__ = ()
    line = "pop"

    def sentence(self, now: Snapshot) -> str:
        return tr("{u} at {d} comes off the heap, as no entry is smaller.", **self._told(now))

    def question(self, before: Snapshot) -> Question | None:
        nearest: dict[int, int] = {}
        for distance, region in before["heap"]:
            nearest.setdefault(region, distance)

        def choice(region: int, distance: int) -> Choice:
            told = {"d": length_text(distance), "least": length_text(self.d), "u": region_name(before.puzzle, self.u)}
            if distance > self.d:
                why = tr("Its entry is {d}, and the heap has one of {least}.", **told)
            elif region == self.u:
                why = tr("No entry is smaller than {least}.", **told)
            else:
                why = tr("It ties at {least} with {u}, which this lesson takes first.", **told)
            return Choice(region_name(before.puzzle, region), distance == self.d, why, region)

        return pick_a_spot(tr("Which region comes off the heap next?"), [choice(*entry) for entry in nearest.items()])


class Stale(EntryStep):
    __slots__ = ()
    line = "stale"

    def sentence(self, now: Snapshot) -> str:
        return tr(
            "{u} was settled at {known} already, so this entry of {d} is stale and is skipped.", **self._told(now)
        )

    def question(self, before: Snapshot) -> Question:
        return self._is_stale(before)


class Settled(EntryStep):
    __slots__ = ()
    line = "settle"

    def sentence(self, now: Snapshot) -> str:
        return tr(
            "{u} is settled at {d}, and its items ({items:,}) bring the sum to {total:,}.",
            items=int(now.puzzle.items[self.u]),
            total=now["sums"][now.variable("landing")],
            **self._told(now),
        )

    def question(self, before: Snapshot) -> Question | None:
        return self._is_stale(before) if before["settled"] else None


@dataclass(frozen=True, slots=True)
class RoadStep(RegionStep):
    v: int
    road: int

    def _through(self, now: Snapshot) -> int:
        return int(now["dist"][self.u] + now.puzzle.lengths[self.road])

    def _told(self, now: Snapshot) -> dict[str, str]:
        start, length = length_text(now["dist"][self.u]), length_text(now.puzzle.lengths[self.road])
        return {
            "u": region_name(now.puzzle, self.u),
            "v": region_name(now.puzzle, self.v),
            "length": length,
            "sum": f"{start} + {length} = {length_text(self._through(now))}",
            "known": length_text(now["dist"].get(self.v, inf)),
            "range": length_text(now.puzzle.range),
        }

    def question(self, before: Snapshot) -> Question:
        told, through = self._told(before), self._through(before)
        no_better, too_far = through >= before["dist"].get(self.v, inf), through > before.puzzle.range
        why = tr("The way is {sum}, against {known} so far and a range of {range}.", **told)
        choices = (
            Choice(tr("it is pushed"), not (no_better or too_far), why),
            Choice(tr("it is no shorter"), no_better, why),
            Choice(tr("it is out of range"), too_far, why),
        )
        prompt = tr("A road of {length} leads from {u} to {v}. What becomes of that way?", **told)
        return Question(prompt, choices, about=(self.u, self.v), road=self.road)


class Shortened(RoadStep):
    __slots__ = ()
    line = "shorten"

    def sentence(self, now: Snapshot) -> str:
        return tr("{v} by way of {u} is {sum}, its best so far, so it goes on the heap.", **self._told(now))


class Kept(RoadStep):
    __slots__ = ()
    line = "compare"

    def sentence(self, now: Snapshot) -> str:
        if self._through(now) >= now["dist"].get(self.v, inf):
            return tr("{v} by way of {u} is {sum}, which does not beat {known}.", **self._told(now))
        return tr("{v} by way of {u} is {sum}, which is beyond the range of {range}.", **self._told(now))


class LandingDone(Step):
    line = "landing"

    def sentence(self, now: Snapshot) -> str:
        landing = now.variable("landing")
        told = {"s": region_name(now.puzzle, landing), "total": now["sums"][landing]}
        return tr("The heap is empty, so a landing in {s} yields {total:,}.", **told)
