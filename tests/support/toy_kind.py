"""A fourth kind that only the tests know: how many steps does the first player need to fetch a document?"""

from collections import deque
from dataclasses import dataclass

import numpy as np
import pytest

from lootpath.core.base.errors import LootpathError
from lootpath.core.explain import Explanation
from lootpath.core.explain.wording import Reason
from lootpath.core.model.map.puzzle import MapPuzzle, Player
from lootpath.core.model.map.rules import Move, start, step
from lootpath.core.puzzles.kind import MAP, Kind, registered
from lootpath.core.puzzles.solving import Result
from lootpath.core.search.grid.board import Board
from lootpath.core.search.grid.walk import Walk

TOY_PUZZLE = MapPuzzle.from_rows("fetch", ["..#$.", "a.A..", "..#.."], players=(Player("p", (0, 1)),), title="Toy")
TOY_ANSWER = 6


@dataclass(frozen=True, eq=False)
class FetchResult(Result):
    puzzle: MapPuzzle
    answer: int
    walk: Walk

    def headline(self):
        return f"{self.answer} steps to a document"

    def to_json(self, job, paths=True):
        return {"kind": "fetch", "answer": self.answer} | ({"path": self.walk.cells().tolist()} if paths else {})


def solve_fetch(puzzle, job):
    job.check()
    ways = {start(puzzle, player.at): [player.at] for player in puzzle.players[:1]}
    queue = deque(ways)
    while queue:
        if (state := queue.popleft()).documents:
            board = Board.of(puzzle)
            cells = np.array([board.index(cell) for cell in ways[state]], np.int32)
            return FetchResult(puzzle, len(cells) - 1, *board.walks(cells, [((0, len(cells)),)]))
        for following in filter(None, (step(state, move) for move in Move)):
            if following not in ways:
                ways[following] = [*ways[state], following.at]
                queue.append(following)
    raise LootpathError("No player can fetch a document yet.")


@dataclass(frozen=True)
class OnTheWay(Reason):
    passed: bool

    def sentences(self):
        yield "The walk passes here." if self.passed else "The walk does not pass here."


class FetchExplainer:
    def __init__(self, result):
        self._result = result

    def explain(self, subject, job):
        cell = self._result.puzzle.player(subject).at if isinstance(subject, str) else subject
        return Explanation(OnTheWay(list(cell) in self._result.walk.cells().tolist()), cells=(cell,))

    def overview(self, job):
        return [self.explain(self._result.walk.at(self._result.answer), job)]


def result_rows(result, job):
    return [("row", "column"), *result.walk.cells().tolist()]


TOY_KIND = Kind("fetch", lambda: "Fetch", MAP, solve_fetch, FetchExplainer, result_rows)


@pytest.fixture
def toy_kind():
    with registered(TOY_KIND):
        yield TOY_KIND
