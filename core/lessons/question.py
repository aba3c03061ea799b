"""Asking for a lesson's next step before it is shown."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from lootpath.core.base.translation import tr
from lootpath.core.lessons.display import Spot

MOST_OFFERED = 4


@dataclass(frozen=True)
class Choice:
    text: str
    right: bool
    why: str
    """Why it is right or wrong."""
    spot: Spot | None = None
    """A click there on the drawing chooses it too."""


@dataclass(frozen=True)
class Question:
    prompt: str
    offered: Sequence[Choice]
    """At least one is right. Their order does not depend on which."""
    others: Sequence[Choice] = ()
    """Those that there is no room to offer, and that can still be clicked on the drawing."""
    about: tuple[Spot, ...] = ()
    """What the prompt names, for the display to point out."""
    road: int | None = None
    """Likewise."""

    def choice_at(self, spot: object) -> Choice | None:
        """Where several share a spot, a click gets the benefit of the doubt."""
        there = [each for each in (*self.offered, *self.others) if each.spot is not None and each.spot == spot]
        return max(there, key=lambda each: each.right, default=None)

    def verdict(self, choice: Choice | None) -> str:
        """What to tell someone who chose this, or with None asked to be shown."""
        if choice and choice.right:
            return tr("Right: {answer}. {why}", answer=choice.text, why=choice.why)
        right = next(each for each in self.offered if each.right)
        if choice is None:
            return tr("The answer: {answer}. {why}", answer=right.text, why=right.why)
        return tr("Wrong: {chosen}. {why} The answer: {answer}.", chosen=choice.text, why=choice.why, answer=right.text)


def pick_a_spot(prompt: str, choices: Sequence[Choice]) -> Question | None:
    """A question among things on the drawing, of which the first is right. None if no answer could be wrong.

    It offers the first, and those from the other end, in the order of their places on the drawing.
    """
    if all(each.right for each in choices):
        return None
    ranked = [choices[0], *reversed(choices[1:])]
    offered = sorted(ranked[:MOST_OFFERED], key=lambda each: (each.spot, each.text))
    return Question(prompt, offered, ranked[MOST_OFFERED:])


def likely_numbers(right: int, slips: Iterable[int]) -> list[int]:
    """The right number and the first few different wrong ones, in rising order."""
    return sorted(list(dict.fromkeys(number for number in (right, *slips) if number >= 0))[:MOST_OFFERED])
