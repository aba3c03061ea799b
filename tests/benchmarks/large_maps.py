"""Seeded large maps of the shapes that stress a search differently."""

from dataclasses import replace

import numpy as np

from lootpath.core.model.map.puzzle import Boss, MapPuzzle, Player
from lootpath.core.model.map.tiles import ARROW_CODES, DOCUMENT, FLOOR, LETTERS, WALL


def open_floor(side):
    return np.full((side, side), FLOOR, np.uint8)


def scattered_walls(side):
    tiles = open_floor(side)
    tiles[np.random.default_rng(1).random(tiles.shape) < 0.3] = WALL
    tiles[:8, :8] = FLOOR
    return tiles


def maze(side):
    """A maze with no loops, dug depth first."""
    rooms = (side + 1) // 2
    tiles = np.full((side, side), WALL, np.uint8)
    choices = iter(np.random.default_rng(1).integers(0, 12, rooms * rooms).tolist())
    tiles[0, 0] = FLOOR
    seen, trail = {(0, 0)}, [(0, 0)]
    while trail:
        row, column = trail[-1]
        around = (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)
        fresh = [room for room in around if 0 <= room[0] < rooms and 0 <= room[1] < rooms and room not in seen]
        if fresh:
            room = fresh[next(choices) % len(fresh)]
            tiles[row + room[0], column + room[1]] = tiles[2 * room[0], 2 * room[1]] = FLOOR
            seen.add(room)
            trail.append(room)
        else:
            trail.pop()
    return tiles


def serpentine(side):
    tiles = open_floor(side)
    tiles[1::4, :-1] = tiles[3::4, 1:] = WALL
    return tiles


SHAPES = {"open": open_floor, "30% walls": scattered_walls, "maze": maze, "serpentine": serpentine}


def raid_on(tiles):
    """The boss in the top left corner, and 26 players anywhere on the floor."""
    cells = np.random.default_rng(2).choice(np.flatnonzero(tiles == FLOOR), 26).tolist()
    players = tuple(Player(name, divmod(cell, tiles.shape[1]), 10) for name, cell in zip(LETTERS, cells, strict=True))
    return MapPuzzle("raid", tiles, boss=Boss((0, 0), 1_000_000), players=players)


def key_chain_on(tiles):
    """27 halls, parted by walls with one door each. Each hall but the last holds the key to the next.

    The thief starts in the middle hall, and the chain swings from one side to the other, further out each time.
    """
    tiles, random = tiles.copy(), np.random.default_rng(3)
    tiles[(tiles == FLOOR) & (random.random(tiles.shape) < 0.001)] = DOCUMENT
    hall, aisle = tiles.shape[1] // 27, tiles.shape[0] // 2
    tiles[:, hall : 27 * hall : hall] = WALL
    tiles[aisle] = FLOOR
    thief = key_at = 13 * hall + hall // 2
    for number, letter in enumerate(LETTERS):
        door_at = (13 - number // 2 if number % 2 else 14 + number // 2) * hall
        tiles[:, key_at + 1] = FLOOR
        tiles[0, key_at + 1], tiles[aisle, door_at] = ord(letter), ord(letter.upper())
        key_at = door_at + (-hall if number % 2 else hall) // 2
    return MapPuzzle("heist", tiles, players=(Player("t", (aisle, thief)),))


def with_choices(puzzle, count):
    """So many single-use keys, doors and arrows each, strewn over the floor."""
    tiles, random = puzzle.tiles.copy(), np.random.default_rng(5)
    strewn = [ord("a"), ord("A")] * count + random.choice(list(ARROW_CODES.values()), count).tolist()
    tiles.ravel()[random.choice(np.flatnonzero(tiles == FLOOR), len(strewn), replace=False)] = strewn
    for cell in puzzle.marker_cells:
        tiles[cell] = FLOOR
    return replace(puzzle, tiles=tiles, single_use="a")
