"""The interface behind which each kind of puzzle stands, and the one list of kinds.

The window shows the kinds before NumPy has loaded, and a short run of the command line should load only what it uses.
So this module imports nothing heavy, and a kind names its parts through `lazy`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, MutableMapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, TypeVar

from lootpath.core.base.errors import NOWHERE, Place, not_one_of
from lootpath.core.base.lazy import lazy

if TYPE_CHECKING:
    from lootpath.core.base.job import Job
    from lootpath.core.check.checker import Checker
    from lootpath.core.explain.explainer import KindExplainer
    from lootpath.core.formats.format import Format
    from lootpath.core.formats.native.strict_json import Value
    from lootpath.core.generate.recipe import Generation
    from lootpath.core.lessons.lesson import Lesson
    from lootpath.core.model.puzzle import Puzzle
    from lootpath.core.playing.question import Question
    from lootpath.core.puzzles.advice import Problem
    from lootpath.core.puzzles.solving import Result
    from lootpath.core.reviewing.review import KindReviewer

BUILT_IN = ("raid", "heist", "drop")
"""Packages beside this module, each with a `KIND`."""

Entry = TypeVar("Entry")


@dataclass(frozen=True)
class Shape:
    """What a kind is played on, which settles the type of its puzzles and their fields in a native file."""

    blank: Callable[[str], Puzzle]
    validate: Callable[[Any, Place], None]
    read_native: Callable[[Value, Callable[[int], None]], Puzzle]
    native_fields: Callable[[Any, Job], Iterable[str]]


MAP = Shape(
    lazy("model.map.puzzle:MapPuzzle.blank"),
    lazy("model.validate:validate_map"),
    lazy("formats.native.reader:read_map"),
    lazy("formats.native.writer:map_fields"),
)
NETWORK = Shape(
    lazy("model.network.puzzle:blank_network"),
    lazy("model.validate:validate_network"),
    lazy("formats.native.reader:read_network"),
    lazy("formats.native.writer:network_fields"),
)


@dataclass(frozen=True, eq=False)
class Kind:
    """Its functions are given only its own puzzles and results. A part with a default may be left out."""

    name: str
    """As in `puzzle.kind`, in files and on the command line."""
    title: Callable[[], str]
    shape: Shape
    solve: Callable[[Any, Job], Result]
    explainer: Callable[[Any], KindExplainer]
    result_rows: Callable[[Any, Job], Iterable[Sequence[object]]]
    """A result as a table, header first."""
    advice: Callable[[Any, Sequence[Puzzle], Job], Iterable[Problem]] = lambda puzzle, in_file, job: ()
    judge_format: Callable[[], Format | None] = lambda: None
    checker: Callable[[], Checker | None] = lambda: None
    """What a user's program is tried on. It needs a judge format too."""
    generation: Callable[[], Generation | None] = lambda: None
    reviewer: Callable[[Any], KindReviewer | None] = lambda result: None
    question: Callable[[Any], Question | None] = lambda puzzle: None
    reply: Callable[[Any], str] = lambda result: ""
    """What a result answers to the question, where its headline does not."""
    rules: Callable[[], Iterable[str]] = lambda: ()
    """All of them, a sentence or two each."""
    given_columns: int = 0
    """How many of the first columns of `result_rows` only repeat the puzzle, and so give nothing away."""
    lessons: Sequence[Callable[[], Lesson]] = ()
    """One for each method. Each function gives the same object every time."""

    def blank(self) -> Puzzle:
        return self.shape.blank(self.name)


@cache
def _registry() -> dict[str, Kind]:
    return {name: resolve_name(f"{__package__}.{name}:KIND") for name in BUILT_IN}


@contextmanager
def registered(kind: Kind) -> Iterator[None]:
    """Add a kind that is defined outside this package, for the length of the block."""
    if _registry().setdefault(kind.name, kind) is not kind:
        raise ValueError(f"there is a kind named {kind.name!r} already")
    try:
        yield
    finally:
        del _registry()[kind.name]


def kinds() -> tuple[Kind, ...]:
    return tuple(_registry().values())


def kind_named(name: str, place: Place = NOWHERE) -> Kind:
    if name not in _registry():
        raise not_one_of(name, _registry(), place)
    return _registry()[name]


def kind_of(puzzle: Puzzle) -> Kind:
    return kind_named(puzzle.kind)


class FromKinds(MutableMapping[str, Entry]):
    """A table that `gather` puts together from the kinds on first use, and again when they have changed."""

    def __init__(self, gather: Callable[[tuple[Kind, ...]], dict[str, Entry]]) -> None:
        self._gather = cache(gather)

    def __getitem__(self, name: str) -> Entry:
        return self._gather(kinds())[name]

    def __setitem__(self, name: str, entry: Entry) -> None:
        self._gather(kinds())[name] = entry

    def __delitem__(self, name: str) -> None:
        del self._gather(kinds())[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._gather(kinds()))

    def __len__(self) -> int:
        return len(self._gather(kinds()))
