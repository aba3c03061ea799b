"""The raid as a textbook solves it: breadth-first search for the arrivals, then the fight in their order."""

from collections.abc import Mapping

from lootpath.core.lessons.lesson import Steps
from lootpath.core.lessons.memory import Memory
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.puzzles.raid.lessons import steps
from lootpath.core.puzzles.raid.lessons.moves import Moves


def search_from_each_player(puzzle: MapPuzzle, memory: Memory) -> Steps:
    """One search for each player, which stops at the boss. A round is all the cells at one distance."""
    assert puzzle.boss
    queue, dist, arrival = memory.queue("queue"), memory.table("dist"), memory.table("arrival")
    moves = Moves(puzzle)
    for player in puzzle.players:
        start = moves.start(player.at)
        queue.clear()
        dist.clear()
        queue.append(start)
        dist[start] = 0
        memory.note(player=player.id)
        yield steps.Started(start)
        while queue:
            place = queue.popleft()
            memory.work["cells"] += 1
            yield steps.Taken(place)
            if place.at == puzzle.boss.at:
                arrival[player.id] = dist[place]
                yield steps.Found(place, player.id)
                break
            for neighbour in moves.neighbours(place):
                if neighbour not in dist:
                    dist[neighbour] = dist[place] + 1
                    queue.append(neighbour)
                    yield steps.Added(place, neighbour)
            if queue and dist[queue.front] > dist[place]:
                memory.end_round()
        else:
            yield steps.RanDry((player.id,))
        memory.end_round()
    return (yield from fight(puzzle, arrival, memory))


def search_from_the_boss(puzzle: MapPuzzle, memory: Memory) -> Steps:
    """One search for everybody: a player's way to the boss is the boss's way to the player, walked backwards."""
    assert puzzle.boss
    queue, dist, arrival = memory.queue("queue"), memory.table("dist"), memory.table("arrival")
    moves = Moves(puzzle, backwards=True)
    start = moves.start(puzzle.boss.at)
    queue.append(start)
    dist[start] = 0
    yield steps.Started(start)
    while queue:
        place = queue.popleft()
        memory.work["cells"] += 1
        yield steps.Taken(place)
        for player in puzzle.players:
            if player.at == place.at:
                arrival[player.id] = dist[place]
                yield steps.Found(place, player.id)
        if len(arrival) == len(puzzle.players):
            break
        for neighbour in moves.neighbours(place):
            if neighbour not in dist:
                dist[neighbour] = dist[place] + 1
                queue.append(neighbour)
                yield steps.Added(place, neighbour)
        if queue and dist[queue.front] > dist[place]:
            memory.end_round()
    else:
        yield steps.RanDry(tuple(player.id for player in puzzle.players if player.id not in arrival))
    memory.end_round()
    return (yield from fight(puzzle, arrival, memory))


def fight(puzzle: MapPuzzle, arrival: Mapping[str, int], memory: Memory) -> Steps:
    """Whoever finds the boss alive hits it, and so gets loot. A round is one arrival."""
    assert puzzle.boss
    dps = {player.id: player.dps for player in puzzle.players}
    looters, hp, rate, second = memory.set("looters"), puzzle.boss.hp, 0, 0
    memory.note(hp=hp, rate=rate, second=second)
    yield steps.FightBegan()
    for player in sorted(arrival, key=arrival.__getitem__):
        waited, second = arrival[player] - second, arrival[player]
        hp -= rate * waited
        memory.note(hp=hp, second=second)
        yield steps.Arrived(player, waited)
        if hp <= 0:
            yield steps.TooLate(player)
            break
        looters.add(player)
        rate += dps[player]
        memory.note(rate=rate)
        yield steps.Joined(player)
        memory.end_round()
    memory.end_round()
    yield steps.Answered()
    return len(looters)
