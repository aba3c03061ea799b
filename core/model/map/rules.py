"""What one step on a map does. This is the definition: the solvers find walks that `step` accepts, only faster."""

from dataclasses import dataclass, field, replace
from enum import Enum

from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.map.tiles import DOCUMENT, FLOOR, TILES, WALL


class Move(Enum):
    UP = (-1, 0)
    LEFT = (0, -1)
    RIGHT = (0, 1)
    DOWN = (1, 0)


@dataclass(frozen=True)
class State:
    """One walker, with their own copy of the world."""

    puzzle: MapPuzzle = field(compare=False, repr=False)
    at: Cell
    keys: frozenset[str]
    documents: frozenset[Cell] = frozenset()
    goal: Cell | None = None
    """The walk ends on this cell, as a raid's does at the boss."""
    from_outside: bool = False
    """Whether the ring of cells around the map is floor to this walker."""


def start(puzzle: MapPuzzle, at: Cell, goal: Cell | None = None) -> State:
    """A walker on the floor at `at`, or on the ring around the map, with the keys that are held from the start."""
    return State(puzzle, at, frozenset(puzzle.keys), goal=goal, from_outside=not puzzle.contains(at))


def step(state: State, move: Move) -> State | None:
    """The state after the move, or None if the move is not allowed."""
    cell = state.at[0] + move.value[0], state.at[1] + move.value[1]
    code = _code_at(state, cell)
    tile = TILES[code]
    if state.at == state.goal or not tile.walkable or (tile.needs and tile.needs not in state.keys):
        return None
    keys = state.keys | {tile.gives} if tile.gives else state.keys
    documents = state.documents | {cell} if code == DOCUMENT else state.documents
    return replace(state, at=cell, keys=keys, documents=documents)


def _code_at(state: State, cell: Cell) -> int:
    puzzle = state.puzzle
    if puzzle.contains(cell):
        return int(puzzle.tiles[cell])
    on_ring = -1 <= cell[0] <= puzzle.height and -1 <= cell[1] <= puzzle.width
    return FLOOR if on_ring and state.from_outside else WALL
