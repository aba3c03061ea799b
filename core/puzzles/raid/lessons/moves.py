"""Where a search of a raid can go next, by the rules of a step.

The searches run over *places*. A place is a cell together with what the walker holds there, since a cell that was a
dead end is worth another visit with a new key. On a map where no key opens a door, places are simply cells.
"""

from dataclasses import replace

import numpy as np

from lootpath.core.lessons.map_search import around, cell_name
from lootpath.core.model.map import rules
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.map.tiles import DOCUMENT, FLOOR, KEY_CODES, TILES, Move

Place = rules.State


def letters_that_matter(puzzle: MapPuzzle) -> set[str]:
    """The letters whose doors are open to a walker at some times and shut at others."""
    tiles = [TILES[code] for code in np.unique(puzzle.tiles).tolist()]
    to_be_had = {tile.gives for tile in tiles} | set(puzzle.keys)
    always_held = set(puzzle.keys) - set(puzzle.single_use)
    return {tile.needs for tile in tiles if tile.needs} & to_be_had - always_held


def step_back(place: Place, move: Move) -> Place | None:
    """The place in that direction, if a walker can stand there and step from it to this one. Keys play no part."""
    cell = place.at[0] + move.value[0], place.at[1] + move.value[1]
    if not place.puzzle.contains(cell):
        return None
    tile, before = TILES[int(place.puzzle.tiles[cell])], replace(place, at=cell)
    can_stand = tile.walkable and (not tile.needs or tile.needs in place.keys)
    return before if can_stand and rules.step(before, move.opposite) else None


def holding(place: Place) -> str:
    """The keys in hand that were not all there from the start, a letter for each."""
    letters = sorted(place.keys - (set(place.puzzle.keys) - set(place.puzzle.single_use)))
    return "".join(letter * place.in_hand(letter) for letter in letters)


def place_name(place: Place) -> str:
    return "\u00a0".join(filter(None, (cell_name(place.at), holding(place))))


class Moves:
    def __init__(self, puzzle: MapPuzzle, backwards: bool = False) -> None:
        """A search from the boss goes `backwards`: against the arrows, as the players will come along them."""
        # Picking these up would make new places out of old cells, and open nothing.
        useless = [DOCUMENT, *(KEY_CODES[letter] for letter in KEY_CODES.keys() - letters_that_matter(puzzle))]
        self._puzzle = replace(puzzle, tiles=np.where(np.isin(puzzle.tiles, useless), FLOOR, puzzle.tiles))
        self.step = step_back if backwards else rules.step
        self._places: dict[Place, Place] = {}
        self._neighbours: dict[Place, list[Place]] = {}

    def start(self, cell: Cell) -> Place:
        return rules.start(self._puzzle, cell)

    def neighbours(self, place: Place) -> list[Place]:
        """The places one step away. They are kept, as every player's search goes over the same ones."""
        if place not in self._neighbours:
            found = (self.step(place, move) for move, _ in around(place.at))
            self._neighbours[place] = [self._places.setdefault(each, each) for each in found if each]
        return self._neighbours[place]
