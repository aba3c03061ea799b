"""Seeded maps with single-use keys and arrows, and the truth about them from trying every state of `step`."""

import random
import re
from collections import deque
from dataclasses import replace
from functools import cached_property

from lootpath.core import solve
from lootpath.core.model.map.puzzle import OUTSIDE, Boss, MapPuzzle, Player
from lootpath.core.model.map.rules import Move, start, step

MIXES = (
    "........###aaAA",
    "..........###←↑→↓",
    "............#####aaAAbB←↑→↓",
    "..........######aaaAAAbbBB",
    "..............#######aAAbBcC↑→→↓",
    "....####aA→↓",
)


def _finished(rng, kind, rows, most_players):
    floor = [(r, c) for r, row in enumerate(rows) for c, tile in enumerate(row) if tile == "."]
    for r, c in rng.sample(floor, min(len(floor) - 1, rng.randint(1, 4))) if kind == "heist" else ():
        rows[r][c] = "$"
        floor.remove((r, c))
    fields = {"single_use": rng.choice(["a", "a", "ab", "b", "abc"]), "keys": rng.choice(["", "", "", "a", "b"])}
    players = tuple(Player(name, rng.choice(floor)) for name in "pqr"[: rng.randint(1, most_players)])
    if kind == "raid":
        fields["boss"] = Boss(rng.choice(floor), rng.randint(1, 20))
    else:
        fields |= {
            "start": rng.choice([None, None, None, OUTSIDE]),
            "collect": rng.choice(["documents"] * 3 + ["keys"]),
        }
    return MapPuzzle.from_rows(kind, ["".join(row) for row in rows], players=players, **fields)


def scattered_dungeon(seed):
    """Tiles thrown about, so that doors touch, arrows lead into walls and keys block corridors."""
    rng = random.Random(seed)
    height, width, mix = rng.randint(1, 4), rng.randint(3, 6), rng.choice(MIXES)
    rows = [rng.choices(mix, k=width) for _ in range(height)]
    rows[rng.randrange(height)][rng.randrange(width)] = "."
    return _finished(rng, ("raid", "heist")[seed % 2], rows, 3)


def _rooms(rng, down, across, side, loops):
    """Walled rooms, and the doorways of a random tree over them with so many more. Each has its two arrows."""
    pitch = side + 1
    rows = [
        ["." if r % pitch and c % pitch else "#" for c in range(across * pitch + 1)] for r in range(down * pitch + 1)
    ]
    links = [((r, c), (r + i, c + 1 - i)) for r in range(down) for c in range(across) for i in (0, 1)]
    links = [link for link in rng.sample(links, len(links)) if link[1][0] < down and link[1][1] < across]
    sets, doorways = {(r, c): {(r, c)} for r in range(down) for c in range(across)}, []
    for first, second in links:
        if sets[first] is sets[second] and (loops := loops - 1) < 0:
            continue
        sets.update(dict.fromkeys(joined := sets[first] | sets[second], joined))
        along, (r, c) = rng.randint(1, side), (second[0] * pitch, second[1] * pitch)
        doorways.append((r, c + along, "↑↓") if first[0] != second[0] else (r + along, c, "←→"))
    for r, c, _ in doorways:
        rows[r][c] = "."
    return rows, rng.sample(doorways, len(doorways))


def _furnish(rng, rows, doorways, doors, arrows):
    inside = [(r, c) for r, row in enumerate(rows) for c, tile in enumerate(row) if tile == "."]
    inside = sorted(set(inside) - {(r, c) for r, c, _ in doorways})
    for door, (r, c, _), (row, column) in zip(doors, doorways, rng.sample(inside, len(doors)), strict=False):
        rows[r][c], rows[row][column] = door, door.lower()
    for r, c, ways in doorways[len(doors) : len(doors) + arrows]:
        rows[r][c] = rng.choice(ways)


def small_dungeon(seed):
    """A few rooms, with doors and ledges between them and keys lying loose."""
    rng = random.Random(seed)
    rows, doorways = _rooms(rng, 2, rng.randint(2, 3), rng.randint(1, 2), rng.randint(0, 2))
    doors = rng.choices(rng.choice(["A", "AAB", "ABC"]), k=rng.randint(0, 3))
    _furnish(rng, rows, doorways, doors, rng.randint(0, 2))
    return _finished(rng, ("raid", "heist")[seed % 2], rows, 2)


def vault_dungeon(seed):
    """A hall with too few keys for the vaults along it, some of which are joined or left by a ledge."""
    rng = random.Random(seed)
    rows, doorways = _rooms(rng, 2, 3, rng.choice([1, 1, 2]), rng.randint(0, 2))
    for r, c, ways in doorways:
        rows[r][c] = rng.choice(f"AAAB..{ways}")
    rooms = sorted({(r, c) for r, row in enumerate(rows) for c, tile in enumerate(row) if tile == "."})
    for (r, c), key in zip(rng.sample(rooms, 3), rng.choice(["a", "aa", "aab", "ab"]), strict=False):
        rows[r][c] = key
    puzzle = _finished(rng, ("raid", "heist")[seed % 2], rows, 2)
    return replace(puzzle, single_use=puzzle.single_use + "a", keys=rng.choice(["", "a"]))


DUNGEONS = (scattered_dungeon, small_dungeon, vault_dungeon)


def plain(puzzle):
    """The same map with keys that last, and floor for arrows."""
    rows = [row.translate(str.maketrans("←↑→↓", "....")) for row in puzzle.rows]
    return replace(puzzle, tiles=MapPuzzle.from_rows(puzzle.kind, rows).tiles, single_use="")


def drawn(kind, *rows, **fields):
    """A map from rows in which 1, 2 and 3 are players p, q and r, and ! is the boss."""
    at = {tile: (r, c) for r, row in enumerate(rows) for c, tile in enumerate(row) if tile in "123!"}
    players = tuple(Player(name, at[digit]) for digit, name in zip("123", "pqr", strict=True) if digit in at)
    floor = [row.translate(str.maketrans("123!", "....")) for row in rows]
    return MapPuzzle.from_rows(kind, floor, players=players, boss=Boss(at["!"], 10) if "!" in at else None, **fields)


def middling_dungeon(seed):
    """Nine small rooms, with enough doors and prizes for the order to matter."""
    rng = random.Random(seed)
    rows, doorways = _rooms(rng, 3, 3, 2, rng.randint(1, 4))
    _furnish(rng, rows, doorways, rng.choices(rng.choice(["A", "AAB"]), k=rng.randint(3, 5)), rng.randint(0, 3))
    puzzle = _finished(rng, ("raid", "heist")[seed % 2], rows, 2)
    return replace(puzzle, single_use=puzzle.single_use + "a")


def room_dungeon(seed, kind="raid", doors="A" * 14, arrows=0, across=6, loops=6):
    """Rooms of 5 x 5, so 37 x 37 for six across. It starts in one corner, and a raid's boss is in the other."""
    rng = random.Random(seed)
    rows, doorways = _rooms(rng, across, across, 5, loops)
    _furnish(rng, rows, doorways, doors, arrows)
    last = len(rows) - 2
    for r, c in rng.sample([(r, c) for r in range(3, last, 6) for c in range(3, last, 6)], across * (kind == "heist")):
        rows[r][c] = "$" if rows[r][c] == "." else rows[r][c]
    rows[1][1] = rows[last][last] = "."
    fields = {"players": (Player("p", (1, 1)),), "boss": Boss((last, last), 10) if kind == "raid" else None}
    return MapPuzzle.from_rows(kind, ["".join(row) for row in rows], single_use="".join(doors).lower(), **fields)


def with_keys_up_front(puzzle, seed, count):
    """So many of its keys moved to before the first door, which leaves the most orders of doors to choose from."""
    rng, tiles = random.Random(seed), puzzle.tiles.copy()
    keys = cells_with(puzzle, str.islower)
    doorless = MapPuzzle.from_rows("heist", [re.sub("[A-Z]", "#", row) for row in puzzle.rows], players=puzzle.players)
    in_front = solve(doorless).reachable
    free = [(r, c) for r, c in cells_with(puzzle, ".".__eq__) if r % 6 and c % 6 and in_front[r, c]]
    for key, cell in zip(keys, rng.sample(sorted({*free} - {*puzzle.marker_cells}), count), strict=False):
        tiles[cell], tiles[key] = tiles[key], ord(".")
    return replace(puzzle, tiles=tiles)


class Walker:
    """Every state that one walker can be in."""

    def __init__(self, puzzle, at):
        self.puzzle, self.goal = puzzle, puzzle.boss.at if puzzle.kind == "raid" else None
        ring = [(r, c) for r in range(-1, puzzle.height + 1) for c in range(-1, puzzle.width + 1)]
        firsts = [at] if at else [cell for cell in ring if not puzzle.contains(cell)]
        self.steps = {start(puzzle, cell, self.goal): 0 for cell in firsts}
        self.before = {state: [] for state in self.steps}
        queue = deque(self.steps)
        while queue:
            state = queue.popleft()
            for after in filter(None, (step(state, move) for move in Move)):
                if after not in self.steps:
                    self.steps[after], self.before[after] = self.steps[state] + 1, []
                    queue.append(after)
                self.before[after].append(state)
        self.best = max(map(self.prizes, self.steps))
        self.par = min(steps for state, steps in self.steps.items() if self.prizes(state) == self.best)
        self.cells = {state.at for state in self.steps}

    def prizes(self, state):
        if self.goal:
            return int(state.at == self.goal)
        return len(state.keys - {*self.puzzle.keys} if self.puzzle.collect == "keys" else state.documents)

    @cached_property
    def stuck(self):
        pending = [state for state in self.steps if self.prizes(state) == self.best]
        hopeful = set(pending)
        while pending:
            pending += (found := set(self.before[pending.pop()]) - hopeful)
            hopeful |= found
        return set(self.steps) - hopeful

    def after(self, state):
        pending, seen = [state], {state}
        while pending:
            state = pending.pop()
            pending += (found := {step(state, move) for move in Move} - {None} - seen)
            seen |= found
        return seen

    @property
    def fatal_cells(self):
        return {state.at for state in self.stuck if not self.stuck.issuperset(self.before[state])}


def walkers(puzzle):
    """By player, or under None for the thief."""
    if puzzle.kind == "raid":
        return {player.id: Walker(puzzle, player.at) for player in puzzle.players}
    return {None: Walker(puzzle, puzzle.thief.at if puzzle.thief else None)}


def cells_with(puzzle, wanted):
    return [(r, c) for r, row in enumerate(puzzle.rows) for c, tile in enumerate(row) if wanted(tile)]


def _walled(puzzle, cells):
    tiles = puzzle.tiles.copy()
    for cell in cells:
        tiles[cell] = ord("#")
    return walkers(replace(puzzle, tiles=tiles))


def _stood_on(found):
    return set().union(*(walker.cells for walker in found.values()))


def _doors(puzzle):
    left = set(cells_with(puzzle, str.isupper))
    while left:
        group = [min(left)]
        for r, c in group:
            beside = {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)} & left - {*group}
            group += [cell for cell in beside if puzzle.tiles[cell] == puzzle.tiles[r, c]]
        left -= {*group}
        yield {*group}


def true_findings(puzzle):
    """Each finding as the review defines it: its code, and the player, the first cell or the letter."""
    found, text, rows = walkers(puzzle), "".join(puzzle.rows), puzzle.rows
    stood, keys_are_prizes = _stood_on(found), puzzle.kind == "heist" and puzzle.collect == "keys"
    findings = {("trap", name) for name, walker in found.items() if walker.stuck}
    if puzzle.kind == "raid":
        findings |= {("unreachable", name) for name, walker in found.items() if not walker.best}
    else:
        letters = sorted({tile for tile in text if tile.islower()} - {*puzzle.keys})
        prizes = [cells_with(puzzle, letter.__eq__) for letter in letters]
        prizes = prizes if keys_are_prizes else [[cell] for cell in cells_with(puzzle, "$".__eq__)]
        findings |= {("unreachable", cells[0]) for cells in prizes if not stood & {*cells}}
        if sum(bool(stood & {*cells}) for cells in prizes) > found[None].best:
            findings.add(("not-in-one-walk", None))
    if not keys_are_prizes:
        findings |= {("key-without-door", tile) for tile in text if tile.islower() and tile.upper() not in text}
    for door in _doors(puzzle):
        if not door & stood:
            findings.add(("door-never-opens", min(door)))
        elif stood - door <= _stood_on(_walled(puzzle, door)):
            findings.add(("door-guards-nothing", min(door)))
    for letter in {rows[r][c] for r, c in cells_with(puzzle, str.isupper) if (r, c) in stood}:
        without = _walled(puzzle, cells_with(puzzle, letter.__eq__))
        if all(without[name].best == walker.best for name, walker in found.items()):
            findings.add(("key-not-needed", letter.lower()))
    return findings
