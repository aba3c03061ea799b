"""The known mistakes in heists, each acted out by a thief with one bad habit."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import accumulate, permutations

from lootpath.core.base.translation import tr
from lootpath.core.check.cases import Mistake
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.map.rules import Move
from lootpath.core.puzzles.heist.check.cases import Heists

_STEPS = tuple(move.value for move in (Move.UP, Move.DOWN, Move.LEFT, Move.RIGHT))
# Sort keys, from a cell's row and column and whether it lies in the first or last row, and in such a column.
_BORDER_ORDERS: tuple[Callable[[int, int, bool, bool], tuple[int, ...]], ...] = (
    lambda row, column, end, side: (row, column),
    lambda row, column, end, side: (not end, row, column),
    lambda row, column, end, side: (0, column, row) if end else (1, row, column),
    lambda row, column, end, side: (0, row, column) if side else (1, column, row),
)


@dataclass(frozen=True)
class _Thief:
    """A heist solver whose fields each swap in a mistake. Calling it gives its answers to a case."""

    entrance: Callable[[str], str] = str
    """What a tile on the border is taken for."""
    entrances: Callable[[str, bool], int] = lambda tile, corner: 1
    """How often a tile on the border is queued at the start."""
    held: Callable[[str], str] = str
    returns_to: Callable[[bool], bool] = lambda on_border: True
    """Whether a locked door is remembered until its key turns up."""
    comes_back: bool = True
    keeps_keys: bool = False
    steps: tuple[Cell, ...] = _STEPS
    border_order: int = 0
    """An index into `_BORDER_ORDERS`. Like the order of `steps`, it matters only to a thief who forgets doors."""

    def __call__(self, case: Heists) -> list[int]:
        answers, order = [], _BORDER_ORDERS[self.border_order]
        keys: set[str] = set()
        for heist in case:
            keys = {*self.held(heist.keys), *(keys if self.keeps_keys else ())}
            tiles = _tiles(heist)
            border = [cell for cell in tiles if any(_borders(heist, cell))]
            ways_in = []
            for cell in sorted(border, key=lambda cell: order(cell[0], cell[1], *_borders(heist, cell))):
                tiles[cell] = self.entrance(tiles[cell])
                ways_in += [cell] * self.entrances(tiles[cell], all(_borders(heist, cell)))
            if self.comes_back:
                answers.append(self._search(heist, tiles, ways_in, keys))
            else:
                answers.append(max((self._search(heist, tiles, [cell], set(keys)) for cell in ways_in), default=0))
        return answers

    def _search(self, heist: MapPuzzle, tiles: dict[Cell, str], starts: list[Cell], keys: set[str]) -> int:
        queue, met = deque(starts), set(starts)
        waiting = defaultdict[str, list[Cell]](list)
        documents = 0
        while queue:
            tile = tiles[cell := queue.popleft()]
            if tile.isupper() and tile.lower() not in keys:
                if self.returns_to(any(_borders(heist, cell))):
                    waiting[tile.lower()].append(cell)
                continue
            documents += tile == "$"
            if tile.islower():
                keys.add(tile)
                queue += waiting.pop(tile, [])
            for step in _around(cell, self.steps):
                if step in tiles and step not in met:
                    met.add(step)
                    queue.append(step)
        return documents


@dataclass(frozen=True)
class _OnePass:
    """One search from a corner of the ring outside. What it misses depends on the order in which it looks about."""

    steps: tuple[Cell, ...]
    depth_first: bool
    tries_again: bool
    """Whether a door found locked is still tried from its other sides."""

    def __call__(self, case: Heists) -> list[int]:
        return [self._search(heist) for heist in case]

    def _search(self, heist: MapPuzzle) -> int:
        unmet = {(row, column): "." for row in (-1, heist.height) for column in range(-1, heist.width + 1)}
        unmet |= {(row, column): "." for row in range(heist.height) for column in (-1, heist.width)}
        unmet |= _tiles(heist)
        del unmet[-1, -1]
        queue, keys, documents = deque([(-1, -1)]), set(heist.keys), 0
        while queue:
            for step in _around(queue.pop() if self.depth_first else queue.popleft(), self.steps):
                if (tile := unmet.pop(step, None)) is None:
                    continue
                if tile.isupper() and tile.lower() not in keys:
                    if self.tries_again:
                        unmet[step] = tile
                    continue
                documents += tile == "$"
                if tile.islower():
                    keys.add(tile)
                queue.append(step)
        return documents


def _tiles(heist: MapPuzzle) -> dict[Cell, str]:
    return {
        (row, column): tile for row, text in enumerate(heist.rows) for column, tile in enumerate(text) if tile != "#"
    }


def _borders(heist: MapPuzzle, cell: Cell) -> tuple[bool, bool]:
    return cell[0] in (0, heist.height - 1), cell[1] in (0, heist.width - 1)


def _around(cell: Cell, steps: Iterable[Cell]) -> list[Cell]:
    return [(cell[0] + down, cell[1] + right) for down, right in steps]


def _running_total(case: Heists) -> list[int]:
    return list(accumulate(_Thief()(case)))


MISTAKES = (
    Mistake(
        "border-keys",
        lambda: tr("The program does not pick up a key on the border. Treat an entrance like any other cell."),
        [_Thief(entrance=lambda tile: "." if tile.islower() else tile)],
    ),
    Mistake(
        "border-documents",
        lambda: tr("The program does not count a document on the border. Treat an entrance like any other cell."),
        [_Thief(entrance=lambda tile: "." if tile == "$" else tile)],
    ),
    Mistake(
        "border-doors",
        lambda: tr(
            "The program does not treat a door on the border as a door: it opens with its key, however late that "
            "is found, and never without. Put a ring of floor around the map and start there."
        ),
        [
            _Thief(entrance=lambda tile: "." if tile.isupper() else tile),
            _Thief(returns_to=lambda on_border: not on_border),
            _Thief(entrances=lambda tile, corner: not tile.isupper()),
        ],
    ),
    Mistake(
        "floor-entrances",
        lambda: tr(
            "The program enters only through floor, but a key, a document or an openable door on the border is a "
            "way in too. Put a ring of floor around the map and start there."
        ),
        [_Thief(entrances=lambda tile, corner: tile == ".")],
    ),
    Mistake(
        "corners",
        lambda: tr(
            "The program takes the corners of the map twice, or not at all. "
            "Put a ring of floor around the map and start there."
        ),
        [_Thief(entrances=lambda tile, corner: not corner), _Thief(entrances=lambda tile, corner: 1 + corner)],
    ),
    Mistake(
        "no-reentry",
        lambda: tr(
            "The program keeps to one entrance, but the thief may leave and come back elsewhere with the keys. "
            "Put a ring of floor around the map and start there."
        ),
        [_Thief(comes_back=False)],
    ),
    Mistake(
        "no-return",
        lambda: tr(
            "The program does not go back to a door whose key it finds later. "
            "Keep a list of locked doors for each letter, and go on from them when the key turns up."
        ),
        [
            *(
                _Thief(returns_to=lambda on_border: False, steps=steps, border_order=order)
                for order in range(len(_BORDER_ORDERS))
                for steps in permutations(_STEPS)
            ),
            *(
                _OnePass(steps, depth_first, tries_again)
                for depth_first in (False, True)
                for tries_again in (True, False)
                for steps in permutations(_STEPS)
            ),
        ],
    ),
    Mistake(
        "keys-held",
        lambda: tr("The program misses keys that are held from the start. Take every letter of that line as a key."),
        [_Thief(held=lambda keys: keys[:1]), _Thief(held=lambda keys: "")],
    ),
    Mistake(
        "zero-as-key",
        lambda: tr("The program takes the 0 that means no keys for a key. Test for 0 before reading the letters."),
        # A shift by '0' - 'a' counts modulo 32 on most processors and in Java, which makes it the bit of p.
        [_Thief(held=lambda keys: keys or "p")],
    ),
    Mistake(
        "leftover-state",
        lambda: tr("The program carries keys or documents over from one case to the next. Reset both for each case."),
        [_Thief(keeps_keys=True), _running_total],
    ),
)
