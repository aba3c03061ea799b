"""What a review consists of."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self

from lootpath.core.base.arrays import Mask
from lootpath.core.base.translation import tr
from lootpath.core.explain.wording import listed
from lootpath.core.model.intended import Intended
from lootpath.core.model.map.puzzle import Cell
from lootpath.core.model.puzzle import Puzzle, Subject
from lootpath.core.search.grid.walk import Walk

Level = Literal["error", "warning", "note"]
LEVELS: dict[str, Level] = {
    "unfinished": "error",
    "trap": "error",
    "unreachable": "error",
    "not-in-one-walk": "warning",
    "key-without-door": "warning",
    "door-never-opens": "warning",
    "cut-off": "warning",
    "door-guards-nothing": "note",
    "key-not-needed": "note",
}
"""Each code's level, in the order in which findings are listed."""
MOST_ALIKE = 200
"""How many findings of one code are listed. The last then says that there are more."""


@dataclass(frozen=True, eq=False)
class Finding:
    code: str
    message: str
    player: str | None = None
    letter: str | None = None
    at: Cell | None = None
    regions: tuple[str, ...] = ()
    walk: Walk | None = None
    """For a trap: a legal walk that ends on the fatal step."""
    cells: tuple[Cell, ...] = ()
    """All that it is about on a map, such as each cell of a wide door."""
    subject: Subject | None = None
    """What to pick in the drawing to have it explained."""
    input: str = ""
    """The name of the value to change, such as `keys_held`."""
    still_reachable: Callable[[], Mask] | None = field(default=None, repr=False)
    """For a trap: the cells that are not known to be out of reach after it."""
    intended: bool = False
    """Whether it was dismissed, or its code is allowed. It is then only a note."""

    @property
    def level(self) -> Level:
        return "note" if self.intended else LEVELS[self.code]

    @property
    def is_mendable(self) -> bool:
        return self.code in ("trap", "unreachable") and not self.intended

    @property
    def dismissal(self) -> Intended:
        """What a puzzle stores when this is dismissed. A trap is known by its fatal cell, whoever takes the step."""
        if self.at:
            return Intended(self.code, self.at)
        return Intended(self.code, name=self.player or self.letter or "".join(self.regions[:1]))

    def is_dismissed_by(self, entry: Intended) -> bool:
        return entry == self.dismissal or (entry.code == self.code and self.at is not None and entry.at in self.cells)

    def to_dict(self) -> dict[str, object]:
        fields = {
            "player": self.player,
            "letter": self.letter,
            "at": self.at and list(self.at),
            "regions": list(self.regions),
            "walk": self.walk and self.walk.cells().tolist(),
            "intended": self.intended,
        }
        given = {name: value for name, value in fields.items() if value}
        return {"code": self.code, "level": self.level, "message": self.message, **given}


@dataclass(frozen=True, eq=False)
class Mend:
    """A small edit whose effect has been checked on the edited puzzle."""

    text: str
    change: Callable[[Any], Puzzle]
    subjects: tuple[Subject, ...]
    """The cells or regions that it changes."""


@dataclass(frozen=True, eq=False)
class Measure:
    caption: str
    text: str
    fields: Mapping[str, object]
    """Its part of the review's `measures` in JSON."""
    subjects: tuple[Subject, ...] = ()
    mends: tuple[Mend, ...] = ()


@dataclass(frozen=True, eq=False)
class Review:
    puzzle: Puzzle
    findings: tuple[Finding, ...] = ()
    unproven: tuple[str, ...] = ()
    """The codes of which there may be more findings, since a search ran out of budget. Those listed are all true."""
    all_clear: str = ""
    """What the kind has to say if everything is proven, such as that there is no trap."""
    measures: tuple[Measure, ...] = ()
    can_search_longer: bool = False
    hint: str = ""
    """What to draw next in a puzzle that can be solved, but has nothing to win yet."""

    @property
    def exact(self) -> bool:
        return not self.unproven

    @property
    def verdict(self) -> str:
        if self.exact:
            return self.hint or self.all_clear
        doubts = {
            "trap": tr("traps"),
            "unreachable": tr("things that cannot be reached"),
            "not-in-one-walk": tr("prizes that no one walk collects"),
            "door-never-opens": tr("doors that never open"),
            "door-guards-nothing": tr("doors that guard nothing"),
            "key-not-needed": tr("keys that are not needed"),
        }
        what = listed([doubts[code] for code in self.unproven])
        return tr("Not proven: the review ran out of budget, and may have missed {what}.", what=what)

    def allowing(self, codes: Collection[str]) -> Self:
        findings = (replace(each, intended=True) if each.code in codes else each for each in self.findings)
        return replace(self, findings=tuple(findings))

    def to_dict(self) -> dict[str, object]:
        """What `review --json` prints of it."""
        return {
            "title": self.puzzle.title,
            "exact": self.exact,
            "unproven": list(self.unproven),
            "measures": {name: value for measure in self.measures for name, value in measure.fields.items()},
            "findings": [finding.to_dict() for finding in self.findings],
        }


def dismissed(puzzle: Puzzle, finding: Finding) -> Puzzle:
    return replace(puzzle, intended=(*restored(puzzle, finding).intended, finding.dismissal))


def restored(puzzle: Puzzle, finding: Finding) -> Puzzle:
    return replace(puzzle, intended=tuple(entry for entry in puzzle.intended if not finding.is_dismissed_by(entry)))
