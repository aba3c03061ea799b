"""Seeded heists whose routes are hard to make short."""

import random
from string import ascii_lowercase, ascii_uppercase

from lootpath.core.model.map.puzzle import OUTSIDE, MapPuzzle, Player
from support.key_mazes import key_maze


def varied_heist(seed):
    """A small maze with documents, spare copies of keys and doors, and gaps in its outer wall."""
    rng = random.Random(seed)
    maze = key_maze(seed, side=7, keys=rng.randint(2, 4), loops=rng.choice([0, 0.3, 0.8]))
    rows = [list(row) for row in maze.rows]
    for tile in rng.choices("$$$$$$abcABC..", k=8):
        row, column = rng.randrange(7), rng.randrange(7)
        if (row, column) != maze.thief.at:
            rows[row][column] = tile
    return MapPuzzle.from_rows(
        "heist",
        ["".join(row) for row in rows],
        players=maze.players,
        keys=rng.choice(["", "", "b"]),
        start=rng.choice([None, OUTSIDE]),
        collect=rng.choice(["documents", "documents", "keys"]),
    )


def scattered(seed, side, things, walls=0.0, **fields):
    """A square with these tiles anywhere on it, and each other cell a wall by this chance."""
    rng = random.Random(seed)
    tiles = ["#" if rng.random() < walls else "." for _ in range(side * side)]
    for cell, thing in zip(rng.sample(range(side * side), len(things)), things, strict=True):
        tiles[cell] = thing
    return MapPuzzle.from_rows("heist", ["".join(tiles[row * side :][:side]) for row in range(side)], **fields)


def open_room(seed, documents):
    """20 × 20 with its walls, and the thief inside."""
    rng, inner = random.Random(seed), range(1, 19)
    start, *cells = rng.sample([(row, column) for row in inner for column in inner], documents + 1)
    tiles = {(row, column): "." for row in inner for column in inner} | dict.fromkeys(cells, "$")
    rows = ["".join(tiles.get((row, column), "#") for column in range(20)) for row in range(20)]
    return MapPuzzle.from_rows("heist", rows, players=(Player("a", start),))


def keys_in_the_open(seed):
    """Up to 25 × 25, with 26 keys, their doors and 36 documents. Most doors are short cuts at best."""
    rng = random.Random(seed)
    things = ascii_lowercase + ascii_uppercase + "$" * 36
    return scattered(seed, rng.choice([15, 20, 20, 25, 25]), things, walls=rng.choice([0.1, 0.2, 0.25, 0.3]))


def office_block(seed, rooms=10):
    """Rooms of 5 × 5, nearly half documents, with a locked door in most walls and a key in one room of two."""
    rng, side = random.Random(seed), 6 * rooms + 1
    tiles = [["#" if not row % 6 or not column % 6 else rng.choices("$.", (9, 11))[0] for column in range(side)]
             for row in range(side)]  # fmt: skip
    for along in range(3, side, 6):
        for wall in range(0, side, 6):
            for row, column in (along, wall), (wall, along):
                if rng.random() < 0.7:
                    tiles[row][column] = rng.choice(ascii_uppercase)
    for _ in range(rooms * rooms // 2):
        row, column = (6 * rng.randrange(rooms) + rng.randint(1, 5) for _ in range(2))
        tiles[row][column] = rng.choice(ascii_lowercase)
    return MapPuzzle.from_rows("heist", list(map("".join, tiles)), keys="".join(rng.sample(ascii_lowercase, 3)))
