"""Seeded mazes with keys and doors all over them, in which every key can be collected."""

import random
from string import ascii_lowercase

from lootpath.core.model.map.puzzle import Boss, MapPuzzle, Player
from lootpath.core.search.keys import key_order
from support.naive import neighbours


def carve(rng, side, loops):
    """The open cells of a maze dug depth first, with the share `loops` of its inner walls then knocked out."""
    cells, trail = {(1, 1)}, [(1, 1)]
    while trail:
        row, column = trail[-1]
        ahead = [(2 * r - row, 2 * c - column) for r, c in neighbours(trail[-1])]
        if fresh := [(r, c) for r, c in ahead if 0 < r < side - 1 and 0 < c < side - 1 and (r, c) not in cells]:
            r, c = rng.choice(fresh)
            cells |= {(r, c), ((r + row) // 2, (c + column) // 2)}
            trail.append((r, c))
        else:
            trail.pop()
    inner = range(1, side - 1)
    walls = [(r, c) for r in inner for c in inner if (r + c) % 2 and (r, c) not in cells]
    return cells | set(rng.sample(walls, round(loops * len(walls))))


def key_maze(seed, side=81, keys=26, loops=0.0):
    """Doors stand anywhere. Each key lies anywhere that the keys before it let the thief get to."""
    rng = random.Random(seed)
    cells = carve(rng, side, loops)
    letters = rng.sample(ascii_lowercase[:keys], keys)
    while True:
        start, *doors = rng.sample(sorted(cells), keys + 1)
        tiles = dict.fromkeys(cells, ".") | dict(zip(doors, map(str.upper, letters), strict=True))
        if _lay_keys(rng, tiles, start, set(letters)):
            return _heist(tiles, side, start)


def guarded_maze(seed, side=81, loops=0.0):
    """Harder, since no loop leads round a door: keys lie in dead ends, all but four behind an earlier key's door."""
    rng = random.Random(seed)
    tiles = dict.fromkeys(sorted(carve(rng, side, loops)), ".")
    ways_in = {cell: [way for way in neighbours(cell) if way in tiles] for cell in tiles}
    start, *ends = rng.sample([cell for cell in tiles if len(ways_in[cell]) == 1], 27)
    for number, end in enumerate(ends):
        tiles[end] = ascii_lowercase[number]
        if number >= 4:
            tiles[ways_in[end][0]] = rng.choice(ascii_lowercase[:number]).upper()
    return _heist(tiles, side, start)


def _heist(tiles, side, start):
    rows = ["".join(tiles.get((r, c), "#") for c in range(side)) for r in range(side)]
    return MapPuzzle.from_rows("heist", rows, players=(Player("a", start),), collect="keys")


def _lay_keys(rng, tiles, start, letters):
    """Open one door after another from those the thief has come to, having laid its key on the way."""
    seen, todo, floor, doors = {start}, [start], [], []
    for _ in range(len(letters)):
        while todo:
            for cell in neighbours(todo.pop()):
                if cell in tiles and cell not in seen:
                    seen.add(cell)
                    if tiles[cell] == ".":
                        floor.append(cell)
                        todo.append(cell)
                    else:
                        doors.append(cell)
        if not floor:
            return False
        todo.append(doors.pop(rng.randrange(len(doors))))
        tiles[floor.pop(rng.randrange(len(floor)))] = tiles[todo[0]].lower()
    return True


def vault_raid(maze, players, seed):
    """A raid on a key maze, whose boss is at the end of a corridor with a door for every key."""
    letters = sorted({tile.upper() for row in maze.rows for tile in row if tile.islower()})
    rows = [*maze.rows[:-1], "#." + "#" * (maze.width - 2), ("#." + "".join(letters) + ".").ljust(maze.width, "#")]
    floor = [(r, c) for r, row in enumerate(maze.rows) for c, tile in enumerate(row) if tile == "."]
    cells = [maze.thief.at, *random.Random(seed).sample(floor, players - 1)]
    listed = tuple(Player(name, cell) for name, cell in zip(ascii_lowercase, cells, strict=False))
    return MapPuzzle.from_rows("raid", rows, boss=Boss((maze.height, len(letters) + 2), 1000), players=listed)


def use_rounds(monkeypatch, *rounds):
    """Give the search over orders these rounds in place of its own."""
    monkeypatch.setattr(key_order, "QUICK_ROUNDS", ())
    monkeypatch.setattr(key_order, "SLOW_ROUNDS", rounds)
