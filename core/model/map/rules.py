"""What one step on a map does. This is the definition: the solvers find walks that `step` accepts, only faster."""

from dataclasses import dataclass, field, replace

from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.map.tiles import DOCUMENT, DOOR_CODES, FLOOR, KEY_CODES, TILES, WALL
from lootpath.core.model.map.tiles import Move as Move


@dataclass(frozen=True)
class State:
    """One walker, with their own copy of the world."""

    puzzle: MapPuzzle = field(compare=False, repr=False)
    at: Cell
    keys: frozenset[str]
    """The letters that are held or ever were. See `in_hand` for what is left of them."""
    documents: frozenset[Cell] = frozenset()
    goal: Cell | None = None
    """The walk ends on this cell, as a raid's does at the boss."""
    from_outside: bool = False
    """Whether the ring of cells around the map is floor to this walker."""
    used: frozenset[Cell] = frozenset()
    """The single-use keys that have been picked up, and the doors that they have opened."""

    def in_hand(self, letter: str) -> int:
        """How many keys of a letter the walker has. One that lasts counts once."""
        if letter not in self.puzzle.single_use:
            return int(letter in self.keys)
        tiles = [self.puzzle.tiles[cell] for cell in self.used]
        return (letter in self.puzzle.keys) + tiles.count(KEY_CODES[letter]) - tiles.count(DOOR_CODES[letter])


def start(puzzle: MapPuzzle, at: Cell, goal: Cell | None = None) -> State:
    """A walker on the floor at `at`, or on the ring around the map, with the keys that are held from the start."""
    return State(puzzle, at, frozenset(puzzle.keys), goal=goal, from_outside=not puzzle.contains(at))


def step(state: State, move: Move) -> State | None:
    """The state after the move, or None if the move is not allowed."""
    cell = state.at[0] + move.value[0], state.at[1] + move.value[1]
    code = _code_at(state, cell)
    tile, left = TILES[code], TILES[_code_at(state, state.at)]
    if state.at == state.goal or not tile.walkable:
        return None
    if (left.points and left.points != move) or (tile.points and tile.points == move.opposite):
        return None
    if tile.needs and cell not in state.used and not state.in_hand(tile.needs):
        return None
    letter = tile.gives or tile.needs
    return replace(
        state,
        at=cell,
        keys=state.keys | {tile.gives} if tile.gives else state.keys,
        documents=state.documents | {cell} if code == DOCUMENT else state.documents,
        used=state.used | {cell} if letter and letter in state.puzzle.single_use else state.used,
    )


def _code_at(state: State, cell: Cell) -> int:
    puzzle = state.puzzle
    if puzzle.contains(cell):
        return int(puzzle.tiles[cell])
    on_ring = -1 <= cell[0] <= puzzle.height and -1 <= cell[1] <= puzzle.width
    return FLOOR if on_ring and state.from_outside else WALL
