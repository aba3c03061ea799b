"""Solvers that follow the rules word for word. They are slow on purpose, and share no code with the real ones."""

from collections import deque


def neighbours(cell):
    row, column = cell
    return (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)


def tiles_by_cell(puzzle, outside=False):
    tiles = {(row, column): tile for row, text in enumerate(puzzle.rows) for column, tile in enumerate(text)}
    if outside:
        for row in range(-1, puzzle.height + 1):
            for column in range(-1, puzzle.width + 1):
                tiles.setdefault((row, column), ".")
    return tiles


def can_enter(tile, keys):
    return tile != "#" and (not tile.isupper() or tile.lower() in keys)


def states_from(tiles, start, keys):
    """The time of every (cell, keys held) that a walker can get into."""
    times = {(start, frozenset(keys)): 0}
    queue = deque(times)
    while queue:
        cell, held = state = queue.popleft()
        for neighbour in neighbours(cell):
            tile = tiles.get(neighbour, "#")
            following = (neighbour, held | {tile} if tile.islower() else held)
            if can_enter(tile, held) and following not in times:
                times[following] = times[state] + 1
                queue.append(following)
    return times


def arrivals(puzzle):
    tiles = tiles_by_cell(puzzle)
    searches = [states_from(tiles, player.at, puzzle.keys) for player in puzzle.players]
    return [min((t for (cell, _), t in times.items() if cell == puzzle.boss.at), default=None) for times in searches]


def fight(hp, arrivals, dps, alive_at_zero=False):
    """The second in which the boss dies and each player's damage, played out second by second."""
    damage = [0] * len(dps)
    if all(arrival is None for arrival in arrivals):
        return None, damage
    second = 0
    while hp > 0 or (alive_at_zero and hp == 0):
        second += 1
        for player, arrival in enumerate(arrivals):
            if arrival is not None and arrival < second:
                damage[player] += dps[player]
                hp -= dps[player]
    return second, damage


def heist(puzzle):
    """The cells of the map that the thief can get to, and the keys they can hold."""
    thief = puzzle.thief
    tiles = tiles_by_cell(puzzle, outside=thief is None)
    states = states_from(tiles, thief.at if thief else (-1, -1), puzzle.keys)
    return {cell for cell, _ in states if puzzle.contains(cell)}, set().union(*(keys for _, keys in states))


def shortest_heist(puzzle, prizes):
    """The fewest steps that collect so many documents, or new keys."""
    thief = puzzle.thief
    tiles = tiles_by_cell(puzzle, outside=thief is None)
    starts = [thief.at] if thief else [cell for cell in tiles if not puzzle.contains(cell)]
    level = {(start, frozenset(puzzle.keys), frozenset()) for start in starts}
    seen = set(level)
    steps = 0
    while all(
        (len(held) - len(puzzle.keys) if puzzle.collect == "keys" else len(taken)) < prizes for _, held, taken in level
    ):
        assert level
        level = {
            (step, held | {tile} if tile.islower() else held, taken | {step} if tile == "$" else taken)
            for cell, held, taken in level
            for step in neighbours(cell)
            if can_enter(tile := tiles.get(step, "#"), held)
        } - seen
        seen |= level
        steps += 1
    return steps


def road_distances(puzzle):
    """Floyd and Warshall's table of all distances."""
    regions = range(puzzle.region_count)
    table = [[0 if a == b else float("inf") for b in regions] for a in regions]
    for (a, b), length in zip(puzzle.ends.tolist(), puzzle.lengths.tolist(), strict=True):
        table[a][b] = table[b][a] = min(table[a][b], length)
    for via in regions:
        for a in regions:
            for b in regions:
                table[a][b] = min(table[a][b], table[a][via] + table[via][b])
    return table
