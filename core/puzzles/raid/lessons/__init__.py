"""The raid's lessons. `algorithms` is the one to read: `steps` words what it does, and `display` lays it out."""

from collections import Counter
from functools import cache

from lootpath.core.base.translation import tr, trn
from lootpath.core.explain.wording import listed
from lootpath.core.lessons.lesson import Lesson, Line
from lootpath.core.lessons.map_search import size_refusal
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.puzzles.raid.lessons import algorithms
from lootpath.core.puzzles.raid.lessons.display import display
from lootpath.core.puzzles.raid.lessons.moves import letters_that_matter


def _search_lines(depth: int, found: str, neighbours: str = "") -> list[Line]:
    return [
        Line(depth, tr("while the queue is not empty:"), "loop"),
        Line(depth + 1, tr("cell ← take the front of the queue"), "take"),
        Line(depth + 1, found, "found"),
        Line(depth + 1, neighbours or tr("for each open neighbour that has no dist yet:")),
        Line(depth + 2, tr("dist[neighbour] ← dist[cell] + 1;  add it to the queue"), "add"),
    ]


def _fight_lines() -> list[Line]:
    return [
        Line(0, tr("for each player p, in order of arrival:"), "fight"),
        Line(1, tr("HP ← HP − rate × seconds since the last arrival"), "arrive"),
        Line(1, tr("if HP ≤ 0: stop, as p is too late"), "late"),
        Line(1, tr("looters ← looters + 1;  rate ← rate + dps[p]"), "join"),
        Line(0, tr("answer ← looters"), "answer"),
    ]


def _from_players_lines(puzzle: MapPuzzle) -> list[Line]:
    with_keys = tr("for each open neighbour that has no dist with these keys yet:")
    neighbours = with_keys if letters_that_matter(puzzle) else ""
    return [
        Line(0, tr("for each player p:")),
        Line(1, tr("queue ← [p's cell];  dist ← 0 for that cell only"), "start"),
        *_search_lines(1, tr("if the boss is there: arrival[p] ← dist[cell];  next player"), neighbours),
        *_fight_lines(),
    ]


def _from_boss_lines(puzzle: MapPuzzle) -> list[Line]:
    neighbours = tr("for each neighbour that can step to cell, and has no dist yet:") if puzzle.has_arrows else ""
    return [
        Line(0, tr("queue ← [the boss's cell];  dist ← 0 for that cell only"), "start"),
        *_search_lines(0, tr("if p is there: arrival[p] ← dist[cell];  stop after the last p"), neighbours),
        *_fight_lines(),
    ]


def _from_boss_refusal(puzzle: MapPuzzle) -> str:
    if refusal := size_refusal(puzzle):
        return refusal
    if letters := letters_that_matter(puzzle):
        return tr(
            "One search from the boss cannot know which keys a player will hold, and here keys open doors ({doors}). "
            "Search from each player instead.",
            doors=listed(sorted(letter.upper() for letter in letters)),
        )
    return ""


def _work(counts: Counter[str]) -> str:
    return trn("1 cell taken", "{count} cells taken", counts["cells"])


@cache
def from_players() -> Lesson:
    return Lesson(
        "bfs_from_players",
        lambda: tr("Breadth-first search from each player"),
        algorithms.search_from_each_player,
        _from_players_lines,
        display,
        size_refusal,
        _work,
    )


@cache
def from_boss() -> Lesson:
    return Lesson(
        "bfs_from_boss",
        lambda: tr("Breadth-first search from the boss"),
        algorithms.search_from_the_boss,
        _from_boss_lines,
        display,
        _from_boss_refusal,
        _work,
    )
