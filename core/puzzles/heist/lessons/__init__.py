"""The heist's lesson. `algorithms` is the one to read: `steps` words what it does, and `display` lays it out."""

from functools import cache

from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr, trn
from lootpath.core.lessons.lesson import Lesson, Line
from lootpath.core.lessons.map_search import size_refusal
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.puzzles.heist.lessons import algorithms
from lootpath.core.puzzles.heist.lessons.display import display
from lootpath.core.search.grid.flood import Contents


def _pseudocode(puzzle: MapPuzzle) -> list[Line]:
    answer = tr("answer ← the new keys found") if puzzle.collect == "keys" else tr("answer ← the documents taken")
    return [
        Line(0, tr("queue ← [the start];  keys ← those held from the start"), "start"),
        Line(0, tr("while the queue is not empty:")),
        Line(1, tr("cell ← take the front of the queue"), "take"),
        Line(1, tr("if a document is there: take it"), "document"),
        Line(1, tr("if a new key is there: add it to keys"), "key"),
        Line(2, tr("move the doors that wait for it to the queue"), "release"),
        Line(1, tr("for each neighbour that is not a wall and not yet seen:")),
        Line(2, tr("if it is a door whose key is not held: let it wait"), "wait"),
        Line(2, tr("else: add it to the queue"), "add"),
        Line(0, answer, "answer"),
    ]


def _refusal(puzzle: MapPuzzle) -> str:
    if refusal := size_refusal(puzzle):
        return refusal
    if Contents.of(puzzle, Job()).has_choices:
        return tr(
            "The flood counts all that is within reach, which is right only while every step can be taken back. "
            "This map has arrows or single-use doors, so one walk may get less."
        )
    return ""


@cache
def flood() -> Lesson:
    return Lesson(
        "flood",
        lambda: tr("Flood with doors that wait"),
        algorithms.flood,
        _pseudocode,
        display,
        _refusal,
        lambda counts: trn("1 cell taken", "{count} cells taken", counts["cells"]),
    )
